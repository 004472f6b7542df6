import Weir
import WeirHeadless

// Choosing where to go, getting there, and what to do on arrival.
extension Player {
  /// A way to a place, part of which may lie behind.
  struct Walk {
    enum Purpose {
      case play
      /// To run an errand, and then perhaps to end a waiting request.
      case errand(Errands.Errand, reply: String?)
      /// To end a waiting request there.
      case reply(String)
      /// To send a form some awkward values.
      case trials(ValueTrials.Series)
    }

    let goal: Int
    let purpose: Purpose
    let firstStep: Int
    /// Last first.
    var route: [ExplorationMap.Crossing]
    /// The crossing that is under way, and its recipe unless that was varied.
    var leg: (crossing: ExplorationMap.Crossing, recipe: Int?)?
    var detours: Int = 0
    /// How often it has gone back to reach the bottom of a tab's stack.
    var pops: Int = 0
    /// The crossings whose recipes have failed on this walk.
    var blocked: [ExplorationMap.Crossing] = []
  }

  /// One try at an errand.
  struct ErrandRun {
    let errand: Errands.Errand
    let recipe: Int
    var hasSucceeded: Bool = false
  }

  /// Begins a walk, and is false if its goal can be reached only from a fresh launch.
  func setOut() -> Bool {
    if let goal = goals.popLast() { return setOut(for: goal, to: .play) }
    if generator.chance(0.3),
      let series = memory.trials.choose(at: memory.map.costs(from: now.place), using: &generator)
    {
      return setOut(for: series.submission.place, to: .trials(series))
    }
    // A change that is made early is tested by all the rest of the session.
    if generator.chance(play.records.count < 40 ? 0.6 : 0.3),
      let errand = memory.errands.choose(at: memory.map.costs(from: now.place), using: &generator)
    {
      return setOut(for: errand.place, to: .errand(errand, reply: nil))
    }
    // It prefers a screen that has seldom been visited after what was just done, or in such a state.
    let (context, pairs) = (sampleContext().map { $0.with("goal") }, memory.pairs)
    let (place, screen) = memory.map.chooseGoal(from: now.place, using: &generator) { screen in
      var appeal = 0.1
      for fact in context {
        let novelty = pairs.novelty(of: fact.with(screen))
        appeal += novelty * novelty
      }
      return appeal
    }
    for fact in context { pairs.add(fact.with(screen)) }
    return setOut(for: place, to: .play)
  }

  /// At times begins a last walk, to a change that should sweep away what the session has built up.
  func setOutToEnd() -> Bool {
    guard !exchange(&history.hasEnded, with: true), generator.chance(0.8),
      let errand = memory.errands.chooseUpheaval(
        at: memory.map.costs(from: now.place), using: &generator)
    else { return false }
    let reply = play.session.replies.waiting.first?.name
    return setOut(for: errand.place, to: .errand(errand, reply: reply))
  }

  /// Begins a walk to a screen on which this request's reply has seldom arrived, or to a change
  /// that may leave the reply out of date.
  func carry(_ request: String) {
    if generator.chance(0.3),
      let errand = memory.errands.choose(at: memory.map.costs(from: now.place), using: &generator)
    {
      _ = setOut(for: errand.place, to: .errand(errand, reply: request))
      return
    }
    let (key, pairs) = (Key(request).with("carried"), memory.pairs)
    let (place, screen) = memory.map.chooseNeighbour(of: now.place, using: &generator) {
      let novelty = pairs.novelty(of: key.with($0))
      return novelty * novelty * novelty
    }
    pairs.add(key.with(screen))
    _ = setOut(for: place, to: .reply(request))
  }

  private func setOut(for place: Int, to purpose: Walk.Purpose) -> Bool {
    let route =
      place == now.place ? [] : memory.map.route(from: now.place, to: place, using: &generator)
    guard let route else {
      memory.map.spend(on: place)
      return false
    }
    walk = Walk(goal: place, purpose: purpose, firstStep: play.records.count, route: route)
    return true
  }

