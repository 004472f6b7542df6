import Foundation

extension Option {
  fileprivate static let screenName = Option(
    name: "NAME", help: "Such as Receipt or 'phone entry'.")
  fileprivate static let flowName = Option(name: "NAME", help: "Such as Checkout.")
  fileprivate static let screens = Option(
    name: "--screens", value: "A,B,C", help: "In order. Those that do not exist yet are made.",
    isRequired: true)
}

extension Command {
  static let addScreen = Command(
    name: "add screen",
    summary: "Add a feature, its view model, its view and its test to a module.",
    operand: .screenName, options: [.module, .project, .dryRun],
    examples: ["weir add screen Receipt --module Cart"]
  ) { arguments, terminal in
    let name = try Name(type: arguments[required: .screenName], for: "a screen")
    let project = try Project.find(arguments, terminal)
    let module = try project.module(arguments[required: .module])
    if try project.declarations(in: module).features.contains(name.description) {
      return terminal.say(["\(module.name) already has the screen \(name). Nothing changed."])
    }
    try project.plan(screens: [name], in: module).carryOut(
      in: terminal, dryRun: arguments.has(.dryRun))
    terminal.say(["Show it with a @Slot and a Child(..., shown: .push), or from a flow."])
  }

  static let addFlow = Command(
    name: "add flow", summary: "Add a flow that shows screens in turn, and its test.",
    operand: .flowName, options: [.module, .screens, .project, .dryRun],
    examples: ["weir add flow Checkout --module Cart --screens Address,Payment,Review"]
  ) { arguments, terminal in
    let flow = try FlowTemplate(
      name: Name(arguments[required: .flowName], for: "a flow"),
      screens: Name.list(arguments[required: .screens]) { try Name(type: $0, for: "a screen") })
    let project = try Project.find(arguments, terminal)
    let module = try project.module(arguments[required: .module])
    let declarations = try project.declarations(in: module)
    let features = try project.features(in: module)
    let missing = flow.screens.filter { !declarations.features.contains($0.description) }
    if let old = try declarations.declaration(of: flow.type.description) {
      let shown = old.file.inside(old.open).filter {
        old.file[$0 - 2] == "show" && old.file[$0 - 1] == "("
      }
      guard shown.map({ old.file[$0] }) == flow.screens.map(\.description) else {
        throw Failure(
          "\(old.file.place(of: old.keyword)): \(flow.type) already exists, with other screens.")
      }
      return terminal.say(["\(module.name) already has \(flow.type). Nothing changed."])
    }
    try project.checkIsFree([flow.type], in: module, besides: flow.screens)

    var plan = try project.plan(screens: missing, in: module)
    let steps =
      flow.source.components(separatedBy: "\n") + ["In the module's update:"] + flow.branch
    plan.edits += try Failure.orByHand(steps) {
      for screen in features where flow.screens.contains(Name(existing: screen.name)) {
        guard try screen.required("Action").cases.contains(where: { $0.name == "doneTapped" }),
          try declarations.nested("Output", in: screen.name) != nil
        else {
          throw Failure(
            "\(screen.name) has no doneTapped and Output, so it is unclear how it ends.")
        }
      }
      let owner = try project.feature(in: module)
      let start = try NewCase(flow.action)
      if let action = try declarations.nested("Action", in: owner.name),
        try start.isDeclared(in: action)
      {
        throw Failure("\(action.name) already has '\(flow.action)'.")
      }
      return try owner.add(start, to: .action, branch: flow.branch)
    }
    plan.create(["\(flow.type).swift": flow.source], in: module.folder(in: project.folder))
    let tests = try project.testFolder(of: module)
    plan.create(["\(flow.type)Tests.swift": flow.test(module: module.name)], in: tests)
    try plan.carryOut(in: terminal, dryRun: arguments.has(.dryRun))
    terminal.say(["The action \(flow.action) starts it. In the console: send \(flow.action)"])
  }
}

extension Project {
  /// Plans new screens: their files, their tests, and their lines in the module's tables.
  fileprivate func plan(screens: [Name], in module: Target) throws -> Plan {
    var plan = Plan(in: folder)
    let tests = try testFolder(of: module)
    let steps = Table.allCases.map { table in
      "In the module's \(table.type), if any: "
        + screens.flatMap(table.entry(for:)).joined(separator: " ")
    }
    let tables = try Failure.orByHand(steps) { try self.tables(in: module) }
    for name in screens {
      let screen = ScreenTemplate(name: name, module: module.name, tables: tables)
      try checkIsFree(screen.types, in: module, besides: screens.filter { $0 != name })
      plan.create(screen.sources, in: module.folder(in: folder))
      plan.create(screen.tests, in: tests)
    }
    for table in tables where !screens.isEmpty {
      guard let (file, open) = try declarations(in: module).block(of: table) else { continue }
      plan.edits += file.append(screens.flatMap(table.entry(for:)), toBlock: open)
    }
    return plan
  }

  /// Swift refuses two types with one name in a module, and two files with one name too.
  fileprivate func checkIsFree(_ names: [Name], in module: Target, besides others: [Name]) throws {
    let visible = try ([module] + module.dependencies.compactMap(target)).flatMap {
      try declarations(in: $0).typeNames
    }
    let files = try (module.folder(in: folder).files + testFolder(of: module).files)
      .map { $0.deletingPathExtension().lastPathComponent }
    // A new type would take over any mention of its name, such as SwiftUI's `List`.
    let words = Set(try declarations(in: module).files.flatMap { $0.tokens.map(\.name) })
    for name in names {
      try name.checkIsFree(among: [
        ("a type", visible + others.map(\.description)), ("a file", files),
      ])
      try Name(existing: "\(name)Tests").checkIsFree(among: [("a file", files)])
      guard !words.contains(name.description) else {
        throw Failure(
          "\(module.name) already uses the name '\(name)' for something else. Nothing changed.")
      }
    }
  }

  fileprivate func testFolder(of module: Target) throws -> URL {
    let users = targets.filter { $0.kind == .test && $0.dependencies.contains(module.name) }
    guard
      let tests = users.first(where: { $0.name == module.name + "Tests" })
        ?? (users.count == 1 ? users[0] : nil)
    else {
      throw Failure(
        "\(module.name) has no test target of its own. Add \(module.name)Tests to Package.swift first."
      )
    }
    return tests.folder(in: folder)
  }
}
