import Weir
import WeirHeadless

/// Decides the moves of one session.
///
/// It walks to a place that has had too little attention or has an errand, plays there for a while,
/// and walks on.
@MainActor
final class Player {
  /// Something to do soon. One that is not possible by then is skipped.
  enum Intent {
    case move(Move)
    /// The same control, perhaps in another row or with another value.
    case like(Move)
    case fill(Key, InputPool.Aim)
    /// The move, unless it would type what the field holds already.
    case ensure(Move)
    /// Lets timers fire.
    case wait
    /// Does something again, for as long as that leads to states that are new to the session.
    case again([Intent], in: Int, times: Int)
    /// Checks that the opening has led to this place.
    case expect(place: Int)
    /// A form's button, or if that is nil the command that is likeliest to be it.
    case submit(Key?, allowingMishap: Bool)
    /// If the form in this place is still there, fills it in again.
    case resubmit(place: Int)
    /// Anything but letting a reply arrive.
    case anything
    /// The move, with a mishap for this request, unless the move cannot be made.
    case holding(String, Move)
    /// If the move has left this request waiting, lets something befall it.
    case mishap(String, causedBy: Move)
    /// Walks to another screen with this request waiting, and ends it there.
    case carry(String)
    /// Ends a waiting request, the oldest or the newest of its name.
    case end(String, newest: Bool, failing: Bool)
    case leave
    /// Opens again the screen that was last left.
    case reopen
  }

  let play: Playthrough
  let memory: SearchMemory
  let temper: Temper
  var generator: SeededGenerator
  var now: Situation
  /// The situation before the last move.
  var before: Situation?
  var visit: Visit
  var history: History
  /// Last first.
  var agenda: [Intent] = []
  var walk: Walk?
  /// The errand whose moves are on the agenda.
  var errandRun: ErrandRun?
  /// The trials whose moves are on the agenda.
  var trialRun: TrialRun?
  /// How many free moves are left before the next walk.
  var stay: Int = 0
  /// The goals of the next walks.
  var goals: [Int] = []
  private let openingLength: Int
  /// After this many steps it only finishes what it has begun.
  private let length: Int

  init(_ play: Playthrough, opening: Opening, length: Int, memory: SearchMemory, seed: UInt64) {
    let moves = opening.script.moves
    (self.play, self.memory, self.length, openingLength) = (play, memory, length, moves.count)
    generator = SeededGenerator(seed: seed)
    temper = Temper(using: &generator)
    history = History(
      requestCount: play.session.replies.requests.count,
      shortcut: Shortcut(seed: play.script.seed, held: play.script.held))
    memory.changes.beginSession()
    now = Situation(
      of: play, memory: memory, rows: history.rows, seed: generator.next(), script: play.script)
    visit = Visit(to: now)
    if let goal = opening.goal {
      (agenda, goals) = ([.expect(place: goal)], Array(repeating: goal, count: 4))
    }
    plan(moves.map(Intent.move))
    if !moves.isEmpty { stay = 4 + generator.number(below: 12) }
  }

  /// The next move, or nil if the session should give way to a fresh launch.
  func nextMove() -> Move? {
    guard let move = chooseMove() else { return nil }
    // The fields may be cleared or gone by the time that the move turns out to have sent them.
    let maySubmit =
      move.fieldValue == nil
      && (memory.pickyControls.contains(now.screen.with(move.key))
        || memory.role(of: move) == .submits)
    visit.submitted = maySubmit ? now.textFields.map { ($0, $0.text ?? "") } : []
    return move
  }

  private func chooseMove() -> Move? {
    if play.session.isDeadEnd { return .expectWayOut }
    guard play.records.count - max(history.lastNewStep, openingLength) <= temper.patience else {
      return nil
    }
    for _ in 0..<1_000 {
      if let intent = agenda.popLast() {
        if let move = resolve(intent) { return move }
      } else if let walk = walk.take() {
        proceed(with: walk)
      } else if let run = errandRun.take() {
        run.errand.note(recipe: run.recipe, succeeded: run.hasSucceeded)
      } else if let run = trialRun.take() {
        proceed(with: run)
      } else if play.records.count >= length {
        guard setOutToEnd() else { return nil }
      } else if stay > 0 {
        stay -= 1
        if let move = freeMove() { return move }
      } else if !setOut() {
        return nil
      }
    }
    return nil
  }

  func plan(_ intents: [Intent]) { agenda += intents.reversed() }

  /// The last deeds, and a few of the things that are unusual about the state.
  func sampleContext() -> [Key] {
    var context = history.deeds
    context.reserveCapacity(context.count + 8)
    for _ in 0..<6 {
      if let fact = generator.pick(from: now.unusualFacts) { context.append(fact) }
    }
    if let fact = now.rarestFact { context += repeatElement(fact, count: 2) }
    return context
  }

  func isWaiting(_ request: String) -> Bool {
    play.session.replies.waiting.contains { $0.name == request }
  }

  private func resolve(_ intent: Intent) -> Move? {
    switch intent {
    case .move(let move): return memory.guesses.disproves(move) ? nil : move
    case .ensure(let move):
      let isNeedless = move.fieldValue.map { move.row == nil && now.text(in: move.key) == $0.text }
      return isNeedless == true ? nil : resolve(.move(move))
    case .expect(let place):
      if now.place != place { memory.map.forgetPath(to: place, ofLength: openingLength) }
      return nil
    case .again(let round, let place, let times):
      if times > 0, history.lastNewStep == play.records.count, now.place == place {
        plan(round + [.again(round, in: place, times: times - 1)])
      }
      return nil
    case .wait:
      guard play.session.harness.scheduler.nextDeadline != nil else { return nil }
      return .advance(Move.longPause)
    case .like(let move):
      return choice(for: move.key).flatMap { realize($0) } ?? resolve(.move(move))
    case .fill(let key, let aim): return choice(for: key).flatMap { realize($0, aim: aim) }
    case .submit(let key, let allowsMishap):
      visit.lastForm = []
      let button = key.map(choice(for:)) ?? likelyButton(isSure: !allowsMishap)
      return button.flatMap { allowsMishap ? command($0) : realize($0) }
    case .resubmit(let place):
      if place == now.place { resubmit() }
      return nil
    case .anything: return chooseByNovelty(allowingReplies: false).flatMap { realize($0) }
    case .holding(let name, let move):
      guard move.plan(in: play.session) != nil else { return nil }
      plan([.move(move), .mishap(name, causedBy: move)])
      return play.session.replies.isHolding(name) ? nil : .holdNext(name)
    case .mishap(let name, let move):
      if isWaiting(name) { plan(mishap(to: name, causedBy: move)) }
      return nil
    case .carry(let name):
      if isWaiting(name) { carry(name) }
      return nil
    case .end(let name, let newest, let failing):
      let waiting = play.session.replies.waiting.filter { $0.name == name }
      guard let waiter = newest ? waiting.last : waiting.first else { return nil }
      let outcomes = failing ? [Replies.Outcome.failure, .lostReply].filter(waiter.allows) : []
      let outcome = generator.pick(from: outcomes) ?? .success
      return .release(name, nth: newest ? waiting.count : 1, as: outcome)
    case .leave: return [Move.goBack, .swipeAway].first { now.offers($0.key) }
    case .reopen: return history.exits[now.place]
    }
  }

  private func choice(for key: Key) -> Choice? { pick { $0.key == key ? 1 : 0 } }
}
