/// A session's moves, less those that only led back to an earlier state.
///
/// A fake can change where state does not show it, so the moves may not always lead to the same place.
struct Shortcut {
  private(set) var script: Script
  /// The digest of the state before each move.
  private var digests: [Key] = []

  init(seed: UInt64?, held: [String]) { script = Script(seed: seed, held: held) }

  mutating func add(_ move: Move, from digest: Key) {
    // Typing over a value leaves nothing of it.
    if move.fieldValue != nil, let last = script.moves.last, last.key == move.key,
      last.row == move.row
    {
      script.moves[script.moves.count - 1] = move
      return
    }
    script.moves.append(move)
    digests.append(digest)
  }

  /// Drops the moves since the session was first in this state, if it has been.
  mutating func cutLoop(to digest: Key) {
    guard let start = digests.firstIndex(of: digest) else { return }
    script.moves.removeSubrange(start...)
    digests.removeSubrange(start...)
  }
}
