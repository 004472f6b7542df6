import Weir

/// What a test store and the test stores of its children share. Freeing it ends the test.
@MainActor
final class TestSession {
  typealias Entry = Ledger.Entry

  let mode: TestMode
  private(set) lazy var ledger: Ledger = Ledger()
  private let makeHarness: @MainActor @Sendable (Ledger) -> Harness
  private var madeHarness: Harness?
  /// The failures that would stand if the test ended now. They are worked out after each call,
  /// because a deinitializer cannot reach the main actor.
  private var leftovers: (messages: [String], caller: Caller)?

  nonisolated init(mode: TestMode, makeHarness: @escaping @MainActor @Sendable (Ledger) -> Harness)
  {
    self.mode = mode
    self.makeHarness = makeHarness
  }

  deinit {
    if let leftovers { leftovers.messages.forEach(leftovers.caller.fail) }
    if let harness = madeHarness { Task { @MainActor in harness.tearDown() } }
  }

  var harness: Harness {
    let harness = madeHarness ?? makeHarness(ledger)
    madeHarness = harness
    return harness
  }

  /// Runs one call of the test on a started, settled store, and fails it with whatever goes wrong.
  @discardableResult
  func call<Value>(_ caller: Caller, _ body: () throws -> Value) throws -> Value {
    harness.start()
    harness.settle()
    let result = Result(catching: body)
    harness.settle()
    for report in harness.takeReports() { caller.fail(report.asFailure) }
    leftovers = (mode == .strict ? unfinishedBusiness : [], caller)
    return try caller.require(result.get)
  }

  /// Like ``call(_:_:)``, for a call that makes something happen, so all before it must be known.
  func act(_ caller: Caller, _ body: () throws -> Void) {
    try? call(caller) {
      if mode == .strict, let message = unasserted("before going on") { caller.fail(message) }
      ledger.entries = []
      try body()
    }
  }

  func finish(_ caller: Caller) {
    try? call(caller) {}
    leftovers.take()?.messages.forEach(caller.fail)
    ledger.entries = []
    harness.tearDown()
  }

  /// The effects that a strict test must see out. A reaction is not one, since state declares it.
  var unfinishedEffects: [EffectSummary] { harness.root.control.effects.filter { !$0.isReaction } }

  private var unfinishedBusiness: [String] {
    let effects = unfinishedEffects.prefix(12).map(\.inWords)
    let running = "The test ended with work still running. Let it end, or call `stop()`:"
    return [unasserted("before the test ends"), effects.isEmpty ? nil : running.above(effects)]
      .compactMap { $0 }
  }

  private func unasserted(_ when: String) -> String? {
    let entries = ledger.required
    guard !entries.isEmpty else { return nil }
    let more = entries.count > 12 ? ["and \(entries.count - 12) more"] : []
    return "Assert what has happened \(when):"
      .above(entries.prefix(12).map { "\($0.subject.address): \($0.inWords)" } + more)
  }
}
