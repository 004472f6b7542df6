import Weir

/// Tells whether anything still holds a screen, its store or a view model on that store.
@MainActor
final class WeakScreen {
  let name: String
  private weak var instance: AnyObject?

  init(_ screen: Screen) {
    name = screen.name
    instance = screen.erased.instance
  }

  var isAlive: Bool { instance != nil }
}
