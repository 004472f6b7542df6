/// Whether a write to a node must be followed by its rules: sharing, reactions, tabs and the like.
enum WriteRuleStatus {
  /// It has no such rules.
  case none
  case upToDate
  /// It is in ``Tree``'s list of written nodes.
  case due
}

/// The mounted nodes of one store. Mounting follows state, never views.
///
/// A write takes a snapshot of the slots and lists that it may change, runs, and then reconciles:
/// each ``ChildMount`` compares the state with its snapshot, and mounts or unmounts the difference.
@MainActor
final class Tree {
  /// What is left to do once a step's writes are over.
  struct FollowUp {
    var written: [Node] = []
    /// How to remove each child whose own write took it out of its holder.
    var lostChildren: [() -> Void] = []
    /// Stop hooks to run, each with the state to give it.
    var stopping: [(node: Node, state: Box)] = []
    /// Kept until the tree is whole again, since freeing their states can run the app's code.
    var unmounted: [Node] = []
    /// What nodes with a stop hook held before an ancestor wrote to them, in case it restarts them.
    var statesBeforeWrite: [Int: Box] = Dictionary()
    /// The serial of the first node that this step mounted.
    var firstNewSerial: Int?
  }

  /// Set once, by the runtime that owns the tree.
  unowned var runtime: Runtime!
  let sync: SharedStateSync
  private(set) lazy var kept: KeptValues = KeptValues(runtime: runtime)
  var root: Node?
  var serials: (eager: Int, lazy: Int) = (0, 0)
  /// Changes whenever a child has come, gone or moved, be it a row that is not mounted.
  var revision: Int = 0
  /// The ``Node/generation`` of nodes that are mounted now.
  var generation: Int = 0
  /// The newest stamp that state can hold. A slot with a later one was made by a getter, while
  /// reconciling read it, and would be another slot at the next read.
  private(set) var newestStoredStamp: Stamp = .latest

  private let notifier: ChangeNotifier
  private var followUp: FollowUp = FollowUp()
  private var hasFollowUp: Bool = false

  init(notifier: ChangeNotifier, sync: SharedStateSync) {
    self.notifier = notifier
    self.sync = sync
  }

  // MARK: Writing

  /// Opens a node's state for `body`, and then makes the tree agree with the result.
  @inline(__always)
  func write(_ node: Node, _ body: Writer) {
    let top = node.placement == .child ? markContainersChanged(of: node) : nil
    if top == nil, node.mounts.isEmpty {
      node.write(body)
      markChanged(node)
    } else {
      writeAndReconcile(node, from: top ?? node, body)
    }
    if hasFollowUp { removeLostChildren() }
  }

  private func removeLostChildren() {
    for remove in followUp.lostChildren.takeAll() { remove() }
  }

  /// Returns the outermost ancestor in which the write can change other children: see
  /// ``ChildPosition/canChangeSiblings``. There is none unless the app's code is in the way.
  private func markContainersChanged(of child: Node) -> Node? {
    guard let container = child.container else { return nil }
    if container.notification.observesState || container.writeRules != .none {
      markChanged(container)
    }
    if let top = markContainersChanged(of: container) { return top }
    return child.position.canChangeSiblings ? container : nil
  }

  private func writeAndReconcile(_ node: Node, from top: Node, _ body: Writer) {
    top.read { state in
      for mount in top.mounts { mount.takeSnapshot(of: state) }
    }
    node.write { state in
      guard node === top else { return body(state) }
      for mount in node.mounts { mount.ownerWillWrite(state) }
      body(state)
      for mount in node.mounts { mount.ownerDidWrite(state) }
    }
    noteStateIsStored()
    reconcile(top)
  }

  /// Updates ``newestStoredStamp``, after a write and before reconciling.
  func noteStateIsStored() { newestStoredStamp = .latest }

