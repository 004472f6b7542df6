import Weir

/// A value whose two halves agree only if all of it came from one write.
struct Ledger: Feature {
  struct State: Codable {
    var count = 0
    var filler = Ledger.filler(0)
  }

  static func filler(_ count: Int) -> String { String(repeating: "\(count % 10)", count: 200_000) }

  func update(_ state: inout State, on count: Int, effects: inout Effects<Self>) {
    state = State(count: count, filler: Self.filler(count))
  }
}

/// A list to record. Each row is about 100 bytes of JSON.
struct Library: Feature {
  struct State: Codable {
    var books: IdentifiedList<Book.State>
    var tags: [String: Int] = [:]
    @Slot var open: Book.State?
    @Secret var password = "hunter2"
  }
  enum Action: Codable {
    case added(id: Int, title: String)
    case removed(Int)
    case opened(Int)
    case raised(Int)
    case tagged(String)
    case searched(String)
  }

  var children: [Child<Self>] {
    Child(\.books, Book())
    Child(\.$open, Book(), shown: .push)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .added(let id, let title): state.books.append(Book.State(id: id, title: title))
    case .removed(let id): state.books.remove(id: id)
    case .opened(let id): state.open = state.books[id: id]
    case .raised(let position): state.books.move(fromOffsets: [position], toOffset: 0)
    case .tagged(let tag): state.tags[tag] = Int(effects.now.timeIntervalSince1970)
    case .searched: effects.run(key: "search", .latest) { try await $0.sleep(for: .seconds(60)) }
    }
  }
}

struct Book: Feature {
  struct State: Codable, Identifiable {
    let id: Int
    var title = "A long enough title that each row is a hundred bytes of JSON, or so"
    var likes = 0
  }
  enum Action: Codable { case liked }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    state.likes += 1
  }
}
