/// A feature's rules without its types.
final class ErasedRules {
  var edits: [EditRule] = []
  var offers: [OfferRule] = []
  var reactions: [ReactionRule] = []
  var broadcasts: [(any Broadcast) -> (any Sendable)?] = []
  var risingMessages: [(any RisingMessage) -> (any Sendable)?] = []
  var screenChanges: [(ScreenChange) -> (any Sendable)?] = []
  var errors: [(any Error) -> (any Sendable)?] = []
  var visibility: [(Bool) -> (any Sendable)?] = []
  var dismissalBlocks: [DismissalBlockRule] = []
  var progress: [(ValueRef) -> ProgressOverlay?] = []
  var split: Indirect<SplitRule>?
  /// The index of the edit whose property holds a sheet's detent.
  var detentEdit: Int?
  var shares: [ShareRule] = []
  var syncs: [SyncRule] = []
  var keeps: [KeepRule] = []

  /// Whether a rule can act without the feature being addressed.
  var requiresEagerMount: Bool {
    !(reactions.isEmpty && broadcasts.isEmpty && visibility.isEmpty && dismissalBlocks.isEmpty
      && screenChanges.isEmpty && syncs.isEmpty && shares.isEmpty && keeps.isEmpty
      && progress.isEmpty && detentEdit == nil)
  }

  /// The changes of the world that one of the rules acts on.
  private(set) lazy var noticedWorldChanges: [WorldChange] =
    requiresEagerMount || split != nil ? WorldChange.all.filter(notices) : []

  private func notices(_ change: WorldChange) -> Bool {
    if broadcasts.contains(where: { $0(change.message) != nil }) { return true }
    switch change {
    case .phase:
      return reactions.contains(where: \.needsForeground)
        || syncs.contains { $0.id == SharedKey.appPhase.id }
    case .connectivity: return syncs.contains { $0.id == SharedKey.connectivity.id }
    case .width: return split != nil || syncs.contains { $0.id == SharedKey.widthClass.id }
    case .date: return false
    }
  }
}

struct EditRule {
  let keyPath: AnyKeyPath
  let valueType: any Sendable.Type
  /// Worked out when it is first needed.
  var name: String?
  let assign: (MutableValueRef, any Sendable) -> Void
  /// The bytes of the state that hold the property, if it is stored.
  let footprint: Range<Int>?
  let value: (ValueRef) -> any Sendable
  let action: (any Sendable)?

  init<State, Value: Sendable, Action: Sendable>(
    _ keyPath: WritableKeyPath<State, Value>, then action: Action?
  ) {
    self.keyPath = keyPath
    self.action = action
    valueType = Value.self
    footprint = Lens.property(keyPath).footprint
    assign = { $0[as: State.self][keyPath: keyPath] = unerase($1) }
    value = { $0[as: State.self][keyPath: keyPath] }
  }
}

struct ReactionRule {
  enum Change {
    case unchanged, absent
    case changed(Box, EffectRequest)
  }

  /// Compares the state's value with `last`, the value that the reaction last started for.
  let check: (_ state: ValueRef, _ last: Box?) -> Change
  /// Whether it is stopped while the app is in the background.
  var needsForeground: Bool = false

  init<State, Value: Equatable>(
    to select: @escaping (State) -> Value?, site: CallSite,
    request: @escaping (Value) -> EffectRequest
  ) {
    var hasReportedNaN = false
    check = { state, last in
      guard let new = state.lend(to: select) else {
        return last == nil ? .unchanged : .absent
      }
      if let last, new == last.ref[as: Value.self] {
        // An equal value is kept too: the next comparison is then with the same storage, and quick.
        last.mutableRef[as: Value.self] = new
        return .unchanged
      }
      if new != new {
        if !hasReportedNaN {
          site.raise(
            "A reaction's value does not equal itself, so `==` cannot tell when it changes. "
              + "Keep NaN out of it, or select nil in its place.")
        }
        hasReportedNaN = true
        if let last, differInAnyPart(last.value(as: Value.self), new) == false { return .unchanged }
      }
      return .changed(BoxOf<Value>(new), request(new))
    }
  }
}

struct DismissalBlockRule {
  let holds: (ValueRef) -> Bool
  let action: (any Sendable)?
}
