import Weir
import WeirHeadless
import WeirViewModels

/// What can be done in a session now.
@MainActor
struct AvailableMoves {
  /// A move whose values are drawn only if it is chosen.
  enum Template {
    case move(Move)
    case input(FieldInput)
    indirect case action(any Sendable, Move.Part, isGuess: Bool)
    indirect case answer(String, nth: Int, fields: [String])
    case link
  }

  enum Role { case command, field, reply, other }

  struct Choice {
    let template: Template
    let role: Role
    /// How likely the move is, before novelty counts.
    let weight: Double
    /// The move's ``Move/key``.
    let key: Key
    /// The row, or the position among actions of one case.
    var variant: Int = 0
    /// Whether it is on a row that shows what was last submitted.
    var isOnWrittenRow: Bool = false
  }

  /// The rows that a session has had to do with, which are offered more often than others.
  struct RowInterest {
    /// The row of each list that was last used, so that moves meet on one row.
    var lastUsed: [Key: Int] = [:]
    /// The texts that were last submitted, so that what a form made is looked at.
    var written: [String] = []
  }

  // These are on offer at most steps, so they are made once.
  private static let hourPassing: Choice = Choice(.advance(.seconds(3_600)), 0.01)
  private static let leavingForeground: [Choice] = [
    Choice(.changeWorld(.phase(.background)), 0.1), Choice(.changeWorld(.phase(.inactive)), 0.01),
  ]
  private static let goingOffline: Choice = Choice(.changeWorld(.connectivity(.offline)), 0.05)
  private static let widening: Choice = Choice(.changeWorld(.width(.regular)), 0.1)
  private static let narrowing: Choice = Choice(.changeWorld(.width(.compact)), 0.1)
  private static let relaunches: [Choice] = [false, true].map {
    Choice(.relaunch(losingLastWrite: $0), 0.02)
  }

  private(set) var choices: [Choice] = []
  /// The commands that are in sight but disabled.
  private(set) var disabled: [Key] = []
  /// The features whose actions are guessed, for want of a view model, offers or samples.
  private(set) var guessed: [AnyStore] = []
  private let session: AppSession
  private let guesses: GuessedActions
  private let catalog: ControlCatalog
  private let rows: RowInterest
  private var generator: SeededGenerator

  init(
    of session: AppSession, memory: SearchMemory, rows: RowInterest, seed: UInt64
  ) {
    (self.session, self.rows, guesses, catalog) = (session, rows, memory.guesses, memory.catalog)
    generator = SeededGenerator(seed: seed)
    choices.reserveCapacity(24)
    let harness = session.harness
    let isInFront = harness.world.phase == .active
    if harness.stage.isInTransition {
      offer(.advance(.zero), 5)
    } else {
      if isInFront { offerControls() }
      offerTime()
    }
    if isInFront, harness.backTarget?.style.isModal == false { offer(.goBack, 0.5) }
    if isInFront, harness.swipeTarget != nil { offer(.swipeAway, 0.5) }
    if !memory.inputs.links.isEmpty { add(.link, .other, 0.15, Move.open("").key) }
    offerReplies()
    offerWorld()
  }

  private mutating func add(
    _ template: Template, _ role: Role, _ weight: Double, _ key: Key, variant: Int = 0
  ) {
    choices.append(
      Choice(template: template, role: role, weight: weight, key: key, variant: variant))
  }

  private mutating func offer(_ move: Move, _ weight: Double, as role: Role = .other) {
    choices.append(Choice(move, weight, as: role))
  }

