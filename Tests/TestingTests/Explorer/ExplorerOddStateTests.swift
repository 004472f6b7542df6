import Testing
import Weir
import WeirTesting
import WeirViewModels

/// Ordinary Swift that is awkward to read, name or fill.
private struct Oddities: Feature {
  enum Mode { case cash, card }
  enum Size: Codable { case small, large }

  struct State {
    var prices = 0...Int.max, wide = Int.min..<Int.max
    var readings = [Double.nan], byName = ["a": Double.nan]
    var mode = Mode.cash
    var size: Size?
    var raw = ""
    var chosen = 0
    @Slot var dialog: Dialog<Int>?

    var shouted: String {
      get { raw }
      set { raw = newValue.uppercased() }
    }
  }

  enum Action {
    case pickTapped, measureTapped
    case picked(Int)
  }

  var children: [Child<Self>] { Child(\.$dialog, onAnswer: Action.picked) }

  var rules: [Rule<Self>] {
    Rule.editable(\.mode, \.size, \.shouted)
    Rule.offer(each: { _ in [.pickTapped, .measureTapped] })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .pickTapped:
      state.dialog = .alert(
        "Remove whom?", buttons: [.cancel(), .destructive("Sam", 1), .destructive("Sam", 2)])
    case .measureTapped:
      state.readings.append(.nan)
      state.byName["b"] = .nan
    case .picked(let person): state.chosen = person
    }
  }
}

private struct OddApp: TestApp {
  @TaskLocal static var isWanted: @Sendable (Oddities.State) -> Bool = { _ in false }

  let root = Oddities()
  let state = Oddities.State()

  var samples: [ExplorerSample] { ExplorerSample.texts("hey") }

  var invariants: [Invariant<Self>] {
    Invariant.always("It is not reached") { !Self.isWanted($0.state) }
  }
}

/// Takes three rows that each have a name and a positive amount.
private struct Bill: Feature {
  struct Share: Identifiable, Equatable {
    let id: Int
    var who = "", amount = ""
  }

  struct State {
    var shares = (1...3).map { Share(id: $0) }
    var isSplit = false
  }

  enum Action {
    case typed(Share)
    case splitTapped
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .typed(let share): state.shares[share.id - 1] = share
    case .splitTapped:
      state.isSplit = state.shares.allSatisfy {
        ["bo", "cy"].contains($0.who) && $0.amount == "42"
      }
    }
  }
}

private final class ShareRow: ViewModel {
  let who, amount: FieldPort<String>

  init(_ share: ValuePort<Bill.Share>, store: Store<Bill>) {
    func field(_ keyPath: WritableKeyPath<Bill.Share, String>) -> FieldPort<String> {
      FieldPort(
        get: { share.value[keyPath: keyPath] },
        set: {
          var edited = share.value
          edited[keyPath: keyPath] = $0
          store.send(.typed(edited))
        })
    }
    (who, amount) = (field(\.who), field(\.amount))
  }
}

private final class BillModel: FeatureViewModel {
  let split: Command<Void>
  let shares: RowsPort<Bill.Share, ShareRow>

  init(store: Store<Bill>) {
    split = Command("Split") { store.send(.splitTapped) }
    shares = RowsPort(items: { store.shares }, row: { ShareRow($0, store: store) })
  }
}

private struct BillApp: TestApp {
  let root = Bill()
  let state = Bill.State()
  let viewModels = ViewModelTable { BillModel.self }

  var samples: [ExplorerSample] { ExplorerSample.texts("bo", "cy") }

  var invariants: [Invariant<Self>] {
    Invariant.sometimes("The bill is split") { $0.state.isSplit }
  }
}

@MainActor
struct ExplorerOddStateTests {
  private func printedTest(_ isWanted: @escaping @Sendable (Oddities.State) -> Bool) -> String {
    OddApp.$isWanted.withValue(isWanted) { OddApp.exploration(seed: 1, steps: 2_000) }.finding?.test
      ?? ""
  }

  @Test func wideRangesAndNaNsAreNoFindingAndEveryEnumIsFilled() {
    let run = OddApp.exploration(seed: 1, steps: 600)
    #expect(run.finding == nil)
    #expect(run.unfilledFields == [])
  }

  @Test func anEnumIsSpelledWithoutBeingCaseIterable() {
    let test = printedTest { $0.mode == .card && $0.size == .large }
    #expect(test.contains(#"app.edit(\.mode, of: Oddities.self, to: .card)"#))
    #expect(test.contains(#"app.edit(\.size, of: Oddities.self, to: .large)"#))
  }

  @Test func theSecondOfTwoButtonsWithOneTitleIsPressed() {
    #expect(printedTest { $0.chosen == 2 }.contains(#"app.answer("Sam", nth: 2)"#))
    OddApp().drive { app in
      app.send(.pickTapped, to: Oddities.self)
      app.answer("Sam", nth: 2)
      #expect(app.state.chosen == 2)
    }
  }

  @Test func aComputedPropertyIsEditedByItsNumber() {
    #expect(
      printedTest { $0.raw == "HEY" }.contains(#"app.edit(field: 3, of: Oddities.self, typing: ""#))
    OddApp().drive { app in
      app.edit(field: 3, of: Oddities.self, typing: "hey")
      #expect(app.state.raw == "HEY")
    }
  }

  @Test(arguments: 1...2 as ClosedRange<UInt64>)
  func everyRowOfAFormIsFilled(seed: UInt64) {
    #expect(BillApp.exploration(seed: seed, steps: 3_000).unseenInvariants == [])
  }
}
