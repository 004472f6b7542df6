import Observation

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
  let test: Test
  @exclusivity(unchecked) var hasChanged: Bool = false
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  private init(id: ID, test: @escaping Test) {
    self.id = id
    self.test = test
  }

  /// Joins the current scope to the watch for `id`, and returns that watch if it is a new one.
  static func track(_ id: ID, among watches: [Watch], _ arm: () -> Test) -> Watch? {
    let existing = watches.first { $0.id == id }
    let watch = existing ?? Watch(id: id, test: arm())
    watch.registrar.access(watch, keyPath: \.hasChanged)
    return existing == nil ? watch : nil
  }

  static func takeChanged(from watches: inout [Watch]) -> [Watch] {
    if watches.allSatisfy(\.hasChanged) { return watches.takeAll() }
    defer { watches.removeAll(where: \.hasChanged) }
    return watches.filter(\.hasChanged)
  }

  @MainActor
  static func fire(_ watches: [Watch]) {
    RefreshQueue.batch {
      for watch in watches { watch.registrar.withMutation(of: watch, keyPath: \.hasChanged) {} }
    }
  }
}
