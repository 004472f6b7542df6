import Weir
import WeirHeadless
import WeirViewModels

/// One run of an app from launch to its end, with the checks that follow each step.
@MainActor
final class AppSession {
  typealias Check = (claim: String, kind: InvariantKind, holds: (AppSession) -> Bool)
  typealias Event = (name: String, isPossible: (AnyStore) -> Bool, happen: (AnyStore) -> Void)

  /// How many rows a screen's text shows.
  static let rowLimit: Int = 100

  let environment: TestEnvironment
  let replies: Replies
  let table: ViewModelTable
  let samples: [ExplorerSample]
  let events: [Event]
  let launcher: AppLauncher
  private(set) var harness: Harness
  private(set) var reader: ScreenReader
  var invariants: [Check]
  /// The top screen as of the last step.
  private(set) var surface: Surface = Surface()
  let checks: CheckLog = CheckLog()
  /// The root's state at the last check, if an invariant compares with it.
  var stateBeforeStep: (any Sendable)?
  /// Sees the steps of each launch.
  var middleware: (any Middleware)?
  /// Set once a driver's step has failed, after which the rest would only add noise.
  var hasFailed: Bool = false
  /// Whether main-actor work is given its turn after every step.
  var runsMainActor: Bool = false
  /// Takes down the driver's steps, while a journey is being recorded.
  var recording: JourneyRecording?
  private(set) var watch: LeakWatch
  private var surfaces: SerialMap<Surface> = SerialMap()
  /// The stage's and the tree's revisions at the last step of this launch.
  private var seen: (stage: Int, tree: Int)?

  init<App: TestApp>(_ app: App, seed: UInt64?, holding held: [String]) {
    let environment = TestEnvironment(now: app.now, seed: seed)
    let replies = Replies(clock: environment.clock)
    held.forEach(replies.hold)
    var services = environment.run { app.services(replies) }
    watch = LeakWatch(marking: &services)
    launcher = AppLauncher(app, services: services, in: environment)
    harness = launcher.launch(shared: [])
    (self.environment, self.replies) = (environment, replies)
    table = app.viewModels
    samples = app.samples
    reader = ScreenReader(table)
    invariants = app.invariants.map { invariant in
      (invariant.claim, invariant.kind, { invariant.holds(AppDriver(session: $0)) })
    }
    let root = App.RootFeature.self
    events = app.worldEvents.map { event in
      (
        event.name, { $0.typed(as: root).map { event.isPossible($0.state) } ?? false },
        { $0.typed(as: root).map(event.happen) }
      )
    }
  }

  /// Does something, lets the app settle, and throws the first ``Problem`` that it then has.
  ///
  /// - Parameters:
  ///   - interrupts: Whether it can be done in mid-transition. Otherwise that ends first.
  ///   - savesFirst: Whether the changes of the step before are written first.
  func step(interrupts: Bool = false, savesFirst: Bool = true, _ body: () throws -> Void) throws {
    do {
      try environment.run {
        if savesFirst { launcher.flush() }
        if !interrupts, harness.stage.isInTransition {
          harness.stage.finishTransition()
          try observe()
        }
        try body()
        try observe()
      }
    } catch let problem as Problem {
      // Work that is only waiting for the main actor's turn has not escaped.
      throw runsMainActor && !harness.scheduler.hadWorkFromOtherThreads
        ? problem : explaining(problem)
    }
  }

  /// Lets main-actor work run while `duration` passes, and then checks as ``step`` does.
  func settle(for duration: Duration = .zero) async throws {
    if duration > .zero { try step {} }
    await harness.advanceWithMainActor(by: duration)
    try step(interrupts: true, savesFirst: false) {}
  }

  func launch() throws { try step(start) }

  private func start() {
    func watch<F: Feature>(_ root: F.Type) {
      if let middleware { harness.root.typed(as: root)?.add(middleware) }
    }
    watch(harness.root.featureType)
    harness.start()
  }

