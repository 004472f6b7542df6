import Weir
import WeirViewModels

/// Where on the top screen to look for a view model or a feature, when its type does not say.
@MainActor
public struct ScreenPlace {
  let nth: Int
  let row: ScreenRow?

  /// The first of that type.
  public static var first: ScreenPlace { nth(1) }

  /// The one of that type with this number, counting from 1.
  public static func nth(_ number: Int) -> ScreenPlace { ScreenPlace(nth: number, row: nil) }

  /// Inside the row of a list with this number, counting from 1 through its sections.
  public static func row<Model: ViewModel, Item, Row>(
    _ number: Int, of list: KeyPath<Model, RowsPort<Item, Row>>
  ) -> ScreenPlace {
    ScreenPlace(nth: 1, row: .row(number, of: list))
  }

  /// Inside the first row of a list that has this text.
  public static func row<Model: ViewModel, Item, Row>(
    _ text: String, of list: KeyPath<Model, RowsPort<Item, Row>>
  ) -> ScreenPlace {
    ScreenPlace(nth: 1, row: .row(text, of: list))
  }
}

/// One row of a list on the top screen.
@MainActor
public struct ScreenRow {
  let find: (AppSession) throws -> (list: any AnyRowsPort, row: AnyRow)

  /// The row with this number, counting from 1 through the list's sections.
  public static func row<Model: ViewModel, Item, Row>(
    _ number: Int, of list: KeyPath<Model, RowsPort<Item, Row>>
  ) -> ScreenRow {
    ScreenRow(list, named: "\(number)") { _ in max(number, 0) - 1 }
  }

  /// The first row that has this text.
  public static func row<Model: ViewModel, Item, Row>(
    _ text: String, of list: KeyPath<Model, RowsPort<Item, Row>>
  ) -> ScreenRow {
    ScreenRow(list, named: describeValue(text)) { $0.numbers { $0 == text }.first }
  }

  private init<Model: ViewModel, Item, Row>(
    _ keyPath: KeyPath<Model, RowsPort<Item, Row>>, named name: String,
    index: @escaping (any AnyRowsPort) -> Int?
  ) {
    find = { session in
      let list = try session.model(Model.self, in: .first)[keyPath: keyPath]
      guard let row = index(list).flatMap(list.row) else {
        throw session.refusal("There is no row \(name).")
      }
      return (list, row)
    }
  }
}

extension AnyRowsPort {
  func row(at index: Int) -> AnyRow? { index < 0 ? nil : rows(in: index..<index + 1).first }
}
