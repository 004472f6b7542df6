import Observation
import TestSupport
import Testing
import Weir

private struct Till: Feature {
  struct State {
    var scans = 0
    @Slot var receipt: String?
  }

  enum Action { case scanned, beeped, closed }

  var children: [Child<Self>] { Child(\.$receipt, StaticScreen<String>(), shown: .sheet) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    if action == .closed { effects.dismiss() }
    guard action == .scanned else { return }
    state.scans += 1
    if state.receipt == nil { state.receipt = "Receipt" }
  }
}

private final class DropSpy: Middleware {
  var dropped: [String] = []

  func didApply(_ step: StoreStep) {}
  func didDrop(_ step: StoreStep) { dropped.append(step.name) }
}

@MainActor
struct DroppedSendTests {
  private let app = StagedApp(Till(), state: .init())
  private let spy = DropSpy()

  init() {
    app.stage.isInstant = false
    app.rig.store.add(spy)
  }

  @Test func middlewareSeesADoubleTapDropped() {
    for _ in 0..<2 { app.rig.store.send(.scanned) }
    #expect(app.rig.store.scans == 1 && spy.dropped == ["scanned"])
  }

  @Test func onlyAnImmediateRepeatIsADoubleTap() {
    for action in [Till.Action.scanned, .beeped, .scanned] { app.rig.store.send(action) }
    #expect(app.rig.store.scans == 2 && spy.dropped.isEmpty)
  }

  @Test func aSendCanAllowRepeats() {
    for _ in 0..<3 { app.rig.store.send(.scanned, allowingRepeats: true) }
    #expect(app.rig.store.scans == 3 && spy.dropped.isEmpty)
  }

  @Test func aWindowsRootThatClosesItselfIsReported() {
    app.rig.send(.closed)
    #expect(app.rig.reports.all.map { $0.contains("leaves the window empty") } == [true])
  }

  @Test(arguments: [true, false])
  func aRootMayCloseItselfIfItsHostLooksForThat(inScope: Bool) {
    let look = { app.rig.store.isMounted }
    #expect(inScope ? withObservationTracking(look, onChange: {}) : look())
    app.rig.send(.closed)
    #expect(app.rig.reports.all.isEmpty && !app.rig.store.isMounted)
  }
}
