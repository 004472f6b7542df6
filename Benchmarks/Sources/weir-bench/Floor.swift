/// A state and the function that changes it.
protocol Reducer {
  associatedtype Value
  associatedtype Change
  static func reduce(_ state: inout Value, _ action: Change)
}

/// The least that anyone could write by hand: a state, a reducer and an array of subscribers.
///
/// The compiler specializes it, so being generic costs nothing.
@MainActor
final class Floor<Logic: Reducer> {
  typealias State = Logic.Value

  private(set) var state: State
  private var subscribers: [(State) -> Void] = []

  init(_ state: State) { self.state = state }

  func send(_ action: Logic.Change) {
    Logic.reduce(&state, action)
    for subscriber in subscribers { subscriber(state) }
  }

  /// Subscribes to a value, skipping repeats.
  func observe<Value: Equatable>(
    _ select: @escaping (State) -> Value, _ handler: @escaping (Value) -> Void
  ) {
    var last = select(state)
    handler(last)
    subscribers.append { state in
      let new = select(state)
      guard new != last else { return }
      last = new
      handler(new)
    }
  }
}
