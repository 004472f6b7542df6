#if canImport(SwiftUI)
  import SwiftUI
  import Weir

  /// Attaches to a view every modifier that could present the modal over its layer.
  struct Presenter<Content: View>: View {
    let stage: SwiftUIStage
    let layer: Screen.ID
    /// Which anchor this is, or nil for the layer as a whole.
    let site: ObjectIdentifier?
    let content: Content

    var body: some View {
      let (alert, choices) = (modal(.alert), modal(.actionSheet))
      content
        .sheet(item: item(.sheet), onDismiss: didLeave) { view(for: $0) }
        #if !os(macOS)
          .fullScreenCover(item: item(.cover), onDismiss: didLeave) { view(for: $0) }
        #endif
        #if !os(tvOS) && !os(watchOS)
          .popover(item: item(.popover)) { screen in
            // A popover has no `onDismiss`, and its content also disappears when it is covered.
            view(for: screen).onDisappear { if modal(.popover) == nil { didLeave() } }
          }
        #endif
        .alert(
          title(of: alert), isPresented: isPresenting(alert), presenting: alert,
          actions: { actions(of: $0) }, message: { message(of: $0) }
        )
        .confirmationDialog(
          title(of: choices), isPresented: isPresenting(choices), titleVisibility: .visible,
          presenting: choices, actions: { actions(of: $0) }, message: { message(of: $0) })
    }

    private var didLeave: () -> Void { { stage.modalDidLeave(over: layer) } }

    private func modal(_ route: SwiftUIStage.Route) -> Screen? {
      stage.modal(over: layer, at: site, by: route)
    }

    private func item(_ route: SwiftUIStage.Route) -> Binding<Screen?> {
      Bindable(stage)[dynamicMember: \.[modal: modal(route)]]
    }

    private func isPresenting(_ dialog: Screen?) -> Binding<Bool> {
      Bindable(stage)[dynamicMember: \.[isPresenting: dialog]]
    }

    /// Erased, since a layer's type would otherwise contain itself.
    private func view(for owner: Screen) -> AnyView {
      let view = AnyView(ModalView(stage: stage, owner: owner))
      guard case .custom(let name) = owner.style else { return view }
      return stage.customStyles[name]?(view) ?? view
    }

    private func title(of screen: Screen?) -> Text { Text(screen?.dialog?.title ?? "") }

    @ViewBuilder private func message(of screen: Screen) -> some View {
      if let message = screen.dialog?.message { Text(message) }
    }

    @ViewBuilder private func actions(of screen: Screen) -> some View {
      let (fields, buttons) = (screen.dialog?.fields ?? [], screen.dialog?.buttons ?? [])
      ForEach(fields.indices, id: \.self) { index in
        let text = Bindable(stage)[dynamicMember: \.[text: index, of: screen]]
        if fields[index].isSecure {
          SecureField(fields[index].placeholder, text: text)
        } else {
          TextField(fields[index].placeholder, text: text)
        }
      }
      ForEach(buttons.indices, id: \.self) { index in
        Button(role: buttons[index].role.inSwiftUI) {
          stage.press(index, of: screen)
        } label: {
          Text(buttons[index].title)
        }
      }
    }
  }

  private struct ModalView: View {
    let stage: SwiftUIStage
    let owner: Screen

    var body: some View {
      LayerView(stage: stage, id: owner.id).interactiveDismissDisabled(!owner.allowsDismissal)
    }
  }

  extension DialogContent.Button.Role {
    fileprivate var inSwiftUI: ButtonRole? {
      switch self {
      case .normal: nil
      case .cancel: .cancel
      case .destructive: .destructive
      }
    }
  }
#endif
