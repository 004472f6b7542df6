/// The children in a slot or a stack. A child is the same while its slot has the same ``Stamp``.
final class SlotMount: ChildMount {
  /// Where a child is now, and the box that it had. A new child had none.
  private struct Change {
    let node: Node
    let index: Int
    let oldBox: Box?
  }

  private let lens: SlotsLens
  private var mounted: [Node] = []
  /// Where the slots are in the owner's state. While it is nil, children are read from `snapshot`.
  private var offset: Int?
  /// The slots as they were before the running write or, with no `offset`, at the last reconcile.
  private var snapshot: [SlotCore] = []
  private var hasReportedRebuilding: Bool = false

  init(_ declaration: ChildDeclaration, lens: SlotsLens, owner: Node, tree: Tree) {
    self.lens = lens
    super.init(declaration, owner: owner, tree: tree)
  }

  override var nodes: [Node] { mounted }
  override var writesInPlace: Bool { offset != nil }

  override func label(of child: Node) -> String? {
    lens.isStack ? String(child.position.index) : nil
  }

  override var fault: String? {
    if offset != nil, !snapshot.isEmpty { return "still holds a snapshot of its slots." }
    guard !mounted.isEmpty else { return nil }
    let slots = offset == nil ? snapshot : owner.get(lens.get)
    let isInStep = mounted.allSatisfy {
      slots.indices.contains($0.position.index)
        && slots[$0.position.index].stamp == $0.position.stamp
    }
    return isInStep ? nil : "runs a child that its slot no longer holds."
  }

  // MARK: Reconciling

  override func takeSnapshot(of ownerState: ValueRef) {
    if offset != nil, !mounted.isEmpty { snapshot = lens.get(ownerState) }
  }

  override func reconcile() {
    let old = snapshot
    let new = readSlots()
    snapshot = offset == nil ? new : []
    if old != new { reconcile(from: old, to: new) }
  }

  /// Reads the slots through the key path, and decides whether they can be reached without it.
  private func readSlots() -> [SlotCore] {
    owner.get { state in
      let slots = lens.get(state)
      if let offset = lens.offset, !lens.stores(slots, at: offset, in: state) {
        lens.stopWritingInPlace()
      }
      if offset != lens.offset {
        offset = lens.offset
        for node in mounted { node.position.canChangeSiblings = canChangeSiblings }
      }
      return slots
    }
  }

  private func reconcile(from old: [SlotCore], to new: [SlotCore]) {
    var (staying, arrivals) = ([Node](), [Node]())
    var (changes, leaving) = ([Change](), Leaving(mounted))
    for index in new.indices {
      if let node = leaving.node(for: new[index].stamp), holds(new[index], node.childCase) {
        leaving.keep(node)
        changes.append(Change(node: node, index: index, oldBox: old[node.position.index].box))
        staying.append(node)
      } else if let node = arrival(in: new[index]) {
        changes.append(Change(node: node, index: index, oldBox: nil))
        staying.append(node)
        arrivals.append(node)
      }
    }
    mounted = staying
    for change in changes { move(change.node, to: change.index) }

    while let node = leaving.takeLast() {
      read(node, in: old[node.position.index].box) { tree.remove(node, finalState: $0) }
    }
    restamp(arrivals)
    for change in changes {
      let node = change.node
      if change.oldBox == nil {
        tree.mountOrRestore(node)
      } else if change.oldBox !== new[change.index].box {
        read(node, in: change.oldBox) { tree.takeSnapshot(of: node, $0) }
        tree.reconcile(node)
      }
    }
    if mounted.count > 1 { tree.runtime.screens.keepInOrder(mounted) }
  }

  private func move(_ node: Node, to index: Int) {
    guard node.position.index != index else { return }
    node.position.index = index
    tree.revision += 1
    node.forEachInSubtree { $0.cachedAddress = nil }
    tree.runtime.screens.addressesDidChange()
  }

  private func holds(_ slot: SlotCore, _ childCase: ChildCase?) -> Bool {
    guard let box = slot.box, let lens = childCase?.lens else { return false }
    return box.read(lens.hasPart)
  }

  /// Such as `Path.receipt`.
  private func nameOfCase(in slot: SlotCore) -> String {
    func name<Value>(_ type: Value.Type) -> String? {
      slot.box?.read { "\(typeName(type)).\(caseName(of: $0[as: type]))" }
    }
    guard let type = declaration.enumType else { return "an enum case" }
    return _openExistential(type, do: name) ?? "an enum case"
  }

  /// The node for a slot that is newly filled, or nil after reporting why there can be none.
  private func arrival(in slot: SlotCore) -> Node? {
    let past = tree.runtime.past
    if let node = past?.takeDetached(slot.stamp, in: self) { return node }
    guard slot.stamp <= tree.newestStoredStamp else {
      reportRebuilding(
        "\(owner.feature.name)'s slot or stack is made anew by a getter at each read, so no child can "
          + "live in it. Store the slot itself, or pass it on whole as `$name`.")
      return nil
    }
    guard let childCase = declaration.cases.first(where: { holds(slot, $0) }) else {
      tree.runtime.site.raise(
        "\(owner.feature.name) holds \(nameOfCase(in: slot)), which has no feature. "
          + "Add a `Case` for it in `children`.")
      return nil
    }
    guard slot.box?.read(childCase.lens.roundTrips) == true else {
      tree.runtime.site.raise(
        "\(owner.feature.name)'s `Case` for \(childCase.feature.name) takes its state from one enum "
          + "case and puts it back in another, so it was not mounted. Name the same case in both.")
      return nil
    }
    let node = tree.makeChild(
      childCase, in: self, serial: past?.serial(for: slot.stamp, in: tree.runtime.screens))
    node?.position.stamp = slot.stamp
    if let saved = slot.box?.note as? SavedScreens { tree.runtime.screens.lastSaved = saved }
    return node
  }

