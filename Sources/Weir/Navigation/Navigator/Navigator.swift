/// Keeps a stage showing what a store's state and flows want, one transition at a time.
///
/// Keep it for as long as the stage should follow. It keeps the store and the stage alive.
@MainActor
public final class Navigator {
  /// How long a step may go unconfirmed before the stage is read again.
  static let stepTimeout: Duration = .seconds(2)
  /// How often in a row a stage may refuse to add a screen before that screen is closed.
  static let refusalLimit: Int = 8

  let runtime: Runtime
  let root: Node
  let stage: any Stage
  private let watchdog: Watchdog
  let toasts: ToastPresenter
  /// What the stage was last told to show besides its layout.
  package internal(set) var decorations: StageDecorations = StageDecorations()

  /// What state wants, as of the last turn.
  package private(set) var wanted: StageLayout = StageLayout()
  /// Whether the stage shows what state wants.
  package private(set) var isSettled: Bool = false
  private(set) var screens: SerialMap<Screen> = SerialMap()
  /// The step that the stage is performing, the layout that it started from, and a number that
  /// tells it from earlier ones.
  private var pending: (step: StageStep, origin: StageLayout, number: Int)?
  private var stepCount: Int = 0
  /// Whether the call that hands the stage a step has yet to return.
  private var isPerforming: Bool = false
  /// Whether any screen was last told that its dismissal is vetoed.
  var hasVetoes: Bool = false
  /// The last step that ended, and how often in a row it has been asked for on that layout.
  private var last: (step: StageStep, origin: StageLayout, tries: Int, wasReported: Bool)?
  /// The first retry is at once. Later ones wait for the watchdog, or for news from outside the
  /// turn, so that a stage that always refuses cannot spin.
  private var isBackingOff: Bool = false
  private var history: StageHistory = StageHistory()
  private var waiters: [Promise<Void>] = []
  var flowHost: Node?

  /// Starts `store` and shows it on `stage`. A store can be on one stage at a time.
  ///
  /// - Parameter store: A root's store.
  public init<F: Feature>(
    _ store: Store<F>, on stage: some Stage, fileID: StaticString = #fileID, line: UInt = #line
  ) {
    runtime = store.runtime
    root = runtime.tree.root ?? store.node
    self.stage = stage
    watchdog = Watchdog(scheduler: runtime.options.scheduler)
    toasts = ToastPresenter(scheduler: runtime.options.scheduler)
    if root !== store.node || runtime.navigator != nil {
      store.raise(
        "\(store.node.feature.name) is a child, or is already on a stage, so its whole tree "
          + "moved to this one. Give each navigator a root store of its own.",
        at: CallSite(fileID, line))
    }
    stage.connect(to: StageEvents(navigator: self))
    // Starting first lets start hooks choose the first screens before any is drawn.
    runtime.start()
    runtime.navigator = self
    wake()
  }

  deinit {
    for waiter in waiters { waiter.resolve(.success(())) }
  }

  /// Says that the caller takes the root's screens away when it closes itself, so that is no mistake.
  package func letRootLeave() { runtime.screens.rootMayLeave = true }

  func wake() {
    if !runtime.isInTurn { isBackingOff = false }
    runtime.inTurn { runtime.screens.needsNavigator = true }
  }

  private func advance() {
    guard pending == nil else { return }
    guard stage.isReady else { return wakeLater() }
    let actual = stage.layout
    let gone = noteDepartures(from: actual)
    guard gone.isEmpty else {
      runtime.screens.needsNavigator = true
      return dismiss(gone)
    }
    guard actual != wanted, let step = actual.step(towards: wanted) else { return settle() }
    isSettled = false
    guard stage.isReady(for: step) else { return wakeLater() }
    // The same step on another layout is a new request, as when the user closed what it was to cover.
    if step.change != last?.step.change || actual != last?.origin {
      (last, isBackingOff) = (nil, false)
    }
    if last == nil || shouldRetry(step, on: actual) { perform(step, on: actual) }
  }

  private func wakeLater() {
    watchdog.arm(ifIdle: Self.stepTimeout) { [weak self] in self?.wake() }
  }

  /// The wanted screens that have left the stage although no step asked them to.
  private func noteDepartures(from actual: StageLayout) -> [Screen.ID] {
    let gone = history.departures(in: actual)
    guard !gone.isEmpty, !runtime.isShowingPast else { return [] }
    // A late step can put another screen in the root's place. Only popping the root leaves none.
    let isBaseEmpty = actual.layers.first?.stacks.allSatisfy(\.screens.isEmpty) ?? true
    return gone.filter { id in
      guard let node = screens[id.serial]?.erased.node else { return false }
      return isBaseEmpty || node.dismissible !== root
    }
  }

