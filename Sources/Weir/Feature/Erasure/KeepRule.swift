// The runtime's side of `Rule.keep`. WeirStorage supplies the keys and the places.

/// Says where a value is kept. Keys with the same name are the same key.
package protocol KeptKey: Sendable {
  var name: String { get }
  var holdsSecrets: Bool { get }
}

/// Writes what is waiting to be saved, and blocks until it has. A failure is reported and thrown.
package typealias SaveFlush = @Sendable () throws -> Void

/// One store's connection to the value under one key. It lasts until it is freed.
@MainActor
package protocol KeptPlace: AnyObject {
  /// Nil if nothing is stored, or it could not be loaded.
  var value: (any Sendable)? { get }
  /// What loading found, for the rule's `onLoad`.
  var outcome: any Sendable { get }
  var flush: SaveFlush { get }
  func save(_ value: any Sendable)
}

/// What storage needs of the feature that it works for.
package struct KeptContext {
  let services: ServiceScope
  package let site: CallSite
  /// For reports that are raised later, off the main actor.
  package let reporter: MisuseReporter

  package func service<S: Service>(_ service: S.Type) -> S.Value {
    services.resolve(service, at: site)
  }
}

/// Connects to a key, or reports why not. `onChange` is called when something else changes its value.
package typealias OpenKeptPlace<Key> =
  @MainActor (Key, KeptContext, _ onChange: @escaping @MainActor () -> Void) -> (any KeptPlace)?

/// A kept property of a state, without its types.
struct KeepRule {
  let property: SharedProperty
  let valueType: any (Decodable & Sendable).Type
  let defaultValue: Box
  let site: CallSite
  let key: (_ state: ValueRef) -> (any KeptKey)?
  /// Whether the property is a ``Secret``, or is reached through one.
  let isSecret: (_ state: ValueRef) -> Bool
  let box: (any Sendable) -> Box
  let unbox: (Box) -> any Encodable & Sendable
  let open: OpenKeptPlace<any KeptKey>
  let onLoad: (_ outcome: any Sendable) -> (any Sendable)?

  func areSame(_ one: Box, _ other: Box) -> Bool {
    property.areCopies(one, other) || property.compare(one, other) == .same
  }
}

struct EraseRequest {
  let site: CallSite
  let covers: (any KeptKey) -> Bool
  let perform: @MainActor (KeptContext) -> Void
}

extension Rule {
  package static func keeping<Value: Codable & Equatable & Sendable, Key: KeptKey, Outcome>(
    _ keyPath: WritableKeyPath<F.State, Value>, default defaultValue: Value, at site: CallSite,
    key: @escaping (F.State) -> Key?, onLoad: ((Outcome) -> F.Action?)?,
    open: @escaping OpenKeptPlace<Key>
  ) -> Self {
    let rule = KeepRule(
      property: SharedProperty(keyPath), valueType: Value.self,
      defaultValue: BoxOf<Value>(defaultValue), site: site, key: { $0.lend(to: key) },
      isSecret: { state in
        Value.self is any AnySecret.Type
          || SecretReadDetector.readsSecret { _ = state[as: F.State.self][keyPath: keyPath] }
      },
      box: { BoxOf<Value>(unerase($0, as: Value.self)) }, unbox: { $0.value(as: Value.self) },
      open: { open(unerase($0), $1, $2) },
      onLoad: { outcome in onLoad.flatMap { $0(unerase(outcome)) }.map { $0 } })
    return Self { $0.keeps.append(rule) }
  }
}

extension Effects {
  /// Resets the kept properties whose keys `covers` accepts, and has `perform` erase their storage.
  package mutating func eraseKept(
    at site: CallSite, covering covers: @escaping (any KeptKey) -> Bool,
    perform: @escaping @MainActor (KeptContext) -> Void
  ) {
    requests.list.append(.erase(EraseRequest(site: site, covers: covers, perform: perform)))
  }
}
