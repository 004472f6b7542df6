#if GTK
  import CGTK
  import WeirViewModels

  /// Feeds a list view from a rows port, and binds the cells that GTK recycles.
  @MainActor
  final class ListSource<Item: Identifiable, Row> {
    /// The widgets of one `GtkListItem`, which shows a caption or a row.
    @MainActor private final class Holder {
      let item: OpaquePointer
      let binder: Binder = Binder()
      lazy var caption: GTKLabel = GTKLabel()
      var cell: GTKCell<Row>?
      /// The model's object that it was last bound to.
      var token: Object?
      var id: Item.ID?
      /// Held because a port lets go of the view models that nobody else holds.
      var row: Row?
      /// Whether its row's item has changed since it was bound.
      var isStale: Bool = false

      init(_ item: OpaquePointer) { self.item = item }

      func unbind() {
        (id, row, isStale) = (nil, nil, false)
        binder.unbindAll()
      }
    }

    /// Each splice makes GTK refill its cells, so past this many, one that spans them all is faster.
    private static var spliceLimit: Int { 32 }

    let selection: Object
    private let rows: RowsPort<Item, Row>
    private let makeCell: @MainActor () -> GTKCell<Row>
    private let model: ListModel = ListModel()
    private var lines: Lines<Item> = Lines([])
    /// During a change, the lines that GTK has not been told about: those from `start` on, which are
    /// `shift` further down in the old version.
    private var untold: (old: Lines<Item>, start: Int, shift: Int)?
    private var holders: [OpaquePointer: Holder] = [:]
    /// During a change, those that GTK has unbound and not bound again.
    private var released: [OpaquePointer: Holder] = [:]

    init(
      _ rows: RowsPort<Item, Row>, in list: GTKList,
      makeCell: @escaping @MainActor () -> GTKCell<Row>
    ) {
      self.rows = rows
      self.makeCell = makeCell
      selection = Object(
        taking: gtk_no_selection_new(OpaquePointer(g_object_ref(model.object.raw))))
      let factory = Object(taking: gtk_signal_list_item_factory_new())
      func on(_ signal: String, _ handle: @escaping @MainActor (ListSource, OpaquePointer) -> Void)
      {
        factory.connect(
          signal,
          answering: { [weak self] arguments in
            if let self { handle(self, OpaquePointer(arguments[1].object)) }
            return false
          })
      }
      on("bind") { $0.bind($1) }
      on("unbind") { $0.unbind($1) }
      on("teardown") { $0.holders.removeValue(forKey: $1)?.unbind() }
      gtk_list_view_set_model(list.view.cast(), selection.opaque)
      gtk_list_view_set_factory(list.view.cast(), factory.opaque)
    }

    func show(_ sections: [RowSection<Item>], by batch: ListBatch?) {
      let old = lines
      lines = Lines(sections)
      guard let batch else { return model.splice(at: 0, removed: old.count, added: lines.count) }
      var splices = lines.splices(from: old, by: batch)
      if splices.count > Self.spliceLimit, let first = splices.first, let last = splices.last {
        splices = [
          Lines.Splice(
            old: first.old.lowerBound..<last.old.upperBound,
            new: first.new.lowerBound..<last.new.upperBound)
        ]
      }
      let updated = Set(batch.updatedRows.map { sections[$0.section].items[$0.row].id })
      for holder in holders.values { holder.isStale = holder.id.map(updated.contains) ?? false }
      for splice in splices {
        untold = (old, splice.new.upperBound, splice.old.upperBound - splice.new.upperBound)
        model.splice(at: splice.new.lowerBound, removed: splice.old.count, added: splice.new.count)
      }
      untold = nil
      for holder in released.values { holder.unbind() }
      released = [:]
      for holder in holders.values where holder.isStale {
        if let id = holder.id { show(id, in: holder) }
      }
    }

    /// Triggers `select` for the row on a line.
    func activate(_ position: Int) {
      if position < lines.count, case .row(let id) = lines[position] { rows.select?.trigger(id) }
    }

    /// Triggers `delete` for the row that has the focus, and returns whether there was one.
    func deleteFocusedRow(in view: GTKWidget) -> Bool {
      guard let delete = rows.delete, let focused = gtk_widget_get_focus_child(view.pointer),
        let id = holders.values.first(where: {
          $0.cell.map { gtk_widget_get_parent($0.content.pointer) } == focused
        })?.id
      else { return false }
      delete.trigger(id)
      return true
    }

    private func line(at position: Int) -> Lines<Item>.Line {
      guard let untold, position >= untold.start else { return lines[position] }
      return untold.old[position + untold.shift]
    }

    /// GTK 4.8 unbinds and binds every cell that a splice shifts. Those keep their bindings.
    private func unbind(_ item: OpaquePointer) {
      if untold == nil { holders[item]?.unbind() } else { released[item] = holders[item] }
    }

    private func bind(_ item: OpaquePointer) {
      let holder = holders[item] ?? Holder(item)
      holders[item] = holder
      let token = Object(sharing: gtk_list_item_get_item(item))
      if released.removeValue(forKey: item) != nil, holder.token?.raw == token.raw { return }
      holder.unbind()
      holder.token = token
      switch line(at: Int(gtk_list_item_get_position(item))) {
      case .header(let text): show(text, isHeader: true, in: holder)
      case .footer(let text): show(text, isHeader: false, in: holder)
      case .row(let id): show(id, in: holder)
      }
    }

    private func show(_ text: String, isHeader: Bool, in holder: Holder) {
      let label = holder.caption
      label.text = text
      label.setStyle("section-header", isHeader)
      label.setStyle("section-footer", !isHeader)
      gtk_label_set_xalign(label.cast(), 0)
      gtk_label_set_wrap(label.cast(), 1)
      gtk_list_item_set_activatable(holder.item, 0)
      gtk_list_item_set_child(holder.item, label.pointer)
    }

    private func show(_ id: Item.ID, in holder: Holder) {
      holder.unbind()
      let cell = holder.cell ?? makeCell()
      (holder.cell, holder.id) = (cell, id)
      gtk_list_item_set_activatable(holder.item, rows.select == nil ? 0 : 1)
      gtk_list_item_set_child(holder.item, cell.content.pointer)
      // A row that the port no longer has is about to be spliced out.
      holder.row = rows[id: id]
      if let row = holder.row { cell.bind(row, holder.binder) }
    }
  }
#endif
