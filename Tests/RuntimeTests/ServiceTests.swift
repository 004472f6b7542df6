import TestSupport
import Testing
import Weir

private enum Greeting: Service {
  static let live = "live"
  static let preview = "preview"
  static let test = "test"
}

private struct Network: Service {
  static let live = Network(name: "live")
  let name: String
}

@MainActor
struct ServiceTests {
  private func greet(_ store: Store<Notes>) {
    store.run { await $0.send(.note($0[Greeting.self])) }
  }

  @Test(arguments: [
    (Services.live, "live"), (.preview, "preview"), (.test, "test"),
    (.test.with(Greeting.self, "fake"), "fake"),
  ])
  func storeChoosesTheValue(services: Services, expected: String) {
    let rig = Rig(Notes(), state: [], services: services)
    greet(rig.store)
    rig.settle()
    #expect(rig.store.state == [expected])
  }

  @Test func subtreeCanReplaceOne() {
    struct Pair { var left: [String] = [], right: [String] = [] }
    let feature = Scripted<Pair>(children: {
      Child(\.left, Notes()).with(Greeting.self, "replaced")
      Child(\.right, Notes())
    })
    let rig = Rig(feature, state: Pair())
    greet(rig.store.child(Notes.self, at: \.left))
    greet(rig.store.child(Notes.self, at: \.right))
    rig.settle()
    #expect(rig.store.left + rig.store.right == ["replaced", "test"])
  }

  @Test(arguments: [true, false])
  func liveServiceInATestIsReportedUnlessOptedIn(optsIn: Bool) {
    let rig = Rig(Notes(), state: [], services: optsIn ? .test.with(Network.self, .live) : .test)
    rig.store.run { context in
      let network = context[Network.self]
      try Task.checkCancellation()
      await context.send(.note(network.name))
    }
    rig.settle()
    let report =
      "A test reached the live service Network. Replace it, or opt in, with `.with(Network.self, ...)`."
    #expect(rig.reports.all == (optsIn ? [] : [report]))
    #expect(rig.store.state == (optsIn ? ["live"] : []))
  }
}
