/// The work that one send set going: the steps that followed from it, and their effects.
///
/// Start hooks and reactions belong to their features, so a handle does not cover them.
@MainActor
public struct SendHandle {
  let cause: Cause

  /// Returns when all the work has ended. Cancelling the calling task cancels the work.
  public func finish() async {
    guard cause.pending > 0, let runtime = cause.runtime else { return }
    let promise = Promise<Void>()
    cause.waiters.append(promise)
    if (try? await promise.value) == nil { cancel() }
    withExtendedLifetime(runtime) {}
  }

  /// Returns when the stage shows what state now wants, or at once if there is no stage.
  public func transitions() async {
    guard let navigator = cause.runtime?.navigator else { return }
    let promise = Promise<Void>()
    navigator.whenSettled(promise)
    try? await promise.value
  }

  /// Cancels the effects, and any that the remaining steps ask for.
  public func cancel() {
    guard cause.pending > 0, let runtime = cause.runtime else { return }
    cause.isCancelled = true
    runtime.submit { runtime.effects.cancel { $0.cause === cause } }
  }
}

/// Counts the unfinished work that descends from one send.
@MainActor
final class Cause {
  weak var runtime: Runtime?
  var isCancelled: Bool = false
  var waiters: [Promise<Void>] = []
  private(set) var pending: Int = 0

  init(runtime: Runtime) { self.runtime = runtime }

  func begin() { pending += 1 }

  func end() {
    pending -= 1
    while pending == 0, let waiter = waiters.popLast() { waiter.resolve(.success(())) }
  }
}
