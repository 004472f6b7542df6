import Weir

/// Plays random sessions, steering towards what it has seen least, until something goes wrong.
@MainActor
final class Explorer<App: TestApp> {
  private let seed: UInt64
  private let journal: Journal?
  private let vocabulary: Vocabulary
  private var generator: SeededGenerator
  private var coverage: Coverage
  private var stepCount: Int = 0
  private var sessionCount: Int = 0
  private var atlas: Atlas = Atlas()
  private var replyNames: [String] = []
  private var drift: ExplorerFinding?

  init(seed: UInt64, journal: Journal?) {
    let app = App()
    self.seed = seed
    self.journal = journal
    generator = SeededGenerator(seed: seed)
    vocabulary = Vocabulary(samples: app.samples, root: App.RootFeature.self)
    coverage = Coverage(of: app.root, claims: app.invariants.map(\.claim))
  }

  func explore(steps limit: Int) -> Exploration {
    var finding: ExplorerFinding?
    repeat {
      sessionCount += 1
      finding = playSession(upTo: limit)
    } while finding == nil && stepCount < limit
    return Exploration(
      of: TypeName(App.self).code, seed: seed, stepCount: stepCount, finding: finding ?? drift,
      coverage: coverage)
  }

  private func playSession(upTo limit: Int) -> ExplorerFinding? {
    let opening = chooseOpening()
    let play = start(opening)
    coverage.noteScreens(in: play.session)
    for move in opening.moves where stepCount < limit { make(move, in: play) }
    var lastKey: Int?
    var goal: Int?
    for _ in 0..<10 + generator.number(below: 50) where stepCount < limit && play.problem == nil {
      let situation = Situation(of: play.session, vocabulary: vocabulary, seed: generator.next())
      coverage.note(situation)
      if goal == nil, !opening.moves.isEmpty { goal = situation.area }
      // A session that came for a rare place and has fallen out of it soon ends.
      if let goal, atlas.isWellTrodden(situation.area, beside: goal), generator.chance(0.3) {
        break
      }
      let choice = atlas.choose(
        in: situation, reachedBy: play.script, after: lastKey, using: &generator)
      lastKey = choice.key
      make(choice.move, in: play)
    }
    replyNames = (replyNames + play.session.replies.names).uniqued()
    coverage.noteChecked(play.session.checkedClaims)
    // The first few sessions and then every 16th are played twice, within the same budget.
    if play.problem == nil, drift == nil, sessionCount <= 2 || sessionCount.isMultiple(of: 16),
      stepCount + play.deeds.count <= limit
    {
      stepCount += play.deeds.count
      drift = findDrift(from: play)
    }
    play.end()
    return play.problem.map { report($0, in: play) }
  }

  /// A fresh launch with some replies held, or the way to a landmark that has had few visits.
  private func chooseOpening() -> Script {
    if generator.chance(0.6), let way = atlas.wayBack(using: &generator) { return way }
    let share = generator.fraction()
    return Script(
      seed: generator.next() % 1_000_000, held: replyNames.filter { _ in generator.chance(share) })
  }

  private func make(_ move: Move, in play: Playthrough) {
    guard play.problem == nil else { return }
    stepCount += 1
    let before = Coverage.place(in: play.session)
    guard let deed = play.make(move) else { return }
    coverage.note(move, deed, from: before, in: play.session)
  }

  private func start(_ script: Script) -> Playthrough {
    Playthrough(App(), seed: script.seed, held: script.held, journal: journal)
  }

  /// Plays a whole script. Moves that cannot be made are left out.
  private func replay(_ script: Script) -> Playthrough {
    let play = start(script)
    for move in script.moves { play.make(move) }
    play.end()
    return play
  }

  // MARK: Findings

  /// Plays a session again, and says how the second run differs from the first.
  private func findDrift(from first: Playthrough) -> ExplorerFinding? {
    let second = start(first.script)
    defer { second.end() }
    for move in first.script.moves { second.make(move) }
    var lines = describeDifference(
      from: first.session.harness.root.state, to: second.session.harness.root.state)
    if lines.isEmpty, second.deeds.map(\.words) != first.deeds.map(\.words) {
      lines = ["the steps that could be taken"]
    }
    guard !lines.isEmpty else { return nil }
    let heading = "The app is not deterministic. Two runs of the same steps differ in:"
    return finding(heading.above(Array(lines.prefix(5))) + "\n" + Self.driftAdvice, in: first)
  }

  private func report(_ problem: Problem, in play: Playthrough) -> ExplorerFinding {
    let shrinker = Shrinker { [self] script in
      let play = replay(script)
      return play.problem?.isLike(problem) == true ? play : nil
    }
    if let shortest = shrinker.shrink(play.script), let problem = shortest.problem {
      return finding(problem.description, in: shortest)
    }
    return finding(
      "\(problem)\nThe same steps do not always fail, so the app is not deterministic and they "
        + "were not shortened. \(Self.driftAdvice)", in: play)
  }

  private func finding(_ problem: String, in play: Playthrough) -> ExplorerFinding {
    ExplorerFinding(
      problem: problem, steps: play.story,
      test: play.script.test(of: TypeName(App.self), deeds: play.deeds))
  }

  private static var driftAdvice: String {
    "Look for `Date()`, `UUID()`, system randomness, the order of a Set or a Dictionary, "
      + "or a fake that outlives its session."
  }
}
