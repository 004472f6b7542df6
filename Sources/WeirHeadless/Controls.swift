import Foundation
import Weir
import WeirViewModels

extension ViewModel {
  /// Taps what `target` names, and returns the command that it triggered, if it was one.
  ///
  /// In order, `target` is tried as a command's name or label, or a switch's name; a row's number;
  /// a row's whole text; a row's number and one of that row's commands; a command and its argument;
  /// and whole words from one row's text.
  @discardableResult
  package func tap(_ target: String) throws(Mistake) -> (any AnyCommand)? {
    try Controls(flatPorts).tap(target)
  }

  /// Replaces the text of a field. `3.name` is the field `name` of row 3.
  package func type(_ text: String, into field: String) throws(Mistake) {
    try Controls(flatPorts).type(text, into: field)
  }
}

/// What can be operated on a screen or in a row.
@MainActor
package struct Controls {
  package private(set) var commands: [(name: String, command: any AnyCommand)] = []
  package private(set) var fields: [(name: String, field: any AnyFieldPort)] = []
  private var lists: [any AnyRowsPort] = []

  package init(_ ports: [(name: String, port: AnyPort)]) {
    for (name, port) in ports {
      switch port {
      case .command(let command): commands.append((name, command))
      case .field(let field): fields.append((name, field))
      case .rows(let list): lists.append(list)
      case .value, .event, .model: break
      }
    }
  }

  fileprivate func tap(_ target: String) throws(Mistake) -> (any AnyCommand)? {
    if let command = command(named: target) { return try trigger(command, named: target) }
    if let field = field(named: target), let isOn = field.anyValue as? Bool {
      try type("\(!isOn)", into: target)
      return nil
    }
    let wanted = target.folded
    if let row = row(numbered: target) { return try select(row) }
    if let row = try onlyRow(target, where: { $0.folded == wanted }) { return try select(row) }
    if Int(target) != nil {
      let count = lists.reduce(0) { $0 + $1.rowCount }
      let hint = count > 0 ? "The rows are 1 to \(count)." : "This screen has none." + offer
      throw Mistake("There is no row \(target). \(hint)")
    }

    let (word, rest) = target.firstWord
    let inRow = row(numbered: word).map { Controls($0.ports) }
    if let command = inRow?.command(named: rest) { return try trigger(command, named: rest) }
    if let command = command(named: word), command.argumentType != Void.self {
      return try trigger(command, named: word, argument: rest)
    }
    let words = wanted.words
    if !words.isEmpty, let row = try onlyRow(target, where: { $0.folded.words.contains(words) }) {
      return try select(row)
    }
    if let inRow { return try inRow.tap(rest) }
    let texts = lists.flatMap { $0.rows(in: 0..<1_000).map(\.text) }
    throw Mistake(no: "command or row", named: target, among: commands.map(\.name) + texts)
  }

  fileprivate func type(_ text: String, into name: String) throws(Mistake) {
    guard let field = field(named: name) else {
      let path = name.split(separator: ".", maxSplits: 1).map(String.init)
      if path.count == 2, let row = row(numbered: path[0]) {
        return try Controls(row.ports).type(text, into: path[1])
      }
      throw Mistake(no: "field", named: name, among: fields.map(\.name))
    }
    do { try field.setText(text) } catch { throw Mistake(error.description) }
  }

  private var offer: String {
    commands.first(where: \.command.isEnabled).map { " Did you mean '\($0.name)'?" } ?? ""
  }

  private func command(named name: String) -> (any AnyCommand)? {
    let loose = name.asName
    return
      (commands.first { $0.name == name } ?? commands.first { $0.name.asName == loose }
      ?? commands.first { $0.command.label.asName == loose })?.command
  }

  private func field(named name: String) -> (any AnyFieldPort)? {
    (fields.first { $0.name == name } ?? fields.first { $0.name.asName == name.asName })?.field
  }

  private func trigger(_ command: any AnyCommand, named name: String, argument: String = "")
    throws(Mistake) -> any AnyCommand
  {
    guard command.isEnabled else {
      let enabled = commands.filter(\.command.isEnabled).map(\.name).joined(separator: ", ")
      throw Mistake(
        "'\(name.clipped)' is \(command.isRunning ? "still running" : "disabled")."
          + (enabled.isEmpty ? "" : " Enabled here: \(enabled)."))
    }
    do { try command.trigger(text: argument) } catch { throw Mistake(error.description) }
    return command
  }

  private func select(_ row: AnyRow) throws(Mistake) -> any AnyCommand {
    guard let select = row.select else {
      let names = Controls(row.ports).commands.map(\.name).joined(separator: ", ")
      throw Mistake(
        "The rows here cannot be chosen. "
          + (names.isEmpty ? "Send an action instead." : "Follow the number with one of: \(names).")
      )
    }
    return try trigger(select, named: row.text)
  }

  private func row(numbered text: String) -> AnyRow? {
    guard var number = Int(text), number > 0 else { return nil }
    for list in lists {
      if number <= list.rowCount { return list.rows(in: number - 1..<number).first }
      number -= list.rowCount
    }
    return nil
  }

  private func onlyRow(_ target: String, where matches: (String) -> Bool) throws(Mistake) -> AnyRow?
  {
    var numbers: [Int] = []
    var first = 1
    for list in lists {
      numbers += list.numbers(where: matches).map { first + $0 }
      first += list.rowCount
    }
    guard numbers.count > 1 else { return numbers.first.flatMap { row(numbered: "\($0)") } }
    let named = numbers.prefix(5).map { "\($0) (\(row(numbered: "\($0)")?.text.clipped ?? ""))" }
    throw Mistake(
      "'\(target.clipped)' fits \(numbers.count) rows: \(named.joined(separator: ", "))"
        + (numbers.count > 5 ? " and more" : "") + ". Tap one by its number.")
  }
}

extension String {
  /// The text up to the first space, and the rest with no spaces around it.
  package var firstWord: (word: String, rest: String) {
    let word = prefix { !$0.isWhitespace }
    return (String(word), self[word.endIndex...].trimmingCharacters(in: .whitespaces))
  }

  fileprivate var folded: String {
    utf8.allSatisfy { $0 < 0x80 }
      ? lowercased() : folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
  }

  fileprivate var words: [Substring] { split { !$0.isLetter && !$0.isNumber } }
}
