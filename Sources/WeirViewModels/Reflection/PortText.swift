import Foundation
import Weir

/// A value as a screen would show it: text without quotes, and nothing for nil.
package func displayText(of value: Any) -> String {
  if let optional = value as? any AnyOptional { return optional.wrapped.map(displayText) ?? "" }
  return value as? String ?? (value as? DisplayText)?.string ?? summarizeValue(value)
}

/// The item's own description, or else its first text property other than its id.
@MainActor
func defaultRowText<Item>(of item: Item) -> String {
  if let item = item as? any CustomStringConvertible { return item.description }
  let texts = Mirror(reflecting: item).children.lazy.filter { $0.label != "id" }
  return texts.compactMap { $0.value as? String ?? ($0.value as? DisplayText)?.string }.first
    ?? displayText(of: item)
}

/// Reads a value from text that someone typed at a console or wrote in a test.
///
/// Strings are taken as they are. Switches, case names and blank optionals ignore letter case and
/// surrounding space. Any other Decodable type is read as JSON.
package func parseText<Value>(_ text: String, as type: Value.Type) throws(ConversionError) -> Value
{
  if type == String.self, let text = text as? Value { return text }
  if type == Void.self, text.isEmpty, let nothing = () as? Value { return nothing }
  if let type = type as? any TextWrapper.Type, let value = try type.init(wrapping: text) as? Value {
    return value
  }
  let word = text.trimmingCharacters(in: .whitespacesAndNewlines)
  var hint = "a value of type \(type)"
  var parsed: Any?
  if type == Void.self {
    (parsed, hint) = (word.isEmpty ? () : nil, "wanted: this takes no argument")
  } else if type == Bool.self {
    let words = ["true": true, "on": true, "yes": true, "false": false, "off": false, "no": false]
    (parsed, hint) = (words[word.lowercased()], "on or off")
  } else if type is any CaseIterable.Type {
    hint = "one of " + namedCases(of: type).map(\.name).joined(separator: ", ")
  } else if let type = type as? any LosslessStringConvertible.Type {
    parsed = type.init(word)
  } else if let type = type as? any Decodable.Type {
    let decoder = JSONDecoder()
    decoder.dateDecodingStrategy = .iso8601
    parsed =
      (try? decoder.decode(type, from: Data(word.utf8)))
      ?? (try? decoder.decode(type, from: JSONEncoder().encode(word)))
  } else if namedCases(of: type).isEmpty {
    throw ConversionError("A value of type \(type) cannot be typed. Make it Decodable.")
  }
  if parsed == nil {
    // A case is printed with a leading dot, so it may be typed with one.
    let (named, name) = (namedCases(of: type), word.trimmingPrefix("."))
    let match =
      named.first { $0.name == name } ?? named.first { $0.name.lowercased() == name.lowercased() }
    parsed = match?.value
  }
  guard let parsed, let value = parsed as? Value else {
    throw ConversionError("'\(text)' is not \(hint).")
  }
  return value
}

/// A type's `allCases`, or else those of an enum's cases that have no payload.
package func namedCases<Value>(of type: Value.Type) -> [(name: String, value: Any)] {
  if let cases = (type as? any CaseIterable.Type)?.erasedCases {
    return cases.map { (String(describing: $0), $0) }
  }
  return enumCases(of: type).compactMap { name, value in value.map { (name, $0) } }
}

extension CaseIterable {
  fileprivate static var erasedCases: [Any] { Array(allCases) }
}

private protocol AnyOptional {
  var wrapped: Any? { get }
}

/// A type that is typed as the value inside it is.
private protocol TextWrapper {
  init(wrapping text: String) throws(ConversionError)
}

extension Optional: AnyOptional, TextWrapper {
  fileprivate var wrapped: Any? { map { $0 } }

  fileprivate init(wrapping text: String) throws(ConversionError) {
    self = text.allSatisfy(\.isWhitespace) ? .none : .some(try parseText(text, as: Wrapped.self))
  }
}

extension Secret: TextWrapper {
  fileprivate init(wrapping text: String) throws(ConversionError) {
    guard let value = try? parseText(text, as: Value.self) else {
      throw ConversionError("That is not a value of type \(Value.self).")
    }
    self.init(value)
  }
}
