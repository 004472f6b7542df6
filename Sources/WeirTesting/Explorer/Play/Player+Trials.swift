import Weir
import WeirHeadless

// Sending a form its awkward values, one at a time.
extension Player {
  /// The trials that one visit to a form is making.
  struct TrialRun {
    let series: ValueTrials.Series
    /// The move that typed the last value.
    var typing: Move?
    var count: Int = 0
    /// Whether the form has taken any of them.
    var wasTaken: Bool = false
    /// Whether the submission itself is being made again, since the form has taken none.
    var isChecking: Bool = false
  }

  private static let trialsPerVisit: Int = 5

  /// Learns from a command that has done something, if it is a form's button or sets its mode.
  func noteEffect(of command: Move, making requests: [String], from old: Situation) {
    let (control, role) = (old.screen.with(command.key), memory.role(of: command))
    let (wasFilled, didLeave) = (!visit.justFilled.isEmpty, now.place != old.place)
    if wasFilled, visit.refused.contains(command) { memory.gatedControls.insert(control) }
    let seemsButton =
      memory.gatedControls.contains(control)
      || wasFilled && memory.pickyControls.contains(control) && (didLeave || !requests.isEmpty)
    guard role == .submits || role == .unknown && seemsButton else {
      if requests.isEmpty { visit.mode = command }
      return
    }
    let waiting = requests.filter(isWaiting)
    guard let run = trialRun else {
      if waiting.isEmpty { addTrials(for: command, in: old) }
      return
    }
    trialRun?.wasTaken = true
    if !run.isChecking, didLeave || !run.series.submission.didLeave {
      memory.trials.noteTaken(in: run.series)
    }
    plan(waiting.map { .end($0, newest: true, failing: false) })
  }

  private func addTrials(for button: Move, in old: Situation) {
    let submission = ValueTrials.Submission(
      form: old.form, place: old.place, mode: visit.mode, fills: visit.form, button: button,
      didLeave: now.place != old.place)
    let arePlain = visit.submitted.map { field, text in
      text.isEmpty || Double(text) != nil || text == visit.originalTexts[field.key]
        || memory.inputs.samples(forField: field.name).contains(text)
    }
    // An odd value in a form that stays has probably been refused, and would hide the others.
    guard submission.didLeave || !arePlain.contains(false) else { return }
    for ((field, text), isPlain) in zip(visit.submitted, arePlain) {
      memory.trials.add(to: submission, typing: field.typing(text), isPlain: isPlain)
    }
  }

  /// Plans the next trial, or ends the run once the form has gone or has had enough.
  func proceed(with last: TrialRun) {
    var run = last
    let (trials, submission) = (memory.trials, run.series.submission)
    guard now.form == submission.form, !run.isChecking else {
      if !run.wasTaken { trials.noteMiss(in: run.series, wasting: run.count) }
      if run.wasTaken, !run.isChecking { followThrough(from: submission) }
      return
    }
    let typing = run.count < Self.trialsPerVisit ? trials.next(in: run.series) : nil
    guard typing != nil || !run.wasTaken else { return }
    // A form that has emptied itself has left its mode too.
    let isAsLeft =
      run.typing.map { $0.row != nil || now.text(in: $0.key) == $0.fieldValue?.text } ?? false
    func isTried(_ fill: Move) -> Bool {
      [typing, run.typing].contains { $0?.key == fill.key && $0?.row == fill.row }
    }
    let setup = [submission.mode].compactMap { $0 } + submission.fills.filter { !isTried($0) }
    let moves = (isAsLeft ? [] : setup) + (typing.map { [$0] } ?? submission.fills.filter(isTried))
    plan((moves + [submission.button]).map(Intent.ensure))
    (run.typing, run.isChecking) = (typing, typing == nil)
    if typing != nil { run.count += 1 }
    trialRun = run
  }

  /// Takes a value on through a screen that asks to confirm it.
  private func followThrough(from submission: ValueTrials.Submission) {
    guard now.screensBelow.last == memory.map.screen(at: submission.place), now.textFields.isEmpty
    else { return }
    plan([.submit(nil, allowingMishap: false)])
  }
}
