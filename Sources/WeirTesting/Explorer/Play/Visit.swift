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
    var texts: [Key: String] = Dictionary()
    for field in situation.textFields { texts[field.key] = field.text }
    originalTexts = texts
  }

  /// The fields that were filled since the last other move.
  var justFilled: ArraySlice<Move> {
    trail[(trail.lastIndex { $0.fieldValue == nil }.map { $0 + 1 } ?? 0)...]
  }

  mutating func add(_ move: Move) {
    if move.fieldValue != nil {
      let (key, row, start) = (move.key, move.row, justFilled.startIndex)
      func isReplaced(_ fill: Move) -> Bool { fill.key == key && fill.row == row }
      fills.removeAll(where: isReplaced)
      fills.append(move)
      // Typing over a value leaves nothing of it.
      for index in trail.indices[start...].reversed() where isReplaced(trail[index]) {
        trail.remove(at: index)
      }
    } else {
      refused = []
    }
    if trail.count == 10 { trail.removeFirst() }
    trail.append(move)
  }
}
