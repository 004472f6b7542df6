/// A store whose feature is known only at run time.
@MainActor
package struct AnyStore {
  let node: Node
  let runtime: Runtime

  package var featureType: any Feature.Type { node.feature.type }
  package var feature: (any Feature)? { node.feature.base }
  /// The feature's type name, without generic arguments.
  package var name: String { node.feature.name }
  package var address: FeatureAddress { FeatureAddress(node) }
  /// Tells this instance from every other in its tree. It is negative for a row mounted on first use.
  package var serial: Int { node.serial }
  package var isMounted: Bool { node.isMounted }
  package var isBusy: Bool { node.isBusy }
  /// The state, outside Observation.
  package var state: any Sendable { node.get(node.feature.value) }
  /// The object that lives exactly as long as anything holds this instance, for leak checks.
  package var instance: AnyObject { node }
  package var isShown: Bool { node.screenPlacement != nil }
  /// Whether this is a flow's screen or inside one, so that its state is not in the root's.
  package var isInFlow: Bool { node.lineage.contains { $0.placement == .flowScreen } }

  /// The mounted children, flows' screens last. Rows that nobody has used may be missing.
  package var children: [AnyStore] {
    node.children.map { AnyStore(node: $0, runtime: runtime) }
  }

  /// The children in state, in order, with the first `limit` rows of each list.
  package func children(firstRows limit: Int) -> [AnyStore] {
    var children: [AnyStore] = []
    for mount in node.mounts {
      for child in mount.nodes(firstRows: limit) {
        children.append(AnyStore(node: child, runtime: runtime))
      }
    }
    return children
  }

  /// Whether this is `other`, or is mounted at any depth inside it.
  package func isInside(_ other: AnyStore) -> Bool {
    var ancestor: Node? = node
    while let next = ancestor, next !== other.node { ancestor = next.parent }
    return ancestor != nil
  }

  /// The properties that views may edit, in the order that ``edit(at:to:)`` counts them.
  package var editable: [(name: String, keyPath: AnyKeyPath, type: any Sendable.Type)] {
    node.rules.edits.enumerated().map { (node.nameOfEdit(at: $0), $1.keyPath, $1.valueType) }
  }

  /// Whether one of its own rules refuses a dismissal now, and hears nothing of the attempt.
  package var vetoesDismissalSilently: Bool {
    let blocks = node.rules.dismissalBlocks
    return !blocks.isEmpty
      && node.get { state in blocks.contains { $0.action == nil && $0.holds(state) } }
  }

  /// The state, outside Observation. The feature must be a `type`.
  package func state<F: Feature>(of type: F.Type) -> F.State {
    precondition(featureType == type, "The store runs another feature.")
    return node.get { $0[as: F.State.self] }
  }

  /// Lends the state where it lies, outside Observation. `body` must not send.
  package func read(_ body: (ValueRef) -> Void) { node.read(body) }

  /// The typed store, if the feature is a `type`.
  package func typed<F: Feature>(as type: F.Type) -> Store<F>? {
    featureType == type ? .of(node, in: runtime) : nil
  }

  /// Edits the `index`th editable property. `value` must have that property's type.
  package func edit(at index: Int, to value: any Sendable) {
    _ = runtime.sendFromHost(.edit(index, value), to: node, at: CallSite())
  }

  /// Ends a root, or closes a child on the user's behalf unless something inside it vetoes.
  package func close() { runtime.closeForHost(node, at: CallSite()) }
}

extension Store {
  /// This store without its feature's type.
  package var erased: AnyStore { AnyStore(node: node, runtime: runtime) }

  /// The feature value that this store runs.
  package var feature: F? { node.feature.base as? F }
}
