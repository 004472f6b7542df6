import Testing
import Weir
import WeirTesting

/// Ways to get one field wrong while the others are right.
private enum Slip: CaseIterable {
  case pastedTwice, inCapitals, negative, schemeInAFieldOfOneMode, spacesInAnOptionalField
}

/// A form that takes one combination of the samples, give or take what it fails to check.
private struct Parcel: Feature {
  struct State {
    var voucher = "", town = "", weight = "", note = ""
  }
  enum Action { case shipTapped, clearTapped }
  typealias Output = Slip?

  var rules: [Rule<Self>] {
    Rule.editable(\.voucher, \.town, \.weight, \.note)
    Rule.offer(each: { _ in [.shipTapped, .clearTapped] })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    guard action == .shipTapped else {
      state = State()
      return
    }
    guard state.voucher.hasPrefix("red fox"), state.town.lowercased() == "ely",
      let weight = Double(state.weight)
    else { return }
    let slips: [(Slip, Bool)] = [
      (.pastedTwice, state.voucher == "red fox red fox"), (.inCapitals, state.town == "ELY"),
      (.negative, weight < 0), (.spacesInAnOptionalField, state.note == " "),
    ]
    effects.finish(with: slips.first(where: \.1)?.0)
  }
}

/// Its field counts only once the user has chosen a relay of their own.
private struct Relay: Feature {
  struct State {
    var choice = 1
    var custom = ""
  }
  enum Action {
    case chose(Int)
    case saveTapped
  }
  typealias Output = Slip?

  var rules: [Rule<Self>] {
    Rule.editable(\.custom)
    Rule.offer(each: { _ in (0...5).map(Action.chose) + [.saveTapped] })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .chose(let choice): state.choice = choice
    case .saveTapped:
      guard state.choice == 0, state.custom.hasSuffix("relay.example") else { return }
      effects.finish(with: state.custom == "http://relay.example" ? .schemeInAFieldOfOneMode : nil)
    }
  }
}

private struct Depot: Feature {
  struct State {
    var slips: Set<Slip> = []
    var crates = 6
    @Slot var parcel: Parcel.State?
    @Slot var relay: Relay.State?
    @Slot var removal: Dialog<Bool>?
  }

  enum Action {
    case parcelTapped, relayTapped, removeTapped, restockTapped
    case took(Slip?)
    case removed(Bool)
  }

  var children: [Child<Self>] {
    Child(\.$parcel, Parcel(), shown: .push, onOutput: Action.took)
    Child(\.$relay, Relay(), shown: .push, onOutput: Action.took)
    Child(\.$removal, onAnswer: Action.removed)
  }

  var rules: [Rule<Self>] {
    Rule.offer(each: { _ in [.parcelTapped, .relayTapped, .removeTapped, .restockTapped] })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .parcelTapped: (state.parcel, state.crates) = (Parcel.State(), 6)
    case .relayTapped: (state.relay, state.crates) = (Relay.State(), 6)
    case .restockTapped: state.crates = 6
    case .removeTapped:
      state.removal = .alert("Remove a crate?", buttons: [.cancel(), .destructive("Remove", true)])
    case .removed: state.crates -= 1
    case .took(let slip): state.slips.formUnion([slip].compactMap { $0 })
    }
  }
}

private struct DepotApp: TestApp {
  @TaskLocal static var isWanted: @Sendable (Depot.State) -> Bool = { _ in false }

  let root = Depot()
  let state = Depot.State()

  var samples: [ExplorerSample] { ExplorerSample.texts("relay.example", "red fox", "ely", "2.5") }

  var invariants: [Invariant<Self>] {
    Invariant.always("It is not reached") { !Self.isWanted($0.state) }
  }
}

@MainActor
struct ExplorerFormTests {
  private func reaches(
    seed: UInt64, within steps: Int = 5_000, _ isWanted: @escaping @Sendable (Depot.State) -> Bool
  ) -> Bool {
    let run = DepotApp.$isWanted.withValue(isWanted) {
      DepotApp.exploration(seed: seed, steps: steps)
    }
    return run.finding?.problem.contains("not reached") == true
  }

  @Test(arguments: Slip.allCases, 1...2 as ClosedRange<UInt64>)
  fileprivate func itGetsOneFieldWrongWithTheOthersRight(slip: Slip, seed: UInt64) {
    #expect(reaches(seed: seed) { $0.slips.contains(slip) })
  }

  @Test(arguments: 1...2 as ClosedRange<UInt64>)
  func itEmptiesAListThatAsksBeforeEachRemoval(seed: UInt64) {
    #expect(reaches(seed: seed, within: 2_000) { $0.crates == 0 })
  }
}
