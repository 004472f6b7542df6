import Foundation
import Weir
import WeirViewModels

/// A type, as a key and as a test would spell it. It is stored as that spelling.
struct TypeName: Hashable, Codable {
  @MainActor private static var known: TypeTable<TypeName> = TypeTable()

  /// The name with its enclosing types and generic arguments, but no module.
  let code: String
  let key: Key

  @MainActor
  init(_ type: Any.Type) {
    if let known = Self.known[type] {
      self = known
      return
    }
    self.init(
      code: String(reflecting: type)
        .replacing(/\(unknown context at \$\w+\)\.|\(extension in \w+\):/, with: "")
        .replacing(/(^|[<(\[ ])\w+\./) { $0.1 })
    Self.known[type] = self
  }

  private init(code: String) { (self.code, key) = (code, Key(code)) }

  init(from decoder: any Decoder) throws { self.init(code: try String(from: decoder)) }
  func encode(to encoder: any Encoder) throws { try code.encode(to: encoder) }

  static func == (left: Self, right: Self) -> Bool {
    left.key == right.key && left.code == right.code
  }
  func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

/// A value as Swift source, if it is made of literals, dates and enums' cases alone.
func sourceCode(for value: Any) -> String? {
  let mirror = Mirror(reflecting: value)
  func list(_ mirror: Mirror) -> String? {
    let parts = mirror.children.compactMap { label, value in
      sourceCode(for: value).map { (label?.hasPrefix(".") == false ? "\(label ?? ""): " : "") + $0 }
    }
    return parts.count == mirror.children.count ? parts.joined(separator: ", ") : nil
  }
  switch mirror.displayStyle {
  case .optional:
    guard let wrapped = mirror.children.first else { return "nil" }
    // Left bare, these would be read as the optional's own cases.
    return sourceCode(for: wrapped.value).map {
      ["nil", ".none", ".some"].contains($0.prefix { $0 != "(" }) ? ".some(\($0))" : $0
    }
  case .enum:
    guard let payload = mirror.children.first?.value else { return ".\(caseName(of: value))" }
    let inner = Mirror(reflecting: payload)
    let code = inner.displayStyle == .tuple ? list(inner) : sourceCode(for: payload)
    return code.map { ".\(caseName(of: value))(\($0))" }
  case .collection: return value is any AnyArray ? list(mirror).map { "[\($0)]" } : nil
  default:
    if let text = value as? String { return text.quoted }
    if let date = value as? Date {
      return "Date(timeIntervalSince1970: \(date.timeIntervalSince1970))"
    }
    if let number = value as? Decimal { return "Decimal(string: \"\(number)\")!" }
    if let number = value as? any BinaryFloatingPoint {
      return ["inf": ".infinity", "-inf": "-.infinity", "nan": ".nan"]["\(number)"] ?? "\(number)"
    }
    return value is Bool || value is any BinaryInteger ? "\(value)" : nil
  }
}

/// The value of a type that a text is read as, as Swift source.
func sourceCode(reading text: String, as type: Any.Type) -> String? {
  func code<Value>(_ type: Value.Type) -> String? {
    try? sourceCode(for: parseText(text, as: type))
  }
  return _openExistential(type, do: code)
}

private protocol AnyArray {}

extension Array: AnyArray {}

extension Duration {
  /// The duration as Swift source, rounded up to a millisecond.
  var code: String {
    let milliseconds = wholeMilliseconds
    return milliseconds.isMultiple(of: 1_000) && milliseconds > 0
      ? ".seconds(\(milliseconds / 1_000))" : ".milliseconds(\(milliseconds))"
  }
}

extension String {
  /// The text as a Swift literal, on one line and with nothing in it that a terminal would obey.
  var quoted: String {
    // Most texts are printable ASCII with no quote or backslash, and `debugDescription` is slow.
    let isPlain = utf8.allSatisfy {
      (0x20..<0x7F).contains($0) && $0 != 0x22 && $0 != 0x27 && $0 != 0x5C
    }
    return isPlain ? "\"" + self + "\"" : debugDescription.withVisibleControls
  }
}

extension [String] {
  /// The texts as a Swift literal.
  var quoted: String { "[\(map(\.quoted).joined(separator: ", "))]" }
}
