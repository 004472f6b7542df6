import Foundation
import Synchronization
import Weir

/// The service that finds films.
public struct Catalog: Service, Sendable {
  /// The films whose title, director or year has every word of a query, in the catalogue's order.
  public var search: @Sendable (_ query: String) async throws -> IdentifiedList<Movie>
  /// The film with an id, if there is one.
  public var movie: @Sendable (Movie.ID) async throws -> Movie?

  /// The bundled catalogue.
  public static var live: Catalog { Catalog(loading: CatalogSource.bundled.load) }
  /// A few films that are there at once.
  public static var preview: Catalog { Catalog { Movie.samples } }

  /// Makes a catalogue that calls `load` until it has succeeded, and then keeps the films.
  ///
  /// Of two films with one id, the first is kept.
  public init(loading load: @escaping @Sendable () async throws -> [Movie]) {
    let kept = Mutex<IdentifiedList<Movie>?>(nil)
    @Sendable func all() async throws -> IdentifiedList<Movie> {
      if let movies = kept.withLock({ $0 }) { return movies }
      let movies = IdentifiedList(try await load())
      kept.withLock { $0 = movies }
      return movies
    }

    movie = { id in try await all()[id: id] }
    search = { query in
      let words = query.folded.split(whereSeparator: \.isWhitespace)
      guard !words.isEmpty else { return try await all() }
      let matches = try await all().filter { movie in
        try Task.checkCancellation()
        let text = "\(movie.title) \(movie.director) \(movie.year)".folded
        return words.allSatisfy { text.contains($0) }
      }
      return IdentifiedList(matches)
    }
  }
}

extension String {
  fileprivate var folded: String {
    folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil)
  }
}
