import Weir
import WeirHeadless

/// The awkward values that have yet to be sent through each form.
///
/// Chance seldom gets one field wrong in a given way and the others right. So once a form has taken
/// some values, it is given them again and again, with one of them changed.
final class ValueTrials {
  /// A form's values and its button, as they were taken once.
  struct Submission {
    /// Its ``Situation/form``.
    let form: Key
    let place: Int
    /// The command that had put the form in its mode, such as choosing a kind of entry.
    let mode: Move?
    let fills: [Move]
    let button: Move
    /// Whether it led to another screen. One that stays may have been refused by a fake.
    let didLeave: Bool

    fileprivate var key: Key { form.with(button.key) }
  }

  fileprivate struct Trial {
    let text: String
    /// The same for a trial that would only repeat this one.
    let kind: Key
    /// Whether it says nothing of a field that takes any text.
    let needsFormat: Bool
  }

  /// The trials of one field of a submission.
  final class Series {
    let submission: Submission
    fileprivate let field: Key
    /// A move that types into the field.
    fileprivate let typing: Move
    fileprivate var trials: [Trial] = []
    fileprivate var done: Int = 0
    fileprivate var misses: Int = 0

    fileprivate var fieldInMode: Key { field.with(submission.mode?.modeKey ?? Key()) }

    fileprivate init(_ submission: Submission, field: Key, typing: Move) {
      (self.submission, self.field, self.typing) = (submission, field, typing)
    }
  }

  private var series: [Series] = []
  private var planned: Set<Key> = []
  /// The texts in fields whose trials are all among those.
  private var sources: Set<Key> = []
  private var leavingForms: Set<Key> = []
  /// The fields that take any text.
  private var freeFields: Set<Key> = []
  /// How many values each field has had.
  private let tries: Tally = Tally(bits: 12)

  /// Plans the trials that one field of a submission has not had.
  ///
  /// - Parameters:
  ///   - typing: The move that gives the field the text that it had.
  ///   - isPlain: Whether that text is one that the form was meant to take, so that slips in it tell.
  func add(to submission: Submission, typing: Move, isPlain: Bool) {
    if submission.didLeave, leavingForms.insert(submission.key).inserted {
      series.removeAll { $0.submission.key == submission.key }
    }
    guard submission.didLeave == leavingForms.contains(submission.key),
      let text = typing.fieldValue?.text
    else { return }
    let field = submission.key.with(typing.key).with(submission.didLeave ? 1 : 0)
    let mode = submission.mode?.modeKey ?? Key()
    guard sources.insert(field.with(text).with(mode).with(isPlain ? 1 : 0)).inserted else { return }
    let isNumber = Double(text) != nil
    var trials = AwkwardTexts.others(isNumber: isNumber).enumerated().map {
      Trial(
        text: $1, kind: field.with($1 == AwkwardTexts.rich ? Key().with($0) : Key($1)),
        needsFormat: Double($1) != nil)
    }
    if isPlain, !text.isEmpty {
      let base = field.with(isNumber ? "" : text).with(mode)
      let slips = AwkwardTexts.slips(in: text).enumerated().map {
        Trial(text: $1, kind: base.with($0), needsFormat: $0 > 0)
      }
      trials.insert(contentsOf: slips.dropFirst(), at: 3)
      trials.insert(contentsOf: slips.prefix(1), at: 0)
    }
    let new = Series(submission, field: field, typing: typing)
    let takesAnything = freeFields.contains(new.fieldInMode)
    new.trials = trials.filter {
      $0.text != text && !(takesAnything && $0.needsFormat) && planned.insert($0.kind).inserted
    }
    if !new.trials.isEmpty { series.append(new) }
  }

  /// Notes that the form has taken a series' latest value.
  func noteTaken(in taken: Series) {
    taken.misses = 0
    guard taken.done > 0, taken.trials[taken.done - 1].text == AwkwardTexts.rich,
      freeFields.insert(taken.fieldInMode).inserted
    else { return }
    for alike in series where alike.fieldInMode == taken.fieldInMode {
      alike.trials[alike.done...].removeAll(where: \.needsFormat)
    }
  }

  /// A series, likelier the fewer values its field has had and the nearer it is, or nil if none is
  /// worth much.
  ///
  /// - Parameter costs: The steps that it takes to reach each place.
  func choose(at costs: [Double], using generator: inout SeededGenerator) -> Series? {
    series.removeAll { $0.done == $0.trials.count }
    let weights = series.map {
      let need = 10 / Double(10 + tries[$0.field] + 5 * $0.misses)
      return need * need / (3 + costs[$0.submission.place])
    }
    let index = generator.index(weightedBy: weights + [0.05])
    return index < series.count ? series[index] : nil
  }

  /// Takes the move that types a series' next value.
  func next(in series: Series) -> Move? {
    guard series.done < series.trials.count else { return nil }
    tries.add(series.field)
    series.done += 1
    return series.typing.filling(with: Move.Value(text: series.trials[series.done - 1].text))
  }

  /// Notes that a form was not reached, or no longer takes the submission, so that the last `count`
  /// trials said nothing. After three such misses in a row they are left to another submission.
  func noteMiss(in missed: Series, wasting count: Int) {
    missed.done -= count
    missed.misses += 1
    series.removeAll { $0 === missed }
    guard missed.misses >= 3 else { return series.append(missed) }
    for trial in missed.trials[missed.done...] { planned.remove(trial.kind) }
    sources = []
  }
}
