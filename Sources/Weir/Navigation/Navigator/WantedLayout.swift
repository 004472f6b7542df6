/// Arranges a tree's shown nodes into the layout that state wants.
@MainActor
struct WantedLayout {
  private struct Place {
    let layer: Int
    /// Nil for a screen that stands for all of a layer's tabs.
    let stack: Int?
    var column: SplitColumn = .sidebar
  }

  /// The screens that are drawn in one screen's place.
  @MainActor
  private final class Embedded {
    /// The latest that has taken its place.
    var replacement: Node?
    var tabs: [Node] = []
    var accessory: Node?

    func add(_ node: Node) {
      if node.isTabAccessory {
        accessory = node
      } else if case .root = node.screenPlacement?.presentation.style {
        replacement = node
      } else {
        tabs.append(node)
      }
    }
  }

  private(set) var layout: StageLayout = StageLayout()
  /// The screens in the layout, and its layers' owners, by serial.
  private(set) var screens: SerialMap<Screen>
  /// The bar that each layer with tabs shows beside them.
  private(set) var accessories: [Screen.ID: Screen] = Dictionary()

  private let runtime: Runtime
  private let showsColumns: Bool
  private let earlier: SerialMap<Screen>
  private var places: SerialMap<Place>
  /// The tab nodes of each layer.
  private var tabs: [[Node]] = []
  /// By the serial of the screen that presents them.
  private var embedded: SerialMap<Embedded> = SerialMap()

  /// - Parameter earlier: Screens to use again, so that a stage sees one object for each instance.
  init(of root: Node, in runtime: Runtime, reusing earlier: SerialMap<Screen>, showsColumns: Bool) {
    self.showsColumns = showsColumns
    self.runtime = runtime
    self.earlier = earlier
    let shown = runtime.screensInView
    screens = SerialMap(capacity: shown.count)
    places = SerialMap(capacity: shown.count)
    for node in shown where node.isEmbedded {
      guard let anchor = node.screenPlacement?.anchor else { continue }
      let own = embedded[anchor.serial] ?? Embedded()
      own.add(node)
      embedded.set(own, for: anchor.serial)
    }
    addLayer(for: root)
    var dialog: Node?
    for node in shown where !node.isEmbedded {
      guard let placement = node.screenPlacement, let anchor = placement.anchor,
        let place = places[anchor.serial]
      else { continue }
      switch placement.presentation.style {
      case .dialog: if dialog == nil, !isHeldByHiddenTab(node) { dialog = node }
      case let style where style.isModal: addLayer(for: node)
      default: push(node, placement, from: place)
      }
    }
    // Nothing can be presented over an alert, so the oldest goes on top and the others wait.
    if let dialog { addLayer(for: dialog) }
    for node in shown where node.isTabAccessory { checkHasTabs(around: node) }
  }

  private mutating func screen(_ node: Node) -> Screen {
    if let screen = screens[node.serial] { return screen }
    let screen = earlier[node.serial] ?? Screen(node, in: runtime)
    screens.set(screen, for: node.serial)
    return screen
  }

  private func rootReplacement(for node: Node) -> Node? { embedded[node.serial]?.replacement }
  private func tabs(of node: Node) -> [Node] { embedded[node.serial]?.tabs ?? [] }
  private func accessory(of node: Node) -> Node? { embedded[node.serial]?.accessory }

  private mutating func checkHasTabs(around accessory: Node) {
    guard let anchor = accessory.screenPlacement?.anchor, tabs(of: anchor).isEmpty else { return }
    if earlier[accessory.serial] == nil {
      MisuseReport.raise(
        "\(accessory.feature.name) is a tab accessory, but \(anchor.feature.name) has no tabs, so "
          + "it is not shown. Declare it beside the tabs.")
    }
    _ = screen(accessory)
  }

  /// A sheet or a popover is narrow at any width, so only what fills the window has columns.
  private func split(of sidebar: Screen, inLayerOf owner: Node) -> StageLayout.Split? {
    guard showsColumns, var split = sidebar.erased.node.split else { return nil }
    let style = owner.screenPlacement?.presentation.style
    guard style == .root || style == .fullScreen else { return nil }
    split.isExpanded = runtime.world.width == .regular
    return split
  }

  /// Whether a dialog comes from a screen in a tab that is not selected, and that holds dialogs.
  private func isHeldByHiddenTab(_ dialog: Node) -> Bool {
    guard let anchor = dialog.screenPlacement?.anchor, let place = places[anchor.serial],
      let stack = place.stack, tabs[place.layer].indices.contains(stack)
    else { return false }
    let tab = tabs[place.layer][stack]
    return tab.childCase?.tab?.holdsDialogs == true
      && layout.layers[place.layer].selection.serial != tab.serial
  }

  private func selectedTab(of node: Node) -> Node? {
    let tabs = tabs(of: node)
    for tab in tabs {
      if let isSelected = tab.childCase?.tab?.isSelected, tab.parent?.get(isSelected) == true {
        return tab
      }
    }
    return tabs.first
  }

