import Observation

/// Runs a feature on the main actor. Views read it and send to it.
///
/// A child's store is a lens into the one state value at the root. Any store keeps its whole tree
/// alive; when the last is freed, every effect is cancelled. Once its feature has gone, a store
/// ignores sends and reads give the last state.
///
/// A state property that has the name of one of the store's members, such as `start` or `open`, is
/// read as `store.state.start`.
@MainActor @dynamicMemberLookup
public final class Store<F: Feature>: Observable {
  let runtime: Runtime
  let node: Node
  /// Nil for a store that is in no tree.
  private let typed: TypedFeature<F>?
  private nonisolated let scheduler: any Scheduler

  /// Makes the store for a root feature. Nothing runs until ``start()``, a send, or a stage.
  ///
  /// - Parameters:
  ///   - feature: The root feature.
  ///   - state: A default or a restored state.
  ///   - services: What its effects reach the outside world through.
  ///   - shared: Values for the keys that features sync with and no ancestor shares.
  public convenience init(
    _ feature: F, state: F.State, services: Services = .live, shared: [SharedValue] = [],
    fileID: StaticString = #fileID, line: UInt = #line
  ) {
    var options = StoreOptions()
    options.services = services
    options.shared = shared
    self.init(feature, state: state, options: options, site: CallSite(fileID, line))
  }

  package convenience init(
    _ feature: F, state: F.State, options: StoreOptions, site: CallSite = CallSite()
  ) {
    let runtime = Runtime(options: options)
    var root: Node?
    runtime.inTurn {
      runtime.site = site
      runtime.screens.arrangingAsSaved {
        root = runtime.tree.mountRoot(TypedFeature(feature), state: BoxOf<F.State>(state))
        runtime.tree.finishWriting(by: nil)
      }
    }
    // The turn above has mounted it.
    self.init(node: root!, runtime: runtime)
  }

  private init(node: Node, runtime: Runtime) {
    self.node = node
    self.runtime = runtime
    scheduler = runtime.options.scheduler
    typed = node.feature as? TypedFeature<F>
    node.store = self
  }

  /// The store of a node, which is the same object for as long as anyone holds it.
  static func of(_ node: Node, in runtime: Runtime) -> Store {
    node.store as? Store ?? Store(node: node, runtime: runtime)
  }

  // MARK: Reading

  /// The whole state. Under Observation, any write to the feature counts as a change.
  ///
  /// Reading a store from inside one of its updates, as a `deinit` can, stops the program.
  public var state: F.State {
    defer { node.trackState(runtime.notifier.readOrder) }
    return node.get { $0[as: F.State.self] }
  }

  /// One property of the state. Under Observation, only a change to it counts.
  ///
  /// A value that is not Equatable counts as changed by any write to the feature. So may a computed
  /// property, once something that was read before it has changed, since that may have been its guard.
  @inlinable
  public subscript<Value>(dynamicMember keyPath: KeyPath<F.State, Value>) -> Value {
    var value: Value?
    read { value = $0[as: F.State.self][keyPath: keyPath] }
    // `read` does not return without calling its closure.
    let result = value!
    ValueRef.to(result) { track(keyPath, value: $0) }
    return result
  }

  @usableFromInline
  func read(_ body: (ValueRef) -> Void) { node.get(body) }

  @usableFromInline
  func track<Value>(_ keyPath: KeyPath<F.State, Value>, value: ValueRef) {
    node.track(keyPath, value: value, runtime.notifier.readOrder)
  }

  /// One property of the state. Setting it is an ``edit(_:to:fileID:line:)``, which the feature
  /// must allow.
  @inlinable
  public subscript<Value: Sendable>(dynamicMember keyPath: WritableKeyPath<F.State, Value>) -> Value
  {
    get { self[dynamicMember: keyPath as KeyPath<F.State, Value>] }
    set { edit(keyPath, to: newValue) }
  }

