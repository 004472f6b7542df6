/// How nodes come and go.
extension Tree {
  /// How deep features may nest. Reaching a child's state takes stack in proportion.
  static let depthLimit: Int = 200
  /// How many start hooks in a row may each mount the next. Plain nesting needs `depthLimit`.
  private static let generationLimit: Int = 256

  // MARK: Making nodes

  func mountRoot(_ feature: AnyFeature, state: Box) -> Node {
    let node = Node(
      feature, state: state, placement: .root, serial: nextSerial(),
      services: ServiceScope(runtime.options.services))
    node.screenPlacement = ScreenPlacement(.root, anchor: nil)
    root = node
    noteStateIsStored()
    mount(node)
    return node
  }

  /// Makes the node for a child. The mount then holds it, and calls ``mount(_:)``.
  func makeChild(_ childCase: ChildCase, in mount: ChildMount, serial: Int? = nil) -> Node? {
    guard mount.owner.depth < Self.depthLimit else {
      runtime.site.raise(
        "\(childCase.feature.name) is nested more than \(Self.depthLimit) features deep, so it "
          + "was not mounted. Keep a long chain in a `SlotStack`.")
      return nil
    }
    let node = Node(childCase, in: mount, serial: serial ?? nextSerial())
    node.position.canChangeSiblings = mount.canChangeSiblings
    node.screenPlacement = childCase.presentation.map {
      ScreenPlacement($0, anchor: mount.owner.screen)
    }
    return node
  }

  /// Makes the node for a flow's screen, which keeps its own state. The caller then mounts it.
  func makeFlowScreen(
    _ feature: AnyFeature, state: Box, of owner: Node, placement: ScreenPlacement?,
    serial: Int? = nil
  ) -> Node {
    let node = Node(
      feature, state: state, placement: .flowScreen, serial: serial ?? nextSerial(), parent: owner,
      services: owner.services)
    node.screenPlacement = placement
    owner.flowScreens.append(node)
    noteStateIsStored()
    return node
  }

  private func nextSerial() -> Int {
    serials.eager += 1
    let serial = serials.eager
    addFollowUp { $0.firstNewSerial = $0.firstNewSerial ?? serial }
    return serial
  }

  /// The serial for a row that is mounted on first use, or a store that is in no tree.
  func nextLazySerial() -> Int {
    serials.lazy -= 1
    return serials.lazy
  }

  // MARK: Mounting

  /// Makes a new node part of the tree, and mounts the children in its state.
  func mount(_ node: Node) {
    let layout = prepareRules(of: node)
    node.generation = generation
    revision += 1
    runtime.screens.didMount(node)
    if !node.rules.screenChanges.isEmpty { runtime.screenChanges.add(node) }
    node.mounts = layout.declarations.map { ChildMount.make($0, owner: node, tree: self) }
    if let past = runtime.past {
      past.didMount(node)
    } else {
      sync.connect(node)
      if !node.rules.keeps.isEmpty { kept.isInUse = true }
      if runtime.hasStarted { runtime.start(node) }
    }
    reconcile(node)
  }

  /// Mounts a new node, or brings back one that time travel detached.
  func mountOrRestore(_ node: Node) {
    revision += 1
    if runtime.past?.restore(node, in: self) != true { mount(node) }
  }

  /// Mounts a row that has no hooks, children or listening rules, which is all that it needs.
  func mountLazily(_ row: Node) {
    _ = prepareRules(of: row)
    row.phase = .started
    revision += 1
    runtime.past?.didMount(row)
  }

  private func prepareRules(of node: Node) -> ChildrenLayout {
    let feature = node.feature
    let layout =
      feature.layout ?? node.get { ChildrenLayout(of: feature, state: $0, at: runtime.site) }
    feature.layout = layout
    if node.rules.requiresEagerMount || layout.mayFillUndeclaredSlot
      || !layout.tabSelections.isEmpty
    {
      node.writeRules = .upToDate
    }
    return layout
  }