  /// Ends the app as a kill would, with no stop hooks, and launches it from what it had saved.
  func relaunch(losingLastWrite: Bool) throws {
    let wasBusy = !isAtRest
    try step(interrupts: true, savesFirst: !losingLastWrite) {
      try checkSavedStateComesBack()
      stateBeforeStep = nil
      launcher.kill()
      harness.clock.kill()
      harness.root.control.cancelEffects()
      replies.cancelWaiting()
      harness.tearDown()
      watch.noteRelaunch()
      (surface, surfaces, reader) = (Surface(), SerialMap(), ScreenReader(table))
      seen = nil
      harness = launcher.launch(shared: harness.world.atNextLaunch)
      start()
    }
    if wasBusy { try checkBusyFlagsAfterRelaunch() }
  }

  /// Closes the top screen, and so ends any transition that was bringing it.
  func dismiss(by gesture: (Harness) throws -> Void) throws {
    try step(interrupts: true) {
      try gesture(harness)
      if harness.stage.isInTransition { harness.stage.finishTransition() }
    }
  }

  func open(_ link: String) throws {
    try step(interrupts: true) {
      let isLinking: Bool
      do { isLinking = try harness.root.open(link) } catch { throw TestFailure("\(error)") }
      guard !isLinking else { return }
      throw TestFailure("\(harness.root.name) opens no links. Adopt `DeepLinking`.")
    }
  }

  func surface(of screen: Screen, rowLimit: Int) -> Surface {
    let usable = harness.stage.screensInUse
    var screens = [screen]
    if usable.count > 1, usable.contains(screen) {
      for other in usable where other != screen { screens.append(other) }
    }
    return Surface(
      screens, inside: harness.containers, reader: reader,
      table: table,
      rowLimit: rowLimit,
      earlier: surfaces[screen.id.serial])
  }

  /// The view models in a row, which are then watched for leaks.
  func surface(of row: AnyRow) -> Surface {
    let surface = Surface(row.model())
    for model in surface.models { watch.add(model.object) }
    return surface
  }

  /// Whether the app saves anything, without which a relaunch only starts it afresh.
  var canRelaunch: Bool { launcher.savesState || harness.root.control.keepsValues }

  /// Whether neither an effect nor a view model's own task is at work.
  var isAtRest: Bool { !harness.root.isBusy && !asyncCommands.contains(where: \.isRunning) }

  /// The commands on the screens that have been on top and are still shown, if they run tasks.
  var asyncCommands: [any AnyCommand] {
    var commands: [any AnyCommand] = []
    for (_, surface) in surfaces.entries where surface.hasAsyncCommands {
      commands += surface.asyncCommands
    }
    return commands
  }

  private func observe() throws {
    environment.settle()
    let harness = harness
    if seen?.stage != harness.stage.revision { followStage() }
    if seen?.stage != harness.stage.revision || seen?.tree != harness.root.control.revision
      || !surface.isFixed
    {
      surface = surface(rowLimit: 5)
      if let top = harness.top { surfaces.set(surface, for: top.id.serial) }
      seen = (harness.stage.revision, harness.root.control.revision)
    }
    for model in surface.models where !model.isWatched { watchWithFirstRows(model) }

    if let report = environment.takeReports().first { throw Problem(report.asFailure) }
    guard !harness.stage.isInTransition else { return try checkInMidTransition() }
    if let wanted = harness.navigator?.wanted, !harness.stage.shows(wanted) {
      throw Problem(
        "The stage is out of step with state, which wants "
          + "\(wanted.path.map(\.name).listed). \(harness.whereabouts)")
    }
    try checkApp()
  }

  /// Watches the screens that have come, and lets go of what was kept for those that have gone.
  private func followStage() {
    let screens = harness.stage.allScreens
    reader.keep(only: screens)
    for screen in screens { watch.add(screen) }
    surfaces.keep(only: SerialMap(screens))
  }

  /// Makes a row's view model for each list, as a view would, so that a leak in it shows.
  private func watchWithFirstRows(_ model: Surface.Model) {
    watch.add(model.object)
    model.isWatched = true
    for each in model.ports {
      guard case .rows(let list) = each.port, !watch.isWatching(list) else { continue }
      guard let row = list.row(at: 0) else {
        model.isWatched = false
        continue
      }
      watch.add(list)
      _ = surface(of: row)
    }
  }
}
