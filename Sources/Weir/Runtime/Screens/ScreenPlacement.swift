/// How a node is shown.
@MainActor
final class ScreenPlacement {
  let presentation: Presentation
  /// The screen that presents this one, and takes it along when it leaves. Only the root has none.
  weak var anchor: Node?
  /// The tab that was selected when this screen was pushed from a screen with tabs.
  var homeTab: Int?
  /// The tab that its presentation names, once that has been found.
  var namedTab: Int?
  /// The column that it was first put in, which it keeps.
  var column: SplitColumn?
  /// The label that a tab first had, which is the one in its stack.
  var firstTabLabel: Indirect<TabLabel>?
  /// The detent that the user last dragged a sheet to.
  var detent: SheetDetent?

  init(_ presentation: Presentation, anchor: Node?) {
    self.presentation = presentation
    self.anchor = anchor
  }
}

extension Node {
  /// The nearest shown node: this one or an ancestor.
  var screen: Node? { lineage.first { $0.screenPlacement != nil } }

  /// This screen, then the screen that presents it, and so on to the root.
  var anchors: some Sequence<Node> { sequence(first: self) { $0.screenPlacement?.anchor } }

  /// Whether this screen is `other`, or would leave with it.
  func isPresented(from other: Node) -> Bool { anchors.contains { $0 === other } }
}
