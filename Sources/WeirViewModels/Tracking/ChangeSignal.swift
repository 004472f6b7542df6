import Observation
import Weir

/// One thing that can be read under Observation and announced as changed.
final class ChangeSignal: Observable, Sendable {
  private let registrar = ObservationRegistrar()

  func track() { registrar.access(self, keyPath: \.self) }

  /// Calls the Observation scopes that have read the signal, from any thread.
  func wake() { registrar.withMutation(of: self, keyPath: \.self) {} }

  /// Announces a change that is complete, and refreshes the bindings that it affects.
  @MainActor func fire() { RefreshQueue.batch(wake) }
}

/// The type's `==`, if it has one.
func equality<Value>(of type: Value.Type) -> ((Value, Value) -> Bool)? {
  func open<Same: Equatable>(_: Same.Type) -> ((Value, Value) -> Bool)? {
    { (left: Same, right: Same) in left == right } as? (Value, Value) -> Bool
  }
  return (type as? any Equatable.Type).flatMap { open($0) }
}
