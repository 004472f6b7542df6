/// A large constant behind one reference, so that what holds it is quick to copy and to compare.
final class Indirect<Value: Equatable & Sendable>: Equatable, Sendable {
  let value: Value

  init(_ value: Value) { self.value = value }

  static func == (left: Indirect, right: Indirect) -> Bool {
    left === right || left.value == right.value
  }
}
