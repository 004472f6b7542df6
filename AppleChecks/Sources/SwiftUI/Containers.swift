public enum HorizontalAlignment: Sendable { case leading, center, trailing }
public enum VerticalAlignment: Sendable { case top, center, bottom }
public enum Alignment: Sendable { case center }

public struct VStack<Content: View> {
  let content: Content

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) { self.content = content() }
}

public struct HStack<Content: View> {
  let content: Content

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) { self.content = content() }
}

public struct ZStack<Content: View> {
  let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.content = content()
  }
}

public struct Form<Content: View> {
  let content: Content
  public init(@ViewBuilder content: () -> Content) { self.content = content() }
}

@MainActor @preconcurrency public struct List<SelectionValue: Hashable, Content: View>: View {
  let content: Content
  public var body: some View { Element("List", nil, content) }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Never {
    self.content = content()
  }
}

public struct Section<Parent, Content, Footer> {
  let views: [any View]
}

extension Section where Parent: View, Content: View, Footer: View {
  public init(
    @ViewBuilder content: () -> Content, @ViewBuilder header: () -> Parent,
    @ViewBuilder footer: () -> Footer
  ) { views = [header(), content(), footer()] }
}

extension Section where Parent == EmptyView, Content: View, Footer == EmptyView {
  public init(@ViewBuilder content: () -> Content) { views = [content()] }
}

public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
}

extension ForEach where Content: View {
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) { self.init(data: data, content: content) }
}

extension ForEach where ID == Data.Element.ID, Content: View, Data.Element: Identifiable {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content)
  }
}

public protocol DynamicViewContent<Data>: View {
  associatedtype Data: Collection
  var data: Data { get }
}

extension DynamicViewContent {
  nonisolated public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent
  { Editable(content: self, element: Element("onDelete", action, self)) }

  nonisolated public func onMove(perform action: ((IndexSet, Int) -> Void)?)
    -> some DynamicViewContent
  { Editable(content: self, element: Element("onMove", action, self)) }
}

struct Editable<Content: DynamicViewContent> {
  let content: Content
  let element: Element
}

extension Editable: DynamicViewContent {
  var data: Content.Data { content.data }
  var body: some View { element }
}

@MainActor @preconcurrency public struct NavigationStack<Data, Root: View>: View {
  let path: Binding<Data>?
  let root: Root

  public var body: some View {
    let pushed = (path?.wrappedValue as? any Collection).map { $0.map { $0 as Any } } ?? []
    return Element("NavigationStack", path, root.environment(\.pushed, pushed))
  }

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
    (path, self.root) = (nil, root())
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where
    Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection,
    Data.Element: Hashable
  { (self.path, self.root) = (path, root()) }
}

public struct NavigationPath {}

public struct TabView<SelectionValue: Hashable, Content: View> {
  let selection: Binding<SelectionValue>?
  let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    (self.selection, self.content) = (selection, content())
  }
}

extension VStack: View { public var body: some View { Element("VStack", nil, content) } }
extension HStack: View { public var body: some View { Element("HStack", nil, content) } }
extension ZStack: View { public var body: some View { Element("ZStack", nil, content) } }
extension Form: View { public var body: some View { Element("Form", nil, content) } }
extension TabView: View { public var body: some View { Element("TabView", selection, content) } }
extension ForEach: DynamicViewContent where Content: View {}

extension ForEach: View where Content: View {
  public var body: some View { Element("ForEach") { data.map(content) } }
}

extension Section: View where Parent: View, Content: View, Footer: View {
  public var body: some View { Element("Section") { views } }
}

public struct Spacer { public init(minLength: CGFloat? = nil) {} }
extension Spacer: View { public var body: some View { Element("Spacer") } }
