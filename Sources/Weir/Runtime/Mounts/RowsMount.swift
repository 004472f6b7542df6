/// The children in an `IdentifiedList`. A child is the same while its id is present.
///
/// Rows are mounted on first use, unless they have hooks, children or rules that listen.
final class RowsMount<Row: Identifiable & Sendable>: ChildMount {
  private typealias List = IdentifiedList<Row>

  /// What the list held before the running write.
  private enum Snapshot {
    case table(RowTable)
    /// The write changed only this row, whose node the locator may know.
    case oneRow(AnyRowBox, Node?)
  }

  private let lens: Lens
  /// Where the list is in the owner's state. If it is nil, rows are read from `copy`.
  private let offset: Int?
  private let isEager: Bool
  private let locator: RowLocator = RowLocator()
  private var mounted: [Row.ID: Node] = [:]
  private var snapshot: Snapshot?
  /// What the getter last gave, if the list is computed, observed or wrapped.
  private var copy: List = List()
  /// Counts changes to the ids or their order, once an observed read has asked.
  private var orderVersion: Int?
  private var idsByLabel: [String: Row.ID] = [:]
  /// The list that `idsByLabel` describes, so that catching up costs only what has changed.
  private var labelled: List = List()

  init(_ declaration: ChildDeclaration, lens: Lens, owner: Node, tree: Tree) {
    self.lens = lens
    offset = lens.footprint?.lowerBound
    isEager = declaration.cases[0].feature.mountsEagerly
    if isEager { snapshot = .table(.empty) }
    super.init(declaration, owner: owner, tree: tree)
  }

  private var list: List {
    offset.map { offset in owner.get { ($0 + offset)[as: List.self] } } ?? copy
  }

  // MARK: Finding children

  override var nodes: [Node] { mounted.values.sorted { abs($0.serial) < abs($1.serial) } }

  override func nodes(firstRows limit: Int) -> [Node] {
    list.prefix(limit).compactMap { node(id: $0.id) }
  }

  override func node(at position: ChildLocator.Position) -> Node? {
    switch position {
    case .row(let id): node(id: unerase(id))
    case .index(let index): list.indices.contains(index) ? node(id: list[index].id) : nil
    case .last: nil
    }
  }

  func node(id: Row.ID) -> Node? {
    if let node = mounted[id] { return node }
    guard owner.isMounted, !isEager, list.contains(id: id) else { return nil }
    return add(id)
  }

  override func label(of child: Node) -> String? { "\(id(of: child))" }

  override func ambiguousPosition(of child: Node) -> Int? {
    // A `Date`, for one, prints to the second.
    Row.ID.self is any LosslessStringConvertible.Type ? nil : list.index(id: id(of: child))
  }

  override func node(labelled label: String?) -> Node? {
    guard let label else { return nil }
    if idsByLabel[label] == nil {
      let list = list
      list.forEachChange(since: labelled) { idsByLabel["\($0)"] = $1 == .removed ? nil : $0 }
      labelled = list
    }
    return idsByLabel[label].flatMap(node(id:))
  }

  /// Makes a test of whether the ids or their order have changed since now.
  func makeOrderTest() -> () -> Bool {
    let version = orderVersion ?? 0
    orderVersion = version
    // The owner holds both the test and this mount.
    return { [unowned self] in orderVersion != version }
  }

  override var fault: String? {
    if snapshot != nil { return "still holds a snapshot of its list." }
    return mounted.count > list.count ? "runs more rows than its list has." : nil
  }

  // MARK: Reconciling

  override func takeSnapshot(of ownerState: ValueRef) {
    // With nothing mounted and nothing to mount, the list is left to change in place.
    guard !mounted.isEmpty || isEager || orderVersion != nil || tree.runtime.isShowingPast else {
      return
    }
    snapshot = .table(offset.map { (ownerState + $0).rowTable } ?? copy.table)
  }

  override func ownerWillWrite(_ ownerState: MutableValueRef) {
    guard snapshot != nil, let offset else { return }
    (ownerState + offset)[as: RowTable.self].deferNextWrite()
  }

  override func ownerDidWrite(_ ownerState: MutableValueRef) {
    guard snapshot != nil, let offset else { return }
    narrowSnapshot(toChangeIn: ownerState.readOnly + offset)
    (ownerState + offset)[as: RowTable.self].commitPendingRow()
  }

