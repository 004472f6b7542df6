/// A flow that shows screens in turn, and its test.
struct FlowTemplate {
  /// Each screen nests one closure deeper, and the compiler's own limit is 256 brackets.
  static let screenLimit = 50

  let name: Name
  let screens: [Name]

  init(name: Name, screens: [Name]) throws {
    guard screens.count <= Self.screenLimit else {
      throw Failure.usage("a flow takes at most \(Self.screenLimit) screens. Split it in two.")
    }
    let hasSuffix = name.description.hasSuffix("Flow") && name.description != "Flow"
    self.name = hasSuffix ? Name(existing: String(name.description.dropLast(4))) : name
    self.screens = screens
  }

  var type: Name { Name(existing: "\(name)Flow") }

  /// The action of the module's feature that starts it.
  var action: String { name.member + "Tapped" }

  var branch: [String] {
    [
      "case .\(action):", "  effects.run(key: \"\(name.member)\", .ignore) { context in",
      "    try await \(type).run(in: context)", "  }",
    ]
  }

  var source: String {
    var lines: [String] = []
    for (index, screen) in screens.enumerated().reversed() {
      let show =
        "try await context.show(\(screen)(), .init(), as: \(index == 0 ? ".sheet" : ".push"))"
      lines = lines.isEmpty ? ["_ = " + show] : [show + " { _ in"] + lines.map { "  " + $0 } + ["}"]
    }
    return """
      import Weir

      enum \(type) {
        /// Each screen stays up while its closure runs, and all of them leave when the last answers.
        static func run(in context: EffectContext<some Feature>) async throws {
      \(Code.indent(lines, by: 2))
        }
      }

      """
  }

  func test(module: String) -> String {
    let steps = screens.map { "try await host.screen(\($0).self).send(.doneTapped)" }
    return """
      import Testing
      import Weir
      import WeirTesting

      \(Code.testableImports(of: module, using: screens))

      @MainActor @Suite struct \(type)Tests {
        /// Stands in for whichever feature starts the flow.
        private struct Host: Feature {
          struct State: Equatable { var isFinished = false }
          enum Action { case started, finished }

          func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
            switch action {
            case .started:
              effects.run { context in
                try await \(type).run(in: context)
                await context.send(.finished)
              }
            case .finished:
              state.isFinished = true
            }
          }
        }

        @Test func showsEachScreenInTurnAndThenLeaves() async throws {
          let host = TestStore(Host(), state: .init(), mode: .relaxed)
          await host.send(.started)
      \(Code.indent(steps, by: 2))
          await host.receive(.finished) { $0.isFinished = true }
          await host.expectScreens(Host.self)
        }

        @Test func goingBackFromTheFirstScreenEndsIt() async {
          let host = TestStore(Host(), state: .init())
          await host.send(.started)
          await host.expectScreens(Host.self, \(screens[0]).self)
          await host.goBack()
          await host.expectScreens(Host.self)
        }
      }

      """
  }
}
