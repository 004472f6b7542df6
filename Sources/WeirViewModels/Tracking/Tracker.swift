import Observation
import Synchronization
import Weir

/// Calls back, after the change is done, when something that it last read has changed.
@MainActor
final class Tracker {
  /// One use of `withObservationTracking`. That has no way to cancel, so each use also reads a
  /// signal of its own, and waking the signal clears it from everything else that it read.
  private final class Scope: Sendable {
    let signal = ChangeSignal()
    let isSpent = Atomic(false)

    func spend() -> Bool { !isSpent.exchange(true, ordering: .acquiringAndReleasing) }
    func cancel() { if spend() { signal.wake() } }
  }

  private static var made = 0
  private let rank: Int
  private var scope: Scope?
  var onChange: (() -> Void)?

  init() {
    Self.made += 1
    rank = Self.made
  }

  deinit { scope?.cancel() }

  /// Whether nothing was read yet, or what was read has changed since.
  var isStale: Bool { scope?.isSpent.load(ordering: .acquiring) ?? true }

  /// Runs `body`, and watches what it reads in place of what was read before.
  func read<Value>(_ body: () -> Value) -> Value {
    scope?.cancel()
    let scope = Scope()
    self.scope = scope
    return withObservationTracking {
      scope.signal.track()
      return body()
    } onChange: { [weak self, weak scope, rank] in
      guard let scope, scope.spend() else { return }
      RefreshQueue.add(rank: rank) { [weak self] in
        if let self, self.scope === scope { onChange?() }
      }
    }
  }

  func cancel() {
    scope?.cancel()
    (scope, onChange) = (nil, nil)
  }
}
