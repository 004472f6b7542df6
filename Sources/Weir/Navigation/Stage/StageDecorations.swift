/// What a stage shows besides its layout. It changes with no transition, also during one.
public struct StageDecorations: Equatable, Sendable {
  /// Each tab's label now, by its stack's id. A tab that has no entry is leaving, and keeps its last.
  public internal(set) var tabLabels: [Screen.ID: TabLabel] = Dictionary()
  /// The screen to draw beside the tab bar, by the id of a layer with tabs. It is in no stack.
  public internal(set) var tabAccessories: [Screen.ID: Screen] = Dictionary()
  /// Where each sheet with ``Screen/detents`` rests, by its layer's id.
  public internal(set) var detents: [Screen.ID: SheetDetent] = Dictionary()
  /// The toast to draw above every layer.
  public internal(set) var toast: ToastContent?
  /// The progress to draw above every layer.
  public internal(set) var progress: ProgressOverlay?

  /// Makes a value with nothing to show, which a stage starts with.
  public init() {}

  /// A tab's label now, or nil if the stack is not a tab.
  public func label(of stack: StageLayout.Stack) -> TabLabel? { tabLabels[stack.id] ?? stack.tab }

  /// The top screen of each of a layer's columns, and then its tab accessory.
  package func screensInView(of layer: StageLayout.Layer) -> [Screen] {
    tabAccessories[layer.id].map { layer.visibleScreens + [$0] } ?? layer.visibleScreens
  }
}
