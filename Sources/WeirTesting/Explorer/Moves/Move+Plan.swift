import Weir
import WeirViewModels

extension Move {
  /// A move that is about to be made.
  typealias Plan = (record: MoveRecord, run: () throws -> Void)

  /// Whether it can be made in mid-transition.
  var interrupts: Bool {
    switch self {
    case .goBack, .swipeAway, .open, .hold, .holdNext, .release, .changeWorld, .fire, .relaunch:
      true
    case .adaptive(.goBack): true
    case .call(let call): call.interrupts
    default: false
    }
  }

  /// How to make the move now, or nil if it cannot be made. The driver's call does the same.
  @MainActor
  func plan(in session: AppSession) -> Plan? {
    let harness = session.harness
    func plan(_ words: String, _ code: String, _ run: @escaping () throws -> Void) -> Plan {
      (MoveRecord(words: words, code: code), run)
    }
    switch self {
    case .tap, .set, .choose, .delete, .drag, .send, .guess, .edit, .focus:
      guard let (record, run) = planOnSurface(of: session) else { return nil }
      return (record, { try session.step(run) })
    case .call(let call): return call.plan(in: session)
    case .answer(let button, let texts, let nth):
      guard let dialog = harness.top?.dialog,
        dialog.buttons.count(where: { $0.title == button }) >= nth ?? 1
      else { return nil }
      let typing =
        texts.isEmpty ? "Answer" : "Type \(texts.map(\.quoted).listed) and answer"
      let arguments =
        (nth.map { ", nth: \($0)" } ?? "") + (texts.isEmpty ? "" : ", texts: \(texts.quoted)")
      return plan(
        "\(typing) \(nth.map { "the \($0.ordinal) " } ?? "")\(button.quoted) to "
          + dialog.title.quoted,
        "answer(\(button.quoted)\(arguments))"
      ) { try session.step { try harness.answer(button, nth: nth ?? 1, texts: texts) } }
    case .goBack:
      guard let screen = harness.backTarget, !screen.style.isModal else { return nil }
      return plan("Go back from \(screen.name)", "goBack()") {
        try session.dismiss { try $0.goBack() }
      }
    case .swipeAway:
      guard let screen = harness.swipeTarget else { return nil }
      return plan("Swipe \(screen.name) away", "swipeAway()") {
        try session.dismiss { try $0.swipeAway() }
      }
    case .selectTab(let title):
      guard
        harness.tabs.contains(where: { harness.label(of: $0)?.titleText.isNamed(title) == true })
      else { return nil }
      return plan(
        "Select the tab \(title.quoted)", "selectTab(\(title.quoted))"
      ) { try session.step { try harness.selectTab(title) } }
    case .adaptive(let move):
      return move.words(in: session).map { plan($0, move.code) { try move.make(in: session) } }
    case .open(let link):
      return plan("Open \(link.withVisibleControls)", "open(\(link.quoted))") {
        try session.open(link)
      }
    case .advance(let duration):
      let words = duration == .zero ? "Let the transition end" : "Wait \(duration.inWords)"
      return plan(words, "advance(by: \(duration.code))") {
        try session.step { harness.advance(by: duration) }
      }
    case .holdNextTransition:
      return plan("Stop the next transition half-way", "holdNextTransition()") {
        try session.step { harness.stage.holdsNextTransition = true }
      }
    case .hold(let name):
      return plan("Hold the replies to \(name.quoted)", "hold(\(name.quoted))") {
        session.replies.hold(name)
      }
    case .holdNext(let name):
      let quoted = name.quoted
      return plan("Hold the next reply to \(quoted)", "holdNext(\(quoted))") {
        session.replies.holdNext(name)
      }
    case .expectWayOut:
      return plan("Look for a way out", "expectWayOut()", session.expectWayOut)
    case .release(let name, let nth, let outcome):
      let waiting = session.replies.waiting.filter { $0.name == name }
      guard nth <= waiting.count, waiting[nth - 1].allows(outcome) else { return nil }
      let which = waiting.count > 1 ? "\(nth.ordinal) waiting " : ""
      let (words, method) =
        switch outcome {
        case .success: ("arrives", "release")
        case .failure: ("is an error", "fail")
        case .lostReply: ("is lost, after the request took effect", "loseReply")
        }
      return plan(
        "The \(which)reply to \(name.quoted) \(words)",
        "\(method)(\(name.quoted)\(nth > 1 ? ", nth: \(nth)" : ""))"
      ) { try session.release(name, nth: nth, as: outcome) }
    case .changeWorld(let change):
      return plan(change.words, "changeWorld(.\(change.name))") { try session.changeWorld(change) }
    case .fire(let name):
      guard session.possibleEvents.contains(name) else { return nil }
      return plan("Fire \(name.quoted)", "fire(\(name.quoted))") {
        try session.fire(name)
      }
    case .relaunch(let isLosing):
      return plan(
        "Kill the app \(isLosing ? "before" : "after") its last write, and launch it again",
        "relaunch(\(isLosing ? "losingLastWrite: true" : ""))"
      ) { try session.relaunch(losingLastWrite: isLosing) }
    }
  }

