extension Command {
  static let check = Command(
    name: "check", summary: "Fail if a module uses another module, or Core uses any.",
    options: [.project], examples: ["weir check", "weir check --path \"$SRCROOT\""]
  ) { arguments, terminal in
    let project = try Project.find(arguments, terminal)
    let errors = try project.boundaryErrors()
    guard errors.isEmpty else {
      terminal.complain(errors)
      throw Failure(
        "\(errors.count) \(errors.count == 1 ? "error" : "errors"). "
          + "Move what is shared to Core, or send an output and let the root pass it on.")
    }
    let count = try project.modules().count
    terminal.say(["\(count) \(count == 1 ? "module" : "modules"), and none uses another."])
  }

  static let graph = Command(
    name: "graph", summary: "Print the modules and what they depend on, as Mermaid.",
    options: [.project], examples: ["weir graph > modules.mmd"]
  ) { arguments, terminal in
    let targets = try Project.find(arguments, terminal).targets.filter { $0.kind == .library }
    // Mermaid gives some words and most punctuation a meaning, so such a name becomes a label.
    var nodes: [String: String] = [:]
    for (index, name) in targets.map(\.name).enumerated() {
      let isPlain =
        name.first?.isUppercase == true && name.allSatisfy { $0.isASCII && $0.isIdentifierPart }
      let label = name.unicodeScalars.map {
        $0.properties.isXIDContinue ? "\($0)" : "#\($0.value);"
      }
      nodes[name] = isPlain ? name : "target\(index)[\"\(label.joined())\"]"
    }
    let used = Set(targets.flatMap(\.dependencies))
    let lines = targets.flatMap { target in
      let node = nodes[target.name, default: ""]
      let edges = target.dependencies.compactMap { nodes[$0] }.map { "  \(node) --> \($0)" }
      return edges.isEmpty && !used.contains(target.name) ? ["  \(node)"] : edges
    }
    terminal.say(["graph TD"] + lines)
  }
}

extension Project {
  /// A `file:line: error:` line for each use of a module, or of the root, from below the root.
  fileprivate func boundaryErrors() throws -> [String] {
    let modules = try modules().map(\.name)
    let root = try root()?.name
    let forbidden = Set(modules + [root].compactMap(\.self))
    // A library that a module builds on is held to Core's rule, or it would be a way round it.
    var bound: Set<String> = []
    var pending = modules + [Self.core]
    let byName = Dictionary(targets.map { ($0.name, $0) }) { first, _ in first }
    while let name = pending.popLast() {
      if name != root, bound.insert(name).inserted { pending += byName[name]?.dependencies ?? [] }
    }
    return try targets.filter { bound.contains($0.name) }.flatMap { target in
      func error(_ verb: String, _ other: String, at place: @autoclosure () -> String) -> String? {
        guard other != target.name, forbidden.contains(other) else { return nil }
        let rule = other == root ? "the root" : "a module. Only the root may"
        return "\(place()): error: \(target.name) \(verb) \(other), which is \(rule)."
      }
      let declared = target.dependencies.compactMap {
        error("depends on", $0, at: manifest.place(ofDependency: $0, of: target.name))
      }
      let imported = try declarations(in: target).files.flatMap { file in
        file.imports.compactMap {
          error("imports", $0.module, at: file.place(of: $0.tokens.upperBound - 1))
        }
      }
      return declared + imported
    }
  }
}
