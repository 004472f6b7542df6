import Foundation
import Weir

extension [JSONEdit] {
  /// The patch that turns the encoding of one value into that of another.
  ///
  /// - Complexity: Parts that the two share are skipped in O(1) and never encoded. A changed
  ///   `IdentifiedList` costs what changed, and any other changed collection O(its count).
  package init<Value: Encodable>(from old: Value, to new: Value) throws {
    var builder = PatchBuilder()
    try Secrecy.$isConcealing.withValue(true) {
      try builder.compare(.value(old), .value(new), at: JSONPath())
    }
    self = builder.edits
  }
}

/// Whether two values have the same bytes. While both are alive that makes them equal, since
/// copy-on-write storage that has two owners is never edited. False proves nothing.
func areIdentical<Value>(_ one: Value, _ other: Value) -> Bool {
  withUnsafePointer(to: one) { one in
    withUnsafePointer(to: other) { memcmp(one, $0, MemoryLayout<Value>.size) == 0 }
  }
}

struct PatchBuilder {
  var edits: [JSONEdit] = []

  mutating func compare(_ old: Draft, _ new: Draft, at place: @autoclosure () -> JSONPath) throws {
    func identical<Value>(_ old: Value, _ new: Any) -> Bool {
      (new as? Value).map { areIdentical(old, $0) } ?? false
    }
    if case .value(let old) = old, case .value(let new) = new, type(of: old) == type(of: new) {
      if identical(old, new) { return }
      if type(of: new) is any PatchedByRow.Type, let new = new as? any PatchedByRow {
        return try new.addEdits(since: old, to: &self, at: place())
      }
    }
    let path = place()
    let depth = path.keys.count
    switch (try old.opened(depth: depth), try new.opened(depth: depth)) {
    case (.value(let old), .value(let new)): try compare(.value(old), .value(new), at: path)
    case (.object(let old), .object(let new)):
      for key in Set(old.keys).union(new.keys).sorted() {
        switch (old[key], new[key]) {
        case (let old?, let new?): try compare(old, new, at: path / key)
        case (nil, let new?): edits.append(.add(path / key, try new.json(depth: depth + 1)))
        default: edits.append(.remove(path / key))
        }
      }
    case (.array(let old), .array(let new)):
      try compare(elements: old, new, at: path, draft: { $0 }, identical: { _, _ in false })
    case (let old, let new):
      let (old, new) = (try old.json(depth: depth), try new.json(depth: depth))
      if old == new { return }
      if let old = old.array, let new = new.array {
        return try compare(elements: old, new, at: path, draft: Draft.done, identical: ==)
      }
      edits.append(.replace(path, new))
    }
  }

  /// Pairs elements by position once the common ends are set aside, so one insertion is one edit.
  mutating func compare<Element>(
    elements old: [Element], _ new: [Element], at path: JSONPath, draft: (Element) -> Draft,
    identical: (Element, Element) -> Bool
  ) throws {
    let depth = path.keys.count + 1
    func same(_ one: Element, _ other: Element) throws -> Bool {
      try identical(one, other) || draft(one).json(depth: depth) == draft(other).json(depth: depth)
    }
    let shorter = min(old.count, new.count)
    var (start, end) = (0, 0)
    if old.count != new.count {
      while start < shorter, try same(old[start], new[start]) { start += 1 }
      while start + end < shorter, try same(old[old.count - 1 - end], new[new.count - 1 - end]) {
        end += 1
      }
    }
    let paired = shorter - end
    guard abs(old.count - new.count) <= Self.mostRowEdits || paired == old.count else {
      return edits.append(.replace(path, try Draft.array(new.map(draft)).json(depth: depth - 1)))
    }
    for index in start..<paired where !identical(old[index], new[index]) {
      try compare(draft(old[index]), draft(new[index]), at: path / index)
    }
    for index in (paired..<old.count - end).reversed() { edits.append(.remove(path / index)) }
    for index in paired..<new.count - end {
      edits.append(.add(path / index, try draft(new[index]).json(depth: depth)))
    }
  }

  /// Each insertion or removal shifts an array, so past this many it is cheaper to replace it.
  static let mostRowEdits = 1_000
}
