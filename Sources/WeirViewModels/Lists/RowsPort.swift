import Observation
import Weir

/// A list for a view to show: items in sections, and a view model for each row.
///
/// A row's view model is made when it is first asked for. While its id is in the list, it is kept
/// if it is among the last 256 asked for, and follows its item for as long as anything holds it.
/// So state that must outlast scrolling belongs in the item.
///
/// `Row` is a view model or, for several kinds of row, an enum with one view model in each case.
/// Repeated ids are reported, and the first use of each is kept.
@MainActor
public final class RowsPort<Item: Identifiable, Row>: Observable, ViewModelPort {
  /// Triggered with the id of a row that the user chooses.
  public let select: Command<Item.ID>?
  /// Triggered with the id of a row that the user deletes.
  public let delete: Command<Item.ID>?
  /// Triggered when the user drags a row to another place.
  public let move: Command<ListMove<RowPosition>>?

  let site: CallSite
  /// Whether rows follow stores of their own, and not the items.
  private let hasStores: Bool
  private let isSame: ((Item, Item) -> Bool)?
  /// Counts refreshes.
  private(set) var revision: Int = 0
  /// The revision at which each listed row last got another store, which its item need not show.
  private var renewals: [Item.ID: Int] = [:]
  let text: @MainActor (Item) -> String
  private let read: @MainActor () -> [RowSection<Item>]
  private let cache: RowCache<Item, Row>
  private var index = SectionIndex<Item>()
  private let tracker = Tracker()
  private let signal = ChangeSignal()

  /// Makes a list of sections.
  ///
  /// - Parameters:
  ///   - sections: Gives the content. It runs again only after something that it read has changed.
  ///   - text: Names a row for the console and the app driver. By default it is the item's own
  ///     description, or else its first `String` property.
  ///   - kind: Tells kinds of row apart. A row whose kind changes gets a new view model.
  ///   - select: What choosing a row does.
  ///   - delete: What deleting a row does.
  ///   - move: What dragging a row does.
  ///   - row: Makes a row's view model from a port that follows its item.
  public convenience init(
    sections: @escaping @MainActor () -> [RowSection<Item>],
    text: (@MainActor (Item) -> String)? = nil, kind: (@MainActor (Item) -> AnyHashable)? = nil,
    select: Command<Item.ID>? = nil, delete: Command<Item.ID>? = nil,
    move: Command<ListMove<RowPosition>>? = nil, fileID: StaticString = #fileID, line: UInt = #line,
    row: @escaping @MainActor (ValuePort<Item>) -> Row
  ) {
    let cache = RowCache<Item, Row> { item in
      let (port, madeKind) = (StoredValue(item), kind?(item))
      let feed = RowCache<Item, Row>.Feed(
        makeRow: { [weak port] in port.map(row) },
        update: { [weak port] item in
          guard kind?(item) == madeKind else { return false }
          port?.value = item
          return true
        })
      return (port, feed)
    }
    self.init(
      read: sections, hasStores: false, text: text ?? defaultRowText, select: select,
      delete: delete, move: move, site: CallSite(fileID, line), cache: cache)
  }

  /// Makes a list of one section, with no header.
  ///
  /// If `items` gives an `IdentifiedList`, writing a row costs the same however long the list is.
  public convenience init(
    items: @escaping @MainActor () -> some Sequence<Item>,
    text: (@MainActor (Item) -> String)? = nil, kind: (@MainActor (Item) -> AnyHashable)? = nil,
    select: Command<Item.ID>? = nil, delete: Command<Item.ID>? = nil,
    move: Command<ListMove<RowPosition>>? = nil, fileID: StaticString = #fileID, line: UInt = #line,
    row: @escaping @MainActor (ValuePort<Item>) -> Row
  ) {
    self.init(
      sections: { [RowSection(items: items(), fileID: fileID, line: line)] }, text: text,
      kind: kind, select: select, delete: delete, move: move, fileID: fileID, line: line, row: row)
  }

  init(
    read: @escaping @MainActor () -> [RowSection<Item>], hasStores: Bool,
    text: @escaping @MainActor (Item) -> String, select: Command<Item.ID>?,
    delete: Command<Item.ID>?, move: Command<ListMove<RowPosition>>?, site: CallSite,
    cache: RowCache<Item, Row>
  ) {
    (self.read, self.text, self.site, self.cache) = (read, text, site, cache)
    self.hasStores = hasStores
    isSame = hasStores ? { _, _ in true } : equality(of: Item.self)
    (self.select, self.delete, self.move) = (select, delete, move)
    tracker.onChange = { [weak self] in self?.refresh() }
  }

  /// The current content. It takes part in Observation.
  public var sections: [RowSection<Item>] {
    refresh()
    signal.track()
    return index.sections
  }

  /// The view model of the row with `id`, or nil if the list has no such row.
  ///
  /// Under Observation, any change to the list counts, since it may replace the view model.
  public subscript(id id: Item.ID) -> Row? {
    _ = sections
    return cache.row(id: id, item: index[id: id])
  }

  /// Where the row with `id` is now. It takes part in Observation.
  public func position(id: Item.ID) -> RowPosition? {
    _ = sections
    return indexedPosition(of: id)
  }

  private func indexedPosition(of id: Item.ID) -> RowPosition? {
    guard let section = index.section(of: id), let row = index.sections[section].items.index(id: id)
    else { return nil }
    return RowPosition(section: section, row: row)
  }

  private func refresh() {
    guard tracker.isStale else { return }
    RefreshQueue.batch {
      let old = index.sections
      var next = index
      let hasSameOrder = next.update(to: tracker.read(read), at: site)
      index = next
      revision += 1
      if hasSameOrder, !hasStores, !cache.isEmpty {
        for (was, now) in zip(old, index.sections) {
          now.items.forEachChange(since: was.items) { id, _ in updateRow(id) }
        }
      } else {
        for id in cache.ids { updateRow(id) }
        renewals = renewals.filter { index[id: $0.key] != nil }
      }
      signal.fire()
    }
  }

  private func updateRow(_ id: Item.ID) {
    if cache.update(id, to: index[id: id]), hasStores { renewals[id] = revision }
  }

  /// The changes from the sections of an earlier revision to the current ones.
  fileprivate func batch(from old: [RowSection<Item>], at revision: Int) -> ListBatch {
    var batch = ListBatch(from: old, to: index.sections, isSame: isSame, at: site)
    let renewed = renewals.filter { $0.value > revision }.keys.compactMap(indexedPosition)
    if !renewed.isEmpty { batch.update(renewed) }
    return batch
  }
}

extension Binder {
  /// Calls `apply` with a weakly held target and the sections, now and after each change.
  ///
  /// The batch leads from the sections of the previous call to these, and is nil the first time.
  /// A data source should answer from the sections that it was last given.
  public func bind<Item, Row, Target: AnyObject>(
    _ rows: RowsPort<Item, Row>, to target: Target,
    _ apply: @escaping @MainActor (Target, [RowSection<Item>], ListBatch?) -> Void
  ) {
    var last: (sections: [RowSection<Item>], revision: Int)?
    follow {
      rows.sections
    } apply: { [weak target] sections in
      guard let target else { return }
      let batch = last.map { rows.batch(from: $0.sections, at: $0.revision) }
      last = (sections, rows.revision)
      if batch?.isEmpty != true { apply(target, sections, batch) }
    }
  }
}
