import Foundation
import Weir

struct Kettle: Feature {
  struct State: Equatable { var isHeating = false }
  enum Action { case leverPressed, boiled }
  enum Input { case unplugged }
  enum Output { case ready }
  enum Event { case clicked }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .leverPressed:
      state.isHeating = true
      effects.run(key: "boil") { context in
        try await context.sleep(for: .seconds(90))
        await context.send(.boiled)
      }
    case .boiled:
      state.isHeating = false
      effects.emit(.clicked)
      effects.output(.ready)
    }
  }

  func update(_ state: inout State, input: Input, effects: inout Effects<Self>) {
    state.isHeating = false
    effects.cancel("boil")
  }
}

struct Index: Service, Sendable {
  var search: @Sendable (String) async throws -> [String]

  static var live: Index { Index { _ in [] } }
  static let echo: Services = .test.with(Index.self, Index { [$0] })
}

/// Neither its state nor its actions are Equatable.
struct Search: Feature {
  struct State {
    var query = ""
    var hits: [String] = []
    var saved: [(id: UUID, date: Date)] = []
  }
  enum Action {
    case queryEdited, saveTapped
    case found(hits: [String])
    case suggested([String])
  }

  var rules: [Rule<Self>] { Rule.editable(\.query, then: .queryEdited) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .queryEdited:
      effects.run(key: "search", .debounce(.milliseconds(300))) { [query = state.query] context in
        await context.send(.found(hits: try await context[Index.self].search(query)))
      }
    case .found(let hits), .suggested(let hits): state.hits = hits
    case .saveTapped: state.saved.append((effects.makeID(), effects.now))
    }
  }
}

struct Note: Startable {
  struct State: Equatable, Identifiable {
    var id = 0
    var text = ""
  }
  enum Action: Codable {
    case typed(String)
    case doneTapped
  }
  enum Output { case wrote(String) }

  func start(_ state: inout State, effects: inout Effects<Self>) {
    if state.id < 0 { state.text = "draft" }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .typed(let text): state.text = text
    case .doneTapped: effects.finish(with: .wrote(state.text))
    }
  }
}

struct Kitchen: Feature {
  struct State: Equatable {
    var kettle = Kettle.State()
    var notes: IdentifiedList<Note.State> = [Note.State(id: 1), Note.State(id: 2)]
    @Slot var note: Note.State?
    @Slot var confirm: Dialog<Bool>?
    var log: [String] = []
  }
  enum Action {
    case noteTapped, letterTapped, leaveTapped, left
    case heard(String)
  }

  var children: [Child<Self>] {
    Child(\.kettle, Kettle()) { _ in .heard("kettle") }
    Child(\.notes, Note()) { _, _ in nil }
    Child(\.$note, Note(), shown: .push) {
      if case .wrote(let text) = $0 { .heard(text) } else { nil }
    }
    Child(\.$confirm) { _ in .left }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .noteTapped: state.note = Note.State(id: -1)
    case .leaveTapped: state.confirm = .alert("Leave?", buttons: [.button("Yes", true), .cancel()])
    case .left: effects.send(.unplugged, to: Kettle.self, at: \.kettle)
    case .heard(let text): state.log.append(text)
    case .letterTapped:
      effects.run { context in
        try await context.show(Note(), .init(), as: .sheet) { _ in
          _ = try await context.show(Note(), .init(id: 2), as: .push)
        }
        await context.send(.heard("letter"))
      }
    }
  }
}
