/// Every control that has been in sight, enabled or not.
final class ControlCatalog {
  struct Entry {
    let key: Key
    let control: Move.Control
    /// What is done to a list's rows.
    let method: String?
    let isField: Bool
  }

  private(set) var entries: [Entry] = []
  private var keys: Set<Key> = []

  func note(
    _ key: Key, _ control: @autoclosure () -> Move.Control, method: String? = nil,
    isField: Bool = false
  ) {
    guard !keys.contains(key) else { return }
    keys.insert(key)
    entries.append(Entry(key: key, control: control(), method: method, isField: isField))
  }
}
