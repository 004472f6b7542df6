/// One line for each path at which two values differ, such as `movies[id: 3].title: "A" → "B"`.
///
/// Identifiable elements are matched by id, and an app's `==` is not trusted to see every change.
/// The result is empty if nothing differs, and past 20 lines ends with "and N more". Secrets are
/// never shown.
///
/// - Parameter showingValues: If false, the lines are paths alone, which name ids and dictionary
///   keys. The whole value's path is `self`.
package func describeDifference(from old: Any, to new: Any, showingValues: Bool = true) -> [String]
{
  var differ = ValueDiffer(showingValues: showingValues)
  differ.compare(old, new, at: "", depth: 0)
  let more = differ.count - differ.lines.count
  return differ.lines + (more > 0 ? ["and \(more) more"] : [])
}

/// Whether two values differ in any stored part, or nil if that takes comparing over `limit` parts.
func differInAnyPart(_ old: Any, _ new: Any, limit: Int = .max) -> Bool? {
  var differ = ValueDiffer(showingValues: false, budget: limit)
  differ.compare(old, new, at: "", depth: 0)
  return differ.count > 0 ? true : differ.budget < 0 ? nil : false
}

/// A collection that knows which of its elements it does not share with an earlier copy of itself.
protocol SharesElements {
  /// The unshared pairs, or nil unless both have the same ids in the same order.
  func unsharedElements(since old: Any) -> [(id: Any, old: Any, new: Any)]?
}

private struct ValueDiffer {
  let showingValues: Bool
  /// How many more parts may be compared. It is negative once one has been skipped.
  var budget: Int = .max
  var lines: [String] = []
  var count = 0
  /// Pairs of objects already compared. They are kept alive, so that no address is used twice.
  var visited: [[ObjectIdentifier]: (Any, Any)] = [:]

  mutating func note(_ path: String, _ change: @autoclosure () -> String) {
    count += 1
    guard lines.count < 20 else { return }
    let path = String(path.trimmingPrefix("."))
    if showingValues {
      lines.append(path.isEmpty ? change() : "\(path): \(change())")
    } else {
      lines.append(path.isEmpty ? "self" : path)
    }
  }

  mutating func compare(_ old: Any, _ new: Any, at path: @autoclosure () -> String, depth: Int) {
    budget -= 1
    guard budget >= 0, !areCopies(old, new) else { return }
    let equal = areEqual(old, new)
    if equal == true, TypeOrigin(of: type(of: old)).hasCompleteEquality { return }
    if let first = objectIdentity(of: old), let second = objectIdentity(of: new) {
      guard first != second, visited.updateValue((old, new), forKey: [first, second]) == nil else {
        return
      }
    }
    guard depth < 64 else { return equal == true ? () : note(path(), "too deep to compare") }
    let before = count
    if type(of: old) != type(of: new) || !compareParts(old, new, at: path(), depth: depth + 1) {
      note(path(), "\(describeValue(old)) → \(describeValue(new))")
    } else if count == before, equal == false, budget >= 0, !holdsNaN(new) {
      note(path(), "changed")  // In a way that the mirror does not show, as a secret does.
    }
  }

  /// Compares part by part, or returns false if the values are best shown whole.
  private mutating func compareParts(_ old: Any, _ new: Any, at path: String, depth: Int) -> Bool {
    if let rows = (new as? any SharesElements)?.unsharedElements(since: old) {
      for row in rows {
        compare(row.old, row.new, at: "\(path)[id: \(describeValue(row.id))]", depth: depth)
      }
      return true
    }
    guard hasBudget(forElementsOf: new) else { return true }
    switch (ValueShape(old), ValueShape(new)) {
    case (.leaf(let old), .leaf(let new)): return old == new
    case (.text(let old), .text(let new)):
      // Long texts are shown from just before their first difference.
      let shared = zip(old, new).prefix { $0 == $1 }.count
      guard old != new, shared > 60 else { return old == new }
      let tails = [old, new].map { describeValue("…" + $0.dropFirst(shared - 20)) }
      note(path, tails.joined(separator: " → "))
    case (.optional(nil), .optional(nil)): break
    case (.optional(let old?), .optional(let new?)): compare(old, new, at: path, depth: depth)
    case (.record(_, let old), .record(_, let new)) where old.map(\.label) == new.map(\.label):
      compare(fields: old, new, at: path, depth: depth)
    case (.enumCase(let name, let old), .enumCase(let other, let new))
    where name == other && old.count == new.count:
      compare(fields: old, new, at: "\(path).\(name)", depth: depth)
    case (.list(let old), .list(let new)):
      if let oldIDs = uniqueIDs(old), let newIDs = uniqueIDs(new) {
        compare(keyed: Array(zip(oldIDs, old)), Array(zip(newIDs, new)), at: path, depth: depth) {
          "[id: \(describeValue($0))]"
        }
        let (kept, were) = (Set(newIDs), Set(oldIDs))
        let (from, to) = (oldIDs.filter(kept.contains), newIDs.filter(were.contains))
        if let start = from.indices.first(where: { from[$0] != to[$0] }) {
          let orders = [from, to].map { describeValue(Array($0[start...])) }
          note(path, "reordered, ids \(orders[0]) → \(orders[1])")
        }
      } else {
        compare(elements: old, new, at: path, depth: depth)
      }
    case (.dictionary(let old), .dictionary(let new)):
      compare(keyed: hashed(old), hashed(new), at: path, depth: depth) { "[\(describeValue($0))]" }
    case (.set(let old), .set(let new)):
      let (were, are) = (Set(old.map(hashable)), Set(new.map(hashable)))
      for member in sortedForDisplay(new, by: { $0 }) {
        guard let index = were.firstIndex(of: hashable(member)), member is AnyHashable else {
          continue
        }
        compare(were[index].base, member, at: path, depth: depth)
      }
      for (verb, members) in [("removed", were.subtracting(are)), ("added", are.subtracting(were))]
      where !members.isEmpty {
        note(path, "\(verb) \(describeValue(sortedForDisplay(members.map(\.base)) { $0 }))")
      }
    default: return false
    }
    return true
  }

