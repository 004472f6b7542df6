/// A feature without its types, shared by every instance of one declaration.
///
/// This base class is a feature that does nothing.
class AnyFeature {
  let type: any Feature.Type
  final private(set) lazy var name: String = typeName(type)
  final private(set) lazy var children: [ChildDeclaration] = makeChildren()
  final private(set) lazy var rules: ErasedRules = makeRules()
  /// Whether a row must be mounted as soon as it appears, and not on first use.
  final private(set) lazy var mountsEagerly: Bool =
    hasStart || hasStop || !children.isEmpty || rules.requiresEagerMount

  let hasStart: Bool
  let hasStop: Bool
  /// What the first instance's state showed about `children`. Nil until one is mounted.
  final var layout: ChildrenLayout?

  init(type: any Feature.Type) {
    self.type = type
    hasStart = type is any Startable.Type
    hasStop = type is any Stoppable.Type
  }

  /// The app's own feature value.
  var base: (any Feature)? { nil }

  fileprivate func makeChildren() -> [ChildDeclaration] { [] }
  fileprivate func makeRules() -> ErasedRules { ErasedRules() }

  func update(_ state: MutableValueRef, action: any Sendable, _ requests: Requests) {}
  func update(_ state: MutableValueRef, input: any Sendable, _ requests: Requests) {}

  final func start(_ state: MutableValueRef, _ requests: Requests) {
    func start<F: Startable>(_ feature: F) {
      var effects = Effects<F>(requests: requests)
      feature.start(&state[as: F.State.self], effects: &effects)
    }
    if let feature = base as? any Startable { start(feature) }
  }

  final func stop(_ state: ValueRef) -> [EffectRequest] {
    var cleanup = Cleanup()
    func stop<F: Stoppable>(_ feature: F) {
      feature.stop(state[as: F.State.self], cleanup: &cleanup)
    }
    if let feature = base as? any Stoppable { stop(feature) }
    return cleanup.requests
  }

  @inline(never)
  final func copy(_ state: ValueRef) -> Box {
    func box<F: Feature>(_: F.Type) -> Box { BoxOf<F.State>(state[as: F.State.self]) }
    return box(self.type)
  }

  final func assign(_ state: MutableValueRef, from other: ValueRef) {
    func set<F: Feature>(_: F.Type) { state[as: F.State.self] = other[as: F.State.self] }
    set(self.type)
  }

  final func value(_ state: ValueRef) -> any Sendable {
    func get<F: Feature>(_: F.Type) -> any Sendable { state[as: F.State.self] }
    return get(self.type)
  }
}

final class TypedFeature<F: Feature>: AnyFeature {
  private let typed: F

  init(_ feature: F) {
    typed = feature
    super.init(type: F.self)
  }

  override var base: (any Feature)? { typed }

  fileprivate override func makeChildren() -> [ChildDeclaration] {
    typed.children.map { $0.declaration }
  }

  fileprivate override func makeRules() -> ErasedRules {
    let erased = ErasedRules()
    for rule in typed.rules { rule.add(erased) }
    return erased
  }

  @inline(__always)
  func update(_ state: MutableValueRef, on action: F.Action, _ requests: Requests) {
    var effects = Effects<F>(requests: requests)
    typed.update(&state[as: F.State.self], on: action, effects: &effects)
  }

  override func update(_ state: MutableValueRef, action: any Sendable, _ requests: Requests) {
    update(state, on: unerase(action), requests)
  }

  override func update(_ state: MutableValueRef, input: any Sendable, _ requests: Requests) {
    var effects = Effects<F>(requests: requests)
    typed.update(&state[as: F.State.self], input: unerase(input), effects: &effects)
  }
}
