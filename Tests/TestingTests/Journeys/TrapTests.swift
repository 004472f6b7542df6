import Testing
import Weir
import WeirTesting
import WeirViewModels

/// Its second removal traps, if the first has not been answered. So does lending from an empty shelf.
private struct Shelf: Feature {
  struct State {
    var books = ["Emma"]
    var isUnlocked = false
  }
  enum Action {
    case unlocked(code: Int)
    case dustTapped, lendTapped, removeTapped, removed
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .unlocked(let code): state.isUnlocked = code == 73_914
    case .dustTapped: break
    case .lendTapped: if state.isUnlocked { state.books.removeLast() }
    case .removeTapped:
      guard state.isUnlocked, !state.books.isEmpty else { return }
      effects.run {
        try? await $0[Loader.self]()
        await $0.send(.removed)
      }
    case .removed: state.books.removeLast()
    }
  }
}

private struct ShelfApp: TestApp {
  @TaskLocal static var hasJourney = true
  static let catchesTraps = true

  let root = Shelf()
  let state = Shelf.State()

  func services(_ replies: Replies) -> Services {
    .test.with(Loader.self) { await replies.wait(for: "remove") }
  }

  var samples: [ExplorerSample] {
    ExplorerSample.actions(of: Shelf.self) { _ in [.dustTapped, .lendTapped] }
  }

  var journeys: [TestJourney<Self>] {
    if Self.hasJourney {
      TestJourney("Remove") { app in
        app.send(.unlocked(code: 73_914), to: Shelf.self)
        app.send(.dustTapped, to: Shelf.self)
        app.send(.removeTapped, to: Shelf.self)
      }
    }
  }
}

private struct Dial: Feature {
  struct State { var position = 0 }
  enum Action { case turned }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    state.position += 1
  }
}

/// Reading its command traps after two turns.
private final class DialModel: FeatureViewModel {
  let turn: Command<Void>

  init(store: Store<Dial>) {
    let canTurn: @MainActor () -> Bool = { [true, true][store.position] }
    turn = Command("Turn", isEnabled: canTurn) { store.send(.turned) }
  }
}

private struct DialApp: TestApp {
  static let catchesTraps = true

  let root = Dial()
  let state = Dial.State()
  let viewModels = ViewModelTable { DialModel.self }
}

/// Its one row reads differently each time, and tapping it for the third time traps.
private final class TallyModel: FeatureViewModel {
  let rows: RowsPort<Mark, Void>

  struct Mark: Identifiable, Equatable {
    let id = 0
    let text: String
  }

  init(store: Store<Dial>) {
    rows = RowsPort(
      items: { [Mark(text: "at \(store.position)")] }, text: \.text,
      select: Command("Turn") { _ in store.send([.turned, .turned][store.position]) },
      row: { _ in })
  }
}

private struct TallyApp: TestApp {
  static let catchesTraps = true

  let root = Dial()
  let state = Dial.State()
  let viewModels = ViewModelTable { TallyModel.self }
}

#if os(Linux)
  @MainActor
  struct TrapTests {
    private let trap = "Fatal error: Can't remove last element from an empty collection"

    @Test func aTrapBeyondAJourneyIsFoundAndShrunk() async throws {
      var exploration: Exploration?
      let found = await failures { exploration = ShelfApp.explore() }
      let finding = try #require(exploration?.finding, "\(found)")
      #expect(found.count == 1)
      #expect(finding.problem.hasPrefix("The app trapped: ") && finding.problem.hasSuffix(trap))
      #expect(finding.steps.count { $0.hasPrefix("Send") } == 3, "\(finding)")
      #expect(finding.test.contains("app.send(.unlocked(code: 73914), to: Shelf.self)"))
    }

    @Test func aTrapInAViewModelIsShrunkWhateverTheSeed() async throws {
      var exploration: Exploration?
      _ = await failures { exploration = DialApp.explore(seed: .random(in: 1...9)) }
      let finding = try #require(exploration?.finding)
      #expect(finding.problem.hasSuffix("Index out of range"))
      #expect(finding.steps.count { $0 == "Tap \"Turn\"" } == 2 && finding.steps.count <= 3)
    }

    @Test func aRepeatedMoveIsToldAsItWasEachTime() async throws {
      var exploration: Exploration?
      _ = await failures { exploration = TallyApp.explore() }
      let finding = try #require(exploration?.finding)
      #expect(finding.steps == (0...2).map { "Tap row 1 of rows (\"at \($0)\")" })
    }

    @Test func aTrapInOneOfALinesSweepsIsThatSweepsAlone() async {
      var counts: [Int] = []
      _ = await failures {
        for code in [1, 73_914] {
          let sweep = ShelfApp.sweep { app in
            app.send(.unlocked(code: code), to: Shelf.self)
            app.send(.removeTapped, to: Shelf.self)
          }
          counts.append(sweep.findings.count)
        }
      }
      #expect(counts == [0, 1])
    }

    @Test func withNoTrapEachExplorationIsAsItWouldHaveBeen() {
      ShelfApp.$hasJourney.withValue(false) {
        for seed: UInt64 in 1...2 {
          #expect(
            ShelfApp.explore(seed: seed, steps: 200) == ShelfApp.exploration(seed: seed, steps: 200)
          )
        }
      }
    }

    @Test func aSweepGoesOnPastATrap() async {
      var sweeps: [Sweep] = []
      let found = await failures { sweeps = ShelfApp.sweep() }
      #expect(found.count == 1)
      #expect(found.first?.hasPrefix("The mishap \"double tap\" at step 3") == true, "\(found)")
      #expect(found.first?.contains(trap) == true && found.first?.contains("dustTapped") == false)
      #expect(sweeps.first?.counts[.background] == 5)
    }
  }
#endif
