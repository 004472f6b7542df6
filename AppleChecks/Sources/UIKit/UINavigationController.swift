@MainActor public protocol UINavigationControllerDelegate: NSObjectProtocol {
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController,
    animated: Bool)
}

extension UINavigationControllerDelegate {
  public func navigationController(
    _: UINavigationController, didShow: UIViewController, animated: Bool
  ) {}
}

@MainActor open class UINavigationController: UIViewController {
  open weak var delegate: (any UINavigationControllerDelegate)?
  open private(set) var isNavigationBarHidden: Bool = false
  open private(set) var interactivePopGestureRecognizer: UIGestureRecognizer? =
    UIGestureRecognizer()
  private var stack: [UIViewController] = []

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
    super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
  }

  public required init?(coder aDecoder: NSCoder) { super.init(coder: aDecoder) }

  /// During a transition this is where the stack is heading, which a swipe may yet undo.
  open var viewControllers: [UIViewController] {
    get { stack }
    set { setViewControllers(newValue, animated: false) }
  }

  open var topViewController: UIViewController? { stack.last }
  override var selectedChild: UIViewController? { stack.last }

  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
    isNavigationBarHidden = hidden
  }

  open func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
    change(to: viewControllers, animated: animated)
  }

  open func pushViewController(_ viewController: UIViewController, animated: Bool) {
    change(to: stack + [viewController], animated: animated)
  }

  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    stack.count > 1 ? popToViewController(stack[stack.count - 2], animated: animated)?.last : nil
  }

  @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    stack.first.flatMap { popToViewController($0, animated: animated) }
  }

  @discardableResult open func popToViewController(
    _ viewController: UIViewController, animated: Bool
  ) -> [UIViewController]? {
    guard let index = stack.firstIndex(of: viewController) else {
      preconditionFailure("Tried to pop to a view controller that doesn't exist")
    }
    let popped = Array(stack[(index + 1)...])
    return change(to: Array(stack[...index]), animated: animated) ? popped : nil
  }

  open override func show(_ vc: UIViewController, sender: Any?) {
    pushViewController(vc, animated: true)
  }

  open override func loadView() {
    super.loadView()
    if let top = stack.last { view.addSubview(top.view) }
  }

  @discardableResult
  private func change(to new: [UIViewController], animated: Bool, interactive: Bool = false) -> Bool
  {
    precondition(Set(new).count == new.count, "Pushing the same view controller more than once")
    precondition(
      !new.contains { $0 is UINavigationController },
      "Pushing a navigation controller is not supported")
    if appearance != .disappeared, home?.refuses("push or pop") == true { return false }
    let old = stack
    let (from, to) = old.last === new.last ? (nil, nil) : (old.last, new.last)
    let added = new.filter { !old.contains($0) }
    let removed = old.filter { !new.contains($0) }
    let isShown = appearance == .appeared
    stack = new
    added.forEach(addChild)
    for controller in removed { controller.willMove(toParent: nil) }

    func finish(cancelled: Bool) {
      if cancelled {
        stack = old
        to?.beginAppearance(false)
        from?.beginAppearance(true)
      }
      (cancelled ? to : from)?.viewIfLoaded?.removeFromSuperview()
      from?.endAppearance()
      to?.endAppearance()
      for controller in cancelled ? added : removed { controller.removeFromParent() }
      for controller in cancelled ? [] : added { controller.didMove(toParent: self) }
      if isShown, !cancelled, let to {
        delegate?.navigationController(self, didShow: to, animated: animated)
      }
    }

    let window = isShown && animated && to != nil ? home : nil
    window?.begin(
      Transition(among: [self], hasCoordinator: true, isInteractive: interactive, finish: finish))
    if isShown {
      from?.beginAppearance(false)
      to?.beginAppearance(true)
    }
    if let to { viewIfLoaded?.addSubview(to.view) }
    if window == nil { finish(cancelled: false) }
    return true
  }

  /// Starts a swipe from the edge; see `UIWindow.releaseSwipe`.
  ///
  /// - Returns: Whether the screen follows the finger. It does not without its Back button.
  @_spi(Simulation) @discardableResult public func beginBackSwipe() -> Bool {
    guard stack.count > 1, let item = stack.last?.navigationItem, !item.hidesBackButton,
      interactivePopGestureRecognizer?.isEnabled == true, presentedViewController == nil,
      home?.transition == nil
    else { return false }
    return change(to: stack.dropLast(), animated: true, interactive: true)
  }

  /// Taps the Back button.
  @_spi(Simulation) public func tapBack() {
    guard let item = stack.last?.navigationItem, !item.hidesBackButton else { return }
    if let action = item.backAction { action.perform() } else { popViewController(animated: true) }
  }
}
