import Weir
import WeirHeadless

/// Plays sessions until something goes wrong, and shrinks what does.
@MainActor
final class Explorer<App: TestApp> {
  /// How many more steps a finding that rests on a guess must stand before it ends the search.
  private static var stepsToDisproveGuess: Int { 2_000 }

  /// Sessions to set out from. Each is played once, and moves that cannot be made are left out.
  var startingPaths: [Script] = []
  var stopsAtFirstFinding: Bool = true
  /// Asked between sessions.
  var shouldStop: () -> Bool = { false }
  private(set) var stepCount: Int = 0

  private let seed: UInt64
  private let runsMainActor: Bool
  private let crashLog: (any SessionLog)?
  private let memory: SearchMemory
  private var generator: SeededGenerator
  private var coverage: Coverage
  private var sessionCount: Int = 0
  private var recordedJourneys: [Script]?
  private var replyNames: [String] = []
  private var found: [(finding: ExplorerFinding, script: Script, problem: Problem, step: Int)] = []
  private var nondeterminism: (finding: ExplorerFinding, script: Script)?

  init(seed: UInt64, runsMainActor: Bool, crashLog: (any SessionLog)?) {
    let app = App()
    self.seed = seed
    self.runsMainActor = runsMainActor
    self.crashLog = crashLog
    generator = SeededGenerator(seed: seed)
    memory = SearchMemory(
      inputs: InputPool(samples: app.samples, root: App.RootFeature.self, now: app.now))
    coverage = Coverage(of: app, catalog: memory.catalog)
  }

  /// The distinct findings so far, with those that rest on a guess after the others.
  var findings: [(finding: ExplorerFinding, script: Script)] {
    let all = found.map { (finding: $0.finding, script: $0.script) }
    return all.filter { !$0.finding.restsOnGuess } + all.filter(\.finding.restsOnGuess)
      + (nondeterminism.map { [$0] } ?? [])
  }

  /// Ways to rare states, for another run to set out from.
  var usefulPaths: [Script] { memory.usefulPaths }

  /// The app's journeys as moves. The first call plays them, and lists any that fails as a gap.
  func journeys() async -> [Script] {
    if let recordedJourneys { return recordedJourneys }
    var scripts: [Script] = []
    for journey in App().journeys {
      let ignore: @Sendable (String, UInt) -> Void = { _, _ in }
      let recording = await Caller.$interceptor.withValue(ignore) {
        await journey.record(runsMainActor: runsMainActor)
      }
      if let recording {
        scripts.append(recording.script)
      } else {
        coverage.unplayedJourneys.append(journey.name)
      }
    }
    recordedJourneys = scripts
    startingPaths.insert(contentsOf: scripts, at: 0)
    return scripts
  }

  /// Explores until `limit` steps have been taken in all. A higher limit makes it go on.
  func explore(steps limit: Int) async -> Exploration {
    let journeys = await journeys()
    repeat {
      sessionCount += 1
      await playSession(from: chooseOpening(among: journeys), upTo: limit)
      found.removeAll { $0.script.moves.contains(where: memory.guesses.disproves) }
    } while stepCount < limit && !isDone && !shouldStop()
    return Exploration(
      of: TypeName(App.self).code, seed: seed, stepCount: stepCount,
      finding: findings.first?.finding, coverage: coverage)
  }

  private var isDone: Bool {
    stopsAtFirstFinding
      && found.contains {
        !$0.finding.restsOnGuess || stepCount >= $0.step + Self.stepsToDisproveGuess
      }
  }

  private func playSession(from opening: Opening, upTo limit: Int) async {
    let play = await start(opening.script)
    // Early sessions are short, so that a shallow bug has a short way to it.
    // So are most of a small app's, which soon uses up the state that it launched with.
    let room = sessionCount.isMultiple(of: 16) ? 200 : min(200, 12 * max(1, memory.map.placeCount))
    let longest = min(room, 20 + stepCount / 5)
    let length = opening.script.moves.count + 10 + generator.number(below: longest)
    await steer(play, opening: opening, length: length, upTo: limit)
    replyNames = (replyNames + play.session.replies.names).uniqued()
    // The first few sessions and then every 32nd are played twice, within the same budget.
    if play.problem == nil, nondeterminism == nil,
      sessionCount <= 4 || sessionCount.isMultiple(of: 32),
      stepCount + play.records.count <= limit
    {
      stepCount += play.records.count
      nondeterminism = await findNondeterminism(from: play).map { ($0, play.script) }
    }
    let checks = play.session.checks
    await play.end()
    coverage.noteChecked(checks.checked)
    if let problem = play.problem { await report(problem, in: play) }
  }

