import Observation

/// What Observation scopes join when they read something, and what then notifies them.
struct ReadSignal {
  private struct Subject: Observable {
    struct Part { let value: Void = () }

    /// Gives two components to make a key path from. It is never read.
    let part: Part = Part()
  }

  private let registrar: ObservationRegistrar = ObservationRegistrar()
  /// A key path object of this signal's own. Observation holds it for as long as a scope is waiting.
  private var token: KeyPath<Subject, Void>?

  /// A signal that can tell whether it has readers. That makes joining it slower.
  static func counting() -> ReadSignal {
    var signal = ReadSignal()
    // A literal would be one object for the whole process, so it is made by appending.
    signal.token = (\Subject.part).appending(path: \.value)
    return signal
  }

  /// For a counting signal: false once every scope that joined it has fired or been cancelled.
  mutating func hasReaders() -> Bool { !isKnownUniquelyReferenced(&token) }

  /// Joins the current Observation scope.
  func access() {
    if let token { return registrar.access(Subject(), keyPath: token) }
    // Observation hashes the key path several times, and this one has no components.
    registrar.access(Subject(), keyPath: \.self)
  }

  func notify() {
    if let token { return registrar.withMutation(of: Subject(), keyPath: token) {} }
    registrar.withMutation(of: Subject(), keyPath: \.self) {}
  }
}
