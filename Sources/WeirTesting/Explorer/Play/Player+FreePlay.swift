import Weir
import WeirHeadless

// What a player does once it has arrived: single moves by novelty, and compound moves around them.
extension Player {
  typealias Choice = AvailableMoves.Choice

  /// A move, perhaps with more to follow it on the agenda.
  func freeMove() -> Move? {
    guard let choice = chooseByNovelty(allowingReplies: true) else { return nil }
    switch choice.role {
    case .field:
      return clear(choice) ?? (generator.chance(0.6) ? fillForm(from: choice) : command(choice))
    case .reply: return realize(choice)
    default: return command(choice)
    }
  }

  /// Prefers the controls that have been tried least: at all, in this row, after the last control,
  /// and beside what is unusual about the state.
  func chooseByNovelty(allowingReplies: Bool) -> Choice? {
    let facts = sampleContext()
    let (pairs, earlier) = (memory.pairs, before?.place == now.place ? before : nil)
    let (now, lastControl) = (now, history.lastControl)
    let chosen = pick { choice in
      guard allowingReplies || choice.role != .reply else { return 0 }
      let control = now.screen.with(choice.key)
      let variantUses = pairs[control.with(choice.variant)]
      var novelty = 0.2 + 1 / Double(1 + variantUses)
      novelty += pairs.novelty(of: lastControl.with(control))
      for fact in facts {
        novelty += 3 * pairs.novelty(of: fact.with(control)) / Double(facts.count)
      }
      // A control that is well worn is still fresh on a row that it has never been used on.
      let uses = min(memory.choices[control], 4 + 4 * variantUses)
      var weight = choice.weight * novelty / Double(2 + uses)
      // Every control should meet every unusual fact, but for moves that seldom change anything.
      if choice.weight > 0.02 { weight *= 1 + 2 * Double(untriedFacts(for: control)).squareRoot() }
      if case .link = choice.template { weight *= 2 }
      if pairs[now.digest.with(control)] > 0, choice.role != .field { weight *= 0.4 }
      // What the last move made possible is what a person would do next.
      if choice.variant == 0, earlier?.offers(choice.key) == false { weight *= 4 }
      // Walks take the session from screen to screen, so a stay is for the screen's own controls.
      if choice.role == .other { weight *= 0.2 }
      if choice.role == .command, memory.choices[control] > 4,
        !memory.stayingControls.contains(control)
      {
        weight *= 0.5
      }
      if case .move(.advance(let pause)) = choice.template, pause > .seconds(5) {
        // Many timers fire only once, so a large app saves them for a state that is new to them.
        let untried = Double(untriedFacts(for: control))
        weight *=
          10 / Double(4 + memory.map.placeCount) + 3 * untried * untried / (50 + untried * untried)
        if play.records.count < temper.firstWait { weight *= 0.01 }
      }
      if choice.isOnWrittenRow { weight *= 3 }
      return weight * temper.liking(for: choice.key)
    }
    guard let chosen else { return nil }
    let control = now.screen.with(chosen.key)
    // A stay goes on while it finds things to try.
    if untriedFacts(for: control) > 0, generator.chance(0.6) { stay += 1 }
    memory.choices.add(control)
    pairs.add(control.with(chosen.variant))
    return chosen
  }

  /// How many of the state's unusual facts a control has never been used beside.
  private func untriedFacts(for control: Key) -> Int {
    memory.pairs.countNew(now.unusualFacts, with: control)
  }

  /// One of the choices, each as likely as its share of the weights.
  func pick(by weight: (Choice) -> Double) -> Choice? {
    let choices = now.available.choices
    var (weights, isAnyPossible) = ([Double](), false)
    weights.reserveCapacity(choices.count)
    for choice in choices {
      weights.append(weight(choice))
      if weights[weights.count - 1] > 0 { isAnyPossible = true }
    }
    return isAnyPossible ? choices[generator.index(weightedBy: weights)] : nil
  }

  /// The move for a choice, with its values drawn.
  func realize(_ choice: Choice, aim: InputPool.Aim = .anything) -> Move? {
    let inputs = memory.inputs
    func value(for input: FieldInput) -> Move.Value? {
      let context = InputPool.Context(
        typed: history.typed, original: visit.originalTexts[input.key]
      ) {
        [play] in
        StateReading(of: play.session.storesInView, keepsTexts: true).texts
      }
      return inputs.value(for: input, aim: aim, context: context, using: &generator)
    }
    switch choice.template {
    case .move(let move): return move
    case .input(let input): return value(for: input).map(input.move)
    case .action(let action, let part, let isGuess):
      let description = describeValue(action)
      return isGuess ? .guess(description, to: part) : .send(description, to: part)
    case .answer(let button, let nth, let fields):
      let texts = fields.compactMap { name in
        value(for: FieldInput(name, type: String.self, key: Key(name), .dialog))?.text
      }
      return .answer(button, texts: texts, nth: nth > 1 ? nth : nil)
    case .link:
      // An app is seldom ready for a link to the screen that it is showing.
      if let link = memory.links[now.screen], generator.chance(0.4) { return link }
      return generator.pick(from: inputs.links).map(Move.open)
    }
  }

