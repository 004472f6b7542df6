/// Lays out generated Swift as `swift format` would.
enum Code {
  static let width = 100

  static func imports(_ modules: [String]) -> String {
    modules.sorted().map { "import \($0)" }.joined(separator: "\n")
  }

  /// Imports a module for its tests. A type that another import has too is named, so that it wins.
  static func testableImports(of module: String, using types: [Name]) -> String {
    let shared = types.map(\.description).filter(ReservedNames.isAmbiguousInTests).sorted()
    let paths = [module] + shared.map { "struct \(module).\($0)" }
    return paths.map { "@testable import \($0)" }.joined(separator: "\n")
  }

  static func indent(_ lines: [String], by levels: Int) -> String {
    lines.map { $0.isEmpty ? "" : String(repeating: "  ", count: levels) + $0 }
      .joined(separator: "\n")
  }

  /// The first layout whose lines all fit at some depth of indentation, or else the last.
  static func firstFitting(_ layouts: [[String]], depth: Int) -> [String] {
    layouts.first { $0.allSatisfy { $0.count + 2 * depth <= width } } ?? layouts[layouts.count - 1]
  }

  /// A whole file, compiled only where `framework` can be imported.
  static func file(_ code: String, needing framework: String? = nil) -> String {
    guard let framework else { return code + "\n" }
    let lines = code.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
    return "#if canImport(\(framework))\n\(indent(lines, by: 1))\n#endif\n"
  }

  /// A call in one of the manifest's lists, on as few lines as fit.
  static func call(
    _ head: String, _ arguments: [String], list: (label: String, items: [String])? = nil
  ) -> [String] {
    let room = width - 5
    let all =
      arguments + (list.map { ["\($0.label): [\($0.items.joined(separator: ", "))]"] } ?? [])
    let joined = all.joined(separator: ", ") + ")"
    if head.count + 1 + joined.count <= room { return ["\(head)(\(joined)"] }
    if joined.count + 2 <= room { return ["\(head)(", "  " + joined] }
    guard let list, let last = all.last, last.count + 3 > room else {
      return ["\(head)("] + all.dropLast().map { "  \($0)," } + all.suffix(1).map { "  \($0))" }
    }
    return ["\(head)("] + arguments.map { "  \($0)," } + ["  \(list.label): ["]
      + list.items.map { "    \($0)," } + ["  ])"]
  }

  /// The elements of one of the manifest's lists.
  static func list(_ elements: [[String]]) -> String {
    indent(elements.flatMap { $0.dropLast() + $0.suffix(1).map { $0 + "," } }, by: 2)
  }
}
