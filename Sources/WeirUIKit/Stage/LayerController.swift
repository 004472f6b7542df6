#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import Weir

  /// The root of the stage or of one modal. Its content can be swapped while it stays presented.
  final class LayerController: UIViewController {
    private var content: UIViewController?

    override var childForStatusBarStyle: UIViewController? { content }
    override var childForStatusBarHidden: UIViewController? { content }
    override var childForHomeIndicatorAutoHidden: UIViewController? { content }

    override var supportedInterfaceOrientations: UIInterfaceOrientationMask {
      content?.supportedInterfaceOrientations ?? super.supportedInterfaceOrientations
    }

    override func preferredContentSizeDidChange(
      forChildContentContainer container: any UIContentContainer
    ) {
      super.preferredContentSizeDidChange(forChildContentContainer: container)
      preferredContentSize = container.preferredContentSize
    }

    func setContent(_ new: UIViewController, animated: Bool) {
      let old = content
      content = new
      let swap = { [self] in
        old?.unembed()
        embed(new, in: view)
      }
      if animated, old != nil {
        UIView.transition(
          with: view, duration: 0.25, options: .transitionCrossDissolve, animations: swap)
      } else {
        swap()
      }
    }
  }

  /// Leaves the choice of tab to state.
  final class TabsController: UITabBarController, UITabBarControllerDelegate {
    private var onTap: (Int) -> Void = { _ in }

    func setTabs(_ tabs: [(TabLabel?, UIViewController)], onTap: @escaping (Int) -> Void) {
      for (label, controller) in tabs {
        let image = label?.symbol.flatMap { UIImage(systemName: $0) }
        controller.tabBarItem = UITabBarItem(title: label?.title, image: image, tag: 0)
      }
      viewControllers = tabs.map(\.1)
      delegate = self
      self.onTap = onTap
    }

    func tabBarController(
      _ tabBarController: UITabBarController, shouldSelect viewController: UIViewController
    ) -> Bool {
      // A second tap is left to UIKit, which pops the tab's stack to its root.
      let isSelected = viewController === selectedViewController
      if let index = viewControllers?.firstIndex(of: viewController) { onTap(index) }
      return isSelected
    }
  }

  /// Keeps a tab's title, which UIKit would replace with that of the stack's root.
  final class StackController: UINavigationController {
    override var title: String? {
      get { super.title }
      set {}
    }
  }
#endif
