import Favourites
import Home
import MovieCard
import SignIn
import WeirViewModels

extension Root {
  /// What the console and the app driver draw each screen from.
  @MainActor public static let viewModels = ViewModelTable {
    HomeViewModel.self
    MovieCardViewModel.self
    FavouritesViewModel.self
    SignIn.viewModels
  }
}
