import Observation

/// One thing that Observation scopes have read from a store. It fires once for each arming.
final class Watch: Observable {
  typealias Test = (UnsafeRawPointer) -> Bool

  enum ID: Hashable {
    case wholeState
    case property(AnyKeyPath)
    case children(AnyKeyPath)
    case busy(EffectKey?)
    case isMounted

    static func == (left: Self, right: Self) -> Bool {
      switch (left, right) {
      case (.wholeState, .wholeState), (.isMounted, .isMounted): true
      // A key path literal is usually one object, and comparing key paths is slow.
      case (.property(let left), .property(let right)), (.children(let left), .children(let right)):
        left === right || left == right
      case (.busy(let left), .busy(let right)): left == right
      default: false
      }
    }
  }

  let id: ID
  /// Nil once it has fired, which lets go of the value that it kept.
  @exclusivity(unchecked) var test: Test?
  private let registrar: ObservationRegistrar = ObservationRegistrar()

  init(id: ID) { self.id = id }

  /// Joins the current Observation scope, first making the test if the watch is not armed.
  func track(arm: () -> Test) {
    if test == nil { test = arm() }
    registrar.access(self, keyPath: \.id)
  }

  /// Disarms the watch and returns true if what it watches has changed.
  func disarmIfChanged(in state: UnsafeRawPointer) -> Bool {
    guard test?(state) == true else { return false }
    test = nil
    return true
  }

  @MainActor
  static func fire(_ watches: [Watch]) {
    guard !watches.isEmpty else { return }
    RefreshQueue.batch {
      for watch in watches { watch.registrar.withMutation(of: watch, keyPath: \.id) {} }
    }
  }
}
