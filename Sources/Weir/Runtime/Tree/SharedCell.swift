/// A shared value as its readers last had it.
@MainActor
final class SharedCell {
  final class Owner {
    weak var node: Node?
    let property: SharedProperty

    init(node: Node, property: SharedProperty) { (self.node, self.property) = (node, property) }
  }

  /// A reader leaves the cell when it unmounts, before it can be freed.
  fileprivate struct Reader {
    unowned let node: Node
  }

  let id: SharedID
  /// Nil for a value that the store was given.
  let owner: Owner?
  private(set) var value: Box
  /// Counts changes to `value`.
  private(set) var version: Int = 0

  fileprivate var readers: [ObjectIdentifier: Reader] = [:]
  /// The readers of single rows, by row id, so that a change to one row visits only its own.
  fileprivate var rowReaders: [AnyHashable: [ObjectIdentifier: Reader]] = [:]
  fileprivate var rows: SharedRows?
  /// Whether `value` has been found to equal the owner's, as one that holds NaN never is.
  private var isSettled: Bool = false
  private var hasReportedHiddenChange: Bool = false

  init(_ id: SharedID, value: Box, owner: (node: Node, property: SharedProperty)? = nil) {
    self.id = id
    self.value = value
    self.owner = owner.map { Owner(node: $0.node, property: $0.property) }
  }

  /// Takes the owner's value, and returns the readers that must follow it.
  func refresh(at site: CallSite) -> [Node] {
    guard let owner, let node = owner.node else { return [] }
    let known = isSettled ? value : nil
    guard let new = node.get({ owner.property.copy($0, unless: known) }) else { return [] }
    switch owner.property.compare(value, new) {
    case .same:
      // An equal value is kept too: the next comparison is then with the same storage, and quick.
      (value, isSettled) = (new, true)
      return []
    case .hiddenByEquality: reportHiddenChange(by: node, at: site)
    case .different, .unknown: break
    }
    return replaceValue(with: new)
  }

  /// Returns the readers that must follow the new value, in the order in which they were mounted.
  func replaceValue(with new: Box) -> [Node] {
    var due: [Node] = []
    for reader in readers.values { due.append(reader.node) }
    if let rows, !rowReaders.isEmpty {
      for id in rows.changedIDs(value, new) { due += (rowReaders[id] ?? [:]).values.map(\.node) }
    }
    (value, isSettled) = (new, false)
    version += 1
    return due.count > 1 ? due.sorted { $0.serial < $1.serial } : due
  }

  fileprivate func reportHiddenChange(by node: Node, at site: CallSite) {
    guard !hasReportedHiddenChange else { return }
    hasReportedHiddenChange = true
    site.raise(
      "\(node.feature.name) changed '\(id.name)' in a way that its `==` does not see. The change was "
        + "synced, but observers and views will miss it. Make `==` compare every property.")
  }
}

/// One property of one node that follows a ``SharedCell``.
@MainActor
final class SyncedProperty {
  let rule: SyncRule
  let cell: SharedCell
  /// The node holds its synced properties.
  private unowned let node: Node
  /// The id of the row that it follows, under which the cell lists it.
  private var rowID: AnyHashable?
  /// A value that was found to be the same as a version of the cell's, which saves comparing again.
  private var lastMatch: (own: Box, version: Int)?

  init(of node: Node, rule: SyncRule, cell: SharedCell) {
    self.node = node
    self.rule = rule
    self.cell = cell
    if let rows = rule.rows {
      cell.rows = rows
      follow(rowID: rows.id(node.get(rule.property.copy)))
    } else {
      cell.readers[ObjectIdentifier(self)] = SharedCell.Reader(node: node)
    }
  }

  func disconnect() {
    cell.readers[ObjectIdentifier(self)] = nil
    follow(rowID: nil)
  }

  /// The property's value, if the node's update changed it and may pass the change on.
  func writtenValue(at site: CallSite) -> Box? {
    guard let own = valueUnlessMatched() else { return nil }
    // The update asked for another row, so the one that it holds is only out of date.
    if let rows = rule.rows, rows.isChosenByID, rows.id(own) != rowID { return nil }
    guard let comparison = difference(from: own)?.comparison else {
      reportIfRowLeftList(own, at: site)
      return nil
    }
    let hasSetter = cell.owner?.property.isWritable ?? true
    guard rule.isWritable, hasSetter else {
      let (cause, remedy) =
        hasSetter
        ? ("it syncs read-only", "Sync it with `writable: true`")
        : ("its owner cannot set", "Share a property that has a setter")
      if comparison != .unknown {
        site.raise(
          "\(node.feature.name) changed '\(rule.id.name)', which \(cause); the change was undone. "
            + "\(remedy), or send an output.")
      }
      return nil
    }
    if comparison == .hiddenByEquality { cell.reportHiddenChange(by: node, at: site) }
    return own
  }

  /// The shared value, if the property differs from it.
  func valueToPull() -> Box? {
    guard let own = valueUnlessMatched() else { return nil }
    if let rows = rule.rows { follow(rowID: rows.id(own)) }
    return difference(from: own)?.shared
  }

  /// The property's value, or nil if it is known that neither side has changed since they matched.
  private func valueUnlessMatched() -> Box? {
    let known = lastMatch?.version == cell.version && rule.rows == nil ? lastMatch?.own : nil
    return node.get { rule.property.copy($0, unless: known) }
  }

  private func difference(from own: Box) -> (shared: Box, comparison: SharedProperty.Comparison)? {
    if let lastMatch, lastMatch.version == cell.version, rule.property.areCopies(lastMatch.own, own)
    {
      return nil
    }
    guard let shared = rule.rows.map({ $0.find(own, cell.value) }) ?? cell.value else { return nil }
    let comparison = rule.property.compare(own, shared)
    lastMatch = comparison == .same ? (own, cell.version) : nil
    return comparison == .same ? nil : (shared, comparison)
  }

  private func reportIfRowLeftList(_ own: Box, at site: CallSite) {
    guard let rows = rule.rows, rule.isWritable, let rowID, let new = rows.id(own), new != rowID,
      rows.find(own, cell.value) == nil, rows.contains(rowID, cell.value)
    else { return }
    site.raise(
      "\(node.feature.name) changed its row of '\(rule.id.name)' from id \(rowID) to id \(new), "
        + "which the list lacks, so the write stayed local. Send an output, and let the owner "
        + "replace the row.")
  }

  private func follow(rowID new: AnyHashable?) {
    guard new != rowID else { return }
    let key = ObjectIdentifier(self)
    if let rowID {
      cell.rowReaders[rowID]?[key] = nil
      if cell.rowReaders[rowID]?.isEmpty == true { cell.rowReaders[rowID] = nil }
    }
    // An id that does not equal itself could never be taken out again.
    rowID = new == new ? new : nil
    if let rowID { cell.rowReaders[rowID, default: [:]][key] = SharedCell.Reader(node: node) }
  }
}
