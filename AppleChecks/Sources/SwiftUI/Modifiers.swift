public protocol ShapeStyle: Sendable {}
public struct HierarchicalShapeStyle: ShapeStyle {}

public struct Color: Hashable, ShapeStyle {
  public static let clear = Color()
}

extension Color: View { public var body: some View { Element("Color") } }
extension ShapeStyle where Self == Color { public static var red: Color { Color() } }

extension ShapeStyle where Self == HierarchicalShapeStyle {
  public static var primary: HierarchicalShapeStyle { HierarchicalShapeStyle() }
  public static var secondary: HierarchicalShapeStyle { HierarchicalShapeStyle() }
}

public struct Font: Hashable, Sendable {
  public static let largeTitle = Font()
  public static let title = Font()
  public static let headline = Font()
  public static let footnote = Font()
}

public struct ToolbarItemPlacement {
  public static var automatic: Self { Self() }
  public static var navigation: Self { Self() }
  public static var primaryAction: Self { Self() }
  public static var cancellationAction: Self { Self() }
}

@MainActor @preconcurrency public protocol ToolbarContent {}

public struct ToolbarItem<ID, Content: View> {
  let content: Content
}

extension ToolbarItem where ID == Void {
  public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

extension ToolbarItem: ToolbarContent, Primitive {
  var node: Node { Renderer.current.evaluate(content) }
}

@resultBuilder public struct ToolbarContentBuilder {
  public static func buildBlock<Content: ToolbarContent>(_ content: Content) -> some ToolbarContent
  { content }
}

extension View {
  nonisolated public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    Element("onAppear", action, self)
  }

  nonisolated public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    Element("onDisappear", action, self)
  }

  nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View {
    Element("onOpenURL", action, self)
  }

  nonisolated public func id<ID: Hashable>(_ id: ID) -> some View { Element("id", id, self) }
  nonisolated public func font(_ font: Font?) -> some View { self }
  nonisolated public func foregroundStyle<S: ShapeStyle>(_ style: S) -> some View { self }
  nonisolated public func padding() -> some View { self }
  nonisolated public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

  nonisolated public func tag<V: Hashable>(_ tag: V, includeOptional: Bool = true) -> some View {
    Element("tag", tag, self)
  }

  nonisolated public func disabled(_ disabled: Bool) -> some View {
    Element("disabled", disabled, self)
  }

  nonisolated public func background<V: View>(
    alignment: Alignment = .center, @ViewBuilder content: () -> V
  ) -> some View { Element("background", nil, self, content()) }

  nonisolated public func tabItem<V: View>(@ViewBuilder _ label: () -> V) -> some View {
    Element("tabItem", nil, label(), self)
  }

  nonisolated public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View {
    Element("navigationTitle", titleKey.key, self)
  }

  @_disfavoredOverload
  nonisolated public func navigationTitle<S: StringProtocol>(_ title: S) -> some View {
    Element("navigationTitle", String(title), self)
  }

  nonisolated public func searchable(text: Binding<String>, prompt: LocalizedStringKey) -> some View
  { Element("searchable", text, self) }

  nonisolated public func toolbar<Content: ToolbarContent>(
    @ToolbarContentBuilder content: () -> Content
  ) -> some View { Element("toolbar", nil, self, Toolbar(content: content())) }
}

struct Toolbar {
  let content: Any
}

extension Toolbar: View, Primitive {
  var node: Node { (content as? any Primitive)?.node ?? Renderer.current.evaluate(EmptyView()) }
  var body: Never { fatalError("A toolbar has no body.") }
}
