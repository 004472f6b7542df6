#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import Weir

  /// Says which controller shows each feature. Its entries come from `Feature.controller`.
  public typealias ControllerTable = ScreenTable<UIViewController>

  extension Feature {
    /// A table entry that shows this feature with a controller made in code, once for each screen.
    ///
    /// - Parameter variant: The name that a presentation asks for it by.
    @MainActor
    public static func controller(
      variant: String? = nil, _ make: @escaping @MainActor (Store<Self>) -> UIViewController
    ) -> ControllerTable {
      ControllerTable(Self.self, variant: variant, make: make)
    }

    /// A table entry that shows this feature with a controller from a storyboard.
    ///
    /// - Parameter make: Calls an initializer of the scene's class that passes the coder on.
    @MainActor
    public static func controller(
      variant: String? = nil, storyboard: String, identifier: String, bundle: Bundle? = nil,
      _ make: @escaping @MainActor (NSCoder, Store<Self>) -> UIViewController?
    ) -> ControllerTable {
      controller(variant: variant) { store in
        UIStoryboard(name: storyboard, bundle: bundle)
          .instantiateViewController(identifier: identifier) { make($0, store) }
      }
    }
  }
#endif
