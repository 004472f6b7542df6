/// One instance of a feature.
///
/// Ownership runs downwards, from the runtime through each node's mounts, and a store keeps the
/// runtime alive. So the `unowned` references upwards are valid until unmounting clears them.
@MainActor
final class Node {
  /// Where a node is, which says where its state is.
  enum Placement {
    case root
    /// Its state is inside its parent's, and ``Node/mount`` reaches it.
    case child
    /// A flow of its parent shows it, and it keeps its own state.
    case flowScreen
    /// It is in no tree, and keeps its last state for late readers.
    case nowhere
  }

  enum Phase {
    /// Its start hook has yet to run, and its reactions wait for that.
    case mounted
    case started
    case unmounted
  }

  let feature: AnyFeature
  let rules: ErasedRules
  /// Tells this instance from every other in its tree. Rows that are mounted on first use count
  /// down from -1, so that what a view happened to read cannot change the others' serials.
  let serial: Int
  let depth: Int
  let services: ServiceScope
  /// How its parent declared it. It is kept after unmounting, for the node's last outputs.
  let childCase: ChildCase?
  /// That declaration's lens, which each read and write of a slot's child needs.
  let lens: Lens?

  private(set) var placement: Placement
  #if !DEBUG
    @exclusivity(unchecked)  // Saves 76 instructions for each action and ancestor.
  #endif
  private(set) unowned var parent: Node?
  private(set) unowned var mount: ChildMount?
  /// The box that holds its state, alone or inside an ancestor's.
  private(set) var storage: Box
  /// Its state, if that is always at the same place in `storage`.
  private var fixedState: MutableValueRef?

  // Kept by `Tree`.
  var phase: Phase = .mounted
  var mounts: [ChildMount] = []
  var flowScreens: [Node] = []
  var writeRules: WriteRuleStatus = .none
  var restartCount: Int = 0
  /// How many start hooks in a row have led to its mounting.
  var generation: Int = 0

  // Kept by its `ChildMount`.
  var position: ChildPosition = ChildPosition()
  var rowID: Box?

  // Each of these is kept by the subsystem that declares its type.
  #if !DEBUG
    @exclusivity(unchecked)  // Saves 150 instructions for each action.
  #endif
  var observers: Observers = Observers()
  #if !DEBUG
    @exclusivity(unchecked)  // Saves 76 instructions for each action.
  #endif
  var reads: ObservedReads = ObservedReads()
  var notification: NotificationStatus = NotificationStatus()
  var effects: NodeEffects?
  var sharing: NodeSharing?
  var screenPlacement: ScreenPlacement?
  var screenFacts: ScreenFacts = ScreenFacts()
  var flow: (any FlowOwner)?
  var closeReason: CloseReason = .removed
  var cachedAddress: FeatureAddress?
  weak var store: AnyObject?

  /// Makes a node that keeps its own state.
  init(
    _ feature: AnyFeature, state: Box, placement: Placement, serial: Int, parent: Node? = nil,
    services: ServiceScope
  ) {
    (self.feature, rules, childCase, lens) = (feature, feature.rules, nil, nil)
    (self.serial, self.services) = (serial, services)
    (self.placement, depth) = (placement, parent.map { $0.depth + 1 } ?? 0)
    (storage, fixedState) = (state, state.mutableRef)
    self.parent = parent
    if placement == .nowhere { phase = .unmounted }
  }

  /// Makes a node whose state is in that of the mount's owner.
  init(_ childCase: ChildCase, in mount: ChildMount, serial: Int) {
    let owner = mount.owner
    (feature, rules, self.childCase) = (childCase.feature, childCase.feature.rules, childCase)
    (self.serial, services, lens) = (serial, mount.services, childCase.lens)
    (placement, depth) = (.child, owner.depth + 1)
    storage = owner.storage
    if let base = owner.fixedState, let offset = mount.fixedOffset { fixedState = base + offset }
    parent = owner
    self.mount = mount
  }

  var isMounted: Bool { phase != .unmounted }

  /// Makes a child whose state has left its parent's keep it in `box`.
  func keepState(in box: Box) { (storage, fixedState) = (box, box.mutableRef) }

