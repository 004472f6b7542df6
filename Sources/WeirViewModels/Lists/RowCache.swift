/// The view models of a list's rows. It keeps those asked for lately, and remembers older ones for
/// as long as something else holds them.
@MainActor
final class RowCache<Item: Identifiable, Row> {
  /// What a row's view model reads from. Neither closure may keep that alive.
  struct Feed {
    /// Makes a view model over the same source, or gives nil if the source has been freed.
    let makeRow: @MainActor () -> Row?
    /// Passes on a new version of the item. It returns false if the row has to be made again.
    let update: @MainActor (Item) -> Bool
  }

  /// Makes a row's source, which is a port or a store, and the feed over it.
  typealias Maker = @MainActor (Item) -> (source: AnyObject, feed: Feed)

  private struct Entry {
    let feed: Feed
    weak var source: AnyObject?
    /// The view model, if it is an object and not an enum.
    weak var object: AnyObject?
  }

  private static var generationSize: Int { 256 }
  private let make: Maker
  private var entries: [Item.ID: Entry] = [:]
  private var recent: [Item.ID: Row] = [:]
  private var older: [Item.ID: Row] = [:]

  init(make: @escaping Maker) { self.make = make }

  /// The ids whose rows may be alive.
  var ids: [Item.ID] { Array(entries.keys) }
  var isEmpty: Bool { entries.isEmpty }

  /// The row with an id, or nil if it has to be made and there is no item.
  func row(id: Item.ID, item: @autoclosure () -> Item?) -> Row? {
    if let row = recent[id] { return row }
    guard let item = item() else { return nil }
    if recent.count >= Self.generationSize, older[id] == nil {
      (older, recent) = (recent, [:])
      entries = entries.filter { older[$0] != nil || $1.source != nil || $1.object != nil }
    }
    let row = older.removeValue(forKey: id) ?? heldRow(id) ?? newRow(for: item)
    recent[id] = row
    if let row, type(of: row as Any) is AnyClass { entries[id]?.object = row as AnyObject }
    return row
  }

  /// Passes on a row's new item, or with nil forgets the row. Returns whether it was forgotten.
  func update(_ id: Item.ID, to item: @autoclosure () -> Item?) -> Bool {
    guard let feed = entries[id]?.feed, item().map(feed.update) != true else { return false }
    (entries[id], recent[id], older[id]) = (nil, nil, nil)
    return true
  }

  private func heldRow(_ id: Item.ID) -> Row? {
    entries[id]?.object.flatMap { $0 as? Row } ?? entries[id]?.feed.makeRow()
  }

  private func newRow(for item: Item) -> Row? {
    let (source, feed) = make(item)
    entries[item.id] = Entry(feed: feed, source: source)
    return withExtendedLifetime(source) { feed.makeRow() }
  }
}
