/// An arrangement of screens: layers from the window up, each with one stack or one for each tab.
public struct StageLayout: Equatable, Sendable {
  /// A navigation stack.
  public struct Stack: Equatable, Identifiable, Sendable {
    /// The id of its tab, or else of its layer.
    public let id: Screen.ID
    /// Its first label, if it is a tab. ``StageDecorations/label(of:)`` gives the current one.
    public var tab: TabLabel? { firstLabel?.value }
    let firstLabel: Indirect<TabLabel>?
    /// Bottom first. Only the base layer's can be empty: it has no root screen, or that has ended.
    public var screens: [Screen]
    /// Set if it is a split view, and the stage shows columns.
    public internal(set) var split: Split?
  }

  /// The window's content, or one modal.
  public struct Layer: Equatable, Identifiable, Sendable {
    /// The screen that was presented, whose style is the layer's.
    ///
    /// It is the bottom of the stack, unless it has tabs or a child shown in its place.
    public let owner: Screen
    /// One stack, or one for each tab.
    public var stacks: [Stack]
    /// The id of the stack that is in view.
    public var selection: Screen.ID

    /// The owner's id.
    public var id: Screen.ID { owner.id }
    /// Whether the stacks are tabs.
    public var hasTabs: Bool { !stacks.isEmpty && stacks[0].firstLabel != nil }
    /// The stack that is in view.
    public var selectedStack: Stack? {
      for stack in stacks where stack.id == selection { return stack }
      return nil
    }
  }

  /// Bottom first. The first is the base, and the rest are modals.
  public var layers: [Layer]

  /// Makes a layout. A stage starts with no layers.
  public init(layers: [Layer] = []) { self.layers = layers }

  /// The screens of each layer's selected stack, from the bottom to the one that the user sees.
  public var path: [Screen] {
    var path = layers.first?.selectedStack?.screens ?? []
    for layer in layers.dropFirst() { path += layer.selectedStack?.screens ?? [] }
    return path
  }

  /// Every screen in every stack.
  public var screens: [Screen] {
    var screens: [Screen] = []
    screens.reserveCapacity(8)
    for layer in layers {
      for stack in layer.stacks { screens += stack.screens }
    }
    return screens
  }

  /// Becomes what a stage shows after `step`. A step whose subject is not there changes nothing.
  public mutating func apply(_ step: StageStep) {
    switch step.change {
    case .replace(let layer):
      if let index = layers.firstIndex(where: { $0.id == layer.id }) {
        layers[index] = layer
      } else if layers.isEmpty {
        layers = [layer]
      }
    case .present(let layer):
      if !layers.contains(where: { $0.id == layer.id }) { layers.append(layer) }
    case .dismiss(let layer):
      if let index = layers.firstIndex(where: { $0.id == layer.id }) { layers[index...] = [] }
    case .setStack(let stack):
      if let (layer, index) = position(of: stack.id) { layers[layer].stacks[index] = stack }
    case .select(let stack):
      if let (layer, _) = position(of: stack.id) { layers[layer].selection = stack.id }
    }
  }

  /// Becomes what a stage shows once the user has dismissed a screen.
  ///
  /// A pushed screen goes with those above it in its column. A modal goes with those above it.
  public mutating func remove(_ id: Screen.ID) {
    for (index, layer) in layers.enumerated() {
      let isBottom = layer.id == id || layer.stacks.contains { $0.screens.first?.id == id }
      if index > 0, isBottom {
        layers[index...] = []
        return
      }
      for (position, stack) in layer.stacks.enumerated() {
        let leaving = Set(stack.screens(from: id))
        guard !leaving.isEmpty else { continue }
        layers[index].stacks[position].screens.removeAll(where: leaving.contains)
        return
      }
    }
  }

  private func position(of stack: Screen.ID) -> (layer: Int, stack: Int)? {
    for (index, layer) in layers.enumerated() {
      if let position = layer.stacks.firstIndex(where: { $0.id == stack }) {
        return (index, position)
      }
    }
    return nil
  }
}

/// One transition that the navigator asks of a stage.
public struct StageStep: Equatable, Sendable {
  /// The transitions.
  public enum Change: Equatable, Sendable {
    /// Makes this the content of the top layer, which has the same id, or of an empty stage.
    case replace(StageLayout.Layer)
    /// Presents this above the top layer, in its owner's style.
    case present(StageLayout.Layer)
    /// Dismisses this modal layer, and all above it.
    case dismiss(StageLayout.Layer)
    /// Makes the stack with this id hold these screens, keeping the views of those that stay.
    ///
    /// It also collapses or expands a split view, which changes the stack's `columns`.
    case setStack(StageLayout.Stack)
    /// Selects the tab with this id.
    case select(StageLayout.Stack)
  }

  /// What to do.
  public let change: Change
  /// Whether to animate it.
  public let isAnimated: Bool
}

extension StageStep {
  /// The step in words, with features' names and no state.
  @MainActor
  package var summary: String {
    switch change {
    case .replace(let layer):
      "show \(layer.selectedStack?.screens.first?.name ?? "nothing") as the root"
    case .present(let layer): "present \(layer.owner.name)"
    case .dismiss(let layer): "dismiss \(layer.owner.name)"
    case .setStack(let stack):
      "set the stack to [\(stack.screens.map(\.name).joined(separator: ", "))]"
        + (stack.isExpanded ? " in columns" : "")
    case .select(let stack): "select the tab \(stack.tab?.title ?? "")"
    }
  }
}
