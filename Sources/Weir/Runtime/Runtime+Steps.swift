/// Something that can happen to one node.
enum Message {
  case action(any Sendable)
  case input(any Sendable)
  /// The index of an edit rule, and the new value.
  case edit(Int, any Sendable)
  case start
  /// The user chose this tab.
  case select
  case close(CloseReason)
}

extension Runtime {
  /// Starts every mounted feature, once.
  func start() {
    guard !hasStarted else { return }
    hasStarted = true
    submit { [self] in
      tree.root?.forEachInSubtree { if $0.isMounted { start($0) } }
      tree.finishWriting(by: nil)
    }
  }

  func start(_ node: Node) {
    guard node.blueprint.hasStart else { return tree.markStarted(node) }
    let site = tree.site
    enqueue(cause: nil, site: nil) { [unowned self] in
      if !node.hasStarted { apply(.start, to: node, from: .store, at: site) }
    }
  }

  /// Takes a message from outside the tree.
  @inline(__always)
  func send(
    _ message: Message, to node: Node, from origin: Step.Origin, at site: CallSite,
    cause: Cause? = nil
  ) -> Cause {
    if !hasStarted { start() }
    if canRunAtOnce {
      return run(cause: cause) { apply(message, to: node, from: origin, at: site) }
    }
    return queue(message, to: node, from: origin, at: site, cause: cause)
  }

  private func queue(
    _ message: Message, to node: Node, from origin: Step.Origin, at site: CallSite, cause: Cause?
  ) -> Cause {
    guard !tree.isTravelling else { return noWork }
    return submit(cause: cause, site: site) { [unowned self] in
      apply(message, to: node, from: origin, at: site)
    }
  }

  /// Queues a message that follows from the running work.
  func follow(with message: Message, to node: Node, from origin: Step.Origin) {
    let site = tree.site
    enqueue(cause: inheritedCause(), site: origin == .broadcast ? nil : site) { [unowned self] in
      apply(message, to: node, from: origin, at: site)
    }
  }

  func apply(_ message: Message, to node: Node, from origin: Step.Origin, at site: CallSite) {
    guard node.isMounted else { return }
    if case .close(let reason) = message, let flow = node.flow {
      return flow.screenWantsToClose(reason)
    }
    tree.site = site
    if middleware.isEmpty {
      _ = perform(message, on: node)
    } else {
      watch(Step(message, node: node, origin: origin)) { perform(message, on: node) }
    }
  }

  /// Shows a step to the middleware before and after `body`, which returns what it drew.
  func watch(_ step: @autoclosure () -> Step, _ body: () -> Requests?) {
    let watchers = middleware
    guard !watchers.isEmpty else {
      _ = body()
      return
    }
    var step = step()
    let outer = effects.log
    effects.log = Step.Outcome()
    let screens = tree.screens.map { (serial: $0.serial, address: Address($0)) }
    for watcher in watchers { watcher.willApply(step) }
    let requests = body()
    step.outcome = effects.log ?? Step.Outcome()
    step.outcome.record(requests, screensBefore: screens, screensAfter: tree.screens)
    effects.log = outer
    for watcher in watchers { watcher.didApply(step) }
  }

  @inline(__always)
  private func perform(_ message: Message, on node: Node) -> Requests {
    var requests = Requests(source: draws)
    let blueprint = node.blueprint
    // A row can unmount itself as it is written, and its outputs must still find the parent.
    let parent = node.parent
    switch message {
    case .action(let action):
      tree.write(node) { blueprint.update($0, action: action, &requests) }
    case .input(let input):
      tree.write(node) { blueprint.update($0, input: input, &requests) }
    case .edit(let index, let value):
      let rule = node.rules.edits[index]
      tree.write(node) { state in
        rule.assign(state, value)
        if let action = rule.action { blueprint.update(state, action: action, &requests) }
      }
    case .start:
      node.hasStarted = true
      tree.write(node) { blueprint.start($0, &requests) }
    case .select:
      if let parent, let tab = node.declaration?.tab { tree.write(parent, tab.select) }
    case .close(let reason):
      node.closeReason = reason
      if let parent, let edge = node.edge as? SlotsEdge {
        tree.write(parent) { edge.remove(node, from: $0) }
      } else if node === tree.root {
        tree.unmount(node)
      }
    }
    switch message {
    case .select, .close: tree.finishWriting(by: parent)
    default: tree.finishWriting(by: node)
    }
    for request in requests.list { carryOut(request, for: node, parent: parent) }
    return requests
  }

  private func carryOut(_ request: Request, for node: Node, parent: Node?) {
    switch request {
    case .run(let request):
      effects.start(request, for: node, cause: inheritedCause())
    case .cancel(let key):
      effects.cancel(key, of: node)
    case .output(let output):
      if let audience = node.audience { herald.announce(output, as: .output, to: audience) }
      if let flow = node.flow {
        enqueue(cause: inheritedCause(), site: tree.site) { flow.screenDidOutput(output) }
      } else if let parent, let action = node.declaration?.onOutput(node.rowID, output) {
        follow(with: .action(action), to: parent, from: .child)
      }
    case .event(let event):
      if let audience = node.audience { herald.announce(event, as: .event, to: audience) }
    case .input(let input, let locator, let site):
      guard node.checkDeclares(locator, at: site), let child = node.child(at: locator) else {
        return
      }
      follow(with: .input(input), to: child, from: .parent)
    case .broadcast(let message):
      broadcast(message, from: node, as: .broadcast)
    case .close(let reason, let site):
      close(node, reason, at: site)
    case .skipAnimation:
      skipsAnimation = true
      needsNavigator = true
    }
  }

  func broadcast(_ message: any Broadcast, from node: Node, as origin: Step.Origin) {
    node.forEachInSubtree { listener in
      for rule in listener.rules.broadcasts {
        if let action = rule(message) { follow(with: .action(action), to: listener, from: origin) }
      }
    }
  }

  private func close(_ node: Node, _ reason: CloseReason, at site: CallSite) {
    guard node.isMounted else { return }
    let closable = node.lineage.first { $0.edge is SlotsEdge || $0.flow != nil }
    guard let target = closable ?? (node === tree.root ? node : nil) else {
      return site.raise(
        "\(node.blueprint.name) asked to close, but it is in no slot, stack or flow. "
          + "Send an output, and let its parent remove it.")
    }
    if reason == .finished, node.flow != nil { return }
    // The parent may clear the slot on hearing the output, and should still learn why.
    target.closeReason = reason
    follow(with: .close(reason), to: target, from: .store)
  }
}