  /// Takes the snapshots of a child that an ancestor's write may change, from its old state.
  func takeSnapshot(of node: Node, _ oldState: ValueRef) {
    if node.feature.hasStop, followUp.statesBeforeWrite[node.serial] == nil {
      let copy = node.feature.copy(oldState)
      addFollowUp { $0.statesBeforeWrite[node.serial] = copy }
    }
    for mount in node.mounts { mount.takeSnapshot(of: oldState) }
  }

  /// Notes that a node's state may have changed, and makes its children agree with it.
  func reconcile(_ node: Node) {
    markChanged(node)
    for mount in node.mounts { mount.reconcile() }
  }

  @inline(__always)
  func markChanged(_ node: Node) {
    if node.notification.isObserved { notifier.stateDidChange(in: node) }
    if node.writeRules == .upToDate { scheduleRules(of: node) }
  }

  func scheduleRules(of node: Node) {
    node.writeRules = .due
    addFollowUp {
      if $0.written.isEmpty { $0.written.reserveCapacity(8) }
      $0.written.append(node)
    }
  }

  /// Runs `remove` once the write under way has been reconciled.
  func childWasLost(_ remove: @escaping () -> Void) {
    addFollowUp { $0.lostChildren.append(remove) }
  }

  // MARK: After the writes

  @inline(__always)
  func addFollowUp(_ add: (inout FollowUp) -> Void) {
    hasFollowUp = true
    add(&followUp)
  }

  func stateBeforeWrite(of node: Node) -> Box? { followUp.statesBeforeWrite[node.serial] }

  func wasMountedInThisStep(_ node: Node) -> Bool {
    followUp.firstNewSerial.map { node.serial >= $0 } ?? false
  }

  /// Ends a step's writes: syncs shared and kept values, then runs stop hooks and reactions.
  ///
  /// - Parameter writer: The node whose update ran. Only its writes to synced properties count.
  @inline(__always)
  func finishWriting(by writer: Node?) {
    if hasFollowUp { runPostWriteRules(writer) }
  }

  private func runPostWriteRules(_ writer: Node?) {
    var written: [Node] = []
    takeWritten(into: &written)
    if sync.isInUse { sync.synchronize(&written, after: writer, in: self) }
    if kept.isInUse { kept.synchronize(&written) }
    let rest = takeFollowUp()
    for (node, state) in rest.stopping { runtime.effects.runStopHook(of: node, state: state) }
    for node in written where node.isMounted {
      if node.phase == .started, !node.rules.reactions.isEmpty { runtime.effects.react(node) }
      if node.feature.layout?.mayFillUndeclaredSlot == true { reportUndeclaredSlot(in: node) }
      runtime.screens.stateDidChange(in: node)
    }
    withExtendedLifetime(rest) {}
  }

  /// Adds the nodes with write rules that were written since the last call.
  func takeWritten(into nodes: inout [Node]) {
    guard !followUp.written.isEmpty else { return }
    let written = followUp.written.takeAll()
    for node in written { node.writeRules = .upToDate }
    if nodes.isEmpty { nodes = written } else { nodes += written }
  }

  @discardableResult
  func takeFollowUp() -> FollowUp {
    hasFollowUp = false
    return exchange(&followUp, with: FollowUp())
  }

  /// Reports, once for each declaration of a feature, a filled slot that nothing has mounted.
  private func reportUndeclaredSlot(in node: Node) {
    // An ancestor can declare the slot too, through a longer key path.
    let mounts = node.lineage.flatMap(\.mounts).compactMap { $0 as? SlotMount }
    let mounted = Set(mounts.flatMap(\.nodes).map(\.position.stamp))
    let slots = slotProperties(of: node.get(node.feature.value))
    guard let name = slots.first(where: { !$0.stamps.allSatisfy(mounted.contains) })?.name else {
      return
    }
    node.feature.layout?.mayFillUndeclaredSlot = false
    runtime.site.raise(
      "\(node.feature.name) filled '\(name)', which has no feature to run. "
        + "Add a `Child` for it in `children`, or keep plain data in an Optional or an Array.")
  }
}
