import Weir

/// Where a session is, what can be done there, and what is unusual about its state.
@MainActor
final class Situation {
  let available: AvailableMoves
  /// The kind of screen on top.
  let screen: Key
  /// Its number on the map.
  let place: Int
  /// The same for each showing of a form, but not for two pages of a wizard.
  let form: Key
  /// The kinds of screen under the top one.
  let screensBelow: [Key]
  let digest: Key
  /// The facts that the last step made hold.
  let newFacts: [StateReading.Fact]
  /// The facts that hold now but mostly do not.
  let unusualFacts: [Key]
  /// The unusual fact that has held least often.
  let rarestFact: Key?

  /// Looks at a session, and adds what it sees to `memory`.
  ///
  /// - Parameter script: A way from a launch to this state.
  init(
    of play: Playthrough, memory: SearchMemory, rows: AvailableMoves.RowInterest, seed: UInt64,
    script: Script
  ) {
    let session = play.session
    available = AvailableMoves(of: session, memory: memory, rows: rows, seed: seed)
    let path = session.harness.stage.path
    var screensBelow: [Key] = []
    for screen in path.dropLast() { screensBelow.append(TypeName(screen.featureType).key) }
    self.screensBelow = screensBelow
    let below = screensBelow.last ?? Key()
    if let dialog = path.last?.dialog {
      // A title, or one of many buttons, may hold the app's data.
      let titles = dialog.buttons.count > 3 ? [] : dialog.buttons.map(\.title)
      screen = titles.reduce(below) { $0.with($1.prefix { $0 != " " }.description) }.with(0)
    } else {
      screen = path.last.map { TypeName($0.featureType).key } ?? Key()
    }
    // One feature may be every page of a wizard, and each page must be a place of its own.
    var repeats = 0
    for under in path.reversed().dropFirst(2).prefix(6) where below == screen {
      guard under.featureType == path.last?.featureType else { break }
      repeats += 1
    }
    form = below == screen ? screen.with(repeats) : screen
    place = memory.map.place(of: screen, over: repeats > 0 ? form : below, form: form)

    let reading = StateReading(of: session.storesInView)
    let waiting = session.replies.waiting
    digest = reading.digest.with(screen).with(waiting.count)
    newFacts = memory.changes.see(reading.facts, on: screen)
    var (richness, fewest) = (0.0, Int.max)
    var unusualFacts: [Key] = []
    unusualFacts.reserveCapacity(16)
    var rarestFact: Key?
    let tally = memory.facts
    for fact in reading.facts {
      let total = tally.add(fact.property)
      let count = memory.see(fact.key, reachedBy: script)
      if count == 1, total > 1 { richness += 0.15 }
      guard count * 3 < total, !unusualFacts.contains(fact.key) else { continue }
      unusualFacts.append(fact.key)
      if count < fewest { (rarestFact, fewest) = (fact.key, count) }
    }
    for waiter in waiting { unusualFacts.append(Key(waiter.name)) }
    (self.unusualFacts, self.rarestFact) = (unusualFacts, rarestFact)
    for choice in available.choices where choice.role == .command || choice.role == .field {
      let isNew = memory.see(screen.with(choice.key), reachedBy: script) == 1
      guard isNew else { continue }
      // A control that several screens share is worth less on each.
      richness += (choice.role == .field ? 2 : 1) / Double(memory.facts.add(choice.key))
    }
    if richness > 0 { memory.map.enrich(place, by: richness) }
  }

  /// The fields in sight, each once.
  private(set) lazy var fields: [FieldInput] = {
    var fields: [FieldInput] = []
    for choice in available.choices where choice.role == .field {
      guard case .input(let input) = choice.template else { continue }
      if !fields.contains(where: { $0.key == input.key }) { fields.append(input) }
    }
    return fields
  }()

  private(set) lazy var textFields: [FieldInput] = fields.filter { $0.type == String.self }

  func text(in field: Key) -> String? { fields.first { $0.key == field }?.text }

  func offers(_ key: Key) -> Bool { role(of: key) != nil }
  func offersCommand(_ key: Key) -> Bool { role(of: key) == .command }

  private func role(of key: Key) -> AvailableMoves.Role? {
    let choices = available.choices
    for index in choices.indices where choices[index].key == key { return choices[index].role }
    return nil
  }
}

extension AppSession {
  /// The root, and the top screen with the two under it.
  var storesInView: [AnyStore] {
    let root = harness.root
    var stores: [AnyStore] = []
    stores.reserveCapacity(4)
    for screen in harness.stage.path.suffix(3).reversed() where screen.id.serial != root.serial {
      stores.append(screen.erased)
    }
    stores.append(root)
    return stores
  }
}