  private mutating func addLayer(for owner: Node) {
    let index = layout.layers.count
    var container = owner
    while let next = rootReplacement(for: container) { container = next }
    let ownTabs = tabs(of: container)
    var stacks: [StageLayout.Stack] = []
    var selection = screen(owner).id
    if let selected = selectedTab(of: container) {
      var next: Node? = owner
      while let node = next {
        places.set(Place(layer: index, stack: nil), for: node.serial)
        next = rootReplacement(for: node)
      }
      stacks.reserveCapacity(ownTabs.count)
      for tab in ownTabs {
        let bottom = visibleScreen(of: tab, at: Place(layer: index, stack: stacks.count))
        let label = tab.screenPlacement?.firstTabLabel ?? tab.tabLabel.map(Indirect.init)
        tab.screenPlacement?.firstTabLabel = label
        stacks.append(
          StageLayout.Stack(
            id: Screen.ID(serial: tab.serial), firstLabel: label, screens: [bottom],
            split: split(of: bottom, inLayerOf: owner)))
      }
      if let bar = accessory(of: container) {
        accessories[screen(owner).id] = visibleScreen(of: bar, at: Place(layer: index, stack: nil))
      }
      selection = Screen.ID(serial: selected.serial)
    } else {
      let bottom = visibleScreen(of: owner, at: Place(layer: index, stack: 0))
      let isBlank = !owner.isMounted || bottom.featureType == FlowHost.self
      stacks = [
        StageLayout.Stack(
          id: selection, firstLabel: nil, screens: isBlank ? [] : [bottom],
          split: isBlank ? nil : split(of: bottom, inLayerOf: owner))
      ]
    }
    tabs.append(ownTabs)
    layout.layers.append(
      StageLayout.Layer(owner: screen(owner), stacks: stacks, selection: selection))
  }

  /// Puts a screen at a place, and returns the one that is drawn there for it.
  private mutating func visibleScreen(of node: Node, at place: Place) -> Screen {
    places.set(place, for: node.serial)
    node.screenPlacement?.column = place.column
    if let replacement = rootReplacement(for: node) {
      return visibleScreen(of: replacement, at: place)
    }
    guard let tab = selectedTab(of: node) else { return screen(node) }
    if earlier[tab.serial] == nil {
      MisuseReport.raise(
        "\(node.feature.name) has tabs inside a stack, so only the selected one is shown. "
          + "Show it as the root, a sheet or full screen.")
    }
    _ = screen(tab)
    return visibleScreen(of: tab, at: place)
  }

  private mutating func push(_ node: Node, _ placement: ScreenPlacement, from place: Place) {
    let stack = place.stack ?? homeTab(of: node, placement, in: place.layer)
    var below: [Screen] { layout.layers[place.layer].stacks[stack].screens }
    // From a screen with tabs, a plain push goes on top of whatever the tab shows.
    let inherited = place.stack == nil ? below.last?.column ?? .sidebar : place.column
    let column = placement.column ?? placement.presentation.column ?? inherited
    let visible = visibleScreen(
      of: node, at: Place(layer: place.layer, stack: stack, column: column))
    // A split view's screens are in the order of their columns, also while it is collapsed.
    let isSplit = below.first?.erased.node.split != nil
    var index = below.count
    while isSplit, index > 0, below[index - 1].column.rawValue > column.rawValue { index -= 1 }
    layout.layers[place.layer].stacks[stack].screens.insert(visible, at: index)
  }

  private func homeTab(of node: Node, _ placement: ScreenPlacement, in index: Int) -> Int {
    let tabs = tabs[index]
    for tab in tabs.indices where tabs[tab].serial == placement.namedTab { return tab }
    let layer = layout.layers[index]
    if let named = placement.presentation.tab {
      if let tab = tabs.firstIndex(where: { $0.childCase?.tab?.value == named }) {
        placement.namedTab = tabs[tab].serial
        return tab
      }
      if placement.homeTab == nil {
        MisuseReport.raise(
          "\(node.feature.name) is pushed in the tab \(caseName(of: named.base)), which does not "
            + "exist. Pass the value that the tab was declared with.")
      }
    }
    if let tab = tabs.firstIndex(where: { $0.serial == placement.homeTab }) { return tab }
    placement.homeTab = layer.selection.serial
    runtime.screens.addressesDidChange()  // A saved state holds the tab with the address.
    return layer.stacks.firstIndex { $0.id == layer.selection } ?? 0
  }
}

extension Node {
  /// Whether this screen is drawn in its anchor's place, and so cannot be dismissed on its own.
  var isEmbedded: Bool {
    switch screenPlacement?.presentation.style {
    case .root, .tab: true
    default: false
    }
  }

  fileprivate var isTabAccessory: Bool { screenPlacement?.presentation.isTabAccessory == true }

  /// The screen that closes when the user dismisses this one.
  var dismissible: Node { anchors.first { !$0.isEmbedded || $0.parent == nil } ?? self }
}
