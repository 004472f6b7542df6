import Observation

/// A value for a view to show. Reading it takes part in Observation.
@MainActor
public class ValuePort<Value>: Observable, ViewModelPort {
  private let read: @MainActor () -> Value

  /// Derives a value from other ports, stores or `@Observable` objects.
  ///
  /// `read` runs on every read, so the value is never out of date. It changes when anything that
  /// `read` used does.
  public init(_ read: @escaping @MainActor () -> Value) { self.read = read }

  /// The current value.
  public var value: Value { read() }

  /// A value that follows this one through `transform`.
  public func map<Output>(_ transform: @escaping @MainActor (Value) -> Output) -> ValuePort<Output>
  {
    ValuePort<Output> { transform(self.value) }
  }

  /// A value that follows this one through a converter.
  public func map<C: Converter>(_ converter: C) -> ValuePort<C.Output> where C.Input == Value {
    map { converter.convert($0) }
  }
}

/// A value that a view model keeps and sets. Expose it as a ``ValuePort`` to keep views from
/// setting it.
public final class StoredValue<Value>: ValuePort<Value> {
  @MainActor private final class Storage {
    var value: Value
    let signal = ChangeSignal()

    init(_ value: Value) { self.value = value }
  }

  private let storage: Storage
  private lazy var isSame = equality(of: Value.self)

  /// Keeps `value`.
  public init(_ value: Value) {
    let storage = Storage(value)
    self.storage = storage
    super.init {
      storage.signal.track()
      return storage.value
    }
  }

  /// The current value. Bindings are up to date when setting it returns, and setting an equal
  /// value tells nobody.
  public override var value: Value {
    get { super.value }
    set {
      let old = storage.value
      storage.value = newValue
      if isSame?(old, newValue) != true { storage.signal.fire() }
    }
  }
}
