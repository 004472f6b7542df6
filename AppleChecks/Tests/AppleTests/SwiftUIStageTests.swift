@_spi(Simulation) import SwiftUI
import Testing
import Weir
import WeirSwiftUI
import WeirTesting

@MainActor struct SwiftUIStageTests {
  let sandbox = Sandbox()
  let rig = SwiftUIRig(views: Page.view { Text($0.state.id).stageAnchor("info") })
  let store: Store<Page>
  let navigator: Navigator

  init() {
    store = sandbox.store(Page(), .init("Home"))
    navigator = Navigator(store, on: rig.made)
    rig.settle()
  }

  private func change(_ edit: (inout Page.State) -> Void) {
    store.change(edit)
    rig.settle()
  }

  @Test(arguments: [true, false]) func conforms(dialogWritesFirst: Bool) async {
    let skipped = await StageConformance.check {
      let rig = SwiftUIRig(
        views: ConformanceScreen.view { Text($0.title).stageAnchor(ConformanceScreen.anchor) })
      rig.writesFirst = dialogWritesFirst
      return rig
    }
    // SwiftUI blocks a held sheet's swipe, and has no way to say that the user tried.
    #expect(skipped == ["veto a swipe"])
  }

  @Test func modalsAreRevealedOneLevelAtATime() {
    store.change {
      $0.sheet = .init("A")
      $0.sheet?.sheet = .init("B")
    }
    #expect(rig.renderer.render().modals.count == 1)
    rig.settle()
    #expect(rig.tree.modals.map(\.texts.first) == ["A", "B"])
  }

  @Test func aStageThatIsOffScreenHoldsItsSheet() {
    rig.tree.all("onDisappear").first.flatMap { $0.value as? () -> Void }?()
    change { $0.sheet = .init("A") }
    #expect(rig.tree.modals.isEmpty)
    for node in rig.tree.all("onAppear") { (node.value as? () -> Void)?() }
    rig.settle()
    #expect(rig.visibleTitle == "A")
  }

  @Test func aLateNilWriteLeavesTheNextSheetAlone() {
    change { $0.sheet = .init("A") }
    let stale = rig.tree.modals.last?.binding(Screen?.self)
    change { $0.sheet = .init("B") }
    stale?.wrappedValue = nil
    rig.settle()
    #expect((rig.visibleTitle, store.sheet?.id) == ("B", "B"))
  }

  @Test func aPathWriteClosesOnlyWhatItsViewHadDrawn() {
    change { $0.path = [.init("A")] }
    let stale = rig.tree.frontStack?.binding([Screen].self)
    let drawn = stale?.wrappedValue ?? []
    change { $0.path.push(.init("B")) }
    stale?.wrappedValue = drawn
    #expect(store.path.map(\.id) == ["A", "B"])
    change { $0.path = [.init("C")] }
    stale?.wrappedValue = []
    #expect(store.path.map(\.id) == ["C"])
  }

  @Test func aDialogHiddenWithNoButtonLeavesState() {
    change { $0.dialog = .choice("Pick", from: ["a"]) { $0 } }
    rig.tree.front?.binding(Bool.self)?.wrappedValue = false
    #expect(store.dialog != nil)
    rig.settle()
    #expect(store.dialog == nil && store.heard.isEmpty)
  }

  @Test func aPopoverIsAttachedToItsAnchor() {
    change { $0.popover = .init("Info") }
    #expect(rig.tree.all("NavigationStack").first?.modals.map(\.kind) == ["popover"])
    #expect(rig.tree.modals.count == 1)
  }

  @Test func aSheetThatNeverAppearsIsAskedForAgain() {
    let stage = SwiftUIStage(views: Page.view { Text($0.state.id) })
    var timers: [@MainActor () -> Void] = []
    stage.after = { timers.append($1) }
    let (store, renderer) = (sandbox.store(Page(), .init("Home")), Renderer(StageView(stage)))
    let navigator = Navigator(store, on: stage)
    renderer.render()
    timers.removeFirst()()
    store.change { $0.sheet = .init("Sheet") }
    for _ in 0..<2 { timers.removeFirst()() }
    #expect(sandbox.reports.first?.hasPrefix("The stage did not present Page") == true)
    #expect(renderer.render().modals.count == 1)
    timers.removeLast()()
    #expect(navigator.isSettled)
  }

  @Test func aStageViewStartsItsFirstStoreOnAppearingAndMakesEachViewOnce() {
    struct Parent: View {
      let views: ViewTable
      let name: () -> String
      var body: some View { StageView(Store(Page(), state: .init(name())), views: views) }
    }
    var (stores, views) = (0, 0)
    let table = Page.view { store in
      views += 1
      return Text(store.state.id)
    }
    let renderer = Renderer(
      Parent(views: table) {
        stores += 1
        return "Store \(stores)"
      })
    for _ in 0..<3 { renderer.render() }
    #expect(renderer.tree.texts == ["Store 1"])
    #expect((stores, views) == (3, 1))
  }
}
