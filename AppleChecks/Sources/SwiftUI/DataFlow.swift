public protocol DynamicProperty {}

@propertyWrapper @dynamicMemberLookup public struct Binding<Value>: DynamicProperty {
  let read: () -> Value
  let write: (Value) -> Void
  public var transaction: Transaction = Transaction()

  // `init(get:set:)` is left out, so that nothing can use it: it loses animations.
  init(read: @escaping () -> Value, write: @escaping (Value) -> Void) {
    (self.read, self.write) = (read, write)
  }

  public init(projectedValue: Binding<Value>) { self = projectedValue }

  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(read: { value }, write: { _ in })
  }

  public var wrappedValue: Value {
    get { read() }
    nonmutating set {
      withTransaction(transaction.animation == nil ? .current : transaction) { write(newValue) }
    }
  }

  public var projectedValue: Binding<Value> { self }

  public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>)
    -> Binding<Subject>
  {
    var derived = Binding<Subject>(
      read: { read()[keyPath: keyPath] }, write: { wrappedValue[keyPath: keyPath] = $0 })
    derived.transaction = transaction
    return derived
  }

  public func animation(_ animation: Animation? = .default) -> Binding<Value> {
    var copy = self
    copy.transaction.animation = animation
    return copy
  }
}

@dynamicMemberLookup @propertyWrapper public struct Bindable<Value> {
  public var wrappedValue: Value
  public var projectedValue: Bindable<Value> { self }

  @available(*, unavailable, message: "The wrapped value must be an Observable object.")
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}

extension Bindable where Value: AnyObject {
  public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<Value, Subject>)
    -> Binding<Subject>
  {
    Binding(
      read: { wrappedValue[keyPath: keyPath] }, write: { wrappedValue[keyPath: keyPath] = $0 })
  }
}

extension Bindable where Value: AnyObject, Value: Observable {
  public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
  public init(_ wrappedValue: Value) { self.wrappedValue = wrappedValue }
}

final class StateCell {
  var value: Any
  init(_ value: Any) { self.value = value }
}

/// Lets a renderer give a new view value the state of the one whose place it takes.
final class StateLink {
  var cell: StateCell
  init(_ value: Any) { cell = StateCell(value) }
}

protocol AnyState { var link: StateLink { get } }

@propertyWrapper public struct State<Value>: DynamicProperty, AnyState {
  let link: StateLink

  public init(wrappedValue value: Value) { link = StateLink(value) }

  public var projectedValue: Binding<Value> {
    // A cell is shared only by the same property of the same type of view.
    Binding(read: { link.cell.value as! Value }, write: { link.cell.value = $0 })
  }

  public init(initialValue value: Value) { self.init(wrappedValue: value) }

  public var wrappedValue: Value {
    get { projectedValue.wrappedValue }
    nonmutating set { projectedValue.wrappedValue = newValue }
  }
}

public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

public struct EnvironmentValues {
  private var values: [ObjectIdentifier: Any] = [:]

  /// Those of the view that is being evaluated, which happens on the main actor.
  nonisolated(unsafe) static var current = EnvironmentValues()

  public subscript<K: EnvironmentKey>(key: K.Type) -> K.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? K.Value } ?? K.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

@propertyWrapper public struct Environment<Value>: DynamicProperty {
  private let keyPath: KeyPath<EnvironmentValues, Value>
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { self.keyPath = keyPath }
  public var wrappedValue: Value { EnvironmentValues.current[keyPath: keyPath] }
}

struct Scoped {
  let content: any View
  let change: (inout EnvironmentValues) -> Void
}

extension Scoped: View, Primitive {
  var body: Never { fatalError("A modifier has no body.") }

  var node: Node {
    let outer = EnvironmentValues.current
    change(&EnvironmentValues.current)
    defer { EnvironmentValues.current = outer }
    return Renderer.current.evaluate(content)
  }
}

extension View {
  nonisolated public func environment<V>(
    _ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V
  ) -> some View { Scoped(content: self) { $0[keyPath: keyPath] = value } }
}

public struct Animation: Hashable, Sendable {
  let name: String
  public static let `default` = Animation(name: "default")
  public static var easeInOut: Animation { Animation(name: "easeInOut") }
}

public struct Transaction {
  public var animation: Animation?
  public var disablesAnimations: Bool = false

  public init() {}
  public init(animation: Animation?) { self.animation = animation }

  /// The transaction that a change made now would be drawn with. Tests use it on the main actor.
  @_spi(Simulation) public fileprivate(set) nonisolated(unsafe) static var current = Transaction()
}

public func withTransaction<Result>(
  _ transaction: Transaction, _ body: () throws -> Result
) rethrows -> Result {
  let outer = Transaction.current
  Transaction.current = transaction
  defer { Transaction.current = outer }
  return try body()
}

public func withAnimation<Result>(
  _ animation: Animation? = .default, _ body: () throws -> Result
) rethrows -> Result {
  try withTransaction(Transaction(animation: animation), body)
}
