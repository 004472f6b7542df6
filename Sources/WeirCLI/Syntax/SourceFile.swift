import Foundation

/// A Swift file as it was read, and its tokens. Token ranges elsewhere index into `tokens`.
final class SourceFile: Sendable {
  let url: URL
  let bytes: [UInt8]
  let tokens: [Token]

  init(_ bytes: [UInt8], at url: URL) throws {
    self.url = url
    self.bytes = bytes
    do {
      tokens = try Lexer.tokens(of: bytes)
    } catch {
      let place = Self.place(of: error.offset, in: bytes, at: url)
      throw Failure("\(place): this does not parse as Swift: \(error.reason).")
    }
  }

  convenience init(contentsOf url: URL) throws {
    try self.init([UInt8](url.contents()), at: url)
  }

  /// A token's text, or nothing past either end.
  subscript(index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

  /// The tokens run together, without the gaps between them.
  func text(_ range: Range<Int>) -> String { tokens[range].map(\.text).joined() }

  /// The tokens as they were written.
  func source(_ range: Range<Int>) -> String {
    guard let first = tokens[range].first, let last = tokens[range].last else { return "" }
    return String(decoding: bytes[first.bytes.lowerBound..<last.bytes.upperBound], as: UTF8.self)
  }

  /// `path:line`, as compilers write it.
  func place(of index: Int) -> String {
    Self.place(of: tokens[index].bytes.lowerBound, in: bytes, at: url)
  }

  /// Whether the token is this keyword, and not a member or a label that is spelled like it.
  func isKeyword(_ keyword: String, at index: Int) -> Bool {
    self[index] == keyword && self[index - 1] != "." && self[index + 1] != ":"
  }

  /// The tokens between a bracket and its partner.
  func inside(_ open: Int) -> Range<Int> { open + 1..<(tokens[open].partner ?? open + 1) }

  /// The tokens of `range` that are in none of its brackets. An opening bracket stands for its pair.
  func outermost(in range: Range<Int>) -> [Int] {
    var result: [Int] = []
    var index = range.lowerBound
    while index < range.upperBound {
      result.append(index)
      index = max(index, tokens[index].partner ?? index) + 1
    }
    return result
  }

  /// The comma-separated parts of `range`.
  ///
  /// - Parameter ofTypes: Whether `<` and `>` are brackets.
  func elements(in range: Range<Int>, ofTypes: Bool = false) -> [Range<Int>] {
    var result: [Range<Int>] = []
    var (start, angles) = (range.lowerBound, 0)
    for index in outermost(in: range) {
      switch self[index] {
      case "<" where ofTypes: angles += 1
      case ">" where ofTypes: angles -= 1
      case "," where angles <= 0:
        result.append(start..<index)
        start = index + 1
      default: break
      }
    }
    return (result + [start..<range.upperBound]).filter { !$0.isEmpty }
  }

  /// The value of a labelled argument in the call whose parenthesis is `open`.
  func argument(_ label: String, ofCall open: Int) -> Range<Int>? {
    elements(in: inside(open)).first {
      self[$0.lowerBound] == label && self[$0.lowerBound + 1] == ":"
    }?
    .dropFirst(2)
  }

  /// The value of a labelled argument, if it is one plain string literal.
  func string(_ label: String, ofCall open: Int) -> String? {
    argument(label, ofCall: open).flatMap { $0.count == 1 ? tokens[$0.lowerBound].string : nil }
  }

  /// The opening bracket, if `range` is exactly one array literal.
  func array(_ range: Range<Int>) -> Int? {
    self[range.lowerBound] == "[" && tokens[range.lowerBound].partner == range.last
      ? range.lowerBound : nil
  }

  private static func place(of offset: Int, in bytes: [UInt8], at url: URL) -> String {
    let ends = bytes.indices.prefix(offset).count { index in
      bytes[index] == 0x0D || (bytes[index] == 0x0A && (index == 0 || bytes[index - 1] != 0x0D))
    }
    return "\(url.path):\(ends + 1)"
  }
}
