import Core
import Favourites
import Home
import MovieCard
import Root
import SignIn
import Testing
import Weir
import WeirTesting

struct RootTests {
  let app = TestStore(Root(), state: .init(), services: .preview, mode: .relaxed)

  func signIn(as email: String = "ada@example.com") async throws {
    let form = try await app.screen(SignIn.self)
    await form.edit(\.email, to: email)
    await form.edit(\.password, to: "secret")
    await form.send(.signInTapped)
  }

  @Test(arguments: [
    (Root.Input.movie(3), "movies://movie/3"), (.favourites, "movies://favourites"),
  ])
  func linksAreReadAndPrinted(link: Root.Input, text: String) throws {
    let url = try Root.links.url(for: link)
    #expect(url.absoluteString == text)
    #expect(try Root.links.route(for: url) == link)
  }

  @Test func aLinkOnAColdStartLeavesHomeToGoBackTo() async {
    await app.send(input: .movie(3))
    await app.expectScreens(Home.self, MovieCard.self)
    await app.goBack()
    await app.expectScreens(Home.self)
  }

  @Test func aSlowLinkLeavesAloneWhatTheUserOpenedSince() async {
    let (replies, reply) = AsyncStream<Movie>.makeStream()
    var catalog = Catalog.preview
    catalog.movie = { _ in await replies.first { _ in true } }
    let app = TestStore(
      Root(), state: .init(), services: .preview.with(Catalog.self, catalog), mode: .relaxed)
    await app.send(input: .movie(1))
    await app.child(Home.self, at: \.home).send(.signInTapped)
    reply.yield(Movie.samples[0])
    await app.advance(by: .seconds(1))
    await app.expectScreens(Home.self, SignIn.self)
  }

  @Test func aLinkToAnUnknownFilmSaysSo() async {
    await app.send(input: .movie(99))
    #expect(await app.dialog?.message == "No film has id 99.")
  }

  @Test func aGuardedLinkIsHeldUntilSignIn() async throws {
    await app.send(input: .favourites)
    try await app.screen(SignIn.self).edit(\.email, to: "half typed")
    let held = await app.state
    await app.send(input: .favourites)
    #expect(await app.state == held)
    await app.expectScreens(Home.self, SignIn.self)
    try await signIn()
    await app.expectScreens(Favourites.self)
  }

  @Test func closingTheSheetDropsTheLink() async throws {
    await app.send(input: .favourites)
    await app.goBack()
    await app.child(Home.self, at: \.home).send(.signInTapped)
    try await signIn()
    await app.expectScreens(Home.self)
  }

  @Test func aFavouriteIsAddedAfterSignInAndRemovedOnlyOnceConfirmed() async throws {
    await app.send(input: .movie(2))
    let card = try await app.screen(MovieCard.self)
    await card.send(.favouriteTapped)
    try await signIn()
    await card.send(.removeTapped)
    await app.answer("Cancel")
    #expect(await card.state.isFavourite)
    await card.send(.removeTapped)
    await app.answer("Remove")
    #expect(await !card.state.isFavourite)
  }

  @Test func eachUserHasTheirOwnFavourites() async throws {
    await app.send(input: .movie(2))
    try await app.screen(MovieCard.self).send(.favouriteTapped)
    try await signIn()
    for (email, ids) in [("bob@example.com", []), ("ada@example.com", [2 as Movie.ID])] {
      await app.child(Home.self, at: \.home).send(.signOutTapped)
      await app.selectTab("Favourites")
      try await signIn(as: email)
      #expect(await app.state.favourites.movies.ids == ids)
    }
  }
}
