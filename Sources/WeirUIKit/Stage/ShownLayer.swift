#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import Weir

  /// The stage's base or one of its modals. UIKit owns the controllers.
  @MainActor
  final class ShownLayer {
    /// How many frames an alert that has left may take to call its button's handler.
    private static let alertPatience: Int = 30
    /// How many frames a controller that runs in another process may take to start arriving.
    private static let arrivalPatience: Int = 90

    private(set) var model: StageLayout.Layer
    private(set) var stacks: [ShownStack] = []
    private let root: Watched
    private weak var tabs: TabsController?
    private var framesToWait: Int = arrivalPatience
    /// The delegate of its presentation, which UIKit holds weakly.
    var listener: AttemptListener?

    var controller: UIViewController? { root.controller }
    var isPresented: Bool { controller?.presentingViewController != nil }

    init(_ model: StageLayout.Layer, root: UIViewController, stacks: [ShownStack] = []) {
      self.model = model
      self.root = Watched(root)
      self.stacks = stacks
    }

    /// What UIKit holds now.
    var actual: StageLayout.Layer {
      var layer = model
      layer.stacks = stacks.map(\.actual)
      if let selected = tabs?.selectedViewController {
        layer.selection = stacks.first { $0.container === selected }?.id ?? layer.selection
      }
      return layer
    }

    /// Fills the layer anew. `first` is the controller of its first screen, if that is made already.
    func replace(
      with new: StageLayout.Layer, first: UIViewController? = nil, animated: Bool,
      using factory: ControllerFactory
    ) {
      guard let root = controller as? LayerController else { return }
      model = new
      let made = new.stacks.enumerated().map { factory.stack($1, first: $0 == 0 ? first : nil) }
      stacks = made.map(\.shown)
      guard var content = made.first?.container else { return }
      if new.hasTabs {
        let (tabs, ids) = (TabsController(), new.stacks.map(\.id))
        tabs.setTabs(Array(zip(new.stacks.map(\.tab), made.map(\.container)))) {
          [events = factory.events] in events?.userSelected(tab: ids[$0])
        }
        (self.tabs, content) = (tabs, tabs)
        select(new.selection)
      }
      root.setContent(content, animated: animated)
    }

    func select(_ id: Screen.ID) {
      guard let container = stacks.first(where: { $0.id == id })?.container else { return }
      tabs?.selectedViewController = container
    }

    func refresh(signal: @escaping @Sendable () -> Void) {
      // An alert's view is private. Its buttons' handlers hold its sentinel.
      if !(controller is UIAlertController) { root.watch(signal: signal) }
      for stack in stacks { stack.refresh(signal: signal) }
    }

    func stopWatching() { root.stopWatching() }

    func didArrive() { framesToWait = controller is UIAlertController ? Self.alertPatience : 0 }

    func willBeDismissed() { framesToWait = 0 }

    /// Whether, though it is not presented, it may yet arrive or name a button. Ask once a frame.
    func isStillExpected() -> Bool {
      framesToWait -= 1
      return framesToWait >= 0 && controller != nil && model.owner.erased.isMounted
    }
  }
#endif
