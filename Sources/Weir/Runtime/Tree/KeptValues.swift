/// Keeps each kept property equal to what is stored under its key, and to the others with that key.
///
/// After a step, each written feature's keys and values are compared with those that it last had. A
/// new key loads a value, and a new value is saved. A replay opens no storage: it is given the values
/// that each step loaded.
@MainActor
final class KeptValues {
  /// How many times one property may change its key or its value within one action.
  private static let changeLimit: Int = 256

  /// The value under one key, for as long as a property is kept there.
  private final class Cell {
    let key: any KeptKey
    let type: Any.Type
    /// Nil in a replay.
    let place: (any KeptPlace)?
    var value: Box?
    var properties: [ObjectIdentifier: Property] = [:]

    init(_ key: any KeptKey, type: Any.Type, place: (any KeptPlace)?) {
      (self.key, self.type, self.place) = (key, type, place)
    }
  }

  private final class Property {
    /// A node is disconnected when it unmounts, before it can be freed.
    unowned let node: Node
    let rule: KeepRule
    let isSecret: Bool
    var keyName: String?
    weak var cell: Cell?
    /// Its value after the last step. Nil until it is first loaded.
    var last: Box?

    init(of node: Node, rule: KeepRule, isSecret: Bool) {
      self.node = node
      self.rule = rule
      self.isSecret = isSecret
    }
  }

  /// Whether any node has ever had a rule to keep a property.
  var isInUse: Bool = false

  private unowned let runtime: Runtime
  private var cells: [String: Cell] = [:]
  /// By the node's serial.
  private var properties: [Int: [Property]] = [:]
  /// The `onLoad` actions that wait for the store to start.
  private var heldActions: [(node: Node, action: any Sendable)] = []
  private var isErasing: Bool = false

  init(runtime: Runtime) { self.runtime = runtime }

  private var tree: Tree { runtime.tree }

  /// What writes each value that is being kept.
  var flushes: [SaveFlush] { cells.sorted { $0.key < $1.key }.compactMap { $1.place?.flush } }

  // MARK: News from the runtime

  /// Loads and saves for the nodes that a step wrote, and adds those that this writes to.
  func synchronize(_ written: inout [Node]) {
    for node in written where !node.rules.keeps.isEmpty {
      // Comparing a secret here does not make a replayed step depend on it.
      return SecretReadDetector.ignoringReads { settle(&written) }
    }
  }

  func disconnect(_ node: Node) {
    guard !node.rules.keeps.isEmpty else { return }
    properties.removeValue(forKey: node.serial)?.forEach(leaveCell)
  }

  /// Has a node load its values again, as a new one does, whatever was just written to them.
  func reconnect(_ node: Node) {
    guard !node.rules.keeps.isEmpty else { return }
    disconnect(node)
    tree.markChanged(node)
  }

  func sendHeldActions() {
    for (node, action) in heldActions.takeAll() {
      runtime.enqueue(.action(action), to: node, from: .store)
    }
  }

  /// Takes the value that something outside this store has put under a key.
  func reload(_ name: String) {
    guard let cell = cells[name] else { return }
    let properties = properties(in: cell)
    guard let first = properties.first else { return }
    let value = storedValue(in: cell, for: first) ?? first.rule.defaultValue
    cell.value = value
    for property in properties {
      assign(value, to: property)
      announceLoad(to: property)
    }
  }

  func erase(_ request: EraseRequest, for node: Node) {
    if runtime.options.recordedLoads == nil {
      isErasing = true
      request.perform(context(of: node, at: request.site))
      isErasing = false
    }
    for (_, cell) in cells.sorted(by: { $0.key < $1.key }) where request.covers(cell.key) {
      let properties = properties(in: cell)
      guard let value = properties.first?.rule.defaultValue else { continue }
      cell.value = value
      for property in properties { assign(value, to: property) }
    }
  }

  // MARK: Following writes

  private func settle(_ nodes: inout [Node]) {
    var (next, changes) = (0, [ObjectIdentifier: Int]())
    while next < nodes.count {
      let node = nodes[next]
      next += 1
      guard !node.rules.keeps.isEmpty else { continue }
      for property in connect(node) where node.isMounted && update(property) {
        // A loaded value may be shared, and be part of the key of a feature further down.
        var more: [Node] = []
        tree.takeWritten(into: &more)
        if tree.sync.isInUse { tree.sync.synchronize(&more, after: nil, in: tree) }
        nodes += more
        changes[ObjectIdentifier(property), default: 0] += 1
        guard changes[ObjectIdentifier(property)] == Self.changeLimit else { continue }
        property.rule.site.raise(
          "A value that \(node.feature.name) keeps never settled. "
            + "Check that its key does not depend on the value itself.")
        next = .max
      }
    }
  }

  private func connect(_ node: Node) -> [Property] {
    guard node.isMounted else { return [] }
    if let connected = properties[node.serial] { return connected }
    let new = node.rules.keeps.map { Property(of: node, rule: $0, isSecret: node.get($0.isSecret)) }
    properties[node.serial] = new
    return new
  }

