// A stand-in for the parts of SwiftUI that Weir and its examples use.
//
// Whatever is `public` has Apple's signature and isolation, and never changes to suit a caller.
// It draws nothing. A test can evaluate a view with a `Renderer`, to read its text and to use the
// bindings and actions that it handed over.

@_exported import Foundation
@_exported import Observation

#if canImport(UIKit)
  @_exported import UIKit
#endif

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

protocol Primitive {
  @MainActor var node: Node { get }
}

extension Never: View {
  public var body: Never { fatalError("Never has no body.") }
}

/// The body of every built-in view, and the result of every modifier.
struct Element: Primitive {
  let evaluate: @MainActor () -> Node
  var node: Node { evaluate() }

  init(_ kind: String, _ value: Any? = nil, _ children: any View...) {
    self.init(kind, value) { children }
  }

  init(_ kind: String, _ value: Any? = nil, children: @escaping () -> [any View]) {
    // Views are made and evaluated on the main actor, whatever their declarations allow.
    nonisolated(unsafe) let (value, children) = (value, children)
    evaluate = { Renderer.current.node(kind, value, children()) }
  }
}

extension Element: View {
  var body: Never { fatalError("An element has no body.") }
}

@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildBlock<each Content: View>(
    _ content: repeat each Content
  ) -> TupleView<(repeat each Content)> {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView(views: views)
  }

  public static func buildEither<TrueContent: View, FalseContent: View>(
    first: TrueContent
  ) -> _ConditionalContent<TrueContent, FalseContent> { .init(view: first, isFirst: true) }

  public static func buildEither<TrueContent: View, FalseContent: View>(
    second: FalseContent
  ) -> _ConditionalContent<TrueContent, FalseContent> { .init(view: second) }
}

public struct EmptyView { public init() {} }
public struct TupleView<T> { let views: [any View] }
public struct _ConditionalContent<TrueContent, FalseContent> {
  let view: any View
  var isFirst = false
}

public struct AnyView {
  let view: any View
  public init<V: View>(_ view: V) { self.view = view }
}

extension EmptyView: View { public var body: some View { Element("EmptyView") } }
extension TupleView: View { public var body: some View { Element("TupleView") { views } } }
extension AnyView: View { public var body: some View { Element("AnyView", nil, view) } }

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
  public var body: some View { Element("id", isFirst, view) }
}

extension Optional: View where Wrapped: View {
  public var body: some View { Element("if") { map { [$0] } ?? [] } }
}

#if canImport(UIKit)
  @MainActor @preconcurrency open class UIHostingController<Content: View>: UIViewController {
    public var rootView: Content

    public init(rootView: Content) {
      self.rootView = rootView
      super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder aDecoder: NSCoder) { nil }
  }
#endif
