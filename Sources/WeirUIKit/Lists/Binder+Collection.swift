#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import WeirViewModels

  extension Binder {
    /// Shows rows in a collection view until these bindings end.
    ///
    /// The binding is the view's data source. Unless the view has a delegate, it is that too, and a
    /// tap triggers `select`. Interactive movement triggers `move`. Where the layout has headers or
    /// footers, they are list cells with the section's text.
    ///
    /// - Parameter cell: Says which cell shows a row. It is called only for rows that have a cell.
    public func bind<Item, Row>(
      _ rows: RowsPort<Item, Row>, to collectionView: UICollectionView,
      cell: @escaping @MainActor (Row) -> RowCell<UICollectionViewCell>
    ) where Item.ID: Sendable {
      let blank = RowCell<UICollectionViewCell>(UICollectionViewCell.self) { _, _ in }
      let driver = ListDriver(rows, blank: blank, describe: cell)
      let source = CollectionSource<Item, Row>(collectionView: collectionView) {
        [weak driver] view, path, id in
        driver?.cell(
          for: id, register: { view.register($0, forCellWithReuseIdentifier: $1) },
          dequeue: { view.dequeueReusableCell(withReuseIdentifier: $0, for: path) })
      }
      source.driver = driver
      source.provideTitles(in: collectionView)
      if collectionView.delegate == nil || collectionView.delegate is any ListSource {
        collectionView.delegate = source
      }
      driver.apply = { [weak view = collectionView] snapshot, manner in
        guard view?.dataSource === source else { return }
        guard manner != .reloading else { return source.applySnapshotUsingReloadData(snapshot) }
        source.apply(snapshot, animatingDifferences: manner == .animated && view?.window != nil)
      }
      driver.start(with: self)
    }
  }

  private final class CollectionSource<Item: Identifiable, Row>:
    UICollectionViewDiffableDataSource<String, Item.ID>, UICollectionViewDelegate, ListSource
  where Item.ID: Sendable {
    weak var driver: ListDriver<Item, Row, UICollectionViewCell>?

    func provideTitles(in view: UICollectionView) {
      let (header, identifier) = (UICollectionView.elementKindSectionHeader, "Weir.title")
      for kind in [header, UICollectionView.elementKindSectionFooter] {
        view.register(
          UICollectionViewListCell.self, forSupplementaryViewOfKind: kind,
          withReuseIdentifier: identifier)
      }
      supplementaryViewProvider = { [weak driver] view, kind, path in
        let title = view.dequeueReusableSupplementaryView(
          ofKind: kind, withReuseIdentifier: identifier, for: path)
        let section = driver?.section(at: path.section)
        var content: UIListContentConfiguration = kind == header ? .header() : .footer()
        content.text = kind == header ? section?.header : section?.footer
        (title as? UICollectionViewListCell)?.contentConfiguration = content
        return title
      }
    }

    override func collectionView(
      _ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath
    ) -> Bool {
      driver?.rows.move?.isEnabled ?? false
    }

    override func collectionView(
      _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath,
      to destinationIndexPath: IndexPath
    ) {
      driver?.move(from: sourceIndexPath, to: destinationIndexPath)
    }

    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
      collectionView.deselectItem(at: indexPath, animated: true)
      if let id = itemIdentifier(for: indexPath) { driver?.rows.select?.trigger(id) }
    }
  }
#endif
