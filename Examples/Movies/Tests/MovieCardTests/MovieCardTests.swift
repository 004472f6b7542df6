import Core
import MovieCard
import Testing
import Weir
import WeirTesting

@Test func theCardKnowsAFavouriteAndLeavesChangesToItsParent() async {
  let jaws = Movie.samples[0]
  let card = TestStore(
    MovieCard(), state: .init(movie: jaws), shared: [SharedValue(.favourites, [jaws])])
  #expect(await card.state.isFavourite)
  await card.send(.removeTapped)
  await card.receive(output: .wantsToRemove(jaws))
}
