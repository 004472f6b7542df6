/// One cancellable timer on a store's clock.
@MainActor
final class Watchdog {
  private let scheduler: any Scheduler
  private var task: Task<Void, Never>?
  private var bark: (() -> Void)?
  private var generation: Int = 0

  init(scheduler: any Scheduler) { self.scheduler = scheduler }
  deinit { task?.cancel() }

  /// Calls `bark` after `delay`, unless the timer is already running or is disarmed first.
  func arm(ifIdle delay: Duration, _ bark: @escaping () -> Void) {
    guard task == nil else { return }
    self.bark = bark
    let fire: Mail = { [weak self, generation] in
      guard let self, generation == self.generation, let bark = self.bark else { return }
      disarm()
      bark()
    }
    task = Task.detached(executorPreference: scheduler.executor) { [scheduler] in
      if (try? await scheduler.sleep(for: delay)) != nil { scheduler.post(fire) }
    }
  }

  func disarm() {
    task?.cancel()
    (task, bark) = (nil, nil)
    generation += 1
  }
}
