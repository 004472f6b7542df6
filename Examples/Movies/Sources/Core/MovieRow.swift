import WeirViewModels

/// What a list shows for one film.
public final class MovieRow: ViewModel {
  public let title: ValuePort<String>
  public let detail: ValuePort<String>

  public init(_ movie: ValuePort<Movie>) {
    title = movie.map(\.title)
    detail = movie.map { "\($0.year), \($0.director)" }
  }
}
