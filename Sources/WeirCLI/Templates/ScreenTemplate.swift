/// A feature with its view model, its views and its test.
///
/// A module's own feature is public and counts taps. A screen inside a module is internal and can
/// be finished, so that a flow or a parent can wait for it.
struct ScreenTemplate {
  let name: Name
  let module: String
  let tables: [Table]

  private var isMain: Bool { name.description == module }

  /// The types that it declares.
  var types: [Name] {
    sources.keys.sorted().map { Name(existing: String($0.dropLast(".swift".count))) }
  }

  /// By file name.
  var sources: [String: String] {
    var files = ["\(name).swift": feature]
    if !tables.isEmpty { files["\(name)ViewModel.swift"] = viewModel }
    if tables.contains(.views) { files["\(name)View.swift"] = view }
    if tables.contains(.controllers) { files["\(name)ViewController.swift"] = controller }
    return files
  }

  var tests: [String: String] {
    let finishing = """


        @Test func doneFinishesIt() async {
          let store = TestStore(\(name)(), state: .init())
          await store.send(.doneTapped)
          await store.receive(output: .done)
          await store.receive(close: .finished)
        }
      """
    let code = """
      \(Code.imports(["Testing", "WeirTesting"]))

      \(Code.testableImports(of: module, using: [name]))

      @MainActor @Suite struct \(name)Tests {
        @Test func eachTapCountsOne() async {
          let store = TestStore(\(name)(), state: .init())
          await store.send(.incrementTapped) { $0.count = 1 }
          await store.send(.incrementTapped) { $0.count = 2 }
        }\(isMain ? "" : finishing)
      }
      """
    return ["\(name)Tests.swift": Code.file(code)]
  }

  /// The name of each command, which also gives its label and its action.
  private var commands: [Name] {
    (isMain ? ["Increment"] : ["Increment", "Done"]).map(Name.init(existing:))
  }

  private var feature: String {
    let access = isMain ? "public " : ""
    let conformances = "Equatable, Codable, Sendable"
    let branches =
      ["case .incrementTapped:", "  state.count += 1"]
      + (isMain ? [] : ["case .doneTapped:", "  effects.finish(with: .done)"])
    let members = [
      [
        "\(access)struct State: Equatable, Defaultable, Sendable {",
        "  \(access)static let defaultValue = State()", "", "  var count = 0",
      ]
        + (isMain ? ["", "  public init() {}"] : []) + ["}"],
      ["\(access)enum Action: \(conformances) {"] + commands.map { "  case \($0.member)Tapped" } + [
        "}"
      ],
      isMain ? ["public init() {}"] : ["enum Output: \(conformances) {", "  case done", "}"],
      MessageKind.action.update(branches: branches, access: access),
    ]
    return Code.file(
      """
      import Weir

      \(access)struct \(name): Feature {
      \(Code.indent(Array(members.joined(separator: [""])), by: 1))
      }
      """)
  }

  private var viewModel: String {
    let ports = commands.map {
      "\($0.member) = Command(\"\($0)\") { store.send(.\($0.member)Tapped) }"
    }
    return Code.file(
      """
      \(Code.imports(["Weir", "WeirViewModels"]))

      final class \(name)ViewModel: FeatureViewModel {
        let count: ValuePort<String>
      \(Code.indent(commands.map { "let \($0.member): Command<Void>" }, by: 1))

        init(store: Store<\(name)>) {
          count = ValuePort { "\\(store.count)" }
      \(Code.indent(ports, by: 2))
        }
      }
      """)
  }

  private var view: String {
    Code.file(
      """
      \(Code.imports(["SwiftUI", "WeirSwiftUI", "WeirViewModels"]))

      struct \(name)View: View {
        let model: \(name)ViewModel

        var body: some View {
          Form {
            Text(model.count.value)
      \(Code.indent(commands.map { "CommandButton(model.\($0.member))" }, by: 3))
          }
          .navigationTitle("\(name.title)")
        }
      }
      """, needing: "SwiftUI")
  }

  private var controller: String {
    let buttons = commands.map { "private let \($0.member) = UIButton(configuration: .filled())" }
    let (head, base) = (
      "final class \(name)ViewController:", "ComponentController<\(name)ViewModel>"
    )
    let header = Code.firstFitting([["\(head) \(base) {"], [head, "  " + base, "{"]], depth: 1)
    let controls = ["count"] + commands.map(\.member)
    return Code.file(
      """
      \(Code.imports(["UIKit", "WeirUIKit", "WeirViewModels"]))

      \(Code.indent(header, by: 0))
        private let count = UILabel()
      \(Code.indent(buttons, by: 1))

        override func didMount(_ model: \(name)ViewModel) {
      \(Code.indent(controls.map { "binder.bind(model.\($0), to: \($0))" }, by: 2))
        }

        override func viewDidLoad() {
          super.viewDidLoad()
          title = "\(name.title)"
          let stack = UIStackView(arrangedSubviews: [\(controls.joined(separator: ", "))])
          stack.axis = .vertical
          stack.spacing = 16
          stack.translatesAutoresizingMaskIntoConstraints = false
          view.backgroundColor = .systemBackground
          view.addSubview(stack)
          NSLayoutConstraint.activate([
            stack.centerXAnchor.constraint(equalTo: view.centerXAnchor),
            stack.centerYAnchor.constraint(equalTo: view.centerYAnchor),
          ])
        }
      }
      """, needing: "UIKit")
  }
}
