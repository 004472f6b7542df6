import Core
import Synchronization
import Testing
import Weir

@Suite struct Searching {
  @Test(arguments: [
    ("", [1, 2, 3, 4]), ("  ", [1, 2, 3, 4]), ("AMELIE", [4]), ("scott 1982", [3]), ("zzz", []),
  ])
  func everyWordMustBeInTheTitleTheDirectorOrTheYear(query: String, ids: [Int]) async throws {
    #expect(try await Catalog.preview.search(query).map(\.id.rawValue) == ids)
  }

  @Test func aFailedLoadIsTriedAgainAndAGoodOneIsKept() async throws {
    let loads = Atomic(0)
    let catalog = Catalog {
      if loads.add(1, ordering: .relaxed).oldValue == 0 { throw CatalogError.refused(status: 503) }
      return Movie.samples
    }
    await #expect(throws: CatalogError.self) { try await catalog.search("") }
    #expect(try await catalog.search("").count == 4)
    #expect(try await catalog.movie(2)?.title == "Alien")
    let count = loads.load(ordering: .relaxed)
    #expect(count == 2)
  }
}
