import Weir
import WeirHeadless

/// What each form has been tried with, and what it has let through.
///
/// A fake often accepts one sample in a field, or one pair such as a name and its password. Chance
/// is slow to find those, so the samples are tried in turn.
final class FormMemory {
  /// A way through a form.
  struct Pass: Equatable {
    let fills: [Move]
    let button: Key
  }

  struct Field {
    let key: Key
    /// The text that it has unless an attempt changes it.
    let text: String
    /// The text that it has now.
    let current: String
    let samples: [String]
  }

  private var passes: [Key: [Pass]] = [:]
  private var passCounts: [Key: Int] = [:]
  private var tried: Set<Key> = []
  /// How often each form has had no attempt left. An attempt can go to the wrong button, so
  /// a form that is played much gets a second round.
  private var idleCounts: [Key: Int] = [:]
  private var combinationCounts: [Key: Int] = [:]

  func notePass(_ pass: Pass, of form: Key) {
    let others = passes[form, default: []].filter { $0 != pass }
    let alike = others.filter { $0.button == pass.button }
    passes[form] = others.filter { $0.button != pass.button } + alike.suffix(11) + [pass]
    passCounts[pass.button, default: 0] += 1
  }

  /// One of the latest passes, likelier the less often its button has let the form through.
  func pass(of form: Key, using generator: inout SeededGenerator) -> Pass? {
    guard let passes = passes[form] else { return nil }
    let weights = passes.map { 1 / Double(passCounts[$0.button, default: 1]) }
    return passes[generator.index(weightedBy: weights.map { $0 * $0 })]
  }

  /// A text for each field, or nil if the form has had its share of attempts.
  ///
  /// Each sample is tried alone in each field, and again once the other fields are known to be
  /// valid. Until then, samples are also tried in several fields at once.
  ///
  /// - Parameter mode: The form's ``Visit/mode``. Each has a round of its own.
  func nextAttempt(
    at form: Key, mode: Key?, fields: [Field], using generator: inout SeededGenerator
  )
    -> [String]?
  {
    let hasPassed = passes[form] != nil
    let round = min(1, idleCounts[form, default: 0] / 25)
    let stage = (mode.map(form.with) ?? form.with(hasPassed ? 1 : 0)).with(round)
    let changes = fields.enumerated().flatMap { index, field in
      field.samples.map { (index: index, text: $0, key: stage.with(field.key).with($0)) }
    }
    let untried = changes.filter { $0.text != fields[$0.index].text && !tried.contains($0.key) }
    if let change = generator.pick(from: untried) {
      tried.insert(change.key)
      var texts = fields.map(\.text)
      texts[change.index] = change.text
      return texts
    }
    let count = combinationCounts[form, default: 0]
    guard !hasPassed, fields.count > 1, count < 80 * min(fields.count, 5) else {
      idleCounts[form, default: 0] += 1
      return nil
    }
    for draw in 0..<30 {
      let texts = combination(count + draw, of: fields, isFar: draw >= 10, using: &generator)
      guard tried.insert(texts.reduce(form) { $0.with($1) }).inserted else { continue }
      combinationCounts[form] = count + 1
      return texts
    }
    return nil
  }

  /// People tend to list samples in the order of the fields, so runs of them come first. After that
  /// it changes one field at a time, which takes the fewest steps, or if `isFar` all of them.
  private func combination(
    _ number: Int, of fields: [Field], isFar: Bool, using generator: inout SeededGenerator
  ) -> [String] {
    if number < fields[0].samples.count {
      return fields.enumerated().map { $1.samples.dropFirst(number + $0).first ?? $1.text }
    }
    let changed = generator.number(below: fields.count)
    return fields.enumerated().map { index, field in
      guard isFar || index == changed else {
        return field.samples.contains(field.current) ? field.current : field.text
      }
      let isLeft = fields.count > 2 && generator.chance(0.15)
      return isLeft ? field.text : generator.pick(from: field.samples) ?? field.text
    }
  }
}