  @MainActor
  private func planOnSurface(of session: AppSession) -> Plan? {
    switch self {
    case .tap(let control, let row, let value):
      guard let (port, place) = control.find(in: row, of: session),
        case .command(let command) = port, command.isEnabled
      else { return nil }
      let record = MoveRecord(
        words: "Tap \(command.label.quoted)\(value.map { " with \($0.code)" } ?? "")"
          + place.words,
        code: "tap(\(control.code)\(value.map { ", with: \($0.code)" } ?? "")\(place.code))",
        command: control.title)
      return (record, { try command.trigger(text: value?.text ?? "") })
    case .set(let control, let row, let value):
      guard let (port, place) = control.find(in: row, of: session), case .field(let field) = port
      else { return nil }
      let code = value.code(as: field.valueType)
      let record =
        field.valueType == String.self
        ? MoveRecord(
          words: "Type \(code) into \(control.name)\(place.words)",
          code: "type(\(code), into: \(control.code)\(place.code))")
        : MoveRecord(
          words: "Set \(control.name) to \(code)\(place.words)",
          code: "set(\(control.code), to: \(code)\(place.code))")
      func edit() throws {
        field.focus?.value = true
        try field.setText(value.text)
      }
      return (record, edit)
    case .focus(let control, let row):
      guard let (port, place) = control.find(in: row, of: session), case .field(let field) = port,
        let focus = field.focus
      else { return nil }
      let record = MoveRecord(
        words: "Give the focus to \(control.name)\(place.words)",
        code: "focus(\(control.code)\(place.code))")
      return (record, { focus.value = true })
    case .choose(let row): return row.plan("Tap", "tap", in: session) { $1.select }
    case .delete(let row): return row.plan("Delete", "delete", in: session) { $1.delete }
    case .drag(let row, let number):
      return row.plan("Move", "move", to: number, in: session) {
        $0.move(from: $1.number, to: number - 1)
      }
    case .send(let description, let part), .guess(let description, let part):
      guard let found = part.find(in: session) else { return nil }
      let stated = session.statedActions(of: found)
      guard (stated == nil) == (self == .guess(description, to: part)) else { return nil }
      let (actions, name) = (
        stated ?? GuessedActions.actions(of: found.store), Self.caseName(in: description)
      )
      let index = actions.firstIndex {
        (_openExistential($0 as Any, do: enumCaseName) ?? name) == name
          && describeValue($0) == description
      }
      guard let index else { return nil }
      let action = sourceCode(for: actions[index]) ?? "sample: \(description.quoted)"
      let record = MoveRecord(
        words: "Send \(description) to \(part.words)",
        code: "send(\(action), to: \(part.feature.code).self\(part.place))",
        command: "\(part.feature.code).\(Weir.caseName(of: actions[index]))")
      return (record, { found.store.send(sample: actions[index]) })
    case .edit(let name, let part, let value):
      guard let store = part.find(in: session)?.store,
        let index = store.editable.firstIndex(where: { $0.name == name }),
        let parsed = readValue(from: value.text, as: store.editable[index].type)
      else { return nil }
      let code = value.code(as: store.editable[index].type)
      let (property, argument) =
        name == "field\(index + 1)"
        ? ("field: \(index + 1)", "typing: \(value.text.quoted)")
        : ("\\.\(name)", "to: \(code)")
      let record = MoveRecord(
        words: "Set \(name) to \(code) in \(part.words)",
        code: "edit(\(property), of: \(part.feature.code).self, \(argument)\(part.place))")
      return (record, { store.edit(at: index, to: parsed) })
    default: return nil
    }
  }
}

