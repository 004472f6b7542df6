/// Makes a tree show a ``Snapshot``, and remembers what it needs to return to the present.
///
/// Nothing starts, stops or syncs meanwhile. Features that the snapshot lacks are detached, with their
/// effects still alive, and those that only the snapshot has are mounted without being started.
@MainActor
final class PastMoment {
  private struct Place: Hashable {
    let mount: ObjectIdentifier
    let identity: AnyHashable
  }

  let present: Snapshot
  private var shown: Snapshot
  private var detached: [Place: Node] = [:]
  /// The serials of the detached nodes, and of the present's flow screens that the snapshot lacks.
  private var hidden: Set<Int> = []
  /// The serials of the nodes that were mounted for a snapshot.
  private var pastOnly: Set<Int> = []
  private var heldJobs: [() -> Void] = []

  init(present: Snapshot) { (self.present, shown) = (present, present) }

  /// Keeps an effect's job until the present returns.
  func hold(_ job: @escaping () -> Void) { heldJobs.append(job) }

  func takeHeldJobs() -> [() -> Void] { heldJobs.takeAll() }

  /// Whether this node, or one around it, is missing from the moment on show.
  func hides(_ node: Node) -> Bool { node.lineage.contains { hidden.contains($0.serial) } }

  func show(_ snapshot: Snapshot, in tree: Tree) {
    guard let root = tree.root, root.isMounted else { return }
    shown = snapshot
    tree.write(root) { state in snapshot.root.read { root.feature.assign(state, from: $0) } }
    showFlowScreens(in: tree, root: root)
    // A tab inside a feature that was mounted afresh has a new serial, and follows its anchor.
    tree.runtime.screens.sort { screen in
      screen.anchors.lazy.compactMap { snapshot.screenOrder.firstIndex(of: $0.serial) }.max() ?? 0
    }
    var written: [Node] = []
    tree.takeWritten(into: &written)
    for node in written where node.isMounted { tree.runtime.screens.stateDidChange(in: node) }
    tree.takeFollowUp()
  }

  private func showFlowScreens(in tree: Tree, root: Node) {
    let screens = tree.runtime.screens
    let wanted = Set(shown.flowScreens.map(\.serial))
    hidden.subtract(wanted)
    for node in screens.shown where node.placement == .flowScreen && !wanted.contains(node.serial) {
      if pastOnly.contains(node.serial) { tree.unmount(node) } else { hidden.insert(node.serial) }
    }
    for screen in shown.flowScreens {
      if let node = screens.screen(serial: screen.serial) {
        tree.write(node) { state in screen.state.read { screen.feature.assign(state, from: $0) } }
      } else {
        let anchor = screen.anchor.flatMap(screens.screen) ?? root
        let node = tree.makeFlowScreen(
          screen.feature, state: screen.state.copy(), of: anchor,
          placement: ScreenPlacement(screen.presentation, anchor: anchor), serial: screen.serial)
        tree.mount(node)
      }
    }
  }

  // MARK: Mounting in the past

  /// The serial that the screen in a slot had at the moment on show, unless another screen has it.
  func serial(for stamp: Stamp, in screens: ScreenRegistry) -> Int? {
    shown.serials[stamp].flatMap { screens.screen(serial: $0) == nil ? $0 : nil }
  }

  func didMount(_ node: Node) { pastOnly.insert(node.serial) }

  /// Detaches a child of the present, or unmounts one that only the past had.
  func remove(_ node: Node, finalState: ValueRef, from tree: Tree) {
    guard !pastOnly.contains(node.serial), let mount = node.mount else {
      return tree.unmount(node, finalState: finalState)
    }
    node.keepState(in: node.feature.copy(finalState))
    detached[Place(mount: ObjectIdentifier(mount), identity: mount.identity(of: node))] = node
    hidden.insert(node.serial)
  }

  func hasDetached(_ identity: some Hashable, in mount: ChildMount) -> Bool {
    detached[Place(mount: ObjectIdentifier(mount), identity: identity)] != nil
  }

  func takeDetached(_ identity: some Hashable, in mount: ChildMount) -> Node? {
    detached.removeValue(forKey: Place(mount: ObjectIdentifier(mount), identity: identity))
  }

  /// Joins a detached node to its parent's state again, or returns false if it is a new node.
  func restore(_ node: Node, in tree: Tree) -> Bool {
    guard hidden.remove(node.serial) != nil else { return false }
    node.read { tree.takeSnapshot(of: node, $0) }
    node.returnStateToParent()
    tree.reconcile(node)
    return true
  }
}

extension Runtime {
  var past: PastMoment? { if case .showingPast(let past) = mode { past } else { nil } }
  var isShowingPast: Bool { past != nil }

  /// The shown nodes, less those that time travel hides.
  var screensInView: [Node] {
    past.map { past in screens.shown.filter { !past.hides($0) } } ?? screens.shown
  }
}
