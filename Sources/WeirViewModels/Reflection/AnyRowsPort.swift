import Weir

/// A list whose rows are numbered from zero straight through its sections.
@MainActor
package protocol AnyRowsPort: AnyObject {
  /// A view model's type, or that of an enum of view models.
  var rowType: Any.Type { get }
  /// Every section, empty ones included, with the numbers of its rows.
  /// - Complexity: O(sections).
  var outline: [SectionOutline] { get }
  /// How many rows there are.
  var rowCount: Int { get }
  /// Those of the rows in `range` that exist. No view model is made.
  func rows(in range: Range<Int>) -> [AnyRow]
  /// The numbers of the rows whose text passes a test. No view model is made.
  func numbers(where matches: (String) -> Bool) -> [Int]
  /// The command that moves a row so that it ends up with another's number, if rows can be moved.
  func move(from source: Int, to destination: Int) -> Command<Void>?
}

package struct SectionOutline: Equatable {
  package let id: String
  package let header: String?
  package let footer: String?
  package let rows: Range<Int>
}

package struct AnyRow {
  package let number: Int
  package let section: Int
  package let text: String
  package let select: Command<Void>?
  package let delete: Command<Void>?
  /// Gives the row's view model, making it if need be.
  package let model: @MainActor () -> (any ViewModel)?
}

extension RowsPort: AnyRowsPort {
  package var rowType: Any.Type { Row.self }

  package var rowCount: Int {
    var count = 0
    for section in sections { count += section.items.count }
    return count
  }

  package var outline: [SectionOutline] {
    var end = 0
    return sections.map { section in
      let rows = end..<end + section.items.count
      end = rows.upperBound
      return SectionOutline(
        id: section.id, header: section.header, footer: section.footer, rows: rows)
    }
  }

  package func rows(in range: Range<Int>) -> [AnyRow] {
    var (rows, start, section) = ([AnyRow](), 0, 0)
    for each in sections {
      let end = start + each.items.count
      for number in (start..<end).clamped(to: range) {
        let item = each.items[number - start]
        let id = item.id
        rows.append(
          AnyRow(
            number: number, section: section, text: text(item), select: select?.map { id },
            delete: delete?.map { id }, model: { self[id: id].flatMap(Self.viewModel) }))
      }
      (start, section) = (end, section + 1)
    }
    return rows
  }

  package func numbers(where matches: (String) -> Bool) -> [Int] {
    var (numbers, number) = ([Int](), 0)
    for section in sections {
      for item in section.items {
        if matches(text(item)) { numbers.append(number) }
        number += 1
      }
    }
    return numbers
  }

  package func move(from source: Int, to destination: Int) -> Command<Void>? {
    guard let move else { return nil }
    let outline = outline
    func position(_ number: Int) -> RowPosition? {
      outline.firstIndex { $0.rows.contains(number) }
        .map { RowPosition(section: $0, row: number - outline[$0].rows.lowerBound) }
    }
    guard let from = position(source), var to = position(destination) else { return nil }
    // Leaving an earlier section lowers the numbers of all that follow.
    if from.section < to.section { to.row += 1 }
    return move.bound(to: ListMove(from: from, to: to))
  }

  private static func viewModel(in row: Row) -> (any ViewModel)? {
    row as? any ViewModel ?? Mirror(reflecting: row).children.first?.value as? any ViewModel
  }
}
