@MainActor protocol Reusable: UIView {
  func prepareForReuse()
}

/// The cells that a table or collection view has on screen, and those waiting for reuse.
@_spi(Simulation) @MainActor public final class Viewport {
  /// The rows on screen, counted across sections. Set it to scroll.
  public var range: Range<Int> = 0..<20 { didSet { refresh() } }
  /// The cells on screen, from the top.
  public private(set) var cells: [UIView] = []
  /// How many cells have been made.
  public private(set) var madeCount: Int = 0

  var factories: [String: () -> any Reusable] = [:]
  private(set) var paths: [IndexPath] = []
  var refresh: () -> Void = {}
  private var shown: [AnyHashable: any Reusable] = [:]
  private var identifiers: [ObjectIdentifier: String] = [:]
  private var spare: [any Reusable] = []
  private var reconfiguring: (any Reusable)?
  private var isApplying = false

  /// Moves a cell within the first section, before the data source hears of it.
  func drag(from source: Int, to destination: Int) {
    cells.insert(cells.remove(at: source), at: destination)
  }

  func dequeue(_ identifier: String) -> any Reusable {
    if let cell = reconfiguring {
      precondition(
        identifiers[ObjectIdentifier(cell)] == identifier,
        "Attempted to dequeue a cell for a different reuse identifier when reconfiguring an item")
      return cell
    }
    if let index = spare.firstIndex(where: { identifiers[ObjectIdentifier($0)] == identifier }) {
      spare[index].prepareForReuse()
      return spare.remove(at: index)
    }
    guard let cell = factories[identifier]?() else {
      preconditionFailure("Unable to dequeue a cell with identifier \(identifier)")
    }
    madeCount += 1
    identifiers[ObjectIdentifier(cell)] = identifier
    return cell
  }

  func show<Section, Item>(
    _ snapshot: NSDiffableDataSourceSnapshot<Section, Item>, in view: UIView,
    provider: (IndexPath, Item) -> (any Reusable)?
  ) {
    precondition(!isApplying, "Deadlock detected: attempted to apply a snapshot while applying one")
    isApplying = true
    defer { isApplying = false }
    let rows = snapshot.rows.dropFirst(range.lowerBound).prefix(range.count)
    let kept = rows.filter { path, item in
      !snapshot.reloadedItemIdentifiers.contains(item)
        && !snapshot.reloadedSectionIdentifiers.contains(snapshot.sectionIdentifiers[path.section])
    }
    for (item, cell) in shown where !kept.contains(where: { AnyHashable($0.item) == item }) {
      shown[item] = nil
      cell.removeFromSuperview()
      spare.append(cell)
    }
    paths = rows.map(\.path)
    cells = rows.map { path, item in
      if let cell = shown[item], !snapshot.reconfiguredItemIdentifiers.contains(item) {
        return cell
      }
      reconfiguring = shown[item]
      defer { reconfiguring = nil }
      guard let cell = provider(path, item), identifiers[ObjectIdentifier(cell)] != nil else {
        preconditionFailure("The data source did not return a dequeued cell for \(path)")
      }
      shown[item] = cell
      view.addSubview(cell)
      return cell
    }
  }
}

public protocol UIContentConfiguration {}

public struct UIListContentConfiguration: UIContentConfiguration {
  public var text: String?
  public var secondaryText: String?
  public static func cell() -> Self { Self() }
  public static func subtitleCell() -> Self { Self() }
  public static func header() -> Self { Self() }
  public static func footer() -> Self { Self() }
}