  /// Judges the last leg of a walk, and puts the next on the agenda.
  func proceed(with walked: Walk) {
    var walk = walked
    // Once under way, the same screen over another will do.
    let isThere =
      now.place == walk.goal || walk.leg != nil && now.form == memory.map.form(at: walk.goal)
    if !isThere, walk.pops < 12, let crossing = walk.leg?.crossing, isAbove(endOf: crossing) {
      walk.pops += 1
      self.walk = walk
      return plan([.move(.goBack)])
    }
    if let (crossing, recipe) = walk.leg.take() {
      let hasCrossed = now.place == crossing.to
      if let recipe { crossing.recipes.note(recipe: recipe, succeeded: hasCrossed) }
      if !hasCrossed, !isThere {
        walk.detours += 1
        if recipe != nil { walk.blocked.append(crossing) }
        let detour =
          walk.detours > 3
          ? nil
          : memory.map.route(
            from: now.place, to: walk.goal, avoiding: walk.blocked, using: &generator)
        walk.route = detour ?? []
      }
    }
    guard !isThere, let crossing = walk.route.popLast() else {
      return finish(walk, hasArrived: isThere)
    }
    var moves = crossing.recipes.bestMoves
    // A screen is worth seeing also when the request that leads to it is slow or fails.
    if walk.route.isEmpty, case .play = walk.purpose, let last = moves.last,
      let name = generator.pick(from: memory.requests[now.screen.with(last.key)] ?? []),
      generator.chance((0.15 + temper.mishaps / 2) * memory.errands.freshness(of: name))
    {
      stay = 2 + generator.number(below: 5)
      return plan(holding(name, atEndOf: moves))
    }
    // Leaving out a move shortens the recipe, and another row or link may lead to another state.
    let looseness = if case .reply = walk.purpose { 0.8 } else { 0.6 }
    let variation = moves.count > 1 ? 0.2 : moves.contains(where: \.isGesture) ? 0 : looseness
    let isVaried = walk.detours == 0 && generator.chance(variation)
    if isVaried, moves.count > 1 { moves.remove(at: generator.number(below: moves.count - 1)) }
    let isLoose = isVaried && moves.count == 1
    var intents: [Intent] = moves.map { isLoose && $0.fieldValue == nil ? .like($0) : .ensure($0) }
    var isExact = !isVaried
    // What lies behind a form is worth seeing with other values.
    if isExact, walk.detours == 0, generator.chance(0.4),
      let field = generator.pick(from: moves.filter { $0.fieldValue != nil })
    {
      let aims: [InputPool.Aim] = [.valid, .sample, .edge, .rich]
      intents.insert(.fill(field.key, aims[generator.number(below: 4)]), at: intents.count - 1)
      isExact = false
    }
    plan(intents)
    walk.leg = (crossing, isExact ? crossing.recipes.best : nil)
    self.walk = walk
  }

  /// Whether a tab has shown the top of its stack, where the crossing leads to the bottom.
  private func isAbove(endOf crossing: ExplorationMap.Crossing) -> Bool {
    guard case .selectTab? = crossing.recipes.bestMoves.last else { return false }
    return now.place != crossing.to && now.offers(Move.goBack.key)
      && now.screensBelow.contains(memory.map.screen(at: crossing.to))
  }

  private func finish(_ walk: Walk, hasArrived: Bool) {
    // The longer the walk, the more is made of it.
    stay = 2 + generator.number(below: 6 + play.records.count - walk.firstStep)
    switch walk.purpose {
    case .play: break
    case .errand(let errand, let reply):
      if let reply { plan([.end(reply, newest: false, failing: generator.chance(0.25))]) }
      if hasArrived { run(errand) } else { errand.noteUnreached() }
    case .trials(let series):
      stay = generator.number(below: 4)
      trialRun = TrialRun(series: series)
    case .reply(let name):
      let end = Intent.end(name, newest: false, failing: generator.chance(0.25))
      plan((generator.chance(0.3) ? [.anything] : []) + [end])
    }
  }

  private func run(_ errand: Errands.Errand) {
    let moves = errand.recipes.bestMoves
    var intents = moves.map(Intent.move)
    stay = generator.number(below: 6)
    let variable = moves.indices.filter { moves[$0].fieldValue != nil || moves[$0].row != nil }
    if case .request(let name) = errand.aim {
      intents = holding(name, atEndOf: moves)
    } else if generator.chance(0.35), let index = generator.pick(from: variable) {
      // Another value or row says nothing about the recipe.
      intents[index] = .like(moves[index])
      return plan(intents)
    }
    errandRun = ErrandRun(errand: errand, recipe: errand.recipes.best)
    plan(intents)
  }
}

extension Move {
  /// Whether there is no other row, value or link to make it with.
  fileprivate var isGesture: Bool {
    switch self {
    case .goBack, .swipeAway, .selectTab: true
    default: false
    }
  }
}