  /// Returns whether it loaded or saved a value.
  private func update(_ property: Property) -> Bool {
    let node = property.node
    let key = node.get(property.rule.key)
    let known = key?.name == property.keyName ? property.last : nil
    guard let own = node.get({ property.rule.property.copy($0, unless: known) }) else {
      return false
    }
    let rule = property.rule
    guard let last = property.last else {
      move(property, to: key, orElse: own)
      return true
    }
    let isEdited = !rule.areSame(last, own)
    guard key?.name == property.keyName else {
      if isEdited, let key, !rule.areSame(own, rule.defaultValue) {
        rule.site.raise(
          "\(node.feature.name) changed a kept value in the update that changed its key, so the "
            + "value under \(key.name) replaced the change. Make it later, in the `onLoad` action.")
      }
      move(property, to: key, orElse: rule.defaultValue)
      return true
    }
    property.last = own
    guard isEdited, let cell = property.cell else { return false }
    cell.value = own
    cell.place?.save(rule.unbox(own))
    for other in properties(in: cell) where other !== property { assign(own, to: other) }
    return true
  }

  /// Gives a property the value under `key`, or `fallback` if there is none.
  private func move(_ property: Property, to key: (any KeptKey)?, orElse fallback: Box) {
    let rule = property.rule
    leaveCell(property)
    property.keyName = key?.name
    guard let key, let cell = cell(at: key, for: property) else {
      return assign(fallback, to: property)
    }
    cells[key.name] = cell
    cell.properties[ObjectIdentifier(property)] = property
    property.cell = cell
    let found = storedValue(in: cell, for: property) ?? cell.value
    if found == nil, !rule.areSame(fallback, rule.defaultValue) {
      cell.place?.save(rule.unbox(fallback))
    }
    cell.value = found ?? fallback
    assign(found ?? fallback, to: property)
    announceLoad(to: property)
  }

  private func assign(_ value: Box, to property: Property) {
    let (node, rule) = (property.node, property.rule)
    guard node.isMounted else { return }
    if !rule.areSame(node.get(rule.property.copy), value) {
      tree.write(node) { rule.property.assign($0, value) }
    }
    // A setter may have adjusted the value, which must not count as a new change.
    property.last = node.get(rule.property.copy)
  }

  private func announceLoad(to property: Property) {
    guard let place = property.cell?.place, let action = property.rule.onLoad(place.outcome) else {
      return
    }
    heldActions.append((property.node, action))
    if runtime.hasStarted { sendHeldActions() }
  }

  // MARK: Cells

  /// The cell for a key, or nil after reporting why the property cannot be kept there.
  private func cell(at key: any KeptKey, for property: Property) -> Cell? {
    let (node, rule, name) = (property.node, property.rule, key.name)
    guard key.holdsSecrets || !property.isSecret else {
      rule.site.raise(
        "\(node.feature.name) keeps a Secret in \(name), which cannot hold one, so it is not kept. "
          + "Keep it in the keychain.")
      return nil
    }
    if let cell = cells[name], cell.type == rule.valueType { return cell }
    guard runtime.options.recordedLoads == nil else {
      return cells[name] == nil ? Cell(key, type: rule.valueType, place: nil) : nil
    }
    let place = rule.open(key, context(of: node, at: rule.site)) { [weak runtime] in
      guard let runtime, !runtime.tree.kept.isErasing else { return }
      runtime.submit { [unowned runtime] in
        guard let root = runtime.tree.root else { return }
        runtime.apply(.load(name), to: root, from: .store, at: runtime.site)
      }
    }
    // Storage refuses a key that is in use with another type, in this store or any other.
    return cells[name] == nil ? place.map { Cell(key, type: rule.valueType, place: $0) } : nil
  }

  private func leaveCell(_ property: Property) {
    guard let cell = property.cell.take() else { return }
    cell.properties[ObjectIdentifier(property)] = nil
    if cell.properties.isEmpty { cells[cell.key.name] = nil }
  }

  private func properties(in cell: Cell) -> [Property] {
    cell.properties.values.sorted { $0.node.serial < $1.node.serial }
  }

  /// What is stored, which is also noted for a recording. In a replay, what was noted.
  private func storedValue(in cell: Cell, for property: Property) -> Box? {
    let (rule, name) = (property.rule, cell.key.name)
    guard let place = cell.place else {
      return runtime.options.recordedLoads?(name, rule.valueType).map(rule.box)
    }
    guard let value = place.value.map(rule.box) else { return nil }
    runtime.outcome?.loaded[name] = property.isSecret ? Secret(true) : rule.unbox(value)
    return value
  }

  private func context(of node: Node, at site: CallSite) -> KeptContext {
    KeptContext(services: node.services, site: site, reporter: runtime.options.reporter ?? .shared)
  }
}
