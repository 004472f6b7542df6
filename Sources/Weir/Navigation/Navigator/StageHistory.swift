/// Remembers what a stage showed and was asked, to tell the user's dismissals from steps' removals.
@MainActor
struct StageHistory {
  /// How many unconfirmed steps are remembered.
  private static let overdueLimit: Int = 8

  /// What was on the stage when it was last read.
  private(set) var seen: StageLayout = StageLayout()
  /// The screens in `seen` that a step is taking away.
  private var displaced: Set<Screen.ID> = []
  /// What the last step should make of `seen`. Its removals join `displaced` only if it does not.
  private var expected: StageLayout?
  /// The steps that timed out, and that the stage may still carry out.
  private var overdue: [(step: StageStep, number: Int, hasEnded: Bool)] = []

  /// Takes a new reading, and returns the screens that have left although no step removed them.
  mutating func departures(in actual: StageLayout) -> [Screen.ID] {
    if let expected = expected.take() {
      if overdue.isEmpty, displaced.isEmpty, actual == expected {
        seen = actual
        return []
      }
      displaced.formUnion(Set(seen.ids).subtracting(expected.ids))
    }
    guard !overdue.isEmpty || actual != seen else { return [] }
    let present = Set(actual.ids)
    overdue.removeAll { step, _, hasEnded in
      let removed = seen.idsRemoved(by: step).subtracting(displaced)
      let hasLanded = !removed.isEmpty && removed.isDisjoint(with: present)
      if hasLanded { displaced.formUnion(removed) }
      return hasLanded || hasEnded
    }
    var gone: [Screen.ID] = []
    for id in seen.ids where !present.contains(id) && !displaced.contains(id) { gone.append(id) }
    seen = actual
    displaced.formIntersection(present)
    return gone
  }

  mutating func willPerform(_ step: StageStep) {
    expected = seen
    expected?.apply(step)
  }

  mutating func didTimeOut(_ step: StageStep, number: Int) {
    overdue = overdue.suffix(Self.overdueLimit - 1) + [(step, number, false)]
  }

  /// Notes the completion of a step that had timed out. The next reading shows what it did.
  mutating func didEndLate(number: Int) {
    if let index = overdue.firstIndex(where: { $0.number == number }) {
      overdue[index].hasEnded = true
    }
  }

  /// Keeps screens that a vetoed gesture has already taken away from counting as a second one.
  mutating func expectDepartures() { displaced.formUnion(seen.ids) }

  mutating func didSettle() { displaced = [] }
}

extension StageLayout {
  fileprivate func idsRemoved(by step: StageStep) -> Set<Screen.ID> {
    switch step.change {
    case .present, .select: return []
    case .replace, .dismiss, .setStack: break
    }
    var after = self
    after.apply(step)
    return Set(ids).subtracting(after.ids)
  }
}
