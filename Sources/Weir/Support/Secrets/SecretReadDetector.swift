import Synchronization

/// Notices when the plain value of a ``Secret`` is read, which tells that a key path leads through
/// one, or that a replayed step depends on one.
package final class SecretReadDetector: Sendable {
  @TaskLocal package static var current: SecretReadDetector?

  private let wasRead: Atomic<Bool> = Atomic(false)
  private let lastMark: Atomic<Int> = Atomic(0)

  package init() {}

  /// Whether `body` reads a secret.
  package static func readsSecret(_ body: () -> Void) -> Bool {
    let detector = SecretReadDetector()
    $current.withValue(detector, operation: body)
    return detector.takeWasRead()
  }

  /// Runs `body` with no detector.
  static func ignoringReads(_ body: () -> Void) {
    if current == nil { body() } else { $current.withValue(nil, operation: body) }
  }

  /// Whether a secret was read since the last call.
  package func takeWasRead() -> Bool { wasRead.exchange(false, ordering: .relaxed) }

  func noteRead() { wasRead.store(true, ordering: .relaxed) }
  func newMark() -> Int { lastMark.wrappingAdd(1, ordering: .relaxed).newValue }
}
