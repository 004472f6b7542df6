#if canImport(UIKit) && canImport(SwiftUI) && !os(tvOS) && !os(watchOS)
  import SwiftUI
  import UIKit
  import Weir

  extension ScreenTable where Content == AnyView {
    /// The same SwiftUI views, each in a hosting controller, for the UIKit stage.
    public var hosted: ControllerTable { map { HostingController(rootView: $0) } }
  }

  /// SwiftUI does not support adding a subview to a hosting view, so this passes on its own news.
  final class HostingController: UIHostingController<AnyView>, SentinelKeeper {
    var sentinel: Sentinel?

    override func viewDidDisappear(_ animated: Bool) {
      super.viewDidDisappear(animated)
      sentinel?.signal()
    }
  }
#endif
