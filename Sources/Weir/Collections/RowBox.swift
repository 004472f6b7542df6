/// One row of a list, with its type hidden so that the table's code is not generic.
///
/// A box is written only while one list holds it. So two lists that hold the same box hold the
/// same value, and a row was written exactly when its box differs.
class AnyRowBox {
  let hash: UInt32

  init(hash: UInt32) { self.hash = hash }

  func copy() -> AnyRowBox { AnyRowBox(hash: hash) }

  func hasSameID(as other: AnyRowBox) -> Bool { self === other }
}

final class RowBox<Element: Identifiable>: AnyRowBox {
  /// The id that the row is filed under, which an edit in progress may have left behind.
  let id: Element.ID
  /// Optional so that `list[id:]` can lend it out in place. It is nil only during such an edit.
  var element: Element?

  init(_ element: Element?, id: Element.ID, hash: UInt32) {
    self.id = id
    self.element = element
    super.init(hash: hash)
  }

  convenience init(_ element: Element) {
    let id = element.id
    self.init(element, id: id, hash: UInt32(truncatingIfNeeded: id.hashValue))
  }

  override func copy() -> AnyRowBox { RowBox(element, id: id, hash: hash) }

  override func hasSameID(as other: AnyRowBox) -> Bool {
    id == unsafeDowncast(other, to: Self.self).id
  }
}