  // MARK: Starting

  /// Marks a node that has no start hook as started, which lets its reactions run.
  func markStarted(_ node: Node) {
    node.phase = .started
    if !node.rules.reactions.isEmpty, node.writeRules == .upToDate { scheduleRules(of: node) }
  }

  /// Runs `hook`, unless start hooks keep replacing their own features.
  func runStartHook(of node: Node, _ hook: () -> Void) {
    node.phase = .started
    guard node.generation < Self.generationLimit else {
      return runtime.site.raise(
        "\(node.feature.name) keeps being replaced as it starts, so its start hook was skipped. "
          + "Look for a start hook that changes a row's id, or a `didSet` that rebuilds a slot or a stack."
      )
    }
    generation = node.generation + 1
    hook()
    generation = 0
  }

  /// Stops and starts the child of `parent` that `locator` names, or with nil every child.
  func restart(_ locator: ChildLocator?, in parent: Node, at site: CallSite) {
    guard parent.isMounted else { return }
    var children = parent.mounts.flatMap(\.nodes)
    if let locator {
      children = parent.mount(for: locator, at: site)?.node(at: locator).map { [$0] } ?? []
    }
    var nodes: [Node] = []
    func collect(_ node: Node) {
      guard !wasMountedInThisStep(node) else { return }
      nodes.append(node)
      // Flows' screens close with the effects that show them.
      for mount in node.mounts { mount.nodes.forEach(collect) }
    }
    children.forEach(collect)
    for node in nodes.reversed() {
      runtime.effects.cancelAll(of: node)
      scheduleStopHook(of: node) { stateBeforeWrite(of: node) ?? node.get(node.feature.copy) }
      node.restartCount += 1
      (node.phase, node.closeReason) = (.mounted, .removed)
      runtime.screens.didRestart(node)
      kept.reconnect(node)
    }
    nodes.forEach(runtime.start)
  }

  // MARK: Unmounting

  /// Ends a child that has left its parent's state, and tells the parent.
  func remove(_ node: Node, finalState: ValueRef) {
    revision += 1
    if let past = runtime.past { return past.remove(node, finalState: finalState, from: self) }
    if let parent = node.parent, let action = node.childCase?.onClose?(finalState, node.closeReason)
    {
      runtime.enqueue(.action(action), to: parent, from: .child)
    }
    unmount(node, finalState: finalState)
  }

  /// Ends a node and everything inside it. Each keeps a copy of its last state for late readers.
  ///
  /// - Parameter finalState: A child's last state. Nil for a node that keeps its own.
  func unmount(_ node: Node, finalState: ValueRef? = nil) {
    guard node.isMounted else { return }
    let wasStarted = node.phase == .started
    node.phase = .unmounted
    revision += 1
    if let finalState { node.keepState(in: node.feature.copy(finalState)) }
    runtime.effects.cancelAll(of: node)
    for screen in node.flowScreens.reversed() { unmount(screen) }
    for mount in node.mounts.reversed() {
      for child in mount.nodes.reversed() {
        node.read { mount.read(child, in: $0) { unmount(child, finalState: $0) } }
        // Only a `Case` whose closure is not pure can hide a child's last state.
        unmount(child)
      }
    }
    if node.placement == .flowScreen { node.parent?.flowScreens.removeAll { $0 === node } }
    runtime.screens.didUnmount(node)
    sync.disconnect(node)
    kept.disconnect(node)
    runtime.notifier.nodeDidUnmount(node)
    let hasState = finalState != nil || node.placement != .child
    addFollowUp { followUp in
      followUp.unmounted.append(node)
      if wasStarted, hasState, node.feature.hasStop {
        followUp.stopping.append((node, node.storage))
      }
    }
    node.leaveTree()
  }

  private func scheduleStopHook(of node: Node, state: () -> Box) {
    guard node.phase == .started, node.feature.hasStop else { return }
    let state = state()
    addFollowUp { $0.stopping.append((node, state)) }
  }
}
