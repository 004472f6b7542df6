import Weir
import WeirHeadless

// Filling a form, submitting it, and trying again.
extension Player {
  /// Fills a form and submits it, with every field valid or all but the first.
  func fillForm(from first: Choice) -> Move? {
    if generator.chance(0.5), planAttempt() { return nil }
    let aims: [InputPool.Aim] = [.valid, .sample, .anything, .rich, .edge]
    let aim = aims[generator.index(weightedBy: [3, 2, 3, 4, 4])]
    // One change to a form that has values already, as one that edits something does.
    if generator.chance(0.25), now.textFields.contains(where: { $0.text != "" }) {
      plan([.submit(nil, allowingMishap: true)])
      return realize(first, aim: aim)
    }
    if generator.chance(0.75), let pass = memory.forms.pass(of: now.form, using: &generator) {
      let change = generator.chance(0.8) ? [Intent.fill(first.key, aim)] : []
      plan(
        filling(with: textFields(in: pass).map(\.text), otherwiseAs: pass) + change
          + [.submit(pass.button, allowingMishap: true), .resubmit(place: now.place)])
      return nil
    }
    // Changing every field at once shows whether any is lost.
    let share = generator.chance(0.25) ? 1 : 0.15
    let others = now.fields.filter {
      $0.key != first.key && generator.chance($0.text == "" ? 0.8 : share)
    }
    plan(
      others.map { .fill($0.key, .valid) } + (generator.chance(0.6) ? fillingEveryRow() : [])
        + [.submit(nil, allowingMishap: true), .resubmit(place: now.place)])
    return realize(first, aim: aim)
  }

  /// Samples for the first few rows' fields, since a form may need all of them. One row is in sight
  /// at a time, and a move for a row that is not there is left out.
  private func fillingEveryRow() -> [Intent] {
    now.available.choices.filter { $0.role == .field }.flatMap { choice -> [Intent] in
      guard case .set(let control, let row?, let first)? = realize(choice, aim: .sample) else {
        return []
      }
      let isUniform = generator.chance(0.5)
      return (1...4).map { number in
        let value = (isUniform ? nil : realize(choice, aim: .sample)?.fieldValue) ?? first
        return .move(
          .set(control, in: Move.Row(list: row.list, number: number, outer: row.outer), to: value))
      }
    }
  }

  /// At times empties a field, above all if that has not been tried in such a state.
  func clear(_ field: Choice) -> Move? {
    guard case .input(let input) = field.template, input.text?.isEmpty == false else { return nil }
    let clearing = now.screen.with(field.key).with("cleared")
    let isUntried = memory.pairs.countNew(now.unusualFacts, with: clearing) > 0
    guard generator.chance(isUntried ? 0.4 : 0.1) else { return nil }
    memory.pairs.add(each: now.unusualFacts, with: clearing)
    if generator.chance(0.5) { plan([.submit(nil, allowingMishap: false)]) }
    return input.typing("")
  }

  /// The command that is likeliest to submit the form, or nil if that seems to be disabled.
  ///
  /// - Parameter isSure: Whether never to try another once a field is known to enable a button.
  func likelyButton(isSure: Bool) -> Choice? {
    func isGated(_ key: Key) -> Bool { memory.gatedControls.contains(now.screen.with(key)) }
    if (now.available.disabled + now.available.choices.map(\.key)).contains(where: isGated),
      isSure || generator.chance(0.8)
    {
      // What a field enables may be Clear, beside a button that is always enabled.
      return pick { choice in
        let requests = memory.requests[now.screen.with(choice.key)] != nil
        return isGated(choice.key)
          ? submitWeight(of: choice) : requests && choice.variant == 0 ? 1 : 0
      }
    }
    guard let choice = pick(by: submitWeight) else { return nil }
    // If the form's own button is disabled, what is left is likely to be Cancel.
    let isButton = memory.pickyControls.contains(now.screen.with(choice.key))
    return isButton || choice.role != .command || generator.chance(0.5) ? choice : nil
  }

  /// A form that took its values and stayed may want them confirmed, or mishandle a duplicate.
  /// One that refused them may take others.
  func resubmit() {
    let wasTaken = visit.lastForm.first.map { filled in
      now.textFields.contains { $0.key == filled.key && $0.text == "" }
    }
    if wasTaken == true, memory.choices.add(now.form.with("repeats")) <= 4 || generator.chance(0.4)
    {
      plan(visit.lastForm.map(Intent.move))
    } else if generator.chance(0.9) {
      // A switch or a picker may have made a field count that did not before.
      _ = planAttempt() || planAttempt(keeping: visit.fills.last(where: \.picksCase))
    }
  }

  /// Plans the form's next attempt with samples, and is false if there is none to make now.
  ///
  /// - Parameter pick: The move that chose a case, if the attempt is for that choice.
  func planAttempt(keeping pick: Move? = nil) -> Bool {
    // An attempt is made only once, so no held reply may stand in its way.
    let replies = play.session.replies
    guard replies.waiting.isEmpty, !replies.holdsAny else { return false }
    let pass = memory.forms.pass(of: now.form, using: &generator)
    let fields = textFields(in: pass)
    guard
      let texts = memory.forms.nextAttempt(
        at: now.form, mode: (pick ?? visit.mode)?.modeKey, fields: fields, using: &generator)
    else { return false }
    plan(
      filling(with: texts, otherwiseAs: pass, keeping: pick)
        + [.submit(pass?.button, allowingMishap: false), .resubmit(place: now.place)])
    return true
  }

  /// The moves that put texts in the text fields in sight, and fill the others as a pass did.
  private func filling(
    with texts: [String], otherwiseAs pass: FormMemory.Pass?, keeping pick: Move? = nil
  ) -> [Intent] {
    let fields = now.textFields
    let others = (pass?.fills ?? []).filter { fill in
      fill.key != pick?.key && (fill.row != nil || !fields.contains { $0.key == fill.key })
    }
    let typing = zip(fields, texts).map { $0.typing($1) }
    return (others + typing).map(Intent.ensure)
  }

  /// The text fields in sight, as a pass had them or else as they were on arrival.
  private func textFields(in pass: FormMemory.Pass?) -> [FormMemory.Field] {
    now.textFields.map { input in
      let text = pass?.fills.last { $0.key == input.key }?.fieldValue?.text
      return FormMemory.Field(
        key: input.key, text: text ?? visit.originalTexts[input.key] ?? "",
        current: input.text ?? "", samples: memory.inputs.samples(forField: input.name))
    }
  }

  private func submitWeight(of choice: Choice) -> Double {
    guard choice.role == .command else {
      return choice.weight >= 2 && choice.role == .other ? 8 : 0
    }
    let control = now.screen.with(choice.key)
    let role =
      switch choice.template {
      case .move(let move): memory.role(of: move)
      case .action(let action, _, _): memory.role(of: choice.key, named: caseName(of: action))
      default: FormRole.unknown
      }
    let hint = role == .submits ? 30 : role == .abandons ? 0.1 : 1
    let isNew = choice.variant == 0 && before?.offers(choice.key) == false
    return (memory.pickyControls.contains(control) ? 6 : 1) * (isNew ? 3 : 1)
      * (memory.requests[control] == nil ? 1 : 4) * hint
  }
}
