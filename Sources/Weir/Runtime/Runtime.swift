/// What all the stores of one tree share. It runs their work in turns, one piece at a time.
@MainActor
final class Runtime {
  /// The most pieces of work that one turn runs before it counts as an endless loop.
  static let turnLimit: Int = 1_000_000

  private struct Work {
    let cause: Cause?
    /// Nil for work that the size of the state bounds, which does not count towards the limit.
    let site: CallSite?
    let run: () -> Void
  }

  let options: StoreOptions
  let draws: DrawSource
  private(set) lazy var tree: Tree = Tree(runtime: self)
  private(set) lazy var effects: EffectRunner = EffectRunner(runtime: self)
  private(set) lazy var noWork: Cause = Cause(runtime: self)
  let herald: Herald = Herald()
  var middleware: [any Middleware] = []
  weak var navigator: (any TurnListener)?

  var hasStarted: Bool = false
  /// Set when the wanted screens may have changed, or the navigator has news from its stage.
  var needsNavigator: Bool = false
  var skipsAnimation: Bool = false
  /// While set, queued work runs only through ``runNext()``.
  var holdsQueue: Bool = false
  /// The send that the running work descends from, once anything needs to know.
  var cause: Cause?
  private(set) var isTurning: Bool = false

  private let inbox: ReportInbox = ReportInbox()
  private var queue: Queue<Work> = Queue()

  init(options: StoreOptions) {
    self.options = options
    draws = options.draws
  }

  var hasQueuedWork: Bool { !queue.isEmpty }

  /// The running work's cause, for work that follows from it.
  func inheritedCause() -> Cause {
    if let cause { return cause }
    let new = Cause(runtime: self)
    cause = new
    return new
  }

  /// Runs `work` now, or after everything before it if a turn is under way.
  @discardableResult
  func submit(cause: Cause? = nil, site: CallSite = CallSite(), _ work: @escaping () -> Void)
    -> Cause
  {
    if canRunAtOnce { return run(cause: cause, work) }
    let cause = cause ?? Cause(runtime: self)
    enter { enqueue(cause: cause, site: site, work) }
    return cause
  }

  var canRunAtOnce: Bool { !isTurning && !holdsQueue }

  /// Runs a turn that begins with `work`. The caller has checked ``canRunAtOnce``.
  @inline(__always)
  func run(cause: Cause?, _ work: () -> Void) -> Cause {
    var result: Cause?
    enter {
      self.cause = cause
      work()
      result = self.cause.take()
    }
    return result ?? noWork
  }

  /// Runs `body` at once, inside a turn. It must not write state if one may be under way.
  @inline(__always)
  func enter(_ body: () -> Void) {
    guard !isTurning else { return body() }
    isTurning = true
    let outer = inbox.install()
    body()
    publish()
    if needsNavigator || !queue.isEmpty { drain() }
    ReportInbox.restore(outer)
    isTurning = false
  }

  func enqueue(cause: Cause?, site: CallSite?, _ work: @escaping () -> Void) {
    cause?.begin()
    queue.append(Work(cause: cause, site: site, run: work))
  }

  /// Runs the oldest queued work, inside a turn, and returns its site.
  @discardableResult
  func runNext() -> CallSite? {
    guard let work = queue.popFirst() else { return nil }
    cause = work.cause
    work.run()
    cause = nil
    publish()
    work.cause?.end()
    return work.site
  }

  private func drain() {
    var count = 0
    while true {
      if !queue.isEmpty, !holdsQueue {
        guard let site = runNext() else { continue }
        count += 1
        if count >= Self.turnLimit, !queue.isEmpty { abandonQueue(at: site) }
      } else if needsNavigator {
        needsNavigator = false
        navigator?.turnWillEnd()
        cause = nil
        publish()
      } else {
        skipsAnimation = skipsAnimation && navigator?.isSettled == false
        return
      }
    }
  }

  private func abandonQueue(at site: CallSite) {
    while let work = queue.popFirst() { work.cause?.end() }
    site.raise(
      "One turn ran 1,000,000 actions and still had more; the rest were dropped. "
        + "Look for an observer, an output or an input that feeds itself.")
    publish()
  }

  /// Tells observers, and then the reporter, what the last piece of work did.
  @inline(__always)
  private func publish() {
    herald.publish()
    if !inbox.reports.isEmpty { deliverReports() }
  }

  private func deliverReports() {
    while !inbox.reports.isEmpty {
      let reports = inbox.reports
      inbox.reports = []
      reports.forEach((options.reporter ?? .shared).handle)
    }
  }
}

/// What the runtime needs of a navigator.
@MainActor
protocol TurnListener: AnyObject {
  /// Whether the stage shows what state wants.
  var isSettled: Bool { get }
  /// Called when the queue is empty and ``Runtime/needsNavigator`` was set.
  func turnWillEnd()
  /// Resolves `promise` once the navigator is settled.
  func whenSettled(_ promise: Promise<Void>)
  /// Notes a view's action that has just opened a screen.
  func tapDidOpenScreen(_ action: any Sendable, on node: Node)
  /// Whether a view's action repeats the tap whose screen is still on its way in.
  func isRepeatedTap(_ action: any Sendable, on node: Node) -> Bool
}
