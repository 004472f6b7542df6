#if canImport(SwiftUI)
  import SwiftUI
  import Weir
  import WeirViewModels

  extension ForEach where Content: View {
    /// One view for each row of a list of child features, given that row's own store.
    ///
    /// A row's store is made when its view is, and a change to one row redraws that row alone. Add
    /// `onDelete` and `onMove` as usual, and send their offsets in an action.
    @MainActor
    public init<Row: Feature>(
      _ rows: RowStores<Row>, @ViewBuilder content: @escaping @MainActor (Store<Row>) -> Content
    ) where Data == IdentifiedList<Row.State>, ID == Row.State.ID {
      self.init(rows.list) { content(rows.store(for: $0)) }
    }
  }

  /// The sections and rows of a port, for a `List` or a `Form`.
  ///
  /// A tap triggers `select`, a swipe `delete`, and a drag within a section `move`.
  public struct RowSections<Item: Identifiable, Row, Content: View>: View {
    private let rows: RowsPort<Item, Row>
    private let content: @MainActor (Row) -> Content

    /// Draws each row from its view model, which is made when the row comes into view.
    public init(
      _ rows: RowsPort<Item, Row>, @ViewBuilder content: @escaping @MainActor (Row) -> Content
    ) {
      (self.rows, self.content) = (rows, content)
    }

    /// The sections.
    public var body: some View {
      ForEach(Array(rows.sections.enumerated()), id: \.element.id) { index, section in
        Section {
          ForEach(section.items) { item in
            // A list is lazy only if it can tell that each element gives exactly one view.
            ZStack { RowView(rows: rows, id: item.id, content: content) }
          }
          .onDelete(perform: deletion(in: section))
          .onMove(perform: movement(inSection: index))
        } header: {
          if let header = section.header { Text(header) }
        } footer: {
          if let footer = section.footer { Text(footer) }
        }
      }
    }

    private func deletion(in section: RowSection<Item>) -> ((IndexSet) -> Void)? {
      guard let delete = rows.delete, delete.isEnabled else { return nil }
      return { offsets in for offset in offsets { delete.trigger(section.items[offset].id) } }
    }

    private func movement(inSection section: Int) -> ((IndexSet, Int) -> Void)? {
      guard let move = rows.move, move.isEnabled else { return nil }
      return { offsets, destination in
        // The port moves one row at a time. Those above the gap go nearest first, then those below.
        let above = offsets.filter { $0 < destination }.reversed().enumerated()
          .map { (from: $1, to: destination - 1 - $0) }
        let below = offsets.filter { $0 >= destination }.enumerated()
          .map { (from: $1, to: destination + $0) }
        for (from, to) in above + below where from != to {
          move.trigger(
            ListMove(
              from: RowPosition(section: section, row: from),
              to: RowPosition(section: section, row: to)))
        }
      }
    }
  }

  private struct RowView<Item: Identifiable, Row, Content: View>: View {
    let rows: RowsPort<Item, Row>
    let id: Item.ID
    let content: @MainActor (Row) -> Content

    var body: some View {
      if let row = rows[id: id] {
        if let select = rows.select {
          Button(action: { select.trigger(id) }, label: { content(row) })
            .foregroundStyle(.primary)
            .disabled(!select.isEnabled)
        } else {
          content(row)
        }
      }
    }
  }
#endif
