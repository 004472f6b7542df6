/// Starts, tracks and ends the effects of one tree.
@MainActor
final class EffectRunner {
  private unowned let runtime: Runtime
  private(set) var alive: [Int: RunningEffect] = [:]
  private var lastSerial: Int = 0

  init(runtime: Runtime) { self.runtime = runtime }

  // MARK: Starting

  @discardableResult
  func start(
    _ request: EffectRequest, for node: Node, scope: SendScope?, outer: EffectChannel? = nil
  ) -> RunningEffect? {
    guard node.isMounted, scope?.isCancelled != true else { return nil }
    let effects = node.effects ?? NodeEffects()
    node.effects = effects
    var request = request
    if request.key == nil, request.overlap != .all {
      // With no key, a policy applies among the effects that one line of code starts.
      request.key = EffectKey("\(request.site.fileID):\(request.site.line)")
    }
    let key = request.key
    let isBusy = effects.byKey[key] != nil
    if request.overlap == .ignore, isBusy { return nil }
    if request.overlap.replacesOthers { cancel(key, of: node) }

    guard let effect = register(request, scope: scope, services: node.services, at: node) else {
      return nil
    }
    switch request.overlap {
    case .debounce(let pause): effect.delay = pause
    case .throttle(let interval): throttle(effect, to: interval, in: effects)
    default: break
    }
    countAsBusy(node, 1)
    if let key { runtime.notifier.flagMayHaveChanged(.busy(key), of: node) }
    if request.overlap == .queue, isBusy {
      effects.byKey[key]?.waiting.append(effect)
    } else {
      effects.byKey[key, default: NodeEffects.KeyedEffects()].running[effect.serial] = effect
      launch(effect, outer: outer)
    }
    return effect
  }

  /// Runs a node's stop hook, and the work that it leaves.
  func runStopHook(of node: Node, state: Box) {
    for request in state.read(node.feature.stop) {
      if let effect = register(request, scope: nil, services: node.services, at: nil) {
        launch(effect, outer: nil)
      }
    }
  }

  /// Starts, restarts or cancels each of a node's reactions, as its state now says.
  func react(_ node: Node) {
    for (index, rule) in node.rules.reactions.enumerated() {
      let last = node.effects?.reactions[index]
      let isPaused = rule.needsForeground && !runtime.world.isInForeground
      let change = isPaused ? .absent : node.get { rule.check($0, last?.value) }
      if case .unchanged = change { continue }
      if let effect = last?.effect { cancel(effect) }
      node.effects?.reactions[index] = nil
      guard case .changed(let value, let request) = change else { continue }
      let effect = start(request, for: node, scope: nil)
      node.effects?.reactions[index] = NodeEffects.Reaction(value: value, effect: effect)
    }
  }

  private func register(
    _ request: EffectRequest, scope: SendScope?, services: ServiceScope, at node: Node?
  ) -> RunningEffect? {
    runtime.outcome?.started.append(StoreStep.EffectMark(request, owner: node))
    guard runtime.options.runsEffects else { return nil }
    lastSerial += 1
    let effect = RunningEffect(
      serial: lastSerial, request: request, scope: scope, services: services, isCleanup: node == nil
    )
    effect.runtime = runtime
    effect.node = node
    alive[effect.serial] = effect
    scope?.begin()
    return effect
  }

  private func throttle(_ effect: RunningEffect, to interval: Duration, in effects: NodeEffects) {
    let now = runtime.options.scheduler.elapsed
    var start = now
    if let last = effects.throttles[effect.request.key] {
      let isPending = last.start > now
      if isPending, let pending = last.effect { cancel(pending) }
      start = isPending ? last.start : max(now, last.end)
    }
    effect.delay = start - now
    effects.throttles[effect.request.key] = NodeEffects.Throttle(
      start: start, end: start + interval, effect: effect)
    if effects.throttles.count > 2 * effects.throttlesAtLastPruning {
      effects.throttles = effects.throttles.filter { $0.value.end > now }
      effects.throttlesAtLastPruning = effects.throttles.count
    }
  }

  private func launch(_ effect: RunningEffect, outer: EffectChannel?) {
    let scheduler = runtime.options.scheduler
    let channel = EffectChannel(effect, scheduler: scheduler, outer: outer)
    effect.channel = channel
    let (operation, delay) = (effect.request.operation, effect.delay)
    let (site, isCleanup) = (effect.request.site, effect.isCleanup)
    let body: @Sendable () async -> Void = {
      var failure: (any Error)?
      do {
        if delay > .zero { try await channel.sleep(for: delay) }
        try Task.checkCancellation()
        try await operation(channel)
      } catch {
        failure = error
      }
      // Clean-up work may outlive the store, so it cannot leave the report to it.
      if isCleanup, let error = failure.take(), !(error is CancellationError) {
        site.raise("Clean-up work threw \(errorName(error)). Catch it inside `cleanup.run`.")
      }
      channel.post { [failure] effect, runtime in
        runtime.submit(scope: effect.scope, site: site) { [unowned runtime] in
          runtime.effects.finish(effect, throwing: failure)
        }
      }
    }
    let reporter = runtime.options.reporter
    let priority = effect.request.priority
    effect.task = Task.detached(executorPreference: scheduler.executor, priority: priority) {
      if let reporter {
        await MisuseReporter.$scoped.withValue(reporter, operation: body)
      } else {
        await body()
      }
    }
  }

