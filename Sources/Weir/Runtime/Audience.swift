import Observation

/// Everyone who watches one node.
@MainActor
final class Audience {
  /// The token owns the observer, so dropping the token ends it on any thread.
  struct Entry {
    let serial: Int
    weak var token: ObserverToken?
  }

  /// A token that the store keeps, for as long as its owner lives.
  struct Kept {
    weak var owner: AnyObject?
    let token: ObserverToken
  }

  weak var node: Node?
  weak var store: AnyObject?
  var isDue: Bool = false
  var kept: [ObjectIdentifier: Kept] = [:]
  private(set) var entries: [Entry] = []
  private var countAtLastSweep: Int = 4
  /// Reads of state under Observation. Each is dropped when it fires, with the value that it kept.
  private var watches: [Watch] = []
  /// Reads of busy flags and the like, which change with no write to state.
  private(set) var facts: [Watch] = []

  init(node: Node) { self.node = node }

  func add(_ token: ObserverToken, serial: Int) {
    if entries.count >= 2 * countAtLastSweep { sweep() }
    entries.append(Entry(serial: serial, token: token))
  }

  private func sweep() {
    if !kept.isEmpty { kept = kept.filter { $0.value.owner != nil } }
    entries.removeAll { $0.token?.handler == nil }
    countAtLastSweep = max(4, entries.count)
  }

  @inline(__always)
  func tellChange() {
    isDue = false
    let entries = entries
    if !watches.isEmpty { fireWatches() }
    guard !entries.isEmpty else { return }
    var hasEnded = false
    node?.read { state in
      for index in entries.indices {
        switch entries[index].token?.handler {
        case .state(let hear): hear(state)
        case nil: hasEnded = true
        default: break
        }
      }
    }
    if hasEnded { sweep() }
  }

  func tell(_ value: any Sendable, as channel: ObserverToken.Channel) {
    for entry in entries {
      if case .notice(channel, let hear) = entry.token?.handler { hear(value) }
    }
  }

  func end() {
    tell((), as: .end)
    for entry in entries { entry.token?.handler = nil }
    (entries, kept, watches) = ([], [:], [])
  }

  // MARK: Observation

  /// Joins the current Observation scope to a read of state.
  ///
  /// - Parameter arm: Makes the test for "has it changed?", if this read is not watched yet.
  func trackState(_ id: Watch.ID, arm: () -> Watch.Test) { Self.track(id, in: &watches, arm) }

  func trackFact(_ id: Watch.ID, arm: () -> Watch.Test) { Self.track(id, in: &facts, arm) }

  func fireWatches() { fire(\.watches) }
  func fireFacts() { fire(\.facts) }

  private static func track(_ id: Watch.ID, in watches: inout [Watch], _ arm: () -> Watch.Test) {
    if let watch = watches.first(where: { $0.id == id }) { return watch.track() }
    let watch = Watch(id: id, hasChanged: arm())
    watches.append(watch)
    watch.track()
  }

  private func fire(_ list: ReferenceWritableKeyPath<Audience, [Watch]>) {
    let armed = self[keyPath: list]
    guard !armed.isEmpty else { return }
    var changed: [Watch] = []
    node?.read { state in changed = armed.filter { $0.hasChanged(state) } }
    guard !changed.isEmpty else { return }
    for watch in changed { watch.hasFired = true }
    self[keyPath: list].removeAll(where: \.hasFired)
    for watch in changed { watch.fire() }
  }
}

/// One thing that Observation scopes have read from a store. It fires once.
final class Watch: Observable {
  typealias Test = (UnsafeRawPointer) -> Bool

  enum ID: Equatable {
    case wholeState
    case property(AnyKeyPath)
    case children(AnyKeyPath)
    case busy(EffectKey?)
    case isActive
  }

  let id: ID
  let hasChanged: Test
  var hasFired: Bool = false
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(id: ID, hasChanged: @escaping Test) {
    self.id = id
    self.hasChanged = hasChanged
  }

  func track() { registrar.access(self, keyPath: \.hasFired) }
  func fire() { registrar.withMutation(of: self, keyPath: \.hasFired) {} }
}
