/// A change to a file as it was read. Everything outside `bytes` stays as it is.
struct Edit {
  var file: SourceFile
  var bytes: Range<Int>
  var text: String
}

// New lines are given with two spaces a level, and take on the file's indentation and line ends.
extension SourceFile {
  /// Adds statements or members at the end of the braces that open at `open`.
  ///
  /// - Parameter indented: False for a switch, whose first case goes level with it.
  func append(_ lines: [String], toBlock open: Int, indented: Bool = true) -> [Edit] {
    let body = inside(open)
    let outer = indentation(at: open)
    let first = body.first.flatMap { tokens[$0].startsLine ? indentation(at: $0) : nil }
    let inner = first ?? outer + (indented ? indentationUnit : "")
    let close = body.upperBound
    if tokens[close].startsLine, let start = startOfLine(before: close) {
      return [insert(text(of: lines, at: inner).dropFirst(lineEnd.count) + lineEnd, at: start)]
    }
    let opening = first == nil && !body.isEmpty ? [breakLine(before: open + 1, to: inner)] : []
    return opening + [breakLine(before: close, adding: lines, at: inner, to: outer)]
  }

  /// Adds lines below the one on which the token ends, level with the token `peer`.
  func insert(_ lines: [String], after index: Int, like peer: Int) -> Edit {
    let indentation = indentation(at: peer)
    let last = self[index + 1] == ";" ? index + 1 : index
    guard let end = Lexer.endOfLine(from: tokens[last].bytes.upperBound, in: bytes) else {
      return breakLine(before: last + 1, adding: lines, at: indentation, to: indentation)
    }
    return insert(text(of: lines, at: indentation), at: end)
  }

  /// Adds lines directly in front of a token, level with it.
  func insert(_ lines: [String], before index: Int) -> Edit {
    let indentation = indentation(at: index)
    let text = lines.map { $0 + lineEnd + indentation }.joined()
    return insert(text, at: tokens[index].bytes.lowerBound)
  }

  /// Adds elements to the comma-separated list that opens at `open`, in the list's own layout.
  ///
  /// - Parameters:
  ///   - new: The lines of each element.
  ///   - peer: The element to put them after. By default, the last.
  func add(_ new: [[String]], toList open: Int, after peer: Range<Int>? = nil) -> [Edit] {
    let all = elements(in: inside(open))
    let inline = new.map { $0.map { $0.drop { $0 == " " } }.joined(separator: " ") }
    guard let peer = peer ?? all.last else {
      return [insert(inline.joined(separator: ", "), at: tokens[open].bytes.upperBound)]
    }
    let end = tokens[peer.upperBound - 1].bytes.upperBound
    let hasComma = self[peer.upperBound] == ","
    let last = hasComma ? peer.upperBound : peer.upperBound - 1
    let leader = all.last { $0.lowerBound <= peer.lowerBound && tokens[$0.lowerBound].startsLine }
    guard let leader = leader?.lowerBound else {
      return [insert(inline.map { ", " + $0 }.joined(), at: end)]
    }
    var lines = new.flatMap { $0.dropLast() + $0.suffix(1).map { $0 + "," } }
    let endsLine = Lexer.endOfLine(from: tokens[last].bytes.upperBound, in: bytes) != nil
    if endsLine, hasComma { return [insert(lines, after: last, like: leader)] }
    lines[lines.count - 1].removeLast()
    let rest =
      endsLine
      ? insert(lines, after: last, like: leader)
      : insert(text(of: lines, at: indentation(at: leader)), at: end)
    return [insert(",", at: end), rest]
  }

  /// Takes an element out of a list, with its comma and the comments above it.
  func remove(element: Range<Int>) -> Edit {
    let last = self[element.upperBound] == "," ? element.upperBound : element.upperBound - 1
    let start = tokens[element.lowerBound - 1].bytes.upperBound
    return Edit(file: self, bytes: start..<tokens[last].bytes.upperBound, text: "")
  }

  func insert(_ text: some StringProtocol, at offset: Int) -> Edit {
    Edit(file: self, bytes: offset..<offset, text: String(text))
  }

  /// The file's bytes after the edits. Those at one place keep their order.
  func applying(_ edits: [Edit]) -> [UInt8] {
    var result: [UInt8] = []
    var done = 0
    for edit in edits.sorted(by: { $0.bytes.lowerBound < $1.bytes.lowerBound }) {
      result += bytes[done..<max(done, edit.bytes.lowerBound)] + edit.text.utf8
      done = max(done, edit.bytes.upperBound)
    }
    return result + bytes[done...]
  }

  /// Moves a token to a line of its own, with any new lines above it.
  private func breakLine(
    before index: Int, adding lines: [String] = [], at inner: String = "", to indentation: String
  ) -> Edit {
    let end = tokens[index].bytes.lowerBound
    let start = bytes[..<end].lastIndex { !$0.isIndentation }.map { $0 + 1 } ?? end
    return Edit(
      file: self, bytes: start..<end, text: text(of: lines, at: inner) + lineEnd + indentation)
  }

  /// The lines, each with a line end in front of it.
  private func text(of lines: [String], at indentation: String) -> String {
    let (lineEnd, unit) = (lineEnd, indentationUnit)
    return lines.map { line in
      let code = line.drop { $0 == " " }
      let steps = String(repeating: unit, count: (line.count - code.count) / 2)
      return lineEnd + (code.isEmpty ? "" : indentation + steps + code)
    }.joined()
  }

  /// Where a token's line starts, if only indentation comes before it.
  private func startOfLine(before index: Int) -> Int? {
    let last = bytes[..<tokens[index].bytes.lowerBound].lastIndex { !$0.isIndentation }
    return last.flatMap { bytes[$0].isLineEnd ? $0 + 1 : nil }
  }

  private func indentation(at index: Int) -> String {
    let start = bytes[..<tokens[index].bytes.lowerBound].lastIndex(where: \.isLineEnd) ?? -1
    return String(decoding: bytes[(start + 1)...].prefix(while: \.isIndentation), as: UTF8.self)
  }

  private var indentationUnit: String {
    tokens.indices.lazy.filter { self.tokens[$0].startsLine }.map(indentation(at:))
      .first { !$0.isEmpty } ?? "  "
  }

  var lineEnd: String {
    guard let index = bytes.firstIndex(where: \.isLineEnd), bytes[index] == 0x0D else {
      return "\n"
    }
    return bytes.dropFirst(index + 1).first == 0x0A ? "\r\n" : "\r"
  }
}
