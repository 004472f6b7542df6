extension Navigator {
  func userDismissed(_ id: Screen.ID) { takeGesture { $0.dismiss([id]) } }

  func userSelected(_ id: Screen.ID, isOneTap: Bool = false) {
    takeGesture { navigator in
      let runtime = navigator.runtime
      guard let node = runtime.screens.screen(serial: id.serial),
        let tab = node.childCase?.tab, let parent = node.parent
      else { return }
      if isOneTap, let action = tab.reselectAction, parent.get(tab.isSelected) {
        runtime.enqueue(.action(action), to: parent, from: .stage)
      } else if let action = tab.action {
        runtime.enqueue(.action(action), to: parent, from: .stage)
      } else if !parent.get(tab.isSelected) {
        runtime.enqueue(.select, to: node, from: .stage)
      }
    }
  }

  func refuse(_ id: Screen.ID) {
    guard let node = screens[id.serial]?.erased.node else { return }
    takeGesture { $0.runtime.enqueue(.close(.refused), to: node.dismissible, from: .stage) }
  }

  func takeGesture(_ work: @escaping (Navigator) -> Void) {
    guard !runtime.isShowingPast else { return wake() }
    runtime.submit { [weak self] in
      guard let self else { return }
      runtime.screens.needsNavigator = true
      work(self)
    }
  }

  /// Closes the screens that the user dismissed, except where state vetoes.
  func dismiss(_ ids: [Screen.ID]) {
    let named = ids.compactMap { id in runtime.screens.screen(serial: id.serial) }
    var closing: [Node] = []
    var staying: [Node] = []
    var vetoers: [Node] = []
    for target in named.map(\.dismissible) {
      let leaving = screensLeaving(with: target, asSeenIn: lastSeen)
      let objecting = blockers(to: leaving)
      if objecting.isEmpty { closing += leaving } else { staying += leaving }
      vetoers += objecting
    }
    if !vetoers.isEmpty { expectDepartures() }
    runtime.reportBlockedDismissal(to: vetoers.uniqued())
    closing = closing.uniqued().filter { node in !staying.contains(where: node.isPresented) }
    // Top first. A screen whose presenter is closing leaves with it, and needs no step of its own.
    for node in closing.reversed()
    where !closing.contains(where: { $0 !== node && node.isPresented(from: $0) }) {
      runtime.enqueue(.close(.userDismissed), to: node, from: .stage)
    }
  }

  /// A screen and, if it was pushed, those above it in its column.
  ///
  /// - Parameter seen: The layout that the user acted on. A split view that state has collapsed
  ///   since then still counts as expanded.
  private func screensLeaving(with target: Node, asSeenIn seen: StageLayout? = nil) -> [Node] {
    guard target.screenPlacement?.presentation.style.isModal == false, target !== root else {
      return [target]
    }
    for var stack in wanted.layers.lazy.flatMap(\.stacks) {
      guard let screen = stack.screens.first(where: { $0.erased.node.dismissible === target })
      else { continue }
      if seen?.layers.flatMap(\.stacks).contains(where: { $0.id == stack.id && $0.isExpanded })
        == true
      {
        stack.split?.isExpanded = true
      }
      return stack.screens(from: screen.id).map(\.erased.node.dismissible)
    }
    return [target]
  }

  /// The features on these screens, or on any that they present, that veto a dismissal now.
  private func blockers(to leaving: [Node]) -> [Node] {
    ruleNodes.filter { node in
      node.blocksDismissal && leaving.contains { node.screen?.isPresented(from: $0) == true }
    }
  }

  var ruleNodes: [Node] {
    let nodes = runtime.screens.ruleNodes
    return nodes.isEmpty ? [] : nodes.values.sorted { $0.serial < $1.serial }
  }

  func updateDismissalBlocks() {
    guard hasVetoes || !runtime.screens.ruleNodes.isEmpty else { return }
    let isAnyVeto = ruleNodes.contains(where: \.blocksDismissal)
    guard exchange(&hasVetoes, with: isAnyVeto) || isAnyVeto else { return }
    for (_, screen) in screens.entries {
      let target = screen.erased.node.dismissible
      screen.setVetoed(isAnyVeto && !blockers(to: screensLeaving(with: target)).isEmpty)
    }
  }

  /// Tells the features whose screen has come to the top, after those whose screen has left it.
  func sendVisibilityChanges() {
    guard !runtime.screens.ruleNodes.isEmpty else { return }
    let listeners = ruleNodes.filter { !$0.rules.visibility.isEmpty }
    guard !listeners.isEmpty else { return }
    // The top screens, and the containers whose place they take.
    let inView = screensInView.flatMap { screen in
      sequence(first: screen.erased.node) { $0.isEmbedded ? $0.screenPlacement?.anchor : nil }
    }
    let visible = Set(
      listeners.filter { node in inView.contains { $0 === node.screen } }.map(\.serial))
    for isVisible in [false, true] {
      for node in listeners
      where visible.contains(node.serial) == isVisible
        && runtime.screens.visibleRuleNodes.contains(node.serial) != isVisible
      {
        for action in node.rules.visibility.compactMap({ $0(isVisible) }) {
          runtime.enqueue(.action(action), to: node, from: .stage)
        }
      }
    }
    runtime.screens.visibleRuleNodes = visible
  }
}

extension [Node] {
  fileprivate func uniqued() -> [Node] {
    var seen: Set<ObjectIdentifier> = []
    return filter { seen.insert(ObjectIdentifier($0)).inserted }
  }
}
