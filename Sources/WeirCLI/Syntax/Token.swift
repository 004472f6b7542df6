/// One token of Swift source. Comments and white space are the gaps between tokens.
struct Token {
  enum Kind {
    /// An identifier, a keyword, a number or a `#directive`.
    case word
    /// A whole string or regex literal, interpolations included.
    case literal
    /// One character of punctuation, or `->`.
    case symbol
  }

  var kind: Kind
  var text: String
  var bytes: Range<Int>
  /// Whether a line ends between this token and the one before.
  var startsLine: Bool
  /// For a bracket, the index of its other half.
  var partner: Int?
  /// The index of the innermost `#if`, `#elseif` or `#else` that this token is under.
  var condition: Int?

  /// The identifier without its backticks.
  var name: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }

  /// The value of a one-line string literal that has no escapes.
  var string: String? {
    guard text.hasPrefix("\""), !text.hasPrefix("\"\"\""), !text.contains("\\") else { return nil }
    return String(text.dropFirst().dropLast())
  }
}
