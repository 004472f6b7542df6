import Weir

/// A stage in memory whose animated transitions can be held half-way.
@MainActor
final class PacedStage: Stage {
  /// What is on screen. As in UIKit, it is the new arrangement from the start of a transition.
  private(set) var layout: StageLayout = StageLayout()
  private(set) var events: StageEvents?
  /// Whether the next animated transition lasts until ``finishTransition()``.
  var holdsNextTransition: Bool = false
  private var held: (@MainActor () -> Void)?

  var isReady: Bool { true }
  var isInTransition: Bool { held != nil }

  func connect(to events: StageEvents) { self.events = events }

  func perform(_ step: StageStep, completion: @escaping @MainActor () -> Void) {
    layout.apply(step)
    guard holdsNextTransition, step.isAnimated else { return completion() }
    (holdsNextTransition, held) = (false, completion)
  }

  func finishTransition() {
    holdsNextTransition = false
    held.take()?()
  }
}
