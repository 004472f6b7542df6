#if canImport(SwiftUI)
  import SwiftUI
  import Weir

  extension View {
    /// Names this view as what a popover or an action sheet with the same anchor points at.
    ///
    /// Without such a view on screen, they point at the screen as a whole.
    public func stageAnchor(_ name: String) -> some View { AnchorView(name: name, content: self) }
  }

  /// The stage and the layer that a view is in.
  struct StageLevel: Equatable, Sendable {
    let stage: SwiftUIStage
    let layer: Screen.ID

    static func == (left: Self, right: Self) -> Bool {
      left.stage === right.stage && left.layer == right.layer
    }
  }

  private enum StageLevelKey: EnvironmentKey {
    static var defaultValue: StageLevel? { nil }
  }

  extension EnvironmentValues {
    var stageLevel: StageLevel? {
      get { self[StageLevelKey.self] }
      set { self[StageLevelKey.self] = newValue }
    }
  }

  private struct AnchorView<Content: View>: View {
    private final class Identity {}

    let name: String
    let content: Content
    @Environment(\.stageLevel) private var level: StageLevel?
    @State private var identity: Identity = Identity()

    init(name: String, content: Content) { (self.name, self.content) = (name, content) }

    var body: some View {
      if let level {
        let anchor = SwiftUIStage.Anchor(
          layer: level.layer, name: name, site: ObjectIdentifier(identity))
        Presenter(stage: level.stage, layer: level.layer, site: anchor.site, content: content)
          .onAppear { level.stage.anchors.append(anchor) }
          .onDisappear { level.stage.anchorDidDisappear(anchor.site) }
      } else {
        content
      }
    }
  }
#endif
