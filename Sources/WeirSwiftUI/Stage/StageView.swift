#if canImport(SwiftUI)
  import SwiftUI
  import Weir

  /// Draws a store's screens: its stacks, tabs, modals and dialogs.
  ///
  /// It has navigation stacks of its own, so do not put it inside one.
  public struct StageView: View {
    /// The stage, and what puts a store on it. Making one starts nothing.
    @MainActor private final class Keeper {
      let stage: SwiftUIStage
      var connect: (() -> Navigator)?
      var navigator: Navigator?

      init(_ stage: SwiftUIStage, connect: (() -> Navigator)? = nil) {
        (self.stage, self.connect) = (stage, connect)
      }
    }

    @State private var keeper: Keeper

    /// Starts `store` when the view first appears, and runs it for as long as the view has identity.
    ///
    /// Like `@State`, it keeps the first store that it is given, so the store can be made in place.
    public init<F: Feature>(
      _ store: Store<F>, views: ViewTable, fileID: StaticString = #fileID, line: UInt = #line
    ) {
      let stage = SwiftUIStage(views: views)
      _keeper = State(
        initialValue: Keeper(stage) { Navigator(store, on: stage, fileID: fileID, line: line) })
    }

    /// Draws a stage whose navigator you keep.
    public init(_ stage: SwiftUIStage) { _keeper = State(initialValue: Keeper(stage)) }

    /// The base layer, with the modals attached inside it.
    public var body: some View {
      ZStack {
        if let base = keeper.stage.layout.layers.first {
          LayerView(stage: keeper.stage, id: base.id)
        }
      }
      .onAppear { [keeper] in
        if let connect = keeper.connect.take() { keeper.navigator = connect() }
      }
    }
  }

  /// The base or one modal. The next modal is attached here, so it can only follow this one.
  struct LayerView: View {
    let stage: SwiftUIStage
    let id: Screen.ID

    var body: some View {
      Presenter(stage: stage, layer: id, site: nil, content: ZStack { content })
        .environment(\.stageLevel, StageLevel(stage: stage, layer: id))
        .onAppear { stage.layerDidAppear(id) }
        .onDisappear { stage.layerDidDisappear(id) }
    }

    @ViewBuilder private var content: some View {
      if let layer = stage.layer(id) {
        if layer.hasTabs {
          TabView(selection: Bindable(stage)[dynamicMember: \.[selection: id]]) {
            ForEach(layer.stacks) { stack in
              StackView(stage: stage, stack: stack).tabItem { label(stack.tab) }.tag(stack.id)
            }
          }
          .id(layer.stacks.map(\.id))
        } else if let stack = layer.stacks.first {
          StackView(stage: stage, stack: stack).id(stack.screens.first?.id)
        }
      }
    }

    @ViewBuilder private func label(_ tab: TabLabel?) -> some View {
      if let tab, let symbol = tab.symbol {
        Label(tab.title, systemImage: symbol)
      } else {
        Text(tab?.title ?? "")
      }
    }
  }

  struct StackView: View {
    let stage: SwiftUIStage
    let stack: StageLayout.Stack

    var body: some View {
      let drawn = Array(stack.screens.dropFirst())
      NavigationStack(path: Bindable(stage)[dynamicMember: \.[path: stack.id, drawn: drawn]]) {
        ZStack {
          if let root = stack.screens.first {
            ScreenView(stage: stage, screen: root, isPushed: false).id(root.id)
          }
        }
        // A screen is a handle that hashes by instance, so one that has just gone can still be drawn.
        .navigationDestination(for: Screen.self) { screen in
          ScreenView(stage: stage, screen: screen, isPushed: true).id(screen.id)
        }
      }
    }
  }

  struct ScreenView: View {
    @MainActor private final class Made { var view: AnyView? }

    let stage: SwiftUIStage
    let screen: Screen
    let isPushed: Bool
    @State private var made: Made = Made()

    init(stage: SwiftUIStage, screen: Screen, isPushed: Bool) {
      (self.stage, self.screen, self.isPushed) = (stage, screen, isPushed)
    }

    var body: some View {
      content
        // Set from behind, so that they do not override the view's own bar settings.
        .background {
          if isPushed, !screen.allowsDismissal {
            Color.clear.navigationBarBackButtonHidden().toolbar {
              ToolbarItem(placement: .cancellationAction) {
                Button("Back") { stage.events?.userDismissed(screen.id) }
              }
            }
          }
        }
        .onAppear { stage.screenDidAppear(screen.id) }
    }

    private var content: AnyView {
      let view =
        made.view ?? stage.table.content(for: screen)
        ?? AnyView(Text(verbatim: "No view for \(screen.name)"))
      made.view = view
      return view
    }
  }
#endif
