#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import WeirViewModels

  extension Binder {
    /// Shows rows in a table view, with their headers and footers, until these bindings end.
    ///
    /// The binding is the table's data source. Unless the table has a delegate, it is that too, and
    /// a tap triggers `select`. A swipe triggers `delete`, and a drag while editing `move`.
    ///
    /// - Parameter cell: Says which cell shows a row. It is called only for rows that have a cell.
    public func bind<Item, Row>(
      _ rows: RowsPort<Item, Row>, to tableView: UITableView,
      cell: @escaping @MainActor (Row) -> RowCell<UITableViewCell>
    ) where Item.ID: Sendable {
      let driver = ListDriver(
        rows, blank: RowCell(UITableViewCell.self) { _, _ in }, describe: cell)
      let source = TableSource<Item, Row>(tableView: tableView) { [weak driver] view, path, id in
        driver?.cell(
          for: id, register: { view.register($0, forCellReuseIdentifier: $1) },
          dequeue: { view.dequeueReusableCell(withIdentifier: $0, for: path) })
      }
      source.driver = driver
      if tableView.delegate == nil || tableView.delegate is any ListSource {
        tableView.delegate = source
      }
      driver.apply = { [weak tableView] snapshot, manner in
        guard tableView?.dataSource === source else { return }
        guard manner != .reloading else { return source.applySnapshotUsingReloadData(snapshot) }
        source.apply(
          snapshot, animatingDifferences: manner == .animated && tableView?.window != nil)
      }
      driver.start(with: self)
    }
  }

  private final class TableSource<Item: Identifiable, Row>:
    UITableViewDiffableDataSource<String, Item.ID>, UITableViewDelegate, ListSource
  where Item.ID: Sendable {
    weak var driver: ListDriver<Item, Row, UITableViewCell>?

    private var canDelete: Bool { driver?.rows.delete?.isEnabled ?? false }
    private var canMove: Bool { driver?.rows.move?.isEnabled ?? false }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int)
      -> String?
    { driver?.section(at: section)?.header }

    override func tableView(_ tableView: UITableView, titleForFooterInSection section: Int)
      -> String?
    { driver?.section(at: section)?.footer }

    override func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
      canDelete || canMove
    }

    override func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
      canMove
    }

    override func tableView(
      _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle,
      forRowAt indexPath: IndexPath
    ) {
      guard editingStyle == .delete, let id = itemIdentifier(for: indexPath) else { return }
      driver?.rows.delete?.trigger(id)
    }

    override func tableView(
      _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath,
      to destinationIndexPath: IndexPath
    ) {
      driver?.move(from: sourceIndexPath, to: destinationIndexPath)
    }

    func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath)
      -> UITableViewCell.EditingStyle
    { canDelete ? .delete : .none }

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
      tableView.deselectRow(at: indexPath, animated: true)
      if let id = itemIdentifier(for: indexPath) { driver?.rows.select?.trigger(id) }
    }
  }
#endif
