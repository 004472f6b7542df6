/// The levers that tests, the console, replay and time travel need on a store's whole tree.
@MainActor
package struct StoreControl {
  let runtime: Runtime

  /// Gives the control back while the tree lives, without keeping it alive.
  package var weak: @MainActor () -> StoreControl? {
    { [weak runtime] in runtime.map(StoreControl.init) }
  }

  package var root: AnyStore? { runtime.tree.root.map { AnyStore(node: $0, runtime: runtime) } }

  /// Every effect that has not ended, oldest first.
  package var effects: [EffectSummary] { runtime.effects.summaries }
  package var effectCount: Int { runtime.effects.alive.count }

  /// Changes whenever a feature has come, gone or moved.
  package var revision: Int { runtime.tree.revision }

  /// Whether any feature so far has had a rule that keeps a property.
  package var keepsValues: Bool { runtime.tree.kept.isInUse }

  /// The shown features, in the order in which they were shown.
  package var screens: [AnyStore] {
    var screens: [AnyStore] = []
    screens.reserveCapacity(runtime.screens.shown.count)
    for node in runtime.screens.shown { screens.append(AnyStore(node: node, runtime: runtime)) }
    return screens
  }

  /// - Parameter rowPositions: See ``StoreStep/rowPositions``.
  package func store(at address: FeatureAddress, rowPositions: [Int?] = []) -> AnyStore? {
    runtime.tree.root.flatMap { address.node(from: $0, rowPositions: rowPositions) }
      .map { AnyStore(node: $0, runtime: runtime) }
  }

  /// The invariants of the tree that do not hold. Anything here is a bug in Weir.
  package var faults: [String] { TreeInvariants.faults(in: runtime) }

  /// Cancels every effect, clean-up work included, and leaves the features as they are.
  package func cancelEffects() {
    runtime.inTurn { runtime.effects.cancel { _ in true } }
  }

  /// Makes ``apply(_:payload:editIndex:to:from:)`` the only way that steps happen, for a replay.
  package func holdQueue() { runtime.mode = .replaying }

  /// Applies a recorded step, and drops the steps that follow from it. A flow's `show` does nothing.
  ///
  /// - Parameter payload: Must have the type of the feature's action, input or edited property.
  package func apply(
    _ kind: StoreStep.Kind, payload: (any Sendable)?, editIndex: Int? = nil, to store: AnyStore,
    from origin: StoreStep.Origin
  ) {
    let message: Message? =
      switch kind {
      case .action: payload.map(Message.action)
      case .input: payload.map(Message.input)
      case .edit: payload.flatMap { value in editIndex.map { .edit($0, value) } }
      case .load: (payload as? String).map(Message.load)
      case .start: .start
      case .select: .select
      case .close(let reason): .close(reason)
      case .world: payload.flatMap { WorldChange(message: $0) }.map(Message.world)
      case .show: nil
      }
    guard let message else { return }
    runtime.inTurn { runtime.apply(message, to: store.node, from: origin, at: CallSite()) }
    runtime.dropQueue()
  }

  /// Edits the root's state with no step, mounting and unmounting as an update would.
  ///
  /// Kept properties load again, and do not save what `edit` gave them.
  ///
  /// - Parameter type: Must be the root's state type.
  package func write<State>(
    _ type: State.Type, restartingChildren: Bool = false, _ edit: (inout State) -> Void
  ) {
    guard let root = runtime.tree.root, root.isMounted else { return }
    runtime.inTurn {
      runtime.screens.arrangingAsSaved { runtime.tree.write(root) { edit(&$0[as: State.self]) } }
      if runtime.tree.kept.isInUse { root.forEachInSubtree(runtime.tree.kept.reconnect) }
      if restartingChildren, runtime.hasStarted {
        runtime.tree.restart(nil, in: root, at: runtime.site)
      }
      runtime.tree.finishWriting(by: nil)
    }
  }
}

extension Store {
  package var control: StoreControl { StoreControl(runtime: runtime) }
}

extension AnyStore {
  package var control: StoreControl { StoreControl(runtime: runtime) }
}
