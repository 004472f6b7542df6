#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit

  /// Signals that a controller may have come or gone: its view changed windows, or it was freed.
  ///
  /// This works for any controller, takes no delegate slot and needs no swizzling. A signal proves
  /// nothing, since being covered also causes one. It only makes the stage read UIKit again.
  final class Sentinel: UIView {
    nonisolated let signal: @Sendable () -> Void

    init(signal: @escaping @Sendable () -> Void) {
      self.signal = signal
      super.init(frame: .zero)
      isHidden = true
    }

    required init?(coder: NSCoder) { nil }

    deinit { signal() }

    override func didMoveToWindow() {
      super.didMoveToWindow()
      signal()
    }

    /// Gives a controller a sentinel and returns it, unless that would load the controller's view.
    static func post(on controller: UIViewController, signal: @escaping @Sendable () -> Void)
      -> Sentinel?
    {
      guard let view = controller.viewIfLoaded else { return nil }
      let sentinel = Sentinel(signal: signal)
      if let keeper = controller as? any SentinelKeeper {
        keeper.sentinel = sentinel
      } else {
        ((view as? UIVisualEffectView)?.contentView ?? view).addSubview(sentinel)
      }
      return sentinel
    }
  }

  /// A controller that keeps its sentinel outside its view, and signals for it.
  @MainActor
  protocol SentinelKeeper: AnyObject {
    var sentinel: Sentinel? { get set }
  }

  /// A controller that UIKit owns and the stage watches.
  @MainActor
  final class Watched {
    private(set) weak var controller: UIViewController?
    private weak var sentinel: Sentinel?

    init(_ controller: UIViewController) { self.controller = controller }

    /// Posts a sentinel, once the controller's view has loaded.
    func watch(signal: @escaping @Sendable () -> Void) {
      guard sentinel == nil, let controller else { return }
      sentinel = Sentinel.post(on: controller, signal: signal)
    }

    /// Leaves the controller as it was found.
    func stopWatching() { sentinel?.removeFromSuperview() }
  }
#endif