  /// Gives up on a large collection before its mirror is copied.
  private mutating func hasBudget(forElementsOf value: Any) -> Bool {
    // A range is two bounds, and its count can overflow.
    if budget < .max / 2, !(value is any RangeExpression), let elements = value as? any Collection,
      elements.count > budget
    {
      budget = -1
    }
    return budget >= 0
  }

  private mutating func compare(
    fields old: [ValueShape.Field], _ new: [ValueShape.Field], at path: String, depth: Int
  ) {
    for index in old.indices {
      let name = old[index].label.map { ".\($0)" } ?? (old.count == 1 ? "" : ".\(index)")
      compare(old[index].value, new[index].value, at: path + name, depth: depth)
    }
  }

  private mutating func compare(
    keyed old: [(AnyHashable, Any)], _ new: [(AnyHashable, Any)], at path: String, depth: Int,
    name: (Any) -> String
  ) {
    let were = Dictionary(old) { first, _ in first }
    let are = Dictionary(new) { first, _ in first }
    for (key, value) in old {
      if let other = are[key] {
        compare(value, other, at: path + name(key.base), depth: depth)
      } else {
        note(path + name(key.base), "removed \(describeValue(value))")
      }
    }
    for (key, value) in new where were[key] == nil {
      note(path + name(key.base), "added \(describeValue(value))")
    }
  }

  /// Pairs elements by position once the common end is set aside, so one insertion is one line.
  private mutating func compare(elements old: [Any], _ new: [Any], at path: String, depth: Int) {
    // With no insertion or removal, every pair is compared in full below.
    func areSame(_ pair: (Any, Any)) -> Bool {
      old.count != new.count && areEqual(pair.0, pair.1) == true
    }
    let start = zip(old, new).prefix(while: areSame).count
    let end = zip(old[start...].reversed(), new[start...].reversed()).prefix(while: areSame).count
    for index in start..<max(old.count, new.count) - end {
      if index >= new.count - end {
        note("\(path)[\(index)]", "removed \(describeValue(old[index]))")
      } else if index >= old.count - end {
        note("\(path)[\(index)]", "added \(describeValue(new[index]))")
      } else {
        compare(old[index], new[index], at: "\(path)[\(index)]", depth: depth)
      }
    }
  }
}

/// Whether two values are `==`, or nil if their type cannot say.
private func areEqual(_ old: Any, _ new: Any) -> Bool? {
  func equals<Value: Equatable>(_ old: Value) -> Bool { old == new as? Value }
  guard type(of: old) == type(of: new), let old = old as? any Equatable else { return nil }
  return equals(old)
}

/// Whether a value has a part that does not equal itself. A collection hides that, since it equals
/// whatever shares its storage.
private func holdsNaN(_ value: Any) -> Bool {
  let mirror = Mirror(reflecting: value)
  return areEqual(value, value) == false
    || mirror.displayStyle != .class && mirror.children.contains { holdsNaN($0.value) }
}

private func uniqueIDs(_ elements: [Any]) -> [AnyHashable]? {
  func id(of row: some Identifiable) -> AnyHashable { AnyHashable(row.id) }
  let ids = elements.compactMap { ($0 as? any Identifiable).map { id(of: $0) } }
  // An object's default id is its address, which would differ from run to run.
  return Set(ids).count == elements.count && !(ids.first?.base is ObjectIdentifier) ? ids : nil
}

private func hashable(_ value: Any) -> AnyHashable {
  value as? AnyHashable ?? AnyHashable(describeValue(value))
}

private func hashed(_ entries: [(key: Any, value: Any)]) -> [(AnyHashable, Any)] {
  sortedForDisplay(entries) { $0.key }.map { (hashable($0.key), $0.value) }
}
