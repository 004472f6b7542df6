extension StageLayout {
  /// What makes a stack a split view.
  public struct Split: Equatable, Sendable {
    let rule: Indirect<SplitRule>
    /// Whether its columns are side by side. Otherwise it is drawn as any other stack.
    public internal(set) var isExpanded: Bool = false

    /// Whether it has three columns.
    public var hasMiddle: Bool { rule.value.middlePlaceholder != nil }
  }

  /// One column of an expanded split view: a navigation stack of its own.
  public struct Column: Equatable, Identifiable, Sendable {
    /// Which column it is.
    public let id: SplitColumn
    /// Bottom first. The user cannot go back from the bottom one.
    public let screens: [Screen]
    /// What to show while it has no screens. The sidebar has none.
    public let placeholder: DisplayText?
  }
}

extension StageLayout.Stack {
  /// Whether it is a split view whose columns are side by side.
  public var isExpanded: Bool { split?.isExpanded == true }

  /// Its screens, divided into the navigation stacks to draw: one unless it is expanded.
  ///
  /// Joined in order, the columns' screens are always ``screens``.
  public var columns: [StageLayout.Column] {
    guard let split, split.isExpanded else {
      return [StageLayout.Column(id: .sidebar, screens: screens, placeholder: nil)]
    }
    let rule = split.rule.value
    func column(_ id: SplitColumn, _ placeholder: DisplayText?) -> StageLayout.Column {
      StageLayout.Column(id: id, screens: screens(in: id), placeholder: placeholder)
    }
    let (sidebar, detail) = (column(.sidebar, nil), column(.detail, rule.placeholder))
    guard let placeholder = rule.middlePlaceholder else { return [sidebar, detail] }
    return [sidebar, column(.middle, placeholder), detail]
  }

  private func screens(in id: SplitColumn) -> [Screen] { screens.filter { column(of: $0) == id } }

  /// The top screen of each column that has any.
  fileprivate var visibleScreens: [Screen] {
    guard isExpanded else { return screens.last.map { [$0] } ?? [] }
    return SplitColumn.allCases.compactMap { id in screens.last { column(of: $0) == id } }
  }

  /// The top screens of the columns that have more than one, from the sidebar to the detail.
  package var screensWithWayBack: [(column: SplitColumn, screen: Screen)] {
    guard screens.count > 1, let top = screens.last else { return [] }
    guard isExpanded else { return [(.sidebar, top)] }
    return SplitColumn.allCases.compactMap { id in
      guard let last = screens.last(where: { column(of: $0) == id }),
        screens.contains(where: { $0 !== last && column(of: $0) == id })
      else { return nil }
      return (id, last)
    }
  }

  /// The screen with this id and those that leave with it when the user goes back from it.
  func screens(from id: Screen.ID) -> [Screen] {
    columns.flatMap { $0.screens.drop { $0.id != id } }
  }

  private func column(of screen: Screen) -> SplitColumn {
    screen.column == .middle && split?.hasMiddle != true ? .sidebar : screen.column
  }
}

extension StageLayout.Layer {
  /// The top screen of each column in view, from the sidebar to the detail.
  public var visibleScreens: [Screen] { selectedStack?.visibleScreens ?? [] }
}

extension Node {
  /// The split view of which this screen is the sidebar: its own, or that of a container whose
  /// place it always takes. A screen that is swapped in for a time, such as a sign-in, has none.
  var split: StageLayout.Split? {
    if let rule = rules.split { return StageLayout.Split(rule: rule) }
    guard screenPlacement?.presentation.style == .root, mount is PropertyMount else { return nil }
    return screenPlacement?.anchor?.split
  }
}
