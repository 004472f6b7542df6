/// What a node's state says about screens.
struct ScreenFacts {
  /// The index, among its tabs, of the selected one.
  var selectedTab: Int?
  var blocksDismissal: Bool = false
  var detent: SheetDetent?
  var progress: ProgressOverlay?
  private var tabLabels: [TabLabel] = []

  /// Returns whether that changed it. Labels must first come in order.
  fileprivate mutating func setTabLabel(_ label: TabLabel, at index: Int) -> Bool {
    if index == tabLabels.count {
      tabLabels.append(label)
    } else {
      guard tabLabels[index] != label else { return false }
      tabLabels[index] = label
    }
    return true
  }
}

/// The shown nodes of one tree, and what the navigator has yet to hear about them.
///
/// The tree tells it of each mount, unmount and write. The navigator reads it when a turn ends.
@MainActor
final class ScreenRegistry {
  /// The screens' serials and addresses at one moment. A new object means that they may have changed.
  final class Addresses {
    let all: [(serial: Int, address: FeatureAddress)]

    fileprivate init(_ all: [(serial: Int, address: FeatureAddress)]) { self.all = all }
  }

  /// The shown nodes, in the order in which they stack.
  private(set) var shown: [Node] = []
  /// The nodes with a rule about visibility, dismissal or progress, by serial.
  private(set) var ruleNodes: [Int: Node] = [:]
  /// The serials of those that were last told that they are visible.
  var visibleRuleNodes: Set<Int> = []
  /// Set when the wanted screens may have changed, or the navigator has news from its stage.
  var needsNavigator: Bool = false {
    didSet { if needsNavigator { isWantedLayoutStale = true } }
  }
  /// Whether the navigator must work out again what state wants. The navigator clears it.
  var isWantedLayoutStale: Bool = true
  /// Whether a tab's label may have changed. The navigator clears it.
  var areTabLabelsStale: Bool = true
  /// Whether the transitions that are due are to happen without animation.
  var skipsAnimation: Bool = false
  /// Whether the code that put the root on its stage takes it away again when it closes itself.
  var rootMayLeave: Bool = false
  let doubleTaps: DoubleTapFilter = DoubleTapFilter()
  /// The positions that came with the last restored slot to be mounted.
  var lastSaved: SavedScreens?
  var toasts: ToastQueue = ToastQueue()
  /// How many screens have ever been mounted.
  private(set) var openedCount: Int = 0

  private var bySerial: [Int: Node] = [:]
  private var cachedAddresses: Addresses?

  func contains(_ node: Node) -> Bool { bySerial[node.serial] === node }
  func screen(serial: Int) -> Node? { bySerial[serial] }

  /// O(1) unless screens have come, gone or moved since the last call.
  var addresses: Addresses {
    let addresses = cachedAddresses ?? Addresses(shown.map { ($0.serial, FeatureAddress($0)) })
    cachedAddresses = addresses
    return addresses
  }

  func skipAnimation() { (skipsAnimation, needsNavigator) = (true, true) }

  // MARK: News from the tree

  func didMount(_ node: Node) {
    if node.screenPlacement != nil {
      shown.append(node)
      bySerial[node.serial] = node
      openedCount += 1
      screensDidChange()
    }
    if !node.rules.visibility.isEmpty || !node.rules.dismissalBlocks.isEmpty
      || !node.rules.progress.isEmpty
    {
      ruleNodes[node.serial] = node
      needsNavigator = true
    }
  }

  func didUnmount(_ node: Node) {
    if bySerial.removeValue(forKey: node.serial) != nil,
      let index = shown.lastIndex(where: { $0 === node })
    {
      shown.remove(at: index)
      screensDidChange()
    }
    if ruleNodes.removeValue(forKey: node.serial) != nil { needsNavigator = true }
    noteToastMayLoseButton()
  }

  private func noteToastMayLoseButton() { if !toasts.entries.isEmpty { needsNavigator = true } }

  /// A restarted feature hears again that it is visible.
  func didRestart(_ node: Node) {
    if visibleRuleNodes.remove(node.serial) != nil { needsNavigator = true }
    noteToastMayLoseButton()
  }

  func stateDidChange(in node: Node) {
    let rules = node.rules
    if !rules.dismissalBlocks.isEmpty {
      note(node.blocksDismissal, as: &node.screenFacts.blocksDismissal)
    }
    if rules.detentEdit != nil { note(node.detentInState, as: &node.screenFacts.detent) }
    if !rules.progress.isEmpty { note(node.progress, as: &node.screenFacts.progress) }
    guard let layout = node.feature.layout, !layout.tabSelections.isEmpty else { return }
    node.read { state in
      note(layout.selectedTab(in: state), as: &node.screenFacts.selectedTab)
      var index = 0
      for makeLabel in layout.tabLabels {
        let label = makeLabel(state)
        if node.screenFacts.setTabLabel(label, at: index) {
          (areTabLabelsStale, needsNavigator) = (true, true)
        }
        index += 1
      }
    }
  }

  private func note<Fact: Equatable>(_ new: Fact, as known: inout Fact) {
    if new != known { (known, needsNavigator) = (new, true) }
  }

  func addressesDidChange() { cachedAddresses = nil }

  /// Restores a stack's order among the screens, after an element went in below another.
  func keepInOrder(_ stack: [Node]) {
    var previous = -1
    let positions = Dictionary(shown.enumerated().map { ($1.serial, $0) }) { first, _ in first }
    let firstOutOfOrder = stack.firstIndex { node in
      guard let position = positions[node.serial] else { return false }
      defer { previous = position }
      return position < previous
    }
    for node in stack[(firstOutOfOrder ?? stack.count)...] {
      let raised = shown.filter { $0.isPresented(from: node) }
      shown.removeAll { $0.isPresented(from: node) }
      shown += raised
      screensDidChange()
    }
  }

  /// Puts the screens in ascending order of rank.
  func sort(by rank: (Node) -> Int) {
    shown = shown.sorted { rank($0) < rank($1) }
    screensDidChange()
  }

  private func screensDidChange() { (cachedAddresses, needsNavigator) = (nil, true) }
}
