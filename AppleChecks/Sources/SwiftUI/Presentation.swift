public enum Visibility: Hashable, Sendable { case automatic, visible, hidden }

// A presentation's node holds the binding, and evaluates its content while it is presented. What
// runs after a dismissal is in an `onDismiss` node around it.

extension View {
  nonisolated func presenting<Item>(
    _ kind: String, _ item: Binding<Item?>, _ onDismiss: (() -> Void)?,
    _ content: @escaping (Item) -> some View
  ) -> Element {
    let presentation = Element(kind, item) { item.wrappedValue.map { [content($0)] } ?? [] }
    return Element("onDismiss", onDismiss, self, presentation)
  }

  nonisolated public func sheet<Item: Identifiable, Content: View>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
    @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View { presenting("sheet", item, onDismiss, content) }

  #if canImport(UIKit)
    nonisolated public func fullScreenCover<Item: Identifiable, Content: View>(
      item: Binding<Item?>, onDismiss: (() -> Void)? = nil,
      @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View { presenting("fullScreenCover", item, onDismiss, content) }
  #endif

  nonisolated public func popover<Item: Identifiable, Content: View>(
    item: Binding<Item?>, @ViewBuilder content: @escaping (Item) -> Content
  ) -> some View { presenting("popover", item, nil, content) }

  nonisolated public func alert<A: View, M: View, T>(
    _ title: Text, isPresented: Binding<Bool>, presenting data: T?,
    @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
  ) -> some View { asking("alert", title, isPresented, data.map { [message($0), actions($0)] }) }

  nonisolated public func confirmationDialog<A: View, M: View, T>(
    _ title: Text, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    presenting data: T?, @ViewBuilder actions: (T) -> A, @ViewBuilder message: (T) -> M
  ) -> some View {
    asking("confirmationDialog", title, isPresented, data.map { [message($0), actions($0)] })
  }

  private nonisolated func asking(
    _ kind: String, _ title: Text, _ isPresented: Binding<Bool>, _ views: [any View]?
  ) -> Element {
    let dialog = Element(kind, isPresented) {
      isPresented.wrappedValue ? views.map { [title] + $0 } ?? [] : []
    }
    return Element("dialog", nil, self, dialog)
  }

  /// The node's children are the root and then each view that is pushed.
  nonisolated public func navigationDestination<D: Hashable, C: View>(
    for data: D.Type, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View {
    Element("pushed") {
      [self] + EnvironmentValues.current.pushed.compactMap { $0 as? D }.map(destination)
    }
  }

  nonisolated public func navigationDestination<D: Hashable, C: View>(
    item: Binding<D?>, @ViewBuilder destination: @escaping (D) -> C
  ) -> some View { presenting("navigationDestination", item, nil, destination) }

  nonisolated public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
    Element("interactiveDismissDisabled", isDisabled, self)
  }

  nonisolated public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View
  { Element("navigationBarBackButtonHidden", hidesBackButton, self) }
}

private enum PushedKey: EnvironmentKey { static var defaultValue: [Any] { [] } }

extension EnvironmentValues {
  var pushed: [Any] {
    get { self[PushedKey.self] }
    set { self[PushedKey.self] = newValue }
  }
}
