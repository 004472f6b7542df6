/// Any ``IdentifiedList``.
package protocol AnyIdentifiedList {}

extension IdentifiedList: AnyIdentifiedList {}

/// Lends the elements of an ``IdentifiedList`` in order, to code that does not know their type.
package struct RowReader {
  private var rows: RowTable.Rows

  package init(of list: ValueRef) { rows = list.rowTable.rows }

  /// How many are left.
  package var count: Int { rows.underestimatedCount }

  package mutating func readNext(_ body: (ValueRef) -> Void) { rows.next()?.read(body) }
}

extension ValueRef {
  /// The table of the `IdentifiedList` that this refers to, which is that list's only stored property.
  var rowTable: RowTable { self[as: RowTable.self] }
}
