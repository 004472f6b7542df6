import Weir

/// One step of a session, which names what it touches in a way that holds in another session.
///
/// Moves are copied many times in a step, and a boxed one costs a single reference.
indirect enum Move: Hashable, Codable {
  /// A port of a view model.
  struct Control: Hashable, Codable {
    let owner: TypeName
    var nth: Int = 1
    let name: String
  }

  struct Row: Hashable, Codable {
    let list: Control
    /// From 1.
    let number: Int
    /// The row that the list is in, if any. An array, since a struct cannot hold itself.
    var outer: [Row] = []
  }

  /// A feature on the top screen.
  struct Part: Hashable, Codable {
    let feature: TypeName
    let nth: Int
  }

  /// A value for a field or an argument: the text that it is read from, and its Swift spelling.
  struct Value: Hashable, Codable {
    let text: String
    let code: String
  }

  case tap(Control, in: Row?, with: Value?)
  case set(Control, in: Row?, to: Value)
  case choose(Row)
  case delete(Row)
  case drag(Row, to: Int)
  /// The offered or sample action with this description.
  case send(String, to: Part)
  /// The action with this description, which nothing says that the user can send.
  case guess(String, to: Part)
  case edit(String, of: Part, to: Value)
  /// `nth` counts the buttons with this title, and is nil for the first.
  case answer(String, texts: [String], nth: Int? = nil)
  case goBack, swipeAway
  case selectTab(String)
  case adaptive(AdaptiveMove)
  case focus(Control, in: Row?)
  case open(String)
  case advance(Duration)
  case holdNextTransition
  case hold(String)
  case holdNext(String)
  case expectWayOut
  case release(String, nth: Int, as: Replies.Outcome)
  case changeWorld(WorldChange)
  case fire(String)
  case relaunch(losingLastWrite: Bool)
  /// A recorded step of a journey.
  case call(DriverCall)
}

/// Everything that decides how a session goes.
struct Script: Hashable, Codable {
  var seed: UInt64?
  /// The replies that are held from launch on.
  var held: [String] = []
  var moves: [Move] = []

  var restsOnGuess: Bool { moves.contains { if case .guess = $0 { true } else { false } } }
}

/// A move as it was made, for a person and for the compiler.
struct MoveRecord: Equatable, Codable {
  let words: String
  /// A call on the driver, without `app.`.
  let code: String
  /// What it triggered, as a name that holds no data, if that is a command, a row or a button.
  var command: String?
  /// Whether the call is async.
  var isAsync: Bool = false
}

extension Script {
  /// The steps in plain words, for moves that were made as `records`.
  func words(for records: [MoveRecord], failedAtEnd: Bool) -> [String] {
    let names = held.map(\.quoted).listed
    return (held.isEmpty ? [] : ["Launch with the replies to \(names) held"]) + records.map(\.words)
      + (failedAtEnd ? ["Let every reply arrive and time pass, and stop the app"] : [])
  }

  /// The driver test that plays this script, whose moves were made as `records`.
  @MainActor
  func test(of app: TypeName, records: [MoveRecord], isAsync: Bool) -> String {
    opening(for: app, isAsync: isAsync) + records.map { $0.lines(settling: isAsync) }.joined()
      + Self.closing
  }

  @MainActor
  func opening(for app: TypeName, isAsync: Bool) -> String {
    let arguments = [seed.map { "seed: \($0)" }, held.isEmpty ? nil : "holding: \(held.quoted)"]
      .compactMap { $0 }.joined(separator: ", ")
    return """
      @MainActor @Test func explorerFinding() \(isAsync ? "async " : ""){
        \(isAsync ? "await " : "")\(app.code)().drive\(arguments.isEmpty ? "" : "(\(arguments))") { app in

      """ + (isAsync ? Self.settleLine : "")
  }

  static let settleLine: String = "    await app.settle()\n"
  static let closing: String = "  }\n}"
}

extension MoveRecord {
  /// The move in a driver test, followed if `settling` by the main actor's turn.
  func lines(settling: Bool) -> String {
    isAsync ? "    await app.\(code)\n" : "    app.\(code)\n" + (settling ? Script.settleLine : "")
  }
}

extension WorldChange: Codable {
  package init(from decoder: any Decoder) throws {
    let name = try String(from: decoder)
    guard let change = WorldChange(name: name) else {
      throw DecodingError.dataCorrupted(
        .init(codingPath: decoder.codingPath, debugDescription: "No change is named '\(name)'"))
    }
    self = change
  }

  package func encode(to encoder: any Encoder) throws { try name.encode(to: encoder) }
}