  /// Undoes ``keepState(in:)`` for a row or a slot's child whose state is back in its parent's.
  func returnStateToParent() {
    if let parent { (storage, fixedState) = (parent.storage, nil) }
  }

  /// Cuts an unmounted node off from the tree. It must be keeping its own state.
  func leaveTree() {
    (placement, flow, cachedAddress) = (.nowhere, nil, nil)
    parent = nil
    mount = nil
  }

  // MARK: State

  /// Lends the state to `body`.
  @inline(__always)
  func read(_ body: Reader) {
    if storage.isOpenForWriting { trapOnRead() }
    if let fixedState { body(fixedState.readOnly) } else { readThroughParent(body) }
  }

  /// Computes something from the state.
  @inline(__always)
  func get<Value>(_ select: (ValueRef) -> Value) -> Value {
    if let fixedState, !storage.isOpenForWriting { return select(fixedState.readOnly) }
    return getThroughParent(select)
  }

  /// It is apart so that the quick way does not look up `Optional<Value>`.
  @inline(never)
  private func getThroughParent<Value>(_ select: (ValueRef) -> Value) -> Value {
    var value: Value?
    read { value = select($0) }
    guard let value else { trapOnRead() }
    return value
  }

  /// Opens the state for `body` to change. Only ``Tree`` calls this, since it must then reconcile.
  @inline(__always)
  func write(_ body: Writer) {
    guard let fixedState else { return writeThroughParent(body) }
    storage.isOpenForWriting = true
    body(fixedState)
    storage.isOpenForWriting = false
  }

  private func writeThroughParent(_ body: Writer) {
    // A child whose write takes it out of its holder is given another box meanwhile.
    let storage = storage
    storage.isOpenForWriting = true
    openThroughParent(body)
    storage.isOpenForWriting = false
  }

  /// Opens the state for Weir's own bookkeeping, unless that would run a setter of the app's.
  func writeUnnoticed(_ body: Writer) {
    if let fixedState { return body(fixedState) }
    parent?.writeUnnoticed { mount?.writeUnnoticed(self, in: $0, body) }
  }

  @inline(__always)
  private func open(_ body: Writer) {
    if let fixedState { body(fixedState) } else { openThroughParent(body) }
  }

  private func readThroughParent(_ body: Reader) {
    parent?.read { mount?.read(self, in: $0, body) }
  }

  private func openThroughParent(_ body: Writer) {
    parent?.open { mount?.write(self, in: $0, body) }
  }

  /// State that is being changed may hold freed memory, so there is no value to give.
  private func trapOnRead() -> Never {
    fatalError(
      "\(feature.name)'s store was read from inside an update, by a `deinit`, a `didSet` or other "
        + "code that the update ran. Read it later, in a `Task`, or pass that code the value.")
  }

  // MARK: Relatives

  /// This node, then its parent, and so on to the root.
  var lineage: some Sequence<Node> { sequence(first: self) { $0.parent } }

  /// The node whose state holds this one's.
  var container: Node? { placement == .child ? parent : nil }

  /// The mounted children, flows' screens last.
  var children: [Node] {
    var children: [Node] = []
    for mount in mounts { children += mount.nodes }
    return flowScreens.isEmpty ? children : children + flowScreens
  }

  /// Visits this node and everything mounted inside it, parents first.
  func forEachInSubtree(_ visit: (Node) -> Void) {
    visit(self)
    for mount in mounts {
      for child in mount.nodes { child.forEachInSubtree(visit) }
    }
    for screen in flowScreens { screen.forEachInSubtree(visit) }
  }

  /// The mount that a locator names. If `children` has none, that is reported.
  func mount(for locator: ChildLocator, at site: CallSite) -> ChildMount? {
    // Key paths to two empty structs can be equal, so the feature's type must match too.
    let found = mounts.first {
      $0.declaration.keyPath == locator.keyPath && $0.declaration.holds(locator.type)
    }
    if found == nil {
      site.raise(
        "\(feature.name) has no child \(locator.type) at that key path. Declare it in `children`.")
    }
    return found
  }
}
