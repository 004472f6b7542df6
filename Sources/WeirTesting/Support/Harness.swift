import Weir
import WeirHeadless

/// One launch of a store on a stage in memory, whose work runs only when it is asked to.
@MainActor
final class Harness {
  @MainActor
  struct Setup {
    /// The store's clock, executor and reporter are the environment's, whatever these say.
    var options: StoreOptions = StoreOptions()
    var environment: TestEnvironment = TestEnvironment()
  }

  let environment: TestEnvironment
  let clock: LaunchClock = LaunchClock()
  let stage: PacedStage = PacedStage()
  let root: AnyStore
  private(set) var navigator: Navigator?
  /// The last ``containers`` that were found on a settled stage, and its revision then.
  var knownContainers: (revision: Int, stores: [AnyStore])?
  /// The last ``noticedWorldChanges``, and the tree's revision then.
  var knownWorldChanges: (revision: Int, changes: [WorldChange])?
  private let makeNavigator: (any Stage) -> Navigator

  init<F: Feature>(_ feature: F, state: F.State, setup: Setup) {
    let environment = setup.environment
    var options = setup.options
    options.services = options.services.with(StoreClock.self, clock.wrapping(environment.clock))
    options.scheduler = environment.scheduler
    options.reporter = environment.reporter
    options.draws = environment.generators
    let store = Store(feature, state: state, options: options)
    self.environment = environment
    root = store.erased
    makeNavigator = { Navigator(store, on: $0) }
    environment.cancelWork = { [control = store.control.weak] in control()?.cancelEffects() }
  }

  var scheduler: ManualScheduler { environment.scheduler }

  var world: WorldState { root.control.world }

  func play(_ change: WorldChange) { stage.events?.play(change, in: world) }

  /// Starts the store and puts it on the stage, once.
  func start() { if navigator == nil { navigator = makeNavigator(stage) } }

  /// Runs everything that needs neither time nor the main queue. Returns false if that never ends.
  @discardableResult
  func settle() -> Bool { environment.settle() }

  /// The reports since the last call.
  func takeReports() -> [MisuseReport] { environment.takeReports() }

  /// Moves the clock, and settles at each deadline on the way.
  func advance(by duration: Duration) {
    let end = scheduler.elapsed + duration
    while settle(), tick(towards: end) {}
    scheduler.wake(through: end)
  }

  /// Like ``advance(by:)``, and also lets main-actor work run at each deadline and at the end.
  func advanceWithMainActor(by duration: Duration) async {
    let end = scheduler.elapsed + duration
    while await environment.settleWithMainActor(), tick(towards: end) {}
    scheduler.wake(through: end)
  }

  /// Wakes the next sleepers, and returns false if none is due by `end`.
  private func tick(towards end: Duration) -> Bool {
    environment.capture.capturing {
      // Time passing ends a held transition, which would otherwise trip the navigator's watchdog.
      if stage.isInTransition, scheduler.elapsed < end {
        stage.finishTransition()
        return true
      }
      guard let next = scheduler.nextDeadline, next <= end else { return false }
      scheduler.wake(through: next)
      return true
    }
  }

  /// Cancels what is left and lets it unwind, so that no task stays suspended for good.
  func tearDown() {
    environment.capture.capturing {
      root.control.cancelEffects()
      stage.finishTransition()
    }
    environment.drain()
  }
}

extension EffectSummary {
  /// The effect in words: `the effect "search" of Home (Home/Home.swift:31)`.
  var inWords: String {
    let what = owner.map { "the effect \(key.map { "\"\($0)\" " } ?? "")of \($0)" }
    return "\(what ?? "clean-up work") (\(site.fileID):\(site.line))"
  }
}
