import Foundation
import Weir
import WeirHeadless

// What a player keeps from each move, for its own session and for those to come.
extension Player {
  /// What a session has done so far.
  struct History {
    var requestCount: Int
    var shortcut: Shortcut
    /// The control of the last move, on its screen.
    var lastControl: Key = Key()
    /// The last few controls that made or ended a request.
    var deeds: [Key] = []
    var typed: [String] = []
    var rows: AvailableMoves.RowInterest = AvailableMoves.RowInterest()
    /// The move that last left each place.
    var exits: [Int: Move] = [:]
    /// The last few moves that had an effect, and where each was made.
    var recent: [(move: Move, place: Int)] = []
    /// Whether it has had its chance of a last walk.
    var hasEnded: Bool = false
    var digests: Set<Key> = []
    /// The last step that added to `digests`.
    var lastNewStep: Int = 0
  }

  /// Learns from a move that was just made.
  func note(_ move: Move) {
    memory.map.spend(on: walk?.goal ?? now.place)
    // Holding a reply changes nothing yet.
    if case .holdNext = move { return history.shortcut.add(move, from: now.digest) }
    let (old, key) = (now, move.key)
    let control = old.screen.with(key)
    let isCommand = old.offersCommand(key)
    if let row = move.row { history.rows.lastUsed[row.list.key] = row.number }
    if isCommand { noteSubmission(by: move) }
    before = old
    history.shortcut.add(move, from: old.digest)
    now = Situation(
      of: play, memory: memory, rows: history.rows, seed: generator.next(),
      script: history.shortcut.script)
    if history.digests.insert(now.digest).inserted {
      history.lastNewStep = play.records.count
    } else {
      history.shortcut.cutLoop(to: now.digest)
    }
    memory.map.noteArrival(at: now.place, by: history.shortcut.script)
    if case .open = move, now.screen != old.screen { memory.links[now.screen] = move }

    var requests: [String] = []
    for request in play.session.replies.requests.dropFirst(history.requestCount) {
      requests.append(request.name)
    }
    history.requestCount += requests.count
    memory.noteRequests(requests, causedBy: control)
    // Each request that a screen makes has its mishaps to meet.
    for name in requests where isCommand && memory.choices.add(old.screen.with(name).with(1)) == 1 {
      memory.map.enrich(old.place, by: 2)
    }
    for name in requests where isWaiting(name) { memory.errands.noteHeld(name) }
    memory.pairs.add(each: old.unusualFacts, with: control)
    memory.pairs.add(each: history.deeds, with: control)
    memory.pairs.add(history.lastControl.with(control))
    memory.pairs.add(old.digest.with(control))
    history.lastControl = control
    if !requests.isEmpty || move.endsRequest {
      history.deeds = history.deeds.filter { $0 != control }.suffix(2) + [control]
    }

    if let value = move.fieldValue {
      noteFilling(with: value, by: move, from: old)
    } else if now.digest == old.digest, now.place == old.place, requests.isEmpty {
      memory.pickyControls.insert(control)
      visit.refused.append(move)
      return
    }
    if isCommand { noteEffect(of: move, making: requests, from: old) }
    visit.add(move)
    if history.recent.count == 8 { history.recent.removeFirst() }
    history.recent.append((move, old.place))
    if isCommand, history.lastNewStep == play.records.count { planSequel(to: move) }
    if errandRun?.errand.isDone(by: now.newFacts, requests) == true {
      errandRun?.hasSucceeded = true
    }
    // What time, a reply or a link changes has nothing to do with the place where it happened.
    if isCommand || move.fieldValue != nil {
      memory.errands.note(now.newFacts, madeIn: old, during: visit)
    }
    for name in requests.prefix(3) where isCommand {
      memory.errands.note(request: name, of: key, madeIn: old, during: visit)
    }
    if now.place != old.place {
      noteCrossing(by: move, isCommand: isCommand, from: old)
    } else if move.fieldValue == nil {
      memory.stayingControls.insert(control)
    }
  }

  private func noteSubmission(by button: Move) {
    let filled = visit.justFilled
    guard !filled.isEmpty else { return }
    visit.lastForm = Array(filled) + [button]
    let texts = visit.fills.compactMap(\.fieldValue?.text)
    history.rows.written =
      (texts + texts.map { $0.trimmingCharacters(in: .whitespacesAndNewlines) })
      .filter { !$0.isEmpty }
  }

  private func noteFilling(with value: Move.Value, by move: Move, from old: Situation) {
    if value.code.hasPrefix("\""), !value.text.isEmpty { history.typed.append(value.text) }
    for choice in now.available.choices where choice.role == .command && choice.variant == 0 {
      guard !old.offers(choice.key) else { continue }
      let control = now.screen.with(choice.key)
      memory.pickyControls.insert(control)
      if old.available.disabled.contains(choice.key) {
        memory.gatedControls.insert(control)
      }
      memory.inputs.credit(move, isProven: false)
    }
  }

  /// A tab leads to its first screen from wherever it is in sight, if need be by going back.
  private func noteTabs() {
    for choice in now.available.choices {
      guard case .move(let tab) = choice.template, case .selectTab = tab,
        let root = memory.tabRoots[choice.key], root != now.place
      else { continue }
      memory.map.recipes(from: now.place, to: root, by: choice.key).add([tab], filling: [])
    }
  }

  private func noteCrossing(by move: Move, isCommand: Bool, from old: Situation) {
    let (control, form) = (old.screen.with(move.key), visit.form)
    var recipes: Recipes { memory.map.recipes(from: old.place, to: now.place, by: move.key) }
    switch move {
    case .selectTab: if !now.offers(Move.goBack.key) { memory.tabRoots[move.key] = now.place }
    // Nothing that is done on a screen decides where a link leads.
    case .open: recipes.add([move], filling: [])
    default: recipes.add(visit.trail, filling: form)
    }
    noteTabs()
    let isButton =
      memory.pickyControls.contains(control)
      || memory.stayingControls.contains(control) && !move.endsRequest
    if isButton, memory.role(of: move) != .abandons {
      // A trial's values are no model for other attempts.
      if trialRun == nil {
        for fill in visit.fills { memory.inputs.credit(fill, isProven: true) }
        if isCommand, !form.isEmpty {
          memory.forms.notePass(FormMemory.Pass(fills: form, button: move.key), of: old.form)
        }
      }
      // What the form made deserves a look.
      if isCommand, !form.isEmpty, walk == nil { stay = max(stay, 4) }
    } else if walk == nil, memory.map.hasHadItsShare(now.place) {
      stay = min(stay, 1)
    }
    (history.exits[old.place], visit) = (move, Visit(to: now))
    // The rest of a recipe was meant for the place that has been left.
    if walk?.leg != nil || errandRun?.hasSucceeded == false { agenda = [] }
  }
}