  /// The move for a choice. Now and then a mishap befalls its request, or a sequel follows it.
  func command(_ choice: Choice) -> Move? {
    guard let move = realize(choice) else { return nil }
    let control = now.screen.with(choice.key)
    if let name = generator.pick(from: memory.requests[control] ?? []),
      !play.session.replies.isHolding(name),
      generator.chance(mishapChance(for: name, of: control))
    {
      memory.choices.add(control.with(name))
      plan([.holding(name, move)])
      return nil
    }
    guard choice.role == .command else { return move }
    if generator.chance(0.1) {
      // Go back, perhaps change something, and come again.
      let edit = generator.pick(from: now.textFields).map {
        Intent.fill($0.key, generator.chance(0.5) ? .valid : .sample)
      }
      let change = generator.chance(edit == nil ? 0.3 : 0.7) ? [edit ?? .anything] : []
      plan([.leave] + change + [.reopen])
    }
    return move
  }

  /// At times makes more of a command of free play that has led to a new state.
  func planSequel(to command: Move) {
    guard agenda.isEmpty, walk == nil, errandRun == nil, trialRun == nil else { return }
    // A field may count only in this mode.
    if visit.mode == command, !now.textFields.isEmpty, planAttempt() { return }
    // Going round again, by way of a dialog or a form if need be, fills lists and empties them.
    let recent = history.recent
    guard let start = recent.lastIndex(where: { $0.place == now.place }) else { return }
    let key = now.screen.with(recent[start].move.key).with(command.key).with("again")
    guard generator.chance(0.05 + 0.6 / Double(2 + memory.choices[key])) else { return }
    memory.choices.add(key)
    let fills = recent[..<start].reversed().prefix { $0.move.fieldValue != nil }.count
    let isSame = generator.chance(0.5)
    let round = recent[(start - fills)...].map { move, _ -> Intent in
      isSame ? .move(move) : move.fieldValue == nil ? .like(move) : .fill(move.key, .valid)
    }
    plan([.again(round, in: now.place, times: 1 + generator.number(below: 7))])
  }

  /// High while the control has had few mishaps, or the request has seldom really been held.
  private func mishapChance(for name: String, of control: Key) -> Double {
    let count = min(memory.choices[control.with(name)], 2 * memory.errands.timesHeld(name))
    // A session's first request of a kind is the likeliest to change something. The kinds share
    // one allowance, or nothing in a large app would go well the first time.
    let isFirst = !play.session.replies.names.contains(name)
    let allowance = isFirst ? 0.6 / Double(1 + memory.errands.heldKindCount) : 0
    let freshness = memory.errands.freshness(of: name)
    return 0.7 * ((temper.mishaps + allowance) * freshness + 2 / Double(4 + count))
  }

  /// Some moves, with a mishap for the request that the last of them causes.
  func holding(_ name: String, atEndOf moves: [Move]) -> [Intent] {
    guard let last = moves.last else { return [] }
    return moves.dropLast().map(Intent.ensure) + [.holding(name, last)]
  }

  /// What happens while a request is held, and how it ends.
  func mishap(to name: String, causedBy move: Move) -> [Intent] {
    let end = Intent.end(name, newest: false, failing: generator.chance(0.4))
    let fail = Intent.end(name, newest: false, failing: true)
    // A request should meet each kind of mishap from each control, however seldom it is made.
    let kinds = move.key.with(name).with("mishap")
    let waiting: Double = play.session.harness.scheduler.nextDeadline == nil ? 0 : 4
    let weights = [3, 1.5, 3, 3.5, 1, 4, waiting, 1.5].enumerated().map {
      (kind: Int, share: Double) in
      let lack = share * memory.choices.novelty(of: kinds.with(kind))
      return lack * lack * lack
    }
    let kind = generator.index(weightedBy: weights)
    memory.choices.add(kinds.with(kind))
    switch kind {
    case 0: return [fail, .anything] + (generator.chance(0.5) ? [.anything] : [])
    case 1: return [fail, .move(move)]
    case 2:
      let again = generator.chance(0.6) && move.fieldValue == nil ? Intent.move(move) : .like(move)
      let first = Intent.end(name, newest: generator.chance(0.7), failing: generator.chance(0.3))
      let change = generator.chance(0.3) ? [Intent.anything] : []
      return change + [.move(.holdNext(name)), again, first, end]
    case 3: return (0...generator.number(below: 5)).map { _ in .anything } + [end]
    case 4: return [.leave] + (generator.chance(0.5) ? [.reopen] : []) + [end]
    case 5: return [.carry(name)]
    case 6: return [.wait, .end(name, newest: false, failing: generator.chance(0.15))]
    default:
      // It waits through the next walk or errand, until free play ends it.
      stay = 0
      return []
    }
  }
}
