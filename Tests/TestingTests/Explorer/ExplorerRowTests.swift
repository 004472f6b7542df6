import Testing
import Weir
import WeirTesting

/// A row that is mounted only when something uses it.
private struct Memo: Feature {
  struct State: Identifiable {
    let id: Int
    var isOnTop = true
    var isPinned = false
  }
  enum Action { case pinTapped }

  var rules: [Rule<Self>] { Rule.offer(.pinTapped, while: \.isOnTop) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    state.isPinned = true
  }
}

/// Its rows come and move while no screen changes.
private struct Board: Feature {
  struct State { var notes: IdentifiedList<Memo.State> = [] }
  enum Action { case addTapped, reverseTapped }

  var children: [Child<Self>] { Child(\.notes, Memo()) }
  var rules: [Rule<Self>] {
    Rule.offer(.addTapped, while: { $0.notes.isEmpty })
    Rule.offer(.reverseTapped, while: { $0.notes.count > 1 })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .addTapped: state.notes.append(Memo.State(id: state.notes.count))
    case .reverseTapped:
      state.notes = IdentifiedList(state.notes.reversed())
      for index in state.notes.indices { state.notes[index].isOnTop = index == 0 }
    }
  }
}

private struct EmptyBoardApp: TestApp {
  let root = Board()
  let state = Board.State()

  var invariants: [Invariant<Self>] {
    Invariant.always("Nothing is pinned") { !$0.state.notes.contains(where: \.isPinned) }
  }
}

private struct FullBoardApp: TestApp {
  let root = Board()
  let state = Board.State(notes: [Memo.State(id: 0), Memo.State(id: 1, isOnTop: false)])

  var invariants: [Invariant<Self>] {
    Invariant.always("The second note is not pinned") { $0.state.notes[id: 1]?.isPinned == false }
  }
}

@MainActor
struct ExplorerRowTests {
  @Test func aRowThatArrivesInAnEmptyListIsPlayed() throws {
    let finding = try #require(EmptyBoardApp.exploration(seed: 1, steps: 300).finding)
    #expect(finding.steps == ["Send .addTapped to Board", "Send .pinTapped to Memo"])
  }

  @Test func rowsAreNumberedAsTheyStandAfterAMove() throws {
    let finding = try #require(FullBoardApp.exploration(seed: 1, steps: 300).finding)
    #expect(finding.steps == ["Send .reverseTapped to Board", "Send .pinTapped to Memo"])
  }
}
