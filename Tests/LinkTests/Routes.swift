import Foundation
import Weir

enum Genre: String, CaseIterable, Codable, LinkValue {
  case drama
  case scienceFiction = "sci-fi"
}

enum Route: Equatable, Codable {
  enum Account: Equatable, Codable {
    case me
    case named(String)
  }
  struct Place: Equatable, Codable { var latitude: Double, longitude: Double }

  case home, favourites, reviews
  case movie(Int)
  case search(text: String, page: Int?, genre: Genre?)
  case comment(id: Int, movie: Int)
  case account(Account)
  case cinemas(near: Place)
  case invitation(UUID, accept: Bool)
  case unlinked
}

func routes(under base: String, _ other: String = "https://movies.example/app") -> LinkTable<Route>
{
  LinkTable<Route>(base, other)
    .link("", to: .home)
    .link("favourites", to: .favourites)
    .link("list?show=reviews", to: .reviews)
    .link("movie/{id}", to: Route.movie)
    .link("search?q={text}&page={page}&genre={genre}", to: Route.search)
    .link("movie/{movie}/comment/{id}") { .comment(id: $1, movie: $0) }
    .link("user/me", to: .account(.me))
    .link("user/{name}") { .account(.named($0)) }
    .link("cinemas?lat={lat}&lon={lon}") { .cinemas(near: .init(latitude: $0, longitude: $1)) }
    .link("invitation/{id}?accept={accept}", to: Route.invitation)
}

let links: LinkTable<Route> = routes(under: "movies://")