  private mutating func offerControls() {
    let harness = session.harness
    if let dialog = harness.top?.dialog {
      let titles = dialog.buttons.map(\.title)
      for (index, title) in titles.enumerated() {
        let nth = titles[...index].count { $0 == title }
        add(
          .answer(title, nth: nth, fields: dialog.fields.map(\.placeholder)), .command, 1,
          Move.answer(title, texts: []).key, variant: nth - 1)
      }
    }
    for model in session.surface.models { offerPorts(of: model, in: nil) }
    // Now and then, rows of features further down than the surface goes.
    let surface = generator.chance(0.05) ? session.surface(rowLimit: 50) : session.surface
    for part in surface.parts { offerActions(of: part) }
    for store in session.samples.offScreenStores(in: session) {
      let part = Move.Part(feature: TypeName(store.featureType), nth: 1)
      offer(
        session.samples.actions(for: store, onlyOffScreen: true) ?? [], to: part, weight: 0.1,
        isGuess: false)
    }
    for stack in harness.tabs {
      guard let title = harness.label(of: stack)?.title else { continue }
      offer(.selectTab(title), 0.03)
    }
    if let toast = harness.toast {
      if toast.button != nil { offer(.adaptive(.tapToastButton), 1, as: .command) }
      offer(.adaptive(.dismissToast), 0.05)
    }
    for detent in harness.detents where detent != harness.stage.detent {
      offer(.adaptive(.dragSheet(to: detent)), 0.2)
    }
    // A plain move back reaches the last of them.
    for column in harness.backColumns.dropLast() { offer(.adaptive(.goBack(in: column)), 0.5) }
    if !harness.stage.holdsNextTransition { offer(.holdNextTransition, 0.01) }
  }

  private func canTrigger(_ command: any AnyCommand) -> Bool {
    command.isEnabled && (session.runsMainActor || !command.hasOwnTask)
  }

  private mutating func offerPorts(of model: Surface.Model, in row: Move.Row?) {
    let variant = row?.number ?? 0
    for each in model.ports {
      let key = each.key
      var control: Move.Control { Move.Control(owner: model.type, nth: model.nth, name: each.name) }
      switch each.port {
      case .command(let command):
        let entry = catalog.note(key, control)
        if !canTrigger(command) {
          disabled.append(key)
        } else if command.argumentType == Void.self {
          let isFirst = row == nil && model.nth == 1 && entry.control.nth == 1
          let tap = isFirst ? entry.tap : .tap(control, in: row, with: nil)
          add(.move(tap), .command, 1, key, variant: variant)
        } else {
          let input = FieldInput(
            each.name, type: command.argumentType, key: key, .argument(control, row))
          add(.input(input), .command, 2, key, variant: variant)
        }
      case .field(let field):
        let input = FieldInput(
          each.name, type: field.valueType, key: key, .port(field, control, row))
        offer(input, as: control, variant: variant)
        if let focus = field.focus {
          offer(focus.value ? .adaptive(.clearFocus) : .focus(control, in: row), 0.2)
        }
      case .rows(let list): offerRows(of: list, at: control, inside: row)
      case .value, .event, .model: break
      }
    }
  }

  private mutating func offer(
    _ field: FieldInput, as control: @autoclosure () -> Move.Control, variant: Int
  ) {
    catalog.note(field.key, control(), isField: true)
    add(.input(field), .field, field.type == Bool.self ? 1 : 3, field.key, variant: variant)
  }

  /// Offers one row of the list: one just written, the one last used, one at an end, or any.
  private mutating func offerRows(
    of list: any AnyRowsPort, at control: Move.Control, inside outer: Move.Row?
  ) {
    let count = list.rowCount
    guard count > 0, outer?.outer.count ?? 0 < 2 else { return }
    var index = generator.number(below: count)
    // Looking reads every row, which in a very long list would slow each step.
    let looks = !rows.written.isEmpty && count <= 500 && generator.chance(0.6)
    let written = looks ? generator.pick(from: list.numbers(where: rows.written.contains)) : nil
    if let written {
      index = written
    } else if let last = rows.lastUsed[control.key], last <= count, generator.chance(0.35) {
      index = last - 1
    } else if generator.chance(0.3) {
      index = generator.chance(0.5) ? 0 : count - 1
    }
    guard let found = list.row(at: index) else { return }
    let row = Move.Row(list: control, number: index + 1, outer: outer.map { [$0] } ?? [])
    let first = choices.count
    let destination = generator.number(below: count)
    func offer(_ command: Command<Void>?, _ method: String, _ move: Move, weight: Double) {
      guard let command else { return }
      catalog.note(move.key, control, method: method)
      if canTrigger(command) {
        self.offer(move, weight, as: .command)
      } else {
        disabled.append(move.key)
      }
    }
    offer(found.select, "tap", .choose(row), weight: 3)
    offer(found.delete, "delete", .delete(row), weight: 1)
    offer(
      list.move(from: index, to: destination), "move", .drag(row, to: destination + 1), weight: 1)
    for model in session.surface(of: found).models where model.nth == 1 {
      offerPorts(of: model, in: row)
    }
    guard written != nil else { return }
    for index in first..<choices.count { choices[index].isOnWrittenRow = true }
  }

