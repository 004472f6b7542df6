import Weir
import WeirConsole

struct Counter: Feature {
  struct State: Equatable, Codable {
    var count = 0
    var step = 1
  }

  enum Action: Codable { case increment, decrement }

  var rules: [Rule<Self>] { Rule.editable(\.step) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .increment: state.count &+= state.step
    case .decrement: state.count &-= state.step
    }
  }
}

await ConsoleApp(Counter(), state: Counter.State()).run()
