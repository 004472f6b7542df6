import Weir

/// What a session has done since it arrived in a place.
struct Visit {
  /// What the text fields held on arrival.
  let originalTexts: [Key: String]
  /// The last few moves that had an effect.
  private(set) var trail: [Move] = []
  /// The last move that filled each field.
  private(set) var fills: [Move] = []
  /// The last command that changed the screen without leaving it or submitting a form.
  var mode: Move?
  /// The commands that have done nothing, if only fields have changed since.
  var refused: [Move] = []
  /// The form that was last submitted: its fields and then its button.
  var lastForm: [Move] = []
  /// What the text fields held before the last move, if that may have been a form's button.
  var submitted: [(field: FieldInput, text: String)] = []

  /// The moves that fill the form as it was last submitted, whoever put the values there.
  @MainActor
  var form: [Move] {
    let typing = submitted.map { $0.field.typing($0.text) }.filter { $0.row == nil }
    return fills.filter { fill in !typing.contains { $0.key == fill.key } } + typing
  }

  @MainActor
  init(to situation: Situation) {
    var texts: [Key: String] = [:]
    for field in situation.textFields { texts[field.key] = field.text }
    originalTexts = texts
  }

  /// The fields that were filled since the last other move.
  var justFilled: [Move] { trail.reversed().prefix { $0.fieldValue != nil }.reversed() }

  mutating func add(_ move: Move) {
    if move.fieldValue != nil {
      let (key, row, typing) = (move.key, move.row, justFilled)
      func isElsewhere(_ fill: Move) -> Bool { fill.key != key || fill.row != row }
      fills = fills.filter(isElsewhere) + [move]
      // Typing over a value leaves nothing of it.
      trail = trail.dropLast(typing.count) + typing.filter(isElsewhere)
    } else {
      refused = []
    }
    if trail.count == 10 { trail.removeFirst() }
    trail.append(move)
  }
}