  /// What was on the stage when it was last read.
  var lastSeen: StageLayout { history.seen }

  func expectDepartures() { history.expectDepartures() }

  /// Handles a step that ended and is needed again.
  private func shouldRetry(_ step: StageStep, on actual: StageLayout) -> Bool {
    if last?.wasReported == false {
      last?.wasReported = true
      MisuseReport.raise(
        "The stage did not \(step.summary), so it will be asked again. "
          + "Check that it has a view for the screen and is in a window.")
    }
    if last?.tries ?? 0 >= Self.refusalLimit, closeArrivals(of: step, on: actual) {
      last = nil
      return false
    }
    if isBackingOff { wakeLater() }
    return !isBackingOff
  }

  /// Closes the screens that a step keeps failing to add, so that state agrees with the stage.
  private func closeArrivals(of step: StageStep, on actual: StageLayout) -> Bool {
    var after = actual
    after.apply(step)
    let present = Set(actual.ids)
    let arrivals = after.ids.filter { !present.contains($0) }.compactMap { screens[$0.serial] }
    guard let first = arrivals.first?.erased.node, !first.isEmbedded else { return false }
    runtime.enqueue(.close(.refused), to: first, from: .stage)
    return true
  }

  private func perform(_ planned: StageStep, on actual: StageLayout) {
    let isAnimated = planned.isAnimated && !runtime.screens.skipsAnimation
    let step = StageStep(change: planned.change, isAnimated: isAnimated)
    history.willPerform(step)
    stepCount += 1
    let number = stepCount
    pending = (step, actual, number)
    watchdog.disarm()
    isPerforming = true
    stage.perform(step) { [weak self] in self?.stepDidEnd(number, isConfirmed: true) }
    isPerforming = false
    if pending?.number == number { awaitConfirmation(of: number) }
  }

  /// A step is not overdue while the stage says that it is busy: a finger can hold a transition.
  private func awaitConfirmation(of number: Int) {
    watchdog.arm(ifIdle: Self.stepTimeout) { [weak self] in
      guard let self else { return }
      if stage.isReady {
        stepDidEnd(number, isConfirmed: false)
      } else {
        awaitConfirmation(of: number)
      }
    }
  }

  private func stepDidEnd(_ number: Int, isConfirmed: Bool) {
    runtime.inTurn {
      // A step that ends at once has given state no time to want anything else.
      let isStale = runtime.screens.isWantedLayoutStale || !isPerforming
      runtime.screens.needsNavigator = true
      runtime.screens.isWantedLayoutStale = isStale
      guard let (step, origin, current) = pending, current == number else {
        return history.didEndLate(number: number)
      }
      pending = nil
      watchdog.disarm()
      if !isConfirmed {
        history.didTimeOut(step, number: number)
        MisuseReport.raise(
          "The stage did not confirm that it could \(step.summary) within two seconds, so it was "
            + "read again. Call each step's completion, also when the step fails.")
      }
      let tries = (last?.tries ?? 0) + 1
      last = (step, origin, tries, last?.wasReported == true || !isConfirmed)
      isBackingOff = isConfirmed && tries > 1
    }
  }

  private func settle() {
    (isSettled, isBackingOff) = (true, false)
    last = nil
    history.didSettle()
    runtime.screens.doubleTaps.stageDidSettle()
    watchdog.disarm()
    if !runtime.isShowingPast { sendVisibilityChanges() }
    for waiter in waiters.takeAll() { waiter.resolve(.success(())) }
  }
}

extension Navigator: TurnListener {
  func turnWillEnd() {
    if exchange(&runtime.screens.isWantedLayoutStale, with: false) { readState() }
    advance()
  }

  private func readState() {
    let built = WantedLayout(
      of: root, in: runtime, reusing: screens, showsColumns: stage.showsColumns)
    // An equal layout is dropped: the old one is quick to compare with what the stage was given.
    if built.layout != wanted { (wanted, isSettled) = (built.layout, false) }
    screens = built.screens
    updateDismissalBlocks()
    updateDecorations(accessories: built.accessories)
  }

  func whenSettled(_ promise: Promise<Void>) {
    if isSettled { promise.resolve(.success(())) } else { waiters.append(promise) }
  }
}
