#if canImport(UIKit)
  import Favourites
  import Home
  import MovieCard
  import SignIn
  import UIKit
  import Weir
  import WeirUIKit

  extension Root {
    /// What the UIKit stage shows each screen with.
    @MainActor public static var controllers: ControllerTable {
      ControllerTable {
        Home.controllers
        MovieCard.controllers
        Favourites.controllers
        SignIn.controllers
      }
    }
  }
#endif