  /// One row of a list, or nil if it has none. Under Observation, only a change to that row counts.
  public subscript<Row>(list: KeyPath<F.State, IdentifiedList<Row>>, id id: Row.ID) -> Row? {
    self[dynamicMember: list.appending(path: \IdentifiedList<Row>.[id: id])]
  }

  /// Whether the feature is still in its tree. It takes part in Observation.
  public var isMounted: Bool { node.track(.isMounted, runtime.notifier.readOrder) }

  /// Whether effects are running. It takes part in Observation.
  ///
  /// - Parameter key: Asks whether this feature has an effect under it that has not ended. With
  ///   nil, asks whether any effect in this subtree is at work, and not only waiting on a screen
  ///   or a declared stream.
  public func hasRunningEffects(_ key: EffectKey? = nil) -> Bool {
    node.track(.busy(key), runtime.notifier.readOrder)
  }

  // MARK: Sending

  /// Applies an action to this feature's state before returning.
  ///
  /// An action sent during another waits its turn, so observers never see half an update. A send
  /// that repeats the one just before it, while the screen that the first opened is still arriving,
  /// is a double tap. It is dropped, and ``Middleware/didDrop(_:)`` sees that.
  /// - Complexity: O(depth of the feature), plus `update`, the children in the feature's plain
  ///   properties, and the observers that it affects.
  @discardableResult
  public func send(_ action: F.Action, fileID: StaticString = #fileID, line: UInt = #line)
    -> SendHandle
  {
    send(action, allowingRepeats: false, fileID: fileID, line: line)
  }

  /// Like ``send(_:fileID:line:)``. If `allowingRepeats` is true, it is never taken for a double tap.
  ///
  /// Use it for actions that no finger sends, such as a scanner's or a key's repeats.
  @discardableResult
  public func send(
    _ action: F.Action, allowingRepeats: Bool, fileID: StaticString = #fileID, line: UInt = #line
  ) -> SendHandle {
    let site = CallSite(fileID, line)
    if runtime.screens.doubleTaps.isActive,
      runtime.dropIfDoubleTap(action, to: node, allowingRepeats)
    {
      return SendHandle(runtime: runtime)
    }
    let opened = runtime.screens.openedCount
    let scope: SendScope?
    if runtime.canBeginTurn, runtime.hasStarted, runtime.middleware.isEmpty, node.isMounted,
      let typed
    {
      // With no queue and no middleware in the way, the action need not be boxed.
      scope = runtime.beginTurn(scope: nil, site: site) {
        runtime.withSavers {
          runtime.update(node) { typed.update($0, on: action, runtime.requests) }
        }
      }
    } else {
      scope = runtime.send(.action(action), to: node, from: .host, at: site)
    }
    let openedScreen = runtime.screens.openedCount != opened
    if openedScreen || scope != nil {
      runtime.watchForDoubleTap(of: action, to: node, scope: scope, openedScreen: openedScreen)
    }
    return SendHandle(runtime: runtime, scope: scope)
  }

  /// Applies an input, as a parent would. This is how the code that hosts a root talks to it.
  @discardableResult
  public func send(input: F.Input, fileID: StaticString = #fileID, line: UInt = #line) -> SendHandle
  {
    send(.input(input), CallSite(fileID, line))
  }

  /// Sends an action from any thread. It is applied later, and each caller's order is kept.
  public nonisolated func dispatch(
    _ action: F.Action, fileID: StaticString = #fileID, line: UInt = #line
  ) {
    scheduler.post { [self] in
      _ = runtime.send(.action(action), to: node, from: .host, at: CallSite(fileID, line))
    }
  }

  /// Writes a property that the feature declares with ``Rule/editable(_:then:)``, or a member of one.
  ///
  /// An edit that changes anything else compiles too, and is reported and ignored.
  @discardableResult
  public func edit<Value: Sendable>(
    _ keyPath: WritableKeyPath<F.State, Value>, to value: Value, fileID: StaticString = #fileID,
    line: UInt = #line
  ) -> SendHandle {
    let site = CallSite(fileID, line)
    if let index = node.rules.edits.firstIndex(where: { $0.keyPath == keyPath }) {
      return send(.edit(index, value), site)
    }
    runtime.screens.doubleTaps.noteOtherSend(to: node)
    return submit(site) { $0.editMembers(keyPath, to: value, of: $1) }
  }

  /// Tells this feature, and every feature inside it, that has a rule for the message's type.
  ///
  /// On a root, one of the ``AppWorld``'s values changes the world, as it would if a stage reported it.
  @discardableResult
  public func broadcast(
    _ message: some Broadcast, fileID: StaticString = #fileID, line: UInt = #line
  ) -> SendHandle {
    let site = CallSite(fileID, line)
    guard node.placement == .root, let change = WorldChange(message: message) else {
      return submit(site) { $0.broadcast(message, from: $1, as: .host) }
    }
    runtime.start()
    return SendHandle(runtime: runtime, scope: runtime.submit(change, from: .host, at: site))
  }

  /// Starts an effect for this feature from outside it. See
  /// ``Effects/run(key:_:fileID:line:operation:onError:)``.
  @discardableResult
  public func run(
    key: EffectKey? = nil, _ overlap: EffectOverlap = .all, fileID: StaticString = #fileID,
    line: UInt = #line,
    operation: @escaping @Sendable (_ context: EffectContext<F>) async throws -> Void,
    onError: (@Sendable (any Error) -> F.Action)? = nil
  ) -> SendHandle {
    let request = EffectRequest(
      key: key, overlap: overlap, site: CallSite(fileID, line), operation: operation,
      onError: onError)
    return submit(request.site) { $0.effects.start(request, for: $1, scope: $0.currentScope()) }
  }

  // MARK: Starting and stopping

  /// Runs the start hooks and reactions of the whole tree. Starting again is harmless.
  public func start() { runtime.start() }

  /// Ends a root: cancels its effects, runs its stop hooks and takes its screens off the stage.
  ///
  /// A store that has not started does so first. On a child's store the call is reported and
  /// ignored, and during time travel it is ignored.
  public func stop(fileID: StaticString = #fileID, line: UInt = #line) {
    let site = CallSite(fileID, line)
    guard node.parent == nil else {
      return raise(
        "\(node.feature.name) is not a root, so it cannot be stopped. "
          + "Clear its state in the parent, or call `requestDismissal()`.", at: site)
    }
    runtime.closeForHost(node, at: site)
  }

  /// Closes a slot's, a stack's or a flow's child on the user's behalf, as going back would.
  ///
  /// A ``Rule/preventDismissal(while:onAttempt:)`` inside the child can refuse. On any other store
  /// the call is reported and ignored.
  public func requestDismissal(fileID: StaticString = #fileID, line: UInt = #line) {
    let site = CallSite(fileID, line)
    guard node.isClosable || !node.isMounted || runtime.isShowingPast else {
      return raise(
        "\(node.feature.name) is in no slot, stack or flow, so it cannot be dismissed. "
          + (node.parent == nil ? "End a root with `stop()`." : "Keep it in a `@Slot`."), at: site)
    }
    runtime.closeForHost(node, at: site)
  }

  @inline(__always) @discardableResult
  private func send(_ message: Message, _ site: CallSite) -> SendHandle {
    SendHandle(runtime: runtime, scope: runtime.sendFromHost(message, to: node, at: site))
  }

  private func submit(_ site: CallSite, _ work: @escaping (Runtime, Node) -> Void) -> SendHandle {
    runtime.start()
    let scope = runtime.submit(site: site) { [unowned runtime, node] in
      if node.isMounted { work(runtime, node) }
    }
    return SendHandle(runtime: runtime, scope: scope)
  }

  /// Reports through this store's reporter.
  package func raise(_ message: String, at site: CallSite) {
    runtime.inTurn { site.raise(message) }
  }
}