  private mutating func offerActions(of part: Surface.Part) {
    let stated = session.statedActions(of: part)
    guard stated != nil || part.isBare else { return }
    let feature = TypeName(part.store.featureType)
    let target = Move.Part(feature: feature, nth: part.nth)
    if let actions = stated {
      offer(actions, to: target, weight: 1, isGuess: false)
      for offer in part.store.offers ?? [] where !offer.isEnabled && part.isBare {
        let control = Move.Control(owner: feature, name: caseName(of: offer.action))
        catalog.note(control.key, control)
        disabled.append(control.key)
      }
    } else if part.isBare {
      guessed.append(part.store)
      offer(guesses.likelyActions(of: part.store), to: target, weight: 1, isGuess: true)
    }
    guard part.isBare else { return }
    for (name, keyPath, type) in part.store.editable {
      let control = Move.Control(owner: feature, name: name)
      let input = FieldInput(
        name, type: type, key: control.key, .property(keyPath, of: part.store, target))
      offer(input, as: control, variant: part.nth)
    }
  }

  private mutating func offer(
    _ actions: [any Sendable], to part: Move.Part, weight: Double, isGuess: Bool
  ) {
    for (index, action) in actions.enumerated() {
      let name = _openExistential(action as Any, do: enumCaseName) ?? caseName(of: action)
      let control = Move.Control(owner: part.feature, name: name)
      let key = control.key
      if !isGuess { catalog.note(key, control) }
      add(
        .action(action, part, isGuess: isGuess), .command, weight, key,
        variant: index + 64 * part.nth)
    }
  }

  private mutating func offerTime() {
    let scheduler = session.harness.scheduler
    let pause = scheduler.nextDeadline.map { $0 - scheduler.elapsed }
    if let pause {
      let step = Duration.milliseconds(max(1, pause.wholeMilliseconds))
      offer(.advance(step), pause <= .seconds(5) ? 2 : 0.3)
      offer(.advance(Move.longPause), 0.1)
    }
    // A long jump over a fast timer would take long to play.
    guard pause.map({ $0 > Move.longPause }) ?? true else { return }
    let today = Int(session.environment.clock.now.timeIntervalSince1970) % 86_400
    choices.append(Self.hourPassing)
    offer(.advance(.seconds(86_401 - today)), 0.01)
  }

  /// Offers only what the app can notice, so that other apps lose no steps to it.
  private mutating func offerWorld() {
    let (world, noticed) = (session.harness.world, session.harness.noticedWorldChanges)
    var (seesPhase, seesConnectivity, seesWidth) = (false, false, false)
    for change in noticed {
      switch change {
      case .phase: seesPhase = true
      case .connectivity: seesConnectivity = true
      case .width: seesWidth = true
      case .date: break
      }
    }
    if world.phase != .active {
      offer(.changeWorld(.phase(.active)), 10)
    } else if seesPhase {
      choices += Self.leavingForeground
    }
    if world.connectivity == .offline {
      offer(.changeWorld(.connectivity(.online)), 0.5)
    } else if seesConnectivity || session.replies.wasConnectivityRead {
      choices.append(Self.goingOffline)
    }
    if seesWidth { choices.append(world.width == .compact ? Self.widening : Self.narrowing) }
    for case .date(let change) in noticed { offer(.changeWorld(.date(change)), 0.05) }
    for name in session.possibleEvents { offer(.fire(name), 0.2) }
    if session.canRelaunch { choices += Self.relaunches }
  }

  private mutating func offerReplies() {
    let waiting = session.replies.waiting
    guard !waiting.isEmpty else { return }
    var counts: [String: Int] = [:]
    for waiter in waiting {
      let nth = counts[waiter.name, default: 0] + 1
      counts[waiter.name] = nth
      guard nth <= 3 else { continue }
      for outcome in [Replies.Outcome.success, .failure, .lostReply] where waiter.allows(outcome) {
        offer(
          .release(waiter.name, nth: nth, as: outcome), outcome == .success ? 1 : 0.3, as: .reply)
      }
    }
  }
}

extension AvailableMoves.Choice {
  fileprivate init(_ move: Move, _ weight: Double, as role: AvailableMoves.Role = .other) {
    self.init(
      template: .move(move), role: role, weight: weight, key: move.key,
      variant: move.row?.number ?? 0)
  }
}
