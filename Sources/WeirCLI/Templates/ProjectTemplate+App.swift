extension ProjectTemplate {
  /// The Xcode project and the iOS entry point, by their paths in `App`.
  var appFiles: [String: String] {
    let sources =
      toolkit == .views
      ? ["\(name.app).swift": swiftUIApp]
      : ["AppDelegate.swift": Self.appDelegate, "SceneDelegate.swift": Self.sceneDelegate]
    var files = sources.inside(name.app)
    files["\(name.identifier).xcodeproj/project.pbxproj"] = XcodeProject.text(for: name)
    return files
  }

  private var swiftUIApp: String {
    """
    \(Code.imports(["Root", "SwiftUI", "Weir", "WeirSwiftUI"]))

    @main
    struct \(name.app): App {
      var body: some Scene {
        WindowGroup {
          StageView(Store(Root(), state: .init()), views: Root.views)
        }
      }
    }

    """
  }

  private static let appDelegate = """
    import UIKit

    @main
    final class AppDelegate: UIResponder, UIApplicationDelegate {
      func application(
        _ application: UIApplication, configurationForConnecting session: UISceneSession,
        options: UIScene.ConnectionOptions
      ) -> UISceneConfiguration {
        let configuration = UISceneConfiguration(name: nil, sessionRole: session.role)
        configuration.delegateClass = SceneDelegate.self
        return configuration
      }
    }

    """

  private static let sceneDelegate = """
    \(Code.imports(["Root", "UIKit", "Weir", "WeirUIKit"]))

    /// Each window, and an iPad can open several, has a root of its own.
    final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
      var window: UIWindow?
      private var navigator: Navigator?

      func scene(
        _ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions
      ) {
        guard let scene = scene as? UIWindowScene else { return }
        let window = UIWindow(windowScene: scene)
        let stage = UIKitStage(window: window, controllers: Root.controllers)
        navigator = Navigator(Store(Root(), state: .init()), on: stage)
        window.makeKeyAndVisible()
        self.window = window
      }
    }

    """
}
