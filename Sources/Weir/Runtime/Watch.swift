import Observation

/// One thing that Observation scopes have read from a store. It fires once.
final class Watch: Observable {
  typealias Test = (UnsafeRawPointer) -> Bool

  enum ID: Hashable {
    case wholeState
    case property(AnyKeyPath)
    case children(AnyKeyPath)
    case busy(EffectKey?)
    case isMounted
  }

  let id: ID
  let test: Test
  @exclusivity(unchecked) var hasChanged: Bool = false
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(id: ID, test: @escaping Test) {
    self.id = id
    self.test = test
  }

  /// Joins the current Observation scope.
  func track() { registrar.access(self, keyPath: \.hasChanged) }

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