  /// Gives new children stamps that no constant has, so that assigning one again replaces them.
  ///
  /// It is skipped where it would run a setter, and in the past, whose stamps must stay as they were.
  private func restamp(_ arrivals: [Node]) {
    guard !arrivals.isEmpty, !tree.runtime.isShowingPast, lens.footprint != nil else { return }
    owner.writeUnnoticed { state in
      guard let offset = offset ?? lens.locate(in: state) else { return }
      for node in arrivals {
        let (index, old, new) = (node.position.index, node.position.stamp, Stamp.next())
        guard lens.slot(index, at: state.readOnly + offset).stamp == old else { continue }
        lens.withSlot(index, at: state + offset) { $0.stamp = new }
        if self.offset == nil { snapshot[index].stamp = new }
        node.position.stamp = new
      }
      tree.noteStateIsStored()
    }
  }

  private func reportRebuilding(_ message: @autoclosure () -> String) {
    if !hasReportedRebuilding { tree.runtime.site.raise(message()) }
    hasReportedRebuilding = true
  }

  // MARK: Reaching a child's state

  /// Takes `child` out of the owner's state, as the owner's own update would.
  func remove(_ child: Node, from ownerState: MutableValueRef) {
    lens.set(
      ownerState, to: lens.get(ownerState.readOnly).filter { $0.stamp != child.position.stamp })
  }

  override func read(_ child: Node, in ownerState: ValueRef, _ body: Reader) {
    let index = child.position.index
    let slot = if let offset { lens.slot(index, at: ownerState + offset) } else { snapshot[index] }
    read(child, in: slot.box, body)
  }

  private func read(_ child: Node, in box: Box?, _ body: Reader) {
    box?.read { child.lens?.read($0, body) }
  }

  override func write(_ child: Node, in ownerState: MutableValueRef, _ body: Writer) {
    guard let offset else { return writeThroughSetter(child, in: ownerState, body) }
    let value = lens.withSlot(child.position.index, at: ownerState + offset) { $0.refForWriting() }
    if let lastState = child.lens?.write(value, body) { caseWasLost(child, lastState) }
  }

  override func writeUnnoticed(_ child: Node, in ownerState: MutableValueRef, _ body: Writer) {
    guard offset == nil else { return write(child, in: ownerState, body) }
    guard let found = lens.locate(in: ownerState),
      lens.slot(0, at: ownerState.readOnly + found).stamp == child.position.stamp
    else { return }
    child.lens?.write(
      lens.withSlot(0, at: ownerState + found) { $0.refForWriting() }, body)
    snapshot = [lens.slot(0, at: ownerState.readOnly + found)]
  }

  private func writeThroughSetter(_ child: Node, in ownerState: MutableValueRef, _ body: Writer) {
    var slots = lens.get(ownerState.readOnly)
    guard let index = slots.lastIndex(where: { $0.stamp == child.position.stamp }) else { return }
    child.lens?.write(slots[index].refForWriting(), body)
    lens.set(ownerState, to: slots)
    guard lens.offset == nil, !hasReportedRebuilding else { return }
    let stored = lens.get(ownerState.readOnly)
    guard stored.count == slots.count, stored[index].stamp != slots[index].stamp,
      differInAnyPart(state(of: child, in: slots[index]), state(of: child, in: stored[index]))
        == false
    else { return }
    reportRebuilding(
      "A setter or a `didSet` in \(owner.feature.name)'s state rebuilt the slot or stack that holds "
        + "\(child.feature.name), which replaced it with a new child. Edit the stack in place, as with "
        + "`removeAll(where:)`, and pass a slot on whole as `$name`.")
  }

  private func state(of child: Node, in slot: SlotCore) -> Any {
    var state: Any = ()
    read(child, in: slot.box) { state = child.feature.value($0) }
    return state
  }

  /// Removes a child whose own write left a value that its `Case` no longer matches.
  private func caseWasLost(_ child: Node, _ lastState: Box) {
    // With an ancestor being reconciled, this mount will see that for itself.
    guard !child.writeReconcilesParent else { return }
    child.keepState(in: lastState)
    tree.childWasLost { [self] in
      mounted.removeAll { $0 === child }
      lastState.read { tree.remove(child, finalState: $0) }
      tree.markChanged(owner)
      tree.noteStateIsStored()
      let slots = owner.get(lens.get)
      reconcile(from: slots, to: slots)
    }
  }
}

/// The children of a mount that no slot has claimed yet.
@MainActor
private struct Leaving {
  private var nodes: [Node?] = []
  /// Where each is, unless there is only one.
  private var places: [Stamp: Int]?

  init(_ mounted: [Node]) {
    for node in mounted { nodes.append(node) }
    guard mounted.count > 1 else { return }
    places = Dictionary(minimumCapacity: mounted.count)
    for index in mounted.indices { places?[mounted[index].position.stamp] = index }
  }

  func node(for stamp: Stamp) -> Node? {
    guard !nodes.isEmpty, let node = nodes[places?[stamp] ?? 0] else { return nil }
    return node.position.stamp == stamp ? node : nil
  }

  mutating func keep(_ node: Node) { nodes[places?[node.position.stamp] ?? 0] = nil }

  mutating func takeLast() -> Node? {
    while let last = nodes.popLast() { if let last { return last } }
    return nil
  }
}