extension WorldChange {
  fileprivate var words: String {
    switch self {
    case .phase(.background): "The app goes to the background"
    case .phase: "The app becomes \(name)"
    case .connectivity: "The device goes \(name)"
    case .width: "The window becomes \(name)"
    case .date(.day): "A new day begins"
    case .date(.timeZone): "The time zone changes"
    }
  }
}

@MainActor
extension Move.Control {
  var title: String { "\(owner.code).\(name)" }
  fileprivate var code: String { "\\" + title }

  fileprivate func find(in row: Move.Row?, of session: AppSession)
    -> (AnyPort, place: (words: String, code: String))?
  {
    var surface = session.surface
    var place = nth == 1 ? ("", "") : (" in the \(nth.ordinal) \(owner.code)", ", in: .nth(\(nth))")
    if let row {
      guard let found = row.find(in: session)?.row else { return nil }
      surface = session.surface(of: found)
      place = (" in \(row.words(for: found))", ", in: \(row.code)")
    }
    for model in surface.models where model.nth == nth && model.type == owner {
      for each in model.ports where each.name == name { return (each.port, place) }
    }
    return nil
  }
}

@MainActor
extension Move.Row {
  fileprivate var code: String {
    let place = outer.first?.code ?? (list.nth == 1 ? nil : ".nth(\(list.nth))")
    return ".row(\(number), of: \(list.code)\(place.map { ", in: \($0)" } ?? ""))"
  }

  fileprivate func words(for row: AnyRow) -> String {
    "row \(number) of \(list.name) (\(describeValue(row.text)))"
      + outer.map { " in row \($0.number) of \($0.list.name)" }.joined()
  }

  fileprivate func find(in session: AppSession) -> (list: any AnyRowsPort, row: AnyRow)? {
    guard case .rows(let rows)? = list.find(in: outer.first, of: session)?.0 else { return nil }
    return rows.row(at: number - 1).map { (rows, $0) }
  }

  fileprivate func plan(
    _ verb: String, _ method: String, to destination: Int? = nil, in session: AppSession,
    command: (any AnyRowsPort, AnyRow) -> Command<Void>?
  ) -> Move.Plan? {
    guard let (rows, row) = find(in: session), let command = command(rows, row), command.isEnabled
    else { return nil }
    let record = MoveRecord(
      words: "\(verb) \(words(for: row))\(destination.map { " to row \($0)" } ?? "")",
      code: "\(method)(\(code)\(destination.map { ", to: \($0)" } ?? ""))",
      command: "\(list.title) (\(method))")
    return (record, { command.trigger() })
  }
}

@MainActor
extension Move.Part {
  fileprivate var words: String { (nth == 1 ? "" : "the \(nth.ordinal) ") + feature.code }
  fileprivate var place: String { nth == 1 ? "" : ", in: .nth(\(nth))" }

  fileprivate func find(in session: AppSession) -> Surface.Part? {
    let surface = nth == 1 ? session.surface : session.surface(rowLimit: nth)
    if let part = surface.parts.first(where: {
      $0.nth == nth && TypeName($0.store.featureType) == feature
    }) {
      return part
    }
    return session.samples.offScreenStores(in: session)
      .first { nth == 1 && TypeName($0.featureType) == feature }
      .map { Surface.Part(store: $0, nth: 1, isBare: false) }
  }
}

extension AnyStore {
  fileprivate func send(sample action: any Sendable) {
    func send<F: Feature>(to type: F.Type) {
      if let action = action as? F.Action { typed(as: type)?.send(action) }
    }
    send(to: featureType)
  }
}

func readValue<Value: Sendable>(from text: String, as type: Value.Type) -> (any Sendable)? {
  // `try?` would flatten an optional value that was read as nil.
  do { return .some(try parseText(text, as: type)) } catch { return nil }
}
