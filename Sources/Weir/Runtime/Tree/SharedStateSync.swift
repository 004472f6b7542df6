/// Keeps synced properties equal to the values that their ancestors share.
///
/// An update cannot read an ancestor's state while its own is open, so values are copied. After a step,
/// the acting feature's writes are pushed to their owners, and changed values are pulled into readers.
@MainActor
final class SharedStateSync {
  /// How many times a change may pass from a share to a synced property within one action.
  private static let passLimit: Int = 256

  /// Whether any node has ever shared or synced.
  private(set) var isInUse: Bool = false
  /// The values that no feature owns: the world's, and those that the store was given.
  private var supplied: [SharedID: SharedCell]
  private let runsAlone: Bool

  init(supplied: [SharedValue], runsAlone: Bool) {
    self.runsAlone = runsAlone
    self.supplied = Dictionary(supplied.map { ($0.id, SharedCell($0.id, value: $0.box)) }) { $1 }
  }

  /// Joins a new node's synced properties to the nearest shares above it.
  func connect(_ node: Node) {
    guard !node.rules.shares.isEmpty || !node.rules.syncs.isEmpty else { return }
    isInUse = true
    let sharing = NodeSharing()
    node.sharing = sharing
    func share(_ id: SharedID, _ property: SharedProperty) {
      sharing.shares.append(SharedCell(id, value: node.get(property.copy), owner: (node, property)))
    }
    for rule in node.rules.shares { share(rule.id, rule.property) }
    for var rule in node.rules.syncs {
      if rule.isWritable,
        [SharedKey.appPhase.id, SharedKey.connectivity.id, SharedKey.widthClass.id].contains(
          rule.id)
      {
        rule.isWritable = false
        rule.site.raise(
          "\(node.feature.name) syncs with '\(rule.id.name)' as writable, but only the system "
            + "changes that. Leave out `writable:`.")
      }
      let shared = node.lineage.dropFirst().lazy.compactMap { ancestor in
        ancestor.sharing?.shares.first { $0.id == rule.id }
      }
      if let cell = shared.first(where: { _ in true }) ?? supplied[rule.id] {
        sharing.syncs.append(SyncedProperty(of: node, rule: rule, cell: cell))
      } else if node.placement == .root {
        // A feature that runs alone shares its own copy with the features inside it.
        if rule.rows == nil { share(rule.id, rule.property) }
      } else if runsAlone {
        // The first feature to sync with the key stands in for the missing ancestor.
        guard rule.rows == nil else { continue }
        let cell = SharedCell(rule.id, value: node.get(rule.property.copy))
        supplied[rule.id] = cell
        sharing.syncs.append(SyncedProperty(of: node, rule: rule, cell: cell))
      } else {
        rule.site.raise(
          "\(node.feature.name) syncs with '\(rule.id.name)', which no ancestor shares. "
            + "Add `Rule.share` to one, or give the store a `SharedValue`.")
      }
    }
  }

  /// Replaces supplied values, and writes them to the properties that sync with them.
  func supply(_ values: [SharedValue], in tree: Tree) {
    let readers = values.flatMap { supplied[$0.id]?.replaceValue(with: $0.box) ?? [] }
    for node in readers { pull(into: node, in: tree) }
  }

  func disconnect(_ node: Node) {
    for synced in node.sharing.take()?.syncs ?? [] { synced.disconnect() }
  }

  /// Pushes the writer's writes to their owners, then pulls every changed share into its readers.
  ///
  /// - Parameter written: The nodes that the step wrote to. Those that this writes to are added.
  func synchronize(_ written: inout [Node], after writer: Node?, in tree: Tree) {
    var (readers, start, site) = ([Node](), 0, tree.runtime.site)
    if let writer { readers = pushWrites(of: writer, in: tree, at: site) }
    for _ in 0..<Self.passLimit {
      tree.takeWritten(into: &written)
      guard start < written.count || !readers.isEmpty else { return }
      let pass = start..<written.count
      for index in pass {
        guard let sharing = written[index].sharing else { continue }
        for cell in sharing.shares {
          let due = cell.refresh(at: site)
          if !due.isEmpty { readers += due }
        }
      }
      for index in pass { pull(into: written[index], in: tree) }
      for node in readers.takeAll() { pull(into: node, in: tree) }
      start = pass.upperBound
    }
    tree.takeWritten(into: &written)
    site.raise(
      "A shared value never settled. Check that it equals itself: one that holds NaN does not.")
  }

  /// Returns the readers of the values that changed.
  private func pushWrites(of writer: Node, in tree: Tree, at site: CallSite) -> [Node] {
    var drafts: [(cell: SharedCell, value: Box)] = []
    var next: Node? = writer
    while let node = next {
      next = node.container
      for synced in node.sharing?.syncs ?? [] {
        guard let own = synced.writtenValue(at: site) else { continue }
        let cell = synced.cell
        let earlier = drafts.firstIndex { $0.cell === cell }
        var draft = own
        if let rows = synced.rule.rows {
          draft = (earlier.map { drafts[$0].value } ?? cell.value).copy()
          rows.store(own, draft)
        }
        if let earlier { drafts[earlier].value = draft } else { drafts.append((cell, draft)) }
      }
    }
    var readers: [Node] = []
    for (cell, value) in drafts {
      guard let owner = cell.owner else {
        readers += cell.replaceValue(with: value)
        continue
      }
      guard let node = owner.node, node.isMounted else { continue }
      tree.write(node) { owner.property.assign($0, value) }
      // The owner may share a property that it syncs in turn.
      readers += pushWrites(of: node, in: tree, at: site)
      readers += cell.refresh(at: site)
    }
    return readers
  }

  private func pull(into node: Node, in tree: Tree) {
    guard let sharing = node.sharing else { return }
    for synced in sharing.syncs where node.isMounted {
      if let value = synced.valueToPull() {
        tree.write(node) { synced.rule.property.assign($0, value) }
      }
    }
  }
}

/// One node's shares and synced properties.
@MainActor
final class NodeSharing {
  var shares: [SharedCell] = []
  var syncs: [SyncedProperty] = []
}
