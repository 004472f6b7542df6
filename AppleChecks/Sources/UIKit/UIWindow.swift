import Synchronization

/// A window, which also keeps the simulated time of all that it shows.
///
/// Nothing finishes by itself: a test calls `advance()` or `settle()`.
@MainActor open class UIWindow: UIView {
  /// Whether popovers stay popovers and need a source, as on an iPad.
  @_spi(Simulation) public var isRegularWidth: Bool = false
  /// What UIKit would have logged on ignoring a call.
  @_spi(Simulation) public internal(set) var refusals: [String] = []

  var transition: Transition?
  private nonisolated let pending = Mutex<[@MainActor () -> Void]>([])

  public init(windowScene: UIWindowScene) { super.init(frame: .zero) }
  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open override var window: UIWindow? { self }

  private var isVisible = false

  /// Replacing the root leaves its modals in the window, as UIKit does.
  open var rootViewController: UIViewController? {
    didSet {
      guard isVisible, rootViewController !== oldValue else { return }
      oldValue?.beginAppearance(false)
      oldValue?.viewIfLoaded?.removeFromSuperview()
      oldValue?.endAppearance()
      showRoot()
    }
  }

  open func makeKeyAndVisible() {
    guard !isVisible else { return }
    isVisible = true
    showRoot()
  }

  private func showRoot() {
    guard let root = rootViewController else { return }
    root.beginAppearance(true)
    addSubview(root.view)
    begin(Transition(among: [root], hasCoordinator: false) { _ in root.endAppearance() })
  }

  func begin(_ transition: Transition) {
    self.transition = transition
    guard !transition.isInteractive else { return }
    later { if !transition.isInteractive { self.end(transition, cancelled: false) } }
  }

  private func end(_ transition: Transition, cancelled: Bool) {
    if self.transition === transition { self.transition = nil }
    transition.end(cancelled: cancelled)
  }

  /// Whether a transition is under way, in which case `call` is logged as ignored.
  func refuses(_ call: String) -> Bool {
    if transition != nil { refusals.append("\(call) while a transition is in progress") }
    return transition != nil
  }

  /// Queues work for a later turn of the run loop.
  @_spi(Simulation) public nonisolated func later(_ work: @escaping @MainActor () -> Void) {
    pending.withLock { $0.append(work) }
  }

  /// Ends the oldest transition or runs the oldest queued work. Returns whether there was any.
  @_spi(Simulation) @discardableResult public func advance() -> Bool {
    let work = pending.withLock { $0.isEmpty ? nil : $0.removeFirst() }
    work?()
    return work != nil
  }

  /// Advances until nothing is left to do but a gesture that the user still holds.
  @_spi(Simulation) public func settle() {
    for _ in 0..<10_000 where !advance() { return }
    preconditionFailure("The window never came to rest.")
  }

  /// Puts a finger on the push that is under way, which makes it a swipe.
  @_spi(Simulation) public func catchTransition() { transition?.isInteractive = true }

  /// Lifts the finger from a swipe, which then runs to its end or springs back.
  @_spi(Simulation) public func releaseSwipe(completing: Bool) {
    guard let transition, transition.isInteractive else { preconditionFailure("No swipe is held.") }
    transition.isInteractive = false
    later { self.end(transition, cancelled: !completing) }
  }

  /// The controller that the user is looking at.
  @_spi(Simulation) public var frontController: UIViewController? {
    guard var front = rootViewController else { return nil }
    while let next = front.presentedViewController ?? front.selectedChild { front = next }
    return front
  }
}
