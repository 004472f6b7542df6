import Weir
import WeirHeadless

/// A stage in memory whose animated transitions can be held half-way.
@MainActor
final class PacedStage: HeadlessStage {
  /// What is on screen. As in UIKit, it is the new arrangement from the start of a transition.
  private(set) var layout: StageLayout = StageLayout()
  private(set) var decorations: StageDecorations = StageDecorations()
  private(set) var events: StageEvents?
  /// The layout's path, which is read many times in a step.
  private(set) var path: [Screen] = []
  /// The same as `usableScreens`, which is read at every step.
  private(set) var screensInUse: [Screen] = []
  /// Counts changes to the layout and the decorations.
  private(set) var revision: Int = 0
  /// Whether the next animated transition lasts until ``finishTransition()``.
  var holdsNextTransition: Bool = false
  private var held: (@MainActor () -> Void)?

  var isReady: Bool { true }
  var isInTransition: Bool { held != nil }
  var showsColumns: Bool { true }
  var showsOverlays: Bool { true }

  func decorate(with decorations: StageDecorations) {
    self.decorations = decorations
    didChange()
  }

  func connect(to events: StageEvents) { self.events = events }

  func perform(_ step: StageStep, completion: @escaping @MainActor () -> Void) {
    layout.apply(step)
    path = layout.path
    didChange()
    guard holdsNextTransition, step.isAnimated else { return completion() }
    (holdsNextTransition, held) = (false, completion)
  }

  /// Whether `wanted` is on screen. Its storage is then shared, so that asking again is quick.
  func shows(_ wanted: StageLayout) -> Bool {
    guard layout == wanted else { return false }
    layout = wanted
    return true
  }

  private func didChange() { (screensInUse, revision) = (usableScreens, revision + 1) }

  func finishTransition() {
    holdsNextTransition = false
    held.take()?()
  }
}
