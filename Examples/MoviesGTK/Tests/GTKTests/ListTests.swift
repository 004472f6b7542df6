import CGTK
import Core
import Testing
import Weir
import WeirGTK
import WeirViewModels

@MainActor
struct ListTests {
  private let binder = Binder()
  private let list = GTKList()

  private func film(_ number: Int, _ title: String? = nil) -> Movie {
    Movie(id: Movie.ID(number), title: title ?? "Film \(number)", year: 2000, director: "Anon")
  }

  private func bind(
    _ rows: RowsPort<Movie, MovieRow>, onBind: @escaping (MovieRow) -> Void = { _ in }
  ) {
    binder.bind(rows, to: list) {
      let label = GTKLabel()
      return GTKCell(label) { row, binder in
        onBind(row)
        binder.bind(row.title, to: label)
      }
    }
  }

  /// The text of every cell that GTK has made, in view or not.
  private var lines: [String] { list.view.pointer.tree.compactMap(\.labelText) }

  @Test func aHundredThousandFilmsKeepFewRowsAliveAndOneChangeRebindsOne() async throws {
    struct Made { weak var row: MovieRow? }
    let films = StoredValue(IdentifiedList((0..<100_000).map { film($0) }))
    var (made, bound): ([Made], [String]) = ([], [])
    let rows = RowsPort(
      items: { films.value },
      row: { film in
        let row = MovieRow(film)
        made.append(Made(row: row))
        return row
      })
    bind(rows) { bound.append($0.title.value) }
    try await withWindow(showing: list) {
      let scroll = gtk_scrolled_window_get_vadjustment(list.cast())
      var mostAlive = 0
      for stop in 1...50 {
        gtk_adjustment_set_value(scroll, gtk_adjustment_get_upper(scroll) * Double(stop) / 50)
        try await catchUp()
        mostAlive = max(mostAlive, made.count { $0.row != nil })
      }
      try await see("Film 99999")
      #expect(made.count > 5_000)
      #expect(mostAlive < 1_000)

      bound = []
      films.value[id: 99_998] = film(99_998, "Director's cut")
      films.value[id: 5] = film(5, "Out of sight")
      try await see("Director's cut")
      #expect(bound == ["Director's cut"])

      bound = []
      films.value.remove(id: 7)
      try await catchUp()
      #expect(bound == [])
      try await see("Film 99999")
    }
  }

  @Test func theCellsFollowRandomChangesToSections() async throws {
    var generator = Generator()
    func chance(_ odds: Int) -> Bool { Int.random(in: 0..<odds, using: &generator) == 0 }
    let sections = StoredValue<[RowSection<Movie>]>([])
    bind(RowsPort(sections: { sections.value }, row: MovieRow.init))
    var (order, homes) = (Array(0..<120), (0..<120).map { $0 % 5 })
    var names = Array(0..<5)
    try await withWindow(showing: list) {
      for round in 0..<200 {
        // Most rounds change a little, and some so much that the splices are joined into one.
        let odds = round % 10 == 0 ? 2 : 40
        for index in order.indices {
          if chance(odds) { order.swapAt(index, .random(in: order.indices, using: &generator)) }
          if chance(odds) { homes[index] = .random(in: 0..<6, using: &generator) }
        }
        if chance(5) { names.shuffle(using: &generator) }
        sections.value = names.filter { _ in !chance(12) }.map { name in
          RowSection(
            id: "\(name)", header: chance(6) ? nil : "Above \(name)",
            footer: chance(6) ? "Below \(name)" : nil,
            items: order.filter { homes[$0] == name }.map {
              film($0, chance(20) ? "New \($0)" : nil)
            })
        }
        let expected = sections.value.flatMap { section -> [String?] in
          [section.header] + section.items.map { $0.title } + [section.footer]
        }
        try #require(lines == expected.compactMap(\.self), "in round \(round)")
        if round % 20 == 0 { try await catchUp() }
      }
    }
  }

  @Test func aListThatIsBoundAgainAnswersToTheNewPortAlone() async throws {
    var chosen: [String] = []
    func port(_ name: String) -> RowsPort<Movie, MovieRow> {
      RowsPort(
        sections: { [RowSection(header: "Header", items: [film(1, name)])] },
        select: Command("Open") { _ in chosen.append(name) }, row: MovieRow.init)
    }
    bind(port("Old"))
    try await withWindow(showing: list) {
      binder.unbindAll()
      #expect(lines == [])
      bind(port("New"))
      try await User.click("Header")
      try await User.click("New")
      #expect(chosen == ["New"])
    }
  }
}

/// Gives the same numbers on every run.
private struct Generator: RandomNumberGenerator {
  private var state: UInt64 = 1

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1
    return state ^ (state >> 32)
  }
}
