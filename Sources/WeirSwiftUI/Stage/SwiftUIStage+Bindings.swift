#if canImport(SwiftUI)
  import SwiftUI
  import Weir

  // What the stage's views bind to. Each subscript's arguments name the instances that the view was
  // drawn with, so a write that comes late cannot close their successors.

  extension SwiftUIStage {
    /// The modifiers that can present a modal.
    enum Route: Hashable { case sheet, cover, popover, alert, actionSheet }

    /// A view that popovers and action sheets can point at.
    struct Anchor {
      let layer: Screen.ID
      let name: String
      let site: ObjectIdentifier
    }

    /// A layer as it is now or, while it leaves, as it last was.
    func layer(_ id: Screen.ID) -> StageLayout.Layer? {
      layout.layers.first { $0.id == id } ?? leaving.first { $0.id == id }
    }

    /// The owner of the modal right above a layer, if it is attached at `site` by way of `route`.
    func modal(over id: Screen.ID, at site: ObjectIdentifier?, by route: Route) -> Screen? {
      // Modals that leave together keep their places, so that they go in one transition.
      let layers = layout.layers.contains { $0.id == id } ? layout.layers : leaving
      guard let owner = layers.drop(while: { $0.id != id }).dropFirst().first?.owner,
        sites[id] == site, owner.route == route
      else { return nil }
      return owner
    }

    subscript(modal screen: Screen?) -> Screen? {
      get { screen.flatMap { isShown($0) ? $0 : nil } }
      set { if newValue == nil, let screen { userClosed(screen) } }
    }

    subscript(isPresenting screen: Screen?) -> Bool {
      get { screen.map(isShown) ?? false }
      set { if !newValue, let screen { userClosed(screen) } }
    }

    /// A stack's path, which leaves out its root.
    subscript(path id: Screen.ID, drawn drawn: [Screen]) -> [Screen] {
      get {
        let stack = layout.layers.lazy.flatMap(\.stacks).first { $0.id == id }
        return stack.map { Array($0.screens.dropFirst()) } ?? drawn
      }
      set {
        guard let popped = drawn.first(where: { !newValue.contains($0) }),
          layout.screens.contains(popped)
        else { return }
        layout.remove(popped.id)
        events?.userDismissed(popped.id)
      }
    }

    subscript(selection id: Screen.ID) -> Screen.ID {
      get { layer(id)?.selection ?? id }
      set {
        guard let index = layout.layers.firstIndex(where: { $0.id == id }),
          layout.layers[index].stacks.contains(where: { $0.id == newValue })
        else { return }
        // SwiftUI has switched already. If state disagrees, a step switches back.
        layout.layers[index].selection = newValue
        events?.userSelected(tab: newValue)
      }
    }

    subscript(text index: Int, of screen: Screen) -> String {
      get { dialogTexts.indices.contains(index) ? dialogTexts[index] : "" }
      set {
        if layer(screen.id) != nil, dialogTexts.indices.contains(index) {
          dialogTexts[index] = newValue
        }
      }
    }

    /// A button's action may run before or after the write that hides its dialog.
    func press(_ button: Int, of screen: Screen) {
      if layer(screen.id) != nil {
        let before = layout
        layout.remove(screen.id)
        begin(
          departure(from: before, dialogWait: Self.dialogAnimation) ?? .dialog(Self.dialogAnimation)
        )
      }
      screen.pressDialogButton(at: button, texts: dialogTexts)
    }

    func anchorDidDisappear(_ site: ObjectIdentifier) {
      anchors.removeAll { $0.site == site }
      // What points at a view goes with it.
      guard layout.layers.count > 1, let top = layout.layers.last,
        sites[layout.layers[layout.layers.count - 2].id] == site
      else { return }
      after(.zero) { [weak self] in self?.userClosed(top.owner) }
    }

    private func isShown(_ screen: Screen) -> Bool {
      layout.layers.contains { $0.id == screen.id }
        || leaving.dropFirst().contains { $0.id == screen.id }
    }

    private func userClosed(_ screen: Screen) {
      let before = layout
      guard before.layers.contains(where: { $0.id == screen.id }) else { return }
      layout.remove(screen.id)
      if let wait = departure(from: before, dialogWait: .seconds(1)) { begin(wait) }
      // A dialog's button may be still to come. If none does, the navigator finds the dialog gone.
      if screen.style != .dialog { events?.userDismissed(screen.id) }
    }
  }

  extension Screen {
    fileprivate var route: SwiftUIStage.Route {
      switch style {
      #if !os(macOS)
        case .fullScreen: .cover
      #endif
      #if !os(tvOS) && !os(watchOS)
        case .popover: .popover
      #endif
      case .dialog: dialog?.kind == .alert ? .alert : .actionSheet
      default: .sheet
      }
    }
  }
#endif
