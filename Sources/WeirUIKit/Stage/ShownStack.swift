#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import Weir

  /// The screens that the stage has in one navigation controller, among any of the app's own.
  @MainActor
  final class ShownStack {
    private struct Entry {
      let screen: Screen
      let watched: Watched
    }

    private let model: StageLayout.Stack
    /// The navigation controller, or else a controller that cannot be in one and is shown alone.
    private(set) weak var container: UIViewController?
    /// The stack in a split view's detail pane, once a screen has asked for it.
    private weak var detail: UINavigationController?
    private var entries: [Entry] = []
    private var isAlone: Bool = false
    private var hasDisabledSwipe: Bool = false

    var id: Screen.ID { model.id }
    var navigation: UINavigationController? { isAlone ? nil : container as? UINavigationController }

    init(_ model: StageLayout.Stack, in navigation: UINavigationController?) {
      var empty = model
      empty.screens = []
      self.model = empty
      container = navigation
    }

    /// A stack that has only its first screen, and can take no more.
    convenience init(_ model: StageLayout.Stack, alone controller: UIViewController) {
      self.init(model, in: nil)
      (container, isAlone) = (controller, true)
      entries = model.screens.prefix(1).map { Entry(screen: $0, watched: Watched(controller)) }
    }

    /// What UIKit holds now.
    var actual: StageLayout.Stack {
      var stack = model
      stack.screens = (isAlone ? entries : navigations.flatMap(entries(in:))).map(\.screen)
      return stack
    }

    /// Its navigation controllers that are in the hierarchy.
    var navigations: [UINavigationController] {
      [navigation, detail?.parent == nil ? nil : detail].compactMap { $0 }
    }

    /// The controllers of its screens.
    var controllers: [UIViewController] { entries.compactMap(\.watched.controller) }

    /// Shows these screens, keeping the controllers of those that stay.
    func set(_ screens: [Screen], animated: Bool, make: (Screen) -> UIViewController?) {
      guard let navigation else { return }
      var controllers: [UIViewController] = []
      for screen in screens {
        let known = entries.first { $0.screen == screen }?.watched.controller
        guard let controller = known ?? make(screen) else { break }
        if known == nil { entries.append(Entry(screen: screen, watched: Watched(controller))) }
        controllers.append(controller)
      }
      let split = detailStart(in: screens.prefix(controllers.count)) ?? controllers.count
      setOwn(Array(controllers[..<split]), in: navigation, animated: animated)
      setDetail(Array(controllers[split...]), beside: navigation, animated: animated)
    }

    /// Forgets the screens that UIKit no longer holds, and watches the rest.
    func refresh(signal: @escaping @Sendable () -> Void) {
      guard !isAlone else { return }
      entries = navigations.flatMap(entries(in:))
      for entry in entries { entry.watched.watch(signal: signal) }
    }

    /// Makes Back report an attempt, and stops the swipe, on the screens that state holds on to.
    func applyVetoes(onAttempt: @escaping (Screen.ID) -> Void) {
      guard let navigation else { return }
      let identifier = UIAction.Identifier("Weir.attemptToGoBack")
      for entry in entries(in: navigation) {
        guard let controller = entry.watched.controller else { continue }
        let (item, id) = (controller.navigationItem, entry.screen.id)
        if !entry.screen.allowsDismissal, controller !== navigation.viewControllers.first {
          item.backAction =
            item.backAction ?? UIAction(identifier: identifier) { _ in onAttempt(id) }
        } else if item.backAction?.identifier == identifier {
          item.backAction = nil
        }
      }
      let isHeld = navigation.topViewController?.navigationItem.backAction?.identifier == identifier
      guard isHeld != hasDisabledSwipe else { return }
      hasDisabledSwipe = isHeld
      navigation.interactivePopGestureRecognizer?.isEnabled = !isHeld
    }

    private func entries(in navigation: UINavigationController) -> [Entry] {
      navigation.viewControllers.compactMap(entry(for:))
    }

    private func entry(for controller: UIViewController) -> Entry? {
      entries.first { $0.watched.controller === controller }
    }

    /// The app's own controllers keep their places. Those that arrive go on top.
    private func setOwn(
      _ wanted: [UIViewController], in navigation: UINavigationController, animated: Bool
    ) {
      var arriving = wanted[...]
      var all = navigation.viewControllers.filter { controller in
        guard entry(for: controller) != nil else { return true }
        return controller === arriving.first && arriving.popFirst() != nil
      }
      all += arriving
      if all != navigation.viewControllers {
        navigation.setViewControllers(all, animated: animated)
      }
    }

    private func detailStart(in screens: ArraySlice<Screen>) -> Int? {
      let hasPane = navigation?.splitViewController?.isCollapsed == false
      let isInUse = detail?.parent != nil && detail.map(entries(in:))?.isEmpty == false
      let held = navigation.map(entries(in:))?.map(\.screen) ?? []
      return screens.firstIndex { $0.style == .showDetail && !held.contains($0) }
        .flatMap { hasPane || isInUse ? $0 : nil }
    }

    private func setDetail(
      _ wanted: [UIViewController], beside navigation: UINavigationController, animated: Bool
    ) {
      if let detail, detail.parent != nil {
        // A split view that collapses moves its detail onto the primary stack.
        if wanted.isEmpty, navigation.viewControllers.contains(detail) {
          let rest = navigation.viewControllers.filter { $0 !== detail }
          return navigation.setViewControllers(rest, animated: animated)
        }
        let keepsBottom = detail.viewControllers.first === wanted.first
        setOwn(wanted, in: detail, animated: animated && keepsBottom)
      } else if !wanted.isEmpty {
        let pane = StackController()
        pane.viewControllers = wanted
        detail = pane
        navigation.showDetailViewController(pane, sender: nil)
      }
    }
  }
#endif
