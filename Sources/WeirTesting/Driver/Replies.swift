import Synchronization
import Weir

/// Lets a test decide when a fake replies and whether it fails, and shows a fake the test's world.
///
/// ```swift
/// Catalog { query in
///   try await replies.wait(for: "search", mayFailWith: URLError(.timedOut))
///   return films.filter { $0.title.contains(query) }
/// }
/// ```
///
/// A reply comes at once unless the driver or the explorer is holding its name.
public final class Replies: Sendable {
  /// How a held request ends.
  enum Outcome: String, Codable {
    case success, failure
    /// It takes effect, but the app gets an error.
    case lostReply
  }

  /// One call of a fake, which is the same in any session that has gone the same way so far.
  struct Request: Hashable {
    let name: String
    /// How many of this name came before it.
    let ordinal: Int
    /// The ways in which its fake lets it end.
    fileprivate let outcomes: [Outcome]

    func allows(_ outcome: Outcome) -> Bool { outcomes.contains(outcome) }
  }

  struct Waiter {
    let request: Request
    fileprivate let promise: Promise<Outcome> = Promise()

    var name: String { request.name }

    func allows(_ outcome: Outcome) -> Bool { request.allows(outcome) }
  }

  private struct State {
    var held: Set<String> = []
    var heldOnce: Set<String> = []
    var waiting: [Waiter] = []
    var names: [String] = []
    var requests: [Request] = []
    var connectivity: AppWorld.Connectivity = .online
    var wasConnectivityRead: Bool = false
  }

  /// The test's virtual clock, for a fake that stamps dates, expires tokens or takes time.
  public let clock: StoreClock
  private let state: Mutex<State> = Mutex(State())

  init(clock: StoreClock) { self.clock = clock }

  /// Whether the test has taken the device offline. No request fails unless its fake looks.
  public var connectivity: AppWorld.Connectivity {
    state.withLock {
      $0.wasConnectivityRead = true
      return $0.connectivity
    }
  }

  /// Returns when the reply is released, or when the caller is cancelled.
  public func wait(for name: String) async { _ = try? await outcome(of: name, among: [.success]) }

  /// Returns when the reply is released.
  ///
  /// - Throws: `error` if the test fails the reply, or `CancellationError`.
  public func wait(for name: String, mayFailWith error: any Error) async throws {
    if try await outcome(of: name, among: [.success, .failure]) == .failure { throw error }
  }

  /// Waits like ``wait(for:mayFailWith:)``, and then does the work of a request that changes
  /// something, such as a payment.
  ///
  /// The test can also lose the reply: `work` is done, and the caller still gets `error`.
  public func perform<Value>(
    _ name: String, mayFailWith error: any Error, isolation: isolated (any Actor)? = #isolation,
    _ work: () async throws -> Value
  ) async throws -> Value {
    let outcome = try await outcome(of: name, among: [.success, .failure, .lostReply])
    if outcome == .success { return try await work() }
    if outcome == .lostReply { _ = try? await work() }
    throw error
  }

  /// The replies that are being held, oldest first.
  var waiting: [Waiter] { state.withLock { $0.waiting } }

  /// The names that fakes have waited for, in the order of their first use.
  var names: [String] { state.withLock { $0.names } }

  /// Every request so far, held or not, oldest first.
  var requests: [Request] { state.withLock { $0.requests } }

  var wasConnectivityRead: Bool { state.withLock { $0.wasConnectivityRead } }

  func setConnectivity(_ new: AppWorld.Connectivity) { state.withLock { $0.connectivity = new } }

  func isHolding(_ name: String) -> Bool { state.withLock { $0.held.contains(name) } }

  var holdsAny: Bool { state.withLock { !$0.held.isEmpty || !$0.heldOnce.isEmpty } }

  func hold(_ name: String) { state.withLock { _ = $0.held.insert(name) } }

  func holdNext(_ name: String) { state.withLock { _ = $0.heldOnce.insert(name) } }

  func stopHolding() { state.withLock { ($0.held, $0.heldOnce) = ([], []) } }

  func release(_ name: String, nth: Int, as outcome: Outcome) throws {
    let waiting = waiting
    let named = waiting.filter { $0.name == name }
    guard nth >= 1, nth <= named.count else {
      throw TestFailure(
        "No \(nth == 1 ? "" : "\(nth.ordinal) ")reply to \(describeValue(name)) is being held. "
          + "Held now: \(waiting.map { describeValue($0.name) }.listed)." + misspelling(of: name))
    }
    let waiter = named[nth - 1]
    guard waiter.allows(outcome) else {
      throw TestFailure(
        "The reply to \(describeValue(name)) cannot "
          + (outcome == .failure
            ? "fail. Give its fake `mayFailWith:`."
            : "be lost. Do its fake's work inside `replies.perform`."))
    }
    waiter.promise.resolve(.success(outcome))
  }

  /// A hint, if the test holds a name that no fake has used and that may have been meant for `name`.
  ///
  /// That alone is no failure, since a test may hold a reply to show that it is never asked for.
  private func misspelling(of name: String) -> String {
    let (held, used) = state.withLock { ($0.held.union($0.heldOnce).sorted(), $0.names) }
    for unused in held where !used.contains(unused) {
      guard let meant = unused.nearest(in: used), name == unused || name == meant else { continue }
      return " The test holds \(describeValue(unused)), which no fake has used. "
        + "Did you mean \(describeValue(meant))?"
    }
    return ""
  }

  /// Cancels every request that is waiting, as the end of the app's process would.
  func cancelWaiting() {
    for waiter in waiting { waiter.promise.resolve(.failure(CancellationError())) }
  }

  private func outcome(of name: String, among outcomes: [Outcome]) async throws -> Outcome {
    let waiter: Waiter? = state.withLock { state in
      let ordinal = state.requests.last { $0.name == name }.map { $0.ordinal + 1 } ?? 0
      if ordinal == 0 { state.names.append(name) }
      let request = Request(name: name, ordinal: ordinal, outcomes: outcomes)
      state.requests.append(request)
      guard state.heldOnce.remove(name) != nil || state.held.contains(name) else { return nil }
      state.waiting.append(Waiter(request: request))
      return state.waiting.last
    }
    guard let waiter else { return .success }
    defer { state.withLock { $0.waiting.removeAll { $0.promise === waiter.promise } } }
    return try await waiter.promise.value
  }
}

extension Int {
  /// `1st`, `2nd`, `11th`.
  var ordinal: String {
    let suffixes = [1: "st", 2: "nd", 3: "rd"]
    return "\(self)\(self % 100 / 10 == 1 ? "th" : suffixes[self % 10] ?? "th")"
  }
}
