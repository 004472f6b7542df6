/// One thing that `weir` does: its spelling, its help and its work.
struct Command: Sendable {
  /// The words after `weir`, such as "add module".
  var name: String
  var summary: String
  /// The value that needs no flag. Its `aliases` can still give it one.
  var operand: Option?
  var options: [Option]
  var examples: [String]
  var run: @Sendable (Arguments, Terminal) throws -> Void

  var help: [String] {
    let required = options.filter(\.isRequired).map(\.usage)
    let usage = ["weir", name] + (operand.map { [$0.name] } ?? []) + required + ["[options]"]
    let rows = ([operand].compactMap(\.self) + options + [.help]).map { option in
      let also = option.aliases.isEmpty ? "" : " Also \(option.aliases.joined(separator: ", "))."
      return (option.usage, option.help + also)
    }
    return [summary, "", "Usage: " + usage.joined(separator: " "), ""] + Self.table(rows)
      + ["", "Examples:"] + examples.map { "  " + $0 }
  }

  static func table(_ rows: [(String, String)]) -> [String] {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  " + $0 + String(repeating: " ", count: width - $0.count + 2) + $1 }
  }
}

/// A flag, a flag with a value, or an operand.
struct Option: Hashable, Sendable {
  var name: String
  /// What help calls the value. Nil for a flag that takes none.
  var value: String?
  var help: String
  var aliases: [String] = []
  var isRequired = false

  var usage: String { value.map { "\(name) \($0)" } ?? name }

  static let help = Option(name: "--help", help: "Show this help.", aliases: ["-h"])
  static let dryRun = Option(name: "--dry-run", help: "Show a diff and write nothing.")
  static let project = Option(
    name: "--path", value: "DIR", help: "Any folder in the project (default: this one).",
    aliases: ["--project_path"])
  static let module = Option(
    name: "--module", value: "M", help: "The module to add it to.", aliases: ["--module_name"],
    isRequired: true)
}