  // MARK: Ending

  private func finish(_ effect: RunningEffect, throwing error: (any Error)?) {
    guard effect.isRunning else { return }
    let node = effect.node
    let handler = error.flatMap { error in node.flatMap { handle(error, of: effect, from: $0) } }
    end(effect)
    if let (node, action) = handler {
      runtime.apply(.action(action), to: node, from: .effect, at: effect.request.site)
    }
  }

  private func handle(_ error: any Error, of effect: RunningEffect, from node: Node)
    -> (Node, any Sendable)?
  {
    if error is CancellationError || error is ScreenDismissed { return nil }
    if let action = effect.request.onError?(error) { return (node, action) }
    for ancestor in node.lineage {
      for rule in ancestor.rules.errors {
        if let action = rule(error) { return (ancestor, action) }
      }
    }
    effect.request.site.raise(
      "An effect of \(node.feature.name) threw \(errorName(error)), and nothing handled it. "
        + "Give the effect `onError:`, or an ancestor `Rule.onError`.")
    return nil
  }

  func cancel(_ effect: RunningEffect) {
    guard effect.isRunning else { return }
    runtime.outcome?.cancelled.append(StoreStep.EffectMark(effect.request, owner: effect.node))
    effect.task?.cancel()
    end(effect)
  }

  func cancel(_ key: EffectKey?, of node: Node) {
    guard let effects = node.effects else { return }
    if !effects.throttles.isEmpty { effects.throttles[key] = nil }
    guard !effects.byKey.isEmpty, var group = effects.byKey.removeValue(forKey: key) else { return }
    for effect in group.running.values.sorted(by: { $0.serial < $1.serial }) { cancel(effect) }
    while let effect = group.waiting.popFirst() { cancel(effect) }
  }

  func cancel(where matches: (RunningEffect) -> Bool) {
    // Latest first, so that ending one does not start the one queued behind it.
    for effect in alive.values.filter(matches).sorted(by: { $0.serial > $1.serial }) {
      cancel(effect)
    }
  }

  func cancelAll(of node: Node) {
    guard let effects = node.effects else { return }
    let firsts = effects.byKey.map { (key: $0.key, serial: $0.value.running.keys.min() ?? 0) }
    for group in firsts.sorted(by: { $0.serial < $1.serial }) { cancel(group.key, of: node) }
    (effects.reactions, effects.throttles) = ([:], [:])
  }

  private func end(_ effect: RunningEffect) {
    effect.isRunning = false
    effect.task = nil
    alive[effect.serial] = nil
    if let node = effect.node {
      countAsBusy(node, effect.waits > 0 ? 0 : -1)
      if let key = effect.request.key { runtime.notifier.flagMayHaveChanged(.busy(key), of: node) }
      if let effects = node.effects { launchNext(after: effect, in: effects) }
    }
    if !effect.onEnd.isEmpty {
      for (_, onEnd) in effect.onEnd.sorted(by: { $0.key < $1.key }) { onEnd() }
      effect.onEnd = [:]
    }
    effect.scope?.end()
  }

  private func launchNext(after effect: RunningEffect, in effects: NodeEffects) {
    let key = effect.request.key
    guard effects.byKey[key]?.running.removeValue(forKey: effect.serial) != nil,
      effects.byKey[key]?.running.isEmpty == true
    else { return }
    while let next = effects.byKey[key]?.waiting.popFirst() {
      guard next.isRunning else { continue }
      effects.byKey[key]?.running[next.serial] = next
      return launch(next, outer: nil)
    }
    effects.byKey[key] = nil
  }

  // MARK: Busy flags

  func changeWaits(of effect: RunningEffect, by change: Int) {
    guard effect.isRunning, let node = effect.node else { return }
    let wasBusy = effect.waits == 0
    effect.waits += change
    countAsBusy(node, (effect.waits == 0 ? 1 : 0) - (wasBusy ? 1 : 0))
  }

  private func countAsBusy(_ node: Node, _ change: Int) {
    var next: Node? = node
    while let node = next {
      let effects = node.effects ?? NodeEffects()
      node.effects = effects
      effects.busyCount += change
      runtime.notifier.flagMayHaveChanged(.busy(nil), of: node)
      next = node.parent
    }
  }

  var summaries: [EffectSummary] {
    alive.values.sorted { $0.serial < $1.serial }.map(EffectSummary.init)
  }
}

extension EffectOverlap {
  fileprivate var replacesOthers: Bool {
    switch self {
    case .latest, .debounce: true
    case .all, .ignore, .queue, .throttle: false
    }
  }
}

/// An error's type and case, without its payload.
private func errorName(_ error: any Error) -> String {
  let (type, name) = ("\(type(of: error))", caseName(of: error))
  return type == name ? type : "\(type).\(name)"
}
