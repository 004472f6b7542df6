/// One thing that Observation scopes have read from a store. A read arms it, and it then fires once.
///
/// This base class counts every write to the feature as a change.
class ObservedRead {
  /// When it was armed, by ``ReadOrder``. Zero while it is not armed.
  final var order: Int = 0
  /// Set if the next check must count as a change, without looking at the state.
  final var isOutdated: Bool = false

  fileprivate final var signal: ReadSignal

  init(signal: ReadSignal = ReadSignal()) { self.signal = signal }

  final var isArmed: Bool { order != 0 }

  /// Remembers the value that was read.
  func remember(_ value: ValueRef) {}

  /// Whether the state differs from what was read. If so, the remembered value is let go.
  @MainActor
  func hasChanged(in state: ValueRef, order: ReadOrder) -> Bool { true }

  /// Compares a remembered value with the current one.
  @inline(__always)
  @MainActor
  fileprivate final func hasChanged<Value: Equatable>(
    _ old: inout Value?, _ new: Value, order: ReadOrder
  ) -> Bool {
    guard let last = old.take() else { return true }
    if !haveSameBytes(last, new) {
      guard last == new else { return true }
      // An app's `==` may look at ids alone, and a guard may have looked at more.
      if order.trustsReads(after: self), differInAnyPart(last, new, limit: 64) != false {
        order.distrustReads(from: self.order + 1)
      }
    }
    // An equal value is kept too: the next comparison is then with the same storage, and quick.
    old = new
    return false
  }

  /// Joins the current Observation scope.
  final func access() { signal.access() }

  /// Notifies the scopes that read any of them, in one batch.
  @MainActor
  static func fire(_ reads: ShortList<ObservedRead>) {
    guard !reads.isEmpty else { return }
    RefreshQueue.batch {
      for read in reads { read.signal.notify() }
    }
  }

  /// The read of a stored property, which compares values if it can.
  @inline(never)
  static func stored<Value>(_: Value.Type, at offset: Int) -> ObservedRead {
    func comparing<Same: Equatable>(_: Same.Type) -> ObservedRead {
      StoredRead<Same>(offset: offset)
    }
    return (Value.self as? any Equatable.Type).map { comparing($0) } ?? ObservedRead()
  }
}

/// A read of something beside the state's values, such as which children are mounted.
final class PredicateRead: ObservedRead {
  /// Says whether the thing has changed. It is made anew at each arming.
  var test: (() -> Bool)?

  override func hasChanged(in state: ValueRef, order: ReadOrder) -> Bool {
    guard test?() == true else { return false }
    test = nil
    return true
  }
}

private final class StoredRead<Value: Equatable>: ObservedRead {
  private let offset: Int
  private var old: Value?

  init(offset: Int) {
    self.offset = offset
    super.init()
  }

  override func remember(_ value: ValueRef) { old = value[as: Value.self] }

  override func hasChanged(in state: ValueRef, order: ReadOrder) -> Bool {
    hasChanged(&old, (state + offset)[as: Value.self], order: order)
  }
}

/// A read through a key path that runs the app's code: a computed property, a subscript or a wrapper.
///
/// This base class is for a value that is not Equatable.
class ComputedRead: ObservedRead {
  let keyPath: AnyKeyPath

  /// - Parameter signal: One that counts its readers.
  fileprivate init(keyPath: AnyKeyPath, signal: ReadSignal) {
    self.keyPath = keyPath
    super.init(signal: signal)
  }

  static func make<State, Value>(_ keyPath: KeyPath<State, Value>, signal: ReadSignal)
    -> ComputedRead
  {
    func comparing<Same: Equatable>(_: Same.Type) -> ComputedRead? {
      (keyPath as? KeyPath<State, Same>).map { ComparedRead($0, signal: signal) }
    }
    return (Value.self as? any Equatable.Type).flatMap { comparing($0) }
      ?? ComputedRead(keyPath: keyPath, signal: signal)
  }

  /// False once every scope that made this read has fired or been cancelled.
  final var hasReaders: Bool { signal.hasReaders() }
}

private final class ComparedRead<State, Value: Equatable>: ComputedRead {
  private let typed: KeyPath<State, Value>
  private var old: Value?

  init(_ keyPath: KeyPath<State, Value>, signal: ReadSignal) {
    typed = keyPath
    super.init(keyPath: keyPath, signal: signal)
  }

  override func remember(_ value: ValueRef) { old = value[as: Value.self] }

  override func hasChanged(in state: ValueRef, order: ReadOrder) -> Bool {
    hasChanged(&old, state[as: State.self][keyPath: typed], order: order)
  }
}
