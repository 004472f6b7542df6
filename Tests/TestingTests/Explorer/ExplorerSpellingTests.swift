import Testing
import Weir
import WeirTesting
import WeirViewModels

/// Values whose plain spelling would mean something else.
private struct Survey: Feature {
  enum Diet: CaseIterable { case vegan, none, some }

  struct State {
    var nickname: String? = "Al"
    var diet: Diet? = .vegan
    var heading = "Survey"
    var last: Action?
  }

  enum Action: Equatable {
    case rated(Int??)
    case chose(Diet?)
    case wrote(String)
  }

  static let actions: [Action] = [
    .rated(.some(nil)), .rated(3), .chose(Diet.none), .chose(nil), .wrote("a\u{2028}b\u{202E}"),
  ]

  var rules: [Rule<Self>] {
    Rule.editable(\.nickname, \.diet, \.heading)
    Rule.offer(each: { _ in Self.actions })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    state.last = action
  }
}

private final class SurveyModel: FeatureViewModel {
  let nickname: FieldPort<String?>
  /// A view cannot set it.
  let heading: ValuePort<String>

  init(store: Store<Survey>) {
    nickname = FieldPort(store, \.nickname)
    heading = FieldPort(store, \.heading)
  }
}

private struct SurveyApp: TestApp {
  @TaskLocal static var isWanted: @Sendable (Survey.State) -> Bool = { _ in false }
  @TaskLocal static var hasModel = false

  let root = Survey()
  let state = Survey.State()
  let viewModels = hasModel ? ViewModelTable { SurveyModel.self } : ViewModelTable()

  var invariants: [Invariant<Self>] {
    Invariant.always("It is not reached") { !Self.isWanted($0.state) }
  }
}

@MainActor
struct ExplorerSpellingTests {
  /// The last call of the test that is printed for a state.
  private func call(
    seed: UInt64 = 1, withModel: Bool = false,
    reaching isWanted: @escaping @Sendable (Survey.State) -> Bool
  ) -> Substring? {
    let run = SurveyApp.$hasModel.withValue(withModel) {
      SurveyApp.$isWanted.withValue(isWanted) { SurveyApp.exploration(seed: seed, steps: 1_000) }
    }
    return run.finding?.test.split(separator: "\n").dropLast(2).last?.drop { $0 == " " }
  }

  @Test(arguments: 1...12 as ClosedRange<UInt64>)
  func anEmptiedOptionalTextIsNil(seed: UInt64) {
    #expect(
      call(seed: seed) { $0.nickname == nil } == #"app.edit(\.nickname, of: Survey.self, to: nil)"#)
    #expect(
      call(seed: seed, withModel: true) { $0.nickname == nil }
        == #"app.set(\SurveyModel.nickname, to: nil)"#)
  }

  @Test func aCaseThatAnOptionalHasTooIsWrapped() {
    #expect(call { $0.diet == .some(.none) }?.hasSuffix("to: .some(.none))") == true)
    #expect(call { $0.diet == .some(.some) }?.hasSuffix("to: .some(.some))") == true)
    #expect(call { $0.diet == nil }?.hasSuffix("to: nil)") == true)
  }

  @Test func eachPayloadIsSpelledAsItself() {
    let spellings = [
      ".rated(.some(nil))", ".rated(3)", ".chose(.some(.none))", ".chose(nil)",
      #".wrote("a\u{2028}b\u{202E}")"#,
    ]
    for (action, code) in zip(Survey.actions, spellings) {
      #expect(call { $0.last == action } == "app.send(\(code), to: Survey.self)")
    }
  }

  @Test func aFieldThatAViewCannotSetIsLeftAlone() {
    #expect(call { $0.heading != "Survey" } != nil)
    #expect(call(withModel: true) { $0.heading != "Survey" } == nil)
  }
}
