import Foundation
import Testing
import Weir
import WeirTesting

struct TestStoreTests {
  @Test func kettleSwitchesOffAfterBoiling() async {
    let kettle = TestStore(Kettle(), state: .init())
    await kettle.send(.leverPressed) { $0.isHeating = true }
    await kettle.advance(by: .seconds(90))
    await kettle.receive(.boiled) { $0.isHeating = false }
    await kettle.receive(event: .clicked)
    await kettle.receive(output: .ready)
  }

  @Test func anInputOrAStopEndsTheWork() async {
    let kettle = TestStore(Kettle(), state: .init())
    await kettle.send(.leverPressed) { $0.isHeating = true }
    await kettle.send(input: .unplugged) { $0.isHeating = false }
    await kettle.send(.leverPressed) { $0.isHeating = true }
    await kettle.stop()
  }

  @Test func idsCountUpAndTheDateFollowsTheClock() async {
    let start = Date(timeIntervalSince1970: 1_000)
    let search = TestStore(Search(), state: .init(), now: start)
    await search.send(.saveTapped) { $0.saved = [(UUID(serial: 1), start)] }
    await search.advance(by: .seconds(5))
    await search.send(.saveTapped) { $0.saved.append((UUID(serial: 2), start + 5)) }
  }

  /// The other tests of the run share the machine, and nothing here waits on a real clock.
  @MainActor @Test func aDebouncePassesTenThousandTimes() async {
    for seed in 0..<10_000 as Range<UInt64> {
      let search = TestStore(Search(), state: .init(), services: Index.echo, seed: seed)
      await search.edit(\.query, to: "a")
      await search.advance(by: .milliseconds(299))
      await search.edit(\.query, to: "ab")
      await search.advance(by: .milliseconds(300))
      await search.receive(.found(hits: ["ab"])) { $0.hits = ["ab"] }
    }
  }

  @Test func aCaseIsReceivedWithoutItsPayload() async {
    let search = TestStore(Search(), state: .init(), services: Index.echo, mode: .relaxed)
    await search.edit(\.query, to: "a")
    await search.advance(by: .seconds(1))
    #expect(await search.receive(Search.Action.found) == ["a"])
  }

  @Test func workThatLeavesTheExecutorIsWaitedFor() async {
    let index = Index { query in await Task.detached { @MainActor in [query] }.value }
    let search = TestStore(Search(), state: .init(), services: .test.with(Index.self, index))
    await search.edit(\.query, to: "a")
    await search.advance(by: .milliseconds(300))
    await search.receive(.found(hits: ["a"]), timeout: .seconds(600)) { $0.hits = ["a"] }
    await search.finish(timeout: .seconds(600))
  }

  @Test func aRelaxedTestAssertsOnlyWhatItNames() async {
    let kitchen = TestStore(Kitchen(), state: .init(), mode: .relaxed)
    let kettle = await kitchen.child(Kettle.self, at: \.kettle)
    await kettle.send(.leverPressed)
    await kitchen.advance(by: .seconds(90))
    await kitchen.receive(.heard("kettle")) { $0.log = ["kettle"] }
    await kettle.send(.leverPressed)
  }

  @Test func aChildIsTestedThroughItsParent() async throws {
    let kitchen = TestStore(Kitchen(), state: .init())
    await kitchen.send(.noteTapped) { $0.note = Note.State(id: -1) }
    await kitchen.expectScreens(Kitchen.self, Note.self)
    let note = try await kitchen.child(Note.self, at: \.$note)
    await note.start { $0.text = "draft" }
    await note.send(.doneTapped)
    await kitchen.receive(.heard("draft")) { $0.log = ["draft"] }
    await note.receive(close: .finished)
    await kitchen.expectScreens(Kitchen.self)

    let row = try await kitchen.child(Note.self, at: \.notes, id: 2)
    await row.send(.typed("milk")) { $0.text = "milk" }
    #expect(await kitchen.state.notes.map(\.text) == ["", "milk"])
  }

  @Test func aDialogIsAnsweredByItsButton() async {
    let kitchen = TestStore(Kitchen(), state: .init())
    await kitchen.send(.leaveTapped) {
      $0.confirm = .alert("Leave?", buttons: [.button("Yes", true), .cancel()])
    }
    #expect(await kitchen.dialog?.title == "Leave?")
    await kitchen.answer("Yes")
    await kitchen.receive(.left)
    await kitchen.child(Kettle.self, at: \.kettle).receive(input: .unplugged)
    #expect(await kitchen.dialog == nil)
  }

  @Test func aFlowsScreensAreReachedByType() async throws {
    let kitchen = TestStore(Kitchen(), state: .init())
    await kitchen.send(.letterTapped)
    let first = try await kitchen.screen(Note.self)
    await first.send(.doneTapped)
    await kitchen.expectScreens(Kitchen.self, Note.self, Note.self)
    await kitchen.goBack()
    await first.send(.doneTapped)
    try await kitchen.screen(Note.self).send(.doneTapped)
    await kitchen.receive(.heard("letter")) { $0.log = ["letter"] }
    await kitchen.expectScreens(Kitchen.self)
  }
}
