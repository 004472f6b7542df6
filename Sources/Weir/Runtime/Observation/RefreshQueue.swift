import Synchronization

/// The refreshes that Observation has asked for, held until the change that caused them is done.
///
/// Observation calls back before a property changes, on whatever thread changes it, so nothing can
/// be read again there. Stores and ports announce their changes inside ``batch(_:)``, and the
/// refreshes run before it returns. After any other change they run in a later main-actor job.
package enum RefreshQueue {
  private typealias Refresh = (rank: Int, run: @MainActor () -> Void)

  private struct State {
    var waiting: [Refresh] = []
    var isInBatch = false
    var isScheduled = false
  }

  private static let state: Mutex<State> = Mutex(State())
  /// The main actor's own copy of ``State/isInBatch``, which spares a nested batch the lock.
  @MainActor private static var isInBatch: Bool = false
  private static var roundLimit: Int { 1_000 }

  /// Queues a refresh, from any thread. Those that wait together run in ascending rank.
  package static func add(rank: Int, _ refresh: @escaping @MainActor () -> Void) {
    let needsJob = state.withLock { state in
      state.waiting.append((rank, refresh))
      guard !state.isInBatch, !state.isScheduled else { return false }
      state.isScheduled = true
      return true
    }
    // Detached, so that the job does not take on the task-local reporter of whoever came first.
    guard needsJob else { return }
    Task.detached(priority: .userInitiated) { @MainActor in
      state.withLock { $0.isScheduled = false }
      batch {}
    }
  }

  /// Runs `changes`, and then every waiting refresh. Inside another batch, that one runs them.
  @MainActor package static func batch(_ changes: () -> Void) {
    guard !isInBatch else { return changes() }
    isInBatch = true
    defer { isInBatch = false }
    beginBatch()
    changes()
    for round in 0... {
      let due = takeWaiting()
      if due.isEmpty { return }
      if round < roundLimit {
        for refresh in due.sorted(by: { $0.rank < $1.rank }) { refresh.run() }
      } else if round == roundLimit {
        MisuseReport.raise(
          "Bindings changed what they read 1,000 times in a row, and were ended. "
            + "Look for a binding whose setter writes to its own source.")
      }
    }
  }

  private static func beginBatch() { state.withLock { $0.isInBatch = true } }

  /// Taking none ends the batch.
  private static func takeWaiting() -> [Refresh] {
    state.withLock { state in
      state.isInBatch = !state.waiting.isEmpty
      return state.waiting.takeAll()
    }
  }
}
