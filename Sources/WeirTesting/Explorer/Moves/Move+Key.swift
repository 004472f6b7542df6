import Weir

extension Move.Control {
  var key: Key { owner.key.with(name) }
}

extension Move.Value {
  init(text: String) { self.init(text: text, code: text.quoted) }

  /// The value that a field of this type makes of the text, as Swift. To a `String?`, "" is nil.
  func code(as type: Any.Type) -> String {
    type == String.self ? code : sourceCode(reading: text, as: type) ?? code
  }
}

extension Move {
  /// The wait that lets several timers fire. It is told apart from a jump over idle time.
  static let longPause: Duration = .seconds(120)

  /// The same for moves that differ only in a row's number or a value.
  var key: Key {
    switch self {
    case .tap(let control, _, _), .set(let control, _, _): control.key
    case .choose(let row): row.list.key.with(1)
    case .delete(let row): row.list.key.with(2)
    case .drag(let row, _): row.list.key.with(3)
    case .send(let action, let part), .guess(let action, let part):
      part.feature.key.with(Self.caseName(in: action))
    case .edit(let name, let part, _): part.feature.key.with(name)
    case .answer(let button, _, _): Key(button).with(4)
    case .goBack: Key().with(5)
    case .swipeAway: Key().with(6)
    case .selectTab(let title): Key(title).with(7)
    case .open: Key().with(8)
    case .advance(.zero): Key().with(9)
    case .advance(...Duration.seconds(5)): Key().with(10)
    case .advance(...Duration.seconds(119)): Key().with(11)
    case .advance(Self.longPause): Key().with(12)
    case .advance: Key().with(20)
    case .hold(let name), .holdNext(let name): Key(name).with(13)
    case .release(let name, _, let outcome): Key(name).with(outcome.rawValue)
    case .changeWorld(let change): Key(change.name).with(14)
    case .fire(let name): Key(name).with(15)
    case .adaptive(let move): Key(move.code).with(18)
    case .focus(let control, _): control.key.with(19)
    case .relaunch: Key().with(16)
    default: Key(cause(of: MoveRecord(words: "", code: ""))).with(17)
    }
  }

  /// The row that the move is on or in.
  var row: Row? {
    switch self {
    case .tap(_, let row, _), .set(_, let row, _): row
    case .choose(let row), .delete(let row), .drag(let row, _): row
    default: nil
    }
  }

  /// What the move puts into a field.
  var fieldValue: Value? {
    switch self {
    case .set(_, _, let value), .edit(_, _, let value): value
    default: nil
    }
  }

  /// The same move with another value, if it fills a field.
  func filling(with value: Value) -> Move {
    switch self {
    case .set(let control, let row, _): .set(control, in: row, to: value)
    case .edit(let name, let part, _): .edit(name, of: part, to: value)
    default: self
    }
  }

  /// Like ``key``, but it tells a command's arguments apart.
  var modeKey: Key {
    switch self {
    case .send(let action, _), .guess(let action, _): key.with(action)
    case .tap(_, _, let value?), .set(_, _, let value), .edit(_, _, let value): key.with(value.text)
    default: key
    }
  }

  /// Whether it sets a switch, or a field to an enum's case.
  var picksCase: Bool { fieldValue.map { Bool($0.code) != nil || $0.code.hasPrefix(".") } ?? false }

  var endsRequest: Bool { if case .release = self { true } else { false } }

  /// The name of the case in an action's description.
  static func caseName(in description: String) -> String {
    String(description.drop { $0 == "." }.prefix { $0 != "(" })
  }
}
