/// The root feature, with a tab for each module, its tables and its tests.
struct RootTemplate {
  let modules: [ModuleTemplate]
  let toolkit: Table

  private var names: [String] { modules.map(\.name.description) }

  /// By file name.
  var sources: [String: String] {
    [Table.viewModels, toolkit].reduce(into: ["Root.swift": feature]) { files, table in
      let entries = modules.map { table.entry(forModule: $0.name) }
      files.merge(table.file(of: "Root", entries: entries, importing: names)) { $1 }
    }
  }

  var tests: [String: String] {
    let first = modules[0].name
    let app = """
      \(Code.imports(["Root", "Testing", "WeirTesting"]))

      \(Code.testableImports(of: first.description, using: [first]))

      struct WholeApp: TestApp {
        let root = Root()
        let viewModels = Root.viewModels
      }

      @MainActor @Suite struct RootTests {
        @Test func itStartsOnItsFirstTab() {
          WholeApp().drive { app in
            app.expectScreens(\(first).self)
          }
        }

        @Test func tappingAtRandomFindsNoFault() {
          WholeApp.explore()
        }
      }
      """
    let views = """
      \(Code.imports(["Root", "Testing", "Weir", toolkit.product]))

      @MainActor @Suite struct ViewTests {
        @Test func everyScreenHasAView() {
          #expect(Root.\(toolkit).gaps(in: Root()).isEmpty)
        }
      }
      """
    return [
      "RootTests.swift": Code.file(app),
      "ViewTests.swift": Code.file(views, needing: toolkit.framework),
    ]
  }

  private var feature: String {
    """
    \(Code.imports(names + ["Weir"]))

    /// The only feature that knows the modules. It shows them, and passes messages between them.
    public struct Root: Feature {
      public struct State: Equatable, Defaultable, Sendable {
        var tab = Tab.\(modules[0].name.member)
    \(Code.indent(modules.map(\.property), by: 2))

        public init() {}
        public static let defaultValue = State()
      }

      enum Tab: String, Codable {
    \(Code.indent(modules.map { "case \($0.name.member)" }, by: 2))
      }

      public init() {}

      public var children: [Child<Self>] {
    \(Code.indent(modules.flatMap { $0.child(selection: "\\.tab") }, by: 2))
      }
    }

    """
  }
}