  /// The player holds ports and stores, so it must be gone before the session is checked for leaks.
  private func steer(_ play: Playthrough, opening: Opening, length: Int, upTo limit: Int) async {
    coverage.noteScreens(in: play.session)
    guard play.problem == nil else { return }
    let player = Player(
      play, opening: opening, length: length, memory: memory, seed: generator.next())
    let stepsAtStart = stepCount
    var refusals = 0
    while stepCount < limit, play.problem == nil, refusals < 500, let move = player.nextMove() {
      coverage.note(player.now.available, in: play.session)
      let before = Coverage.place(in: play.session)
      guard let record = await play.make(move) else {
        refusals += 1
        continue
      }
      stepCount += 1
      coverage.note(move, record, from: before, in: play.session)
      if play.problem == nil { player.note(move) }
    }
    // A launch in which nothing could be done still counts, so that the exploration ends.
    if stepCount == stepsAtStart { stepCount = min(limit, stepCount + 1) }
  }

  /// A given path, part of a journey, the way to a neglected screen or a rare state, or a fresh
  /// launch, at times with some replies held.
  private func chooseOpening(among journeys: [Script]) -> Opening {
    if !startingPaths.isEmpty, sessionCount.isMultiple(of: 2) {
      return Opening(script: startingPaths.removeFirst())
    }
    if var journey = generator.pick(from: journeys), generator.chance(0.2) {
      journey.moves.removeLast(generator.number(below: max(1, journey.moves.count)))
      return Opening(script: journey)
    }
    if sessionCount > 4, generator.chance(0.5),
      let opening = memory.map.openingForNeglectedPlace(using: &generator)
    {
      return opening
    }
    if sessionCount > 4, generator.chance(0.35),
      let path = memory.pathToRareFact(using: &generator)
    {
      return Opening(script: path)
    }
    let share = generator.chance(0.1) ? generator.fraction() : 0
    let seed = generator.next() % 1_000_000
    return Opening(
      script: Script(seed: seed, held: replyNames.filter { _ in generator.chance(share) }))
  }

  private func start(_ script: Script) async -> Playthrough {
    await Playthrough(
      App(), seed: script.seed, held: script.held, runsMainActor: runsMainActor, crashLog: crashLog,
      middleware: memory.guesses.isInUse || sessionCount == 1 ? memory.guesses : nil)
  }

  /// Plays a whole script. Moves that cannot be made are left out.
  private func replay(_ script: Script) async -> Playthrough {
    let play = await start(script)
    for move in script.moves { await play.make(move) }
    await play.end()
    return play
  }

  // MARK: Findings

  /// Plays a session again, and says how the second run differs from the first.
  private func findNondeterminism(from first: Playthrough) async -> ExplorerFinding? {
    let second = await start(first.script)
    for move in first.script.moves { await second.make(move) }
    var lines = describeDifference(
      from: first.session.harness.root.state, to: second.session.harness.root.state)
    if lines.isEmpty, second.records.map(\.words) != first.records.map(\.words) {
      lines = ["the steps that could be taken"]
    }
    let note = [first, second].map(\.session.escapeNote).first { !$0.isEmpty } ?? ""
    await second.end()
    guard !lines.isEmpty else { return nil }
    let heading = "The app is not deterministic. Two runs of the same steps differ in:"
    let text = heading.above(Array(lines.prefix(5))) + "\n" + Self.nondeterminismAdvice + note
    return finding(Problem(text, isInconclusive: !note.isEmpty), in: first)
  }

  private func report(_ problem: Problem, in play: Playthrough) async {
    guard !play.script.moves.contains(where: memory.guesses.disproves) else { return }
    if let known = found.firstIndex(where: { $0.problem.isLike(problem) }) {
      guard found[known].finding.restsOnGuess, !play.script.restsOnGuess else { return }
      found.remove(at: known)
    }
    let shrinker = Shrinker { [self] (script: Script) -> Playthrough? in
      let play = await replay(script)
      return play.problem?.isLike(problem) == true ? play : nil
    }
    if let shortest = await shrinker.shrink(play.script), let last = shortest.problem {
      return found.append((finding(last, in: shortest), shortest.script, problem, stepCount))
    }
    let cause =
      problem.isInconclusive
      ? "they were not shortened."
      : "the app is not deterministic and they were not shortened. \(Self.nondeterminismAdvice)"
    let text = "\(problem)\nThe same steps do not always fail, so \(cause)"
    let unsteady = finding(Problem(text, isInconclusive: problem.isInconclusive), in: play)
    found.append((unsteady, play.script, problem, stepCount))
  }

  private func finding(_ problem: Problem, in play: Playthrough) -> ExplorerFinding {
    ExplorerFinding(
      problem: problem.description, isInconclusive: problem.isInconclusive,
      steps: play.stepsInWords,
      test: play.script.test(of: TypeName(App.self), records: play.records, isAsync: runsMainActor),
      restsOnGuess: play.script.restsOnGuess)
  }

  private static var nondeterminismAdvice: String {
    "Look for `Date()`, `UUID()`, system randomness, the order of a Set or a Dictionary, "
      + "`Task.sleep`, real I/O, or a fake that outlives its session."
  }
}
