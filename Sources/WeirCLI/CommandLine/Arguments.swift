/// What the command line gave for each of a command's options.
struct Arguments {
  private var values: [Option: String] = [:]

  init(_ words: some Sequence<String>, for command: Command) throws {
    var rest = Array(words)[...]
    var flagsEnded = false
    while let word = rest.popFirst() {
      if word == "--", !flagsEnded {
        flagsEnded = true
      } else if word.hasPrefix("-"), !flagsEnded {
        try readFlag(word, from: &rest, for: command)
      } else if let operand = command.operand, values[operand] == nil {
        values[operand] = word
      } else {
        throw Failure.usage("unexpected argument '\(word)'. Put quotes round a value with spaces.")
      }
    }
    let required = [command.operand].compactMap(\.self) + command.options.filter(\.isRequired)
    if let missing = required.first(where: { values[$0] == nil }) {
      throw Failure.usage("'\(command.name)' needs \(missing.usage).")
    }
  }

  subscript(option: Option) -> String? { values[option] }

  /// The value of an operand or a required option, whose presence was checked on parsing.
  subscript(required option: Option) -> String { values[option, default: ""] }

  func has(_ option: Option) -> Bool { values[option] != nil }

  /// The one of `choices` that `text` names, in any letter case.
  static func choice<Value>(
    _ text: String, of choices: KeyValuePairs<String, Value>, for option: Option
  ) throws -> Value {
    if let match = choices.first(where: { $0.key == text.lowercased() }) { return match.value }
    let hint = text.suggestion(from: choices.map(\.key))
    throw Failure.usage("\(option.name) takes \(option.value ?? ""), not '\(text)'.\(hint)")
  }

  private mutating func readFlag(
    _ word: String, from rest: inout ArraySlice<String>, for command: Command
  ) throws {
    let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
    let flag = String(parts[0])
    let known = command.options + [command.operand].compactMap(\.self)
    guard let option = known.first(where: { $0.name == flag || $0.aliases.contains(flag) }) else {
      let hint = flag.suggestion(from: command.options.map(\.name) + known.flatMap(\.aliases))
      throw Failure.usage("'\(command.name)' has no option '\(flag)'.\(hint)")
    }
    guard values[option] == nil else { throw Failure.usage("\(option.name) is given twice.") }
    guard option.value != nil || option == command.operand else {
      guard parts.count == 1 else { throw Failure.usage("\(flag) takes no value.") }
      values[option] = ""
      return
    }
    let next = rest.first?.hasPrefix("--") == false && parts.count == 1 ? rest.popFirst() : nil
    guard let value = parts.count == 2 ? String(parts[1]) : next, !value.isEmpty else {
      throw Failure.usage("\(flag) needs a value.")
    }
    values[option] = value
  }
}
