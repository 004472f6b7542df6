/// How a child that is always there is shown: in its parent's place, or as one of its tabs.
public struct ChildPresentation<Parent: Feature> {
  let presentation: Presentation
  var tab: TabRule?

  /// Shown in its parent's place.
  public static var root: Self { Self(presentation: .root, tab: nil) }

  /// A bar that stays in view across its parent's tabs.
  public static var tabAccessory: Self { Self(presentation: .tabAccessory, tab: nil) }

  /// A tab with a stack of its own, selected while `selection` equals `value`.
  ///
  /// - Parameter onSelect: When nil, a tap on the tab sets `selection`. Otherwise the tap sends
  ///   this action, and the tab changes only if `update` changes `selection`.
  public static func tab<Value: Hashable & Sendable>(
    _ selection: WritableKeyPath<Parent.State, Value>, _ value: Value, title: String,
    symbol: String? = nil, onSelect: ((Value) -> Parent.Action)? = nil
  ) -> Self {
    let label = TabLabel(.verbatim(title), symbol: symbol)
    var result = tab(selection, value, label: { _ in label }, onSelect: onSelect)
    result.tab?.labelFollowsState = false
    return result
  }

  /// A tab whose title, image and badge follow the parent's state.
  ///
  /// `label` runs after every change of that state, so keep it cheap.
  public static func tab<Value: Hashable & Sendable>(
    _ selection: WritableKeyPath<Parent.State, Value>, _ value: Value,
    label: @escaping (Parent.State) -> TabLabel, onSelect: ((Value) -> Parent.Action)? = nil
  ) -> Self {
    let lens = Lens.property(selection)
    let rule = TabRule(
      label: { $0.lend(to: label) }, value: AnyKey(value),
      isSelected: { parent in
        var isSelected = false
        lens.read(parent) { isSelected = $0[as: Value.self] == value }
        return isSelected
      },
      select: { $0[as: Parent.State.self][keyPath: selection] = value },
      action: onSelect?(value))
    return Self(presentation: Presentation(style: .tab), tab: rule)
  }

  /// The same tab, which sends `action` in place of `onSelect` when it is tapped while selected.
  public func onReselect(_ action: Parent.Action) -> Self {
    var copy = self
    copy.tab?.reselectAction = action
    return copy
  }

  /// The same tab, whose screens' dialogs are shown only while it is selected.
  public func holdingDialogs() -> Self {
    var copy = self
    copy.tab?.holdsDialogs = true
    return copy
  }
}

struct TabRule {
  let label: (_ parent: ValueRef) -> TabLabel
  let value: AnyKey
  let isSelected: (_ parent: ValueRef) -> Bool
  let select: Writer
  let action: (any Sendable)?
  var reselectAction: (any Sendable)?
  var holdsDialogs: Bool = false
  var labelFollowsState: Bool = true
}
