import Foundation

/// A value on one line, spelled much as in source, and the same in every process.
///
/// Sets and dictionaries are sorted and secrets are hidden. Whatever lies past 8 levels, 20
/// elements, 200 characters of a string or about 1,000 in all is left out, with an ellipsis.
package func describeValue(_ value: Any) -> String {
  var writer = ValueWriter()
  writer.write(value, depth: 0)
  return writer.text
}

/// Like ``describeValue(_:)``, but Weir's own values, at any depth, leave out their bookkeeping.
///
/// So two values that differ may read the same.
package func summarizeValue(_ value: Any) -> String {
  var writer = ValueWriter()
  writer.summarizes = true
  writer.write(value, depth: 0)
  return writer.text
}

/// The `description` of a struct that has properties, unless making it reads a secret.
package func ownDescription(of value: Any) -> String? {
  switch ValueShape(value) {
  case .optional(let wrapped): return wrapped.flatMap(ownDescription)
  case .record where objectIdentity(of: value) == nil:
    var text: String?
    let readsSecret = SecretReadDetector.readsSecret {
      text = (value as? any CustomStringConvertible)?.description
    }
    return readsSecret ? nil : text
  default: return nil
  }
}

/// Sorts by the keys' own order if they have one, and else by their descriptions.
func sortedForDisplay<Item>(_ items: [Item], depth: Int = 0, by key: (Item) -> Any) -> [Item] {
  func natural<Key: Comparable>(_: Key) -> [Item]? {
    let keyed = items.compactMap { item in (key(item) as? Key).map { ($0, item) } }
    return keyed.count == items.count ? keyed.sorted { $0.0 < $1.0 }.map(\.1) : nil
  }
  if let first = items.first.map(key) as? any Comparable, let sorted = natural(first) {
    return sorted
  }
  let described = items.map { item in
    var writer = ValueWriter()
    writer.write(key(item), depth: depth)
    return (writer.text, item)
  }
  return described.sorted { $0.0 < $1.0 }.map(\.1)
}

/// The identity of a class instance. Other values have none.
func objectIdentity(of value: Any) -> ObjectIdentifier? {
  type(of: value) is AnyClass ? ObjectIdentifier(value as AnyObject) : nil
}

private struct ValueWriter {
  var text = ""
  var summarizes = false
  private var ancestors: Set<ObjectIdentifier> = []

  mutating func write(_ value: Any, depth: Int) {
    let identity = objectIdentity(of: value)
    if let identity, !ancestors.insert(identity).inserted {
      text += "(cycle)"
      return
    }
    defer { if let identity { ancestors.remove(identity) } }

    switch ValueShape(value) {
    case .leaf(let leaf): text += shortened(leaf).withVisibleControls
    case .text(let string):
      var escaped = shortened(string)
      if escaped.utf8.contains(where: { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "\"") }) {
        escaped = escaped.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
      }
      text += "\"\(escaped.withVisibleControls)\""
    case .optional(nil): text += "nil"
    case .optional(let wrapped?): write(wrapped, depth: depth)
    case .enumCase(let name, let payload):
      text += ".\(name)"
      if !payload.isEmpty { write(fields: payload, depth: depth) }
    case .record(let name, let fields):
      if summarizes, TypeOrigin(of: type(of: value)) == .weir, writeSummary(of: value, as: name) {
        return
      }
      text += name
      write(fields: fields, depth: depth)
    case .list(let elements):
      write(elements, in: ("[", "]"), depth: depth) { $0.write($1, depth: depth + 1) }
    case .set(let members):
      let sorted =
        depth < Self.maxDepth ? sortedForDisplay(members, depth: depth + 1) { $0 } : members
      write(sorted, in: ("[", "]"), depth: depth) { $0.write($1, depth: depth + 1) }
    case .dictionary(let entries) where entries.isEmpty: text += "[:]"
    case .dictionary(let entries):
      let sorted =
        depth < Self.maxDepth ? sortedForDisplay(entries, depth: depth + 1) { $0.key } : entries
      write(sorted, in: ("[", "]"), depth: depth) { writer, entry in
        writer.write(entry.key, depth: depth + 1)
        writer.text += ": "
        writer.write(entry.value, depth: depth + 1)
      }
    }
  }

  private static let maxDepth = 8

  /// Writes an error's message or a value's own description, and returns whether it has either.
  private mutating func writeSummary(of value: Any, as name: String) -> Bool {
    if let message = (value as? any LocalizedError)?.errorDescription {
      write(message, depth: 0)
    } else if let summary = ownDescription(of: value) {
      text += "\(name)(\(shortened(summary).withVisibleControls))"
    } else {
      return false
    }
    return true
  }

  private mutating func write(fields: [ValueShape.Field], depth: Int) {
    write(fields, in: ("(", ")"), depth: depth) { writer, field in
      if let label = field.label { writer.text += "\(label): " }
      writer.write(field.value, depth: depth + 1)
    }
  }

  private mutating func write<Item>(
    _ items: [Item], in brackets: (String, String), depth: Int,
    each: (inout ValueWriter, Item) -> Void
  ) {
    text += brackets.0
    for (index, item) in items.enumerated() {
      if index > 0 { text += ", " }
      guard depth < Self.maxDepth, index < 20, text.utf8.count < 1_000 else {
        text += index == 0 ? "…" : "… \(items.count - index) more"
        break
      }
      each(&self, item)
    }
    text += brackets.1
  }

  private func shortened(_ string: String) -> String {
    let start = string.unicodeScalars.prefix(200)
    return start.endIndex == string.endIndex ? string : String(start) + "…"
  }
}