  /// Lets go of the old table if one row is all that changed, so that committing it copies nothing.
  @inline(never)
  private func narrowSnapshot(toChangeIn list: ValueRef) {
    guard case .table(let old) = snapshot, let cell = list.rowTable.onlyCell(writtenSince: old)
    else { return }
    snapshot = .oneRow(old[cell], locator.node(in: cell, of: old.layout))
  }

  override func reconcile() {
    // With no snapshot there is no telling whether rows have come or gone.
    if snapshot == nil { tree.revision += 1 }
    if offset == nil { owner.read { lens.read($0) { copy = $0[as: List.self] } } }
    switch snapshot.take() {
    case .table(let old): reconcile(from: old)
    case .oneRow(let old, let node):
      if let node = node ?? mounted[List.typed(old).id] { reconcile(node, from: old) }
    case nil: break
    }
  }

  private func reconcile(_ node: Node, from old: AnyRowBox?) {
    if isEager { old?.read { tree.takeSnapshot(of: node, $0) } }
    tree.reconcile(node)
  }

  private func reconcile(from oldTable: RowTable) {
    var old = List()
    old.table = oldTable
    let list = list
    guard !list.sharesStorage(with: old) else { return }
    if list.table.layout !== oldTable.layout {
      locator.forget()
      tree.revision += 1
    }
    if orderVersion != nil, !list.hasSameOrder(as: old) { orderVersion? += 1 }
    let past = tree.runtime.past
    var arrivals: [Row.ID] = []
    list.forEachChange(since: old) { id, change in
      switch change {
      case .inserted:
        if isEager || past?.hasDetached(id, in: self) == true { arrivals.append(id) }
      case .removed:
        guard let node = mounted.removeValue(forKey: id) else { return }
        old.find(id)?.row.read { tree.remove(node, finalState: $0) }
      case .written:
        if let node = mounted[id] { reconcile(node, from: old.find(id)?.row) }
      }
    }
    for id in arrivals { add(id) }
  }

  @discardableResult
  private func add(_ id: Row.ID) -> Node? {
    // The list has reported an id that does not equal itself.
    guard id == id else { return nil }
    let detached = tree.runtime.past?.takeDetached(id, in: self)
    guard
      let node = detached
        ?? tree.makeChild(
          declaration.cases[0], in: self, serial: isEager ? nil : tree.nextLazySerial())
    else { return nil }
    node.rowID = BoxOf<Row.ID>(id)
    mounted[id] = node
    if isEager || detached != nil { tree.mountOrRestore(node) } else { tree.mountLazily(node) }
    return node
  }

  override func identity(of child: Node) -> AnyHashable { id(of: child) }

  private func id(of child: Node) -> Row.ID {
    // `add` gives every row its id.
    child.rowID!.value()
  }

  // MARK: Reaching a child's state

  private func cell(of child: Node, in list: ValueRef) -> Int? {
    locator.cell(of: child, in: list.rowTable.layout) { findCell(of: child, in: list) }
  }

  @inline(never)
  private func findCell(of child: Node, in list: ValueRef) -> Int? {
    list[as: List.self].find(id(of: child))?.cell
  }

  override func read(_ child: Node, in ownerState: ValueRef, _ body: Reader) {
    guard let offset else { return copy.find(id(of: child))?.row.read(body) ?? () }
    if let cell = cell(of: child, in: ownerState + offset) {
      (ownerState + offset).rowTable[cell].read(body)
    }
  }

  override func write(_ child: Node, in ownerState: MutableValueRef, _ body: Writer) {
    lens.write(ownerState) { list in
      guard let cell = cell(of: child, in: list.readOnly) else { return }
      if !list[as: RowTable.self].writableRow(in: cell).write(body) {
        idDidChange(of: child, in: list)
      }
    }
  }

  /// A row that changes its own id is a new child.
  @inline(never)
  private func idDidChange(of child: Node, in list: MutableValueRef) {
    let id = id(of: child)
    locator.forget()
    orderVersion? += 1
    list[as: List.self].withElement(id: id) { row in
      // With an ancestor being reconciled, this mount will see the change for itself.
      if !child.writeReconcilesParent { replace(child, id, with: row) }
    }
  }

  private func replace(_ child: Node, _ id: Row.ID, with row: Row) {
    let lastState = BoxOf<Row>(row)
    child.keepState(in: lastState)
    tree.childWasLost { [self] in
      tree.markChanged(owner)
      mounted[id] = nil
      lastState.read { tree.remove(child, finalState: $0) }
      tree.noteStateIsStored()
      let list = list
      for id in [id, row.id] where isEager && mounted[id] == nil && list.contains(id: id) {
        add(id)
      }
    }
  }
}
