/// Names a shared value: see ``SharedKey``.
struct SharedID: Hashable {
  let name: String
  let type: ObjectIdentifier
}

struct ShareRule {
  let id: SharedID
  let property: SharedProperty
}

struct SyncRule {
  let id: SharedID
  let property: SharedProperty
  /// Set if the property follows one row of a shared list, and not the whole shared value.
  let rows: SharedRows?
  var isWritable: Bool
  let site: CallSite
}

/// A shared or a synced property of a state, without its types.
final class SharedProperty {
  enum Comparison {
    case same
    case different
    /// They differ, although their `==` says that they do not.
    case hiddenByEquality
    /// They are `==`, and too large to compare part by part.
    case unknown
  }

  /// The most parts of two `==` values that are searched for a hidden difference.
  private static var partLimit: Int { 500 }

  /// The bytes of the state that hold the whole value, if it is stored.
  private let footprint: Range<Int>?
  /// Gives a copy of the value, or `known` itself if that is one.
  private let read: (_ state: ValueRef, _ known: Box?) -> Box
  let assign: (_ state: MutableValueRef, _ value: Box) -> Void
  /// Whether two values are copies of each other. False proves nothing.
  let areCopies: (Box, Box) -> Bool
  let compare: (Box, Box) -> Comparison
  /// If it is false, `assign` does nothing.
  let isWritable: Bool

  convenience init<State, Value: Equatable>(_ keyPath: KeyPath<State, Value>) {
    let writable = keyPath as? WritableKeyPath<State, Value>
    let offset = MemoryLayout<State>.offset(of: keyPath)
    self.init(
      Value.self, isStored: offset != nil, isWritable: writable != nil,
      footprint: offset.map { $0..<$0 + MemoryLayout<Value>.size },
      read: { state, known in
        if let offset { return Self.newBox((state + offset)[as: Value.self]) }
        return Self.box(state.lend { (state: State) in state[keyPath: keyPath] }, orElse: known)
      },
      assign: { if let writable { $0[as: State.self][keyPath: writable] = $1.value() } })
  }

  /// An optional row, together with the id that its state asks for. Only the row is assigned.
  convenience init<State, Row: Identifiable & Equatable>(
    _ keyPath: WritableKeyPath<State, Row?>, id: @escaping (State) -> Row.ID?
  ) {
    self.init(
      ChosenRow<Row>.self, isStored: MemoryLayout<State>.offset(of: keyPath) != nil,
      isWritable: true, footprint: nil,
      read: { state, _ in
        state.lend { (state: State) in
          BoxOf<ChosenRow<Row>>(ChosenRow(id: id(state), row: state[keyPath: keyPath]))
        }
      },
      assign: { $0[as: State.self][keyPath: keyPath] = $1.value(as: ChosenRow<Row>.self).row })
  }

  func copy(_ state: ValueRef) -> Box { read(state, nil) }

  /// A copy of the value, or nil if it is sure that `known` is one.
  func copy(_ state: ValueRef, unless known: Box?) -> Box? {
    if let footprint, let known,
      known.read({ $0.hasSameBytes(as: state + footprint.lowerBound, size: footprint.count) })
    {
      return nil
    }
    let value = read(state, known)
    return value === known ? nil : value
  }

  private static func box<Value>(_ value: Value, orElse known: Box?) -> Box {
    if let known, known.read({ $0.hasSameBytes(as: value) }) { return known }
    return newBox(value)
  }

  /// It is apart so that the quick way does not look up the box's type.
  @inline(never)
  private static func newBox<Value>(_ value: Value) -> Box { BoxOf<Value>(value) }

  private init<Value: Equatable>(
    _: Value.Type, isStored: Bool, isWritable: Bool, footprint: Range<Int>?,
    read: @escaping (ValueRef, Box?) -> Box, assign: @escaping (MutableValueRef, Box) -> Void
  ) {
    // A computed value is built anew at each read, so passing it on would never settle.
    let ifTooLarge: Comparison = isStored ? .unknown : .same
    (self.isWritable, self.footprint) = (isWritable, footprint)
    (self.read, self.assign) = (read, assign)
    let size = MemoryLayout<Value>.size
    areCopies = { left, right in
      left.read { left in right.read { left.hasSameBytes(as: $0, size: size) } }
    }
    compare = { left, right in
      let (left, right) = (left.value(as: Value.self), right.value(as: Value.self))
      guard left == right else { return .different }
      guard !haveSameBytesButForPadding(left, right) else { return .same }
      guard let differs = differInAnyPart(left, right, limit: Self.partLimit) else {
        return ifTooLarge
      }
      return differs ? .hiddenByEquality : .same
    }
  }
}
