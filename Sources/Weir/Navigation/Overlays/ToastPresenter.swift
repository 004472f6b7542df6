/// Times the first toast of a store's queue, from the moment that the user can see it.
@MainActor
final class ToastPresenter {
  private let timer: Watchdog
  private var timed: ToastContent.ID?
  private var alert: ToastAlert?

  init(scheduler: any Scheduler) { timer = Watchdog(scheduler: scheduler) }

  /// Follows the queue, and returns the toast for the stage to draw.
  func update(for navigator: Navigator) -> ToastContent? {
    let runtime = navigator.runtime
    if !navigator.root.isMounted { runtime.screens.toasts.removeAll() }
    let entry = runtime.isShowingPast ? nil : runtime.screens.toasts.entries.first
    let isCovered =
      entry != nil && navigator.wanted.layers.last?.owner.style == .dialog
      && navigator.stage is any InlineToastStage
    // Covered or in the background it is out of reach, so it gets its whole time again afterwards.
    let running = runtime.world.isInForeground && !isCovered ? entry : nil
    if running?.id != timed {
      timer.disarm()
      timed = running?.id
      if let running {
        timer.arm(ifIdle: running.request.duration) { [weak navigator, id = running.id] in
          navigator?.endToast(id, pressing: false)
        }
      }
    }
    let toast = entry?.toast
    guard !navigator.stage.showsOverlays else { return toast }
    if alert?.toast != toast {
      alert?.close(in: runtime)
      alert = toast.map { ToastAlert($0, on: navigator) }
    }
    return nil
  }
}
