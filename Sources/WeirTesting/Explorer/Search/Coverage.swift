import Weir

/// What an exploration has reached so far, and what it knows to exist.
@MainActor
struct Coverage {
  private(set) var screens: Set<String> = []
  private(set) var transitions: Set<Exploration.Edge> = []
  private(set) var triggered: Set<String> = []
  /// The screens whose actions were guessed.
  private(set) var guessed: Set<String> = []
  /// The journeys that fail, or that are async in a synchronous run.
  var unplayedJourneys: [String] = []
  private var unshown: Set<String>
  /// How many moves were made on each screen that lies over another, until one closed it.
  private var movesWithoutLeaving: [String: Int] = [:]
  private var left: Set<String> = []
  private var crossings: Set<Key> = []
  private let catalog: ControlCatalog
  private var filled: Set<Key> = []
  private var unplayedTexts: Set<String>
  private var unplayedLinks: Set<String>
  private var unplayedFeatures: Set<TypeName>
  private var unchecked: [Int: (claim: String, kind: InvariantKind)]
  /// Whether a control has been operated.
  private(set) var hasTriggered: Bool = false

  init(of app: some TestApp, catalog: ControlCatalog = ControlCatalog()) {
    self.catalog = catalog
    let drawn = DeclaredScreen.all(in: app.root).filter { !$0.isContainer && $0.style != .dialog }
    let samples = app.samples
    unshown = Set(drawn.map(\.name))
    (unplayedTexts, unplayedLinks) = (Set(samples.texts), Set(samples.links))
    unplayedFeatures = Set(
      samples.compactMap {
        if case .actions(let type, _, _) = $0.kind { TypeName(type) } else { nil }
      })
    unchecked = Dictionary(
      uniqueKeysWithValues: app.invariants.enumerated().map { ($0, ($1.claim, $1.kind)) })
  }

  var unreachedScreens: [String] { unshown.sorted() }

  /// The screens that stayed up through so many moves that they may have no way out.
  var unleftScreens: [String] { movesWithoutLeaving.filter { $0.value >= 100 }.keys.sorted() }

  var untriggeredCommands: [String] {
    let names = catalog.entries.filter { !$0.isField }
      .map { $0.control.title + ($0.method.map { " (\($0))" } ?? "") }
    return Set(names).subtracting(triggered).sorted()
  }

  var unfilledFields: [String] {
    catalog.entries.filter { $0.isField && !filled.contains($0.key) }.map(\.control.title).sorted()
  }

  var unplayedSamples: [String] {
    (unplayedFeatures.map { "the actions of \($0.code)" }
      + unplayedJourneys.map { "the journey \(describeValue($0))" }
      + unplayedTexts.map { "the text \(describeValue($0))" }
      + unplayedLinks.map { "the link \($0.withVisibleControls)" }).sorted()
  }

  /// The `sometimes` invariants that never held, or else the others that were never checked.
  func uncheckedClaims(sometimes: Bool) -> [String] {
    unchecked.values.filter { ($0.kind == .sometimes) == sometimes }.map(\.claim).sorted()
  }

  /// The top screen's name. A dialog's title may hold data, so it is named for the screen below.
  static func place(in session: AppSession) -> String? {
    guard let top = session.harness.top else { return nil }
    return top.style == .dialog ? "Dialog on \(session.harness.screens.last?.name ?? "")" : top.name
  }

  mutating func note(_ available: AvailableMoves, in session: AppSession) {
    for store in available.guessed where store.isShown && !store.actionNames.isEmpty {
      guessed.insert(TypeName(store.featureType).code)
    }
    guard !unplayedFeatures.isEmpty else { return }
    // A sample that lists no action has nothing to play.
    for part in session.surface.parts
    where unplayedFeatures.contains(TypeName(part.store.featureType)) {
      if session.samples.actions(for: part.store)?.isEmpty == true {
        unplayedFeatures.remove(TypeName(part.store.featureType))
      }
    }
  }

  mutating func note(
    _ move: Move, _ record: MoveRecord, from before: String?, in session: AppSession
  ) {
    if let command = record.command { triggered.insert(command) }
    if let value = move.fieldValue {
      filled.insert(move.key)
      unplayedTexts.remove(value.text)
    }
    hasTriggered = hasTriggered || record.command != nil || move.fieldValue != nil
    switch move {
    case .send(_, let part): unplayedFeatures.remove(part.feature)
    case .open(let link):
      unplayedLinks.remove(link)
      for text in unplayedTexts where link.hasSuffix(text) { unplayedTexts.remove(text) }
    case .tap(_, _, let value?): unplayedTexts.remove(value.text)
    case .answer(_, let texts, _): unplayedTexts.subtract(texts)
    default: break
    }
    guard let before, let after = Self.place(in: session) else { return }
    guard before != after else {
      if !left.contains(after), session.harness.backTarget != nil {
        movesWithoutLeaving[after, default: 0] += 1
      }
      return
    }
    // Most crossings have been seen before, with the same screens in the same places.
    var crossing = Key(before).with(move.key)
    for screen in session.harness.stage.path { crossing = crossing.with(screen.name) }
    for store in session.harness.containers { crossing = crossing.with(0).with(store.name) }
    guard crossings.insert(crossing.with(after)).inserted else { return }
    noteScreens(in: session)
    // On the map, a kill would look like a way out.
    if case .relaunch = move { return }
    if !session.harness.screens.contains(where: { $0.name == before }) {
      left.insert(before)
      movesWithoutLeaving[before] = nil
    }
    transitions.insert(Exploration.Edge(from: before, to: after, cause: move.cause(of: record)))
  }

  mutating func noteScreens(in session: AppSession) {
    // A link can put a screen under another without its ever being on top.
    screens.formUnion(session.harness.screens.map(\.name))
    if let place = Self.place(in: session) { screens.insert(place) }
    // A feature that a child stands in for is as shown as it can be.
    if !unshown.isEmpty { unshown.subtract(screens.union(session.harness.containers.map(\.name))) }
  }

  mutating func noteChecked(_ positions: [Int]) {
    for index in positions { unchecked[index] = nil }
  }
}

extension Move {
  /// A word for an arrow on the map, which holds none of the app's data.
  func cause(of record: MoveRecord) -> String {
    switch self {
    case .tap(let control, _, _), .set(let control, _, _): control.name
    case .choose(let row): row.list.name
    case .delete: "delete"
    case .drag: "move"
    case .send, .guess: record.command?.split(separator: ".").last.map(String.init) ?? "action"
    case .edit(let name, _, _): name
    case .answer: "answer"
    case .goBack, .swipeAway: "back"
    case .selectTab: "tab"
    case .adaptive(let move): move.cause
    case .focus: "focus"
    case .open: "link"
    case .advance, .holdNextTransition, .hold, .holdNext, .expectWayOut: "time"
    case .release: "reply"
    case .changeWorld: "world"
    case .fire(let name): name
    case .relaunch: "relaunch"
    case .call(let call): call.cause
    }
  }
}
