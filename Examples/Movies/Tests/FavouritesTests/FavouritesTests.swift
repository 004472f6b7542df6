import Core
import Favourites
import Testing
import Weir
import WeirTesting

@Test func aTapOnARowThatHasGoneIsIgnored() async {
  let jaws = Movie.samples[0]
  let list = TestStore(Favourites(), state: .init(), shared: [SharedValue(.favourites, [jaws])])
  await list.send(.removeTapped(99))
  await list.send(.removeTapped(jaws.id))
  await list.receive(output: .wantsToRemove(jaws))
}
