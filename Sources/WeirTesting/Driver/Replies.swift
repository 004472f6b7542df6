import Synchronization
import Weir

/// Lets a test decide when a fake replies, and whether it fails.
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
  struct Waiter {
    let name: String
    let failure: (any Error)?
    fileprivate let promise: Promise<Void> = Promise()
  }

  private struct State {
    var held: Set<String> = []
    var waiting: [Waiter] = []
    var names: [String] = []
  }

  private let state: Mutex<State> = Mutex(State())

  /// Returns when the reply is released, or when the caller is cancelled.
  public func wait(for name: String) async { try? await wait(Waiter(name: name, failure: nil)) }

  /// Returns when the reply is released.
  ///
  /// - Throws: `error` if the test fails the reply, or `CancellationError`.
  public func wait(for name: String, mayFailWith error: any Error) async throws {
    try await wait(Waiter(name: name, failure: error))
  }

  /// The replies that are being held, oldest first.
  var waiting: [Waiter] { state.withLock { $0.waiting } }

  /// The names that fakes have waited for, in the order of their first use.
  var names: [String] { state.withLock { $0.names } }

  func isHolding(_ name: String) -> Bool { state.withLock { $0.held.contains(name) } }

  func hold(_ name: String) { state.withLock { _ = $0.held.insert(name) } }

  func release(_ name: String, nth: Int, failing: Bool) throws {
    let waiting = waiting
    let named = waiting.filter { $0.name == name }
    guard nth >= 1, nth <= named.count else {
      throw TestFailure(
        "No \(nth == 1 ? "" : "\(nth.ordinal) ")reply to \(describeValue(name)) is being held. "
          + "Held now: \(waiting.map { describeValue($0.name) }.listed).")
    }
    let waiter = named[nth - 1]
    guard failing else { return waiter.promise.resolve(.success(())) }
    guard let error = waiter.failure else {
      throw TestFailure(
        "The reply to \(describeValue(name)) cannot fail. Give its fake `mayFailWith:`.")
    }
    waiter.promise.resolve(.failure(error))
  }

  func stopHolding() { state.withLock { $0.held = [] } }

  private func wait(_ waiter: Waiter) async throws {
    let isHeld = state.withLock { state in
      if !state.names.contains(waiter.name) { state.names.append(waiter.name) }
      guard state.held.contains(waiter.name) else { return false }
      state.waiting.append(waiter)
      return true
    }
    guard isHeld else { return }
    defer { state.withLock { $0.waiting.removeAll { $0.promise === waiter.promise } } }
    try await waiter.promise.value
  }
}

extension Int {
  /// `1st`, `2nd`, `11th`.
  var ordinal: String {
    let suffixes = [1: "st", 2: "nd", 3: "rd"]
    return "\(self)\(self % 100 / 10 == 1 ? "th" : suffixes[self % 10] ?? "th")"
  }
}
