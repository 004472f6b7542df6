import Weir

/// A run of rows, with an optional header and footer.
public struct RowSection<Item: Identifiable>: Identifiable {
  /// Tells the section from the others in its list, from one version to the next.
  public let id: String
  /// The text above the rows.
  public var header: String?
  /// The text below the rows.
  public var footer: String?
  /// What the rows show.
  public var items: IdentifiedList<Item>

  /// Makes a section. Where an item's id repeats, the first is kept and the id is reported.
  ///
  /// - Parameter id: By default the header, or empty if there is none.
  /// - Complexity: O(1) for an `IdentifiedList`, and otherwise O(n).
  public init(
    id: String? = nil, header: String? = nil, footer: String? = nil, items: some Sequence<Item>,
    fileID: StaticString = #fileID, line: UInt = #line
  ) {
    self.id = id ?? header ?? ""
    self.header = header
    self.footer = footer
    self.items = IdentifiedList(items, fileID: fileID, line: line)
  }
}

extension RowSection: Equatable where Item: Equatable {}
extension RowSection: Sendable where Item: Sendable, Item.ID: Sendable {}

/// Where a row is in a list of sections. Both numbers count from zero.
public struct RowPosition: Hashable, Comparable, Sendable {
  /// The section's place in the list.
  public var section: Int
  /// The row's place in its section.
  public var row: Int

  /// Makes a position.
  public init(section: Int = 0, row: Int) {
    self.section = section
    self.row = row
  }

  /// Orders positions from the top of the list down.
  public static func < (left: Self, right: Self) -> Bool {
    (left.section, left.row) < (right.section, right.row)
  }
}

/// A row or a section that goes from one place to another.
public struct ListMove<Position: Hashable & Sendable>: Hashable, Sendable {
  /// Where it is before the change.
  public var from: Position
  /// Where it is after the change.
  public var to: Position

  /// Makes a move.
  public init(from: Position, to: Position) {
    self.from = from
    self.to = to
  }
}

extension ListMove where Position == RowPosition {
  /// The destination as `move(fromOffsets:toOffset:)` counts it, before the row has left.
  public var toOffset: Int { from.section == to.section && to.row > from.row ? to.row + 1 : to.row }
}

extension Array {
  /// Whether both have the same sections and the same rows, in the same order.
  func hasSameOrder<Item>(as old: Self) -> Bool where Element == RowSection<Item> {
    elementsEqual(old) { $0.id == $1.id && $0.items.hasSameOrder(as: $1.items) }
  }
}
