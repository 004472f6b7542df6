/// Every control that has been in sight, enabled or not.
final class ControlCatalog {
  final class Entry {
    let key: Key
    let control: Move.Control
    /// What is done to a list's rows.
    let method: String?
    let isField: Bool
    /// The move that taps it with no argument, outside any row.
    let tap: Move

    fileprivate init(key: Key, control: Move.Control, method: String?, isField: Bool) {
      (self.key, self.control, self.method, self.isField) = (key, control, method, isField)
      tap = .tap(control, in: nil, with: nil)
    }
  }

  private(set) var entries: [Entry] = []
  private var entriesByKey: [Key: Entry] = [:]

  @discardableResult
  func note(
    _ key: Key, _ control: @autoclosure () -> Move.Control, method: String? = nil,
    isField: Bool = false
  ) -> Entry {
    if let entry = entriesByKey[key] { return entry }
    let entry = Entry(key: key, control: control(), method: method, isField: isField)
    entriesByKey[key] = entry
    entries.append(entry)
    return entry
  }
}
