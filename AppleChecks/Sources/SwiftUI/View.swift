// A stand-in for the parts of SwiftUI that Weir and its examples use.
//
// Whatever is `public` has Apple's signature and isolation, and never changes to suit a caller.
// It draws nothing and keeps no view identity. A test can evaluate a view into `Node`s, to read
// its text and to use the bindings and actions that it handed over.

@_exported import Foundation
@_exported import Observation

#if canImport(UIKit)
  @_exported import UIKit
#endif

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

/// One evaluated view or modifier.
@_spi(Simulation) public struct Node {
  /// The name of the view or modifier, such as "Button" or "sheet".
  public let kind: String
  /// The text, binding or action that it was given.
  public let value: Any?
  public let children: [Node]

  init(_ kind: String, _ value: Any? = nil, _ children: [Node] = []) {
    (self.kind, self.value, self.children) = (kind, value, children)
  }

  /// Evaluates every body in the view, as it stands now.
  @MainActor public init<Content: View>(of view: Content) {
    self = (view as? any Primitive)?.node ?? Node(of: view.body)
  }

  /// The nodes of a kind, outermost first.
  public func all(_ kind: String) -> [Node] {
    (self.kind == kind ? [self] : []) + children.flatMap { $0.all(kind) }
  }

  public var texts: [String] { all("Text").compactMap { $0.value as? String } }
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
    evaluate = { Node(kind, value, children().map { Node(of: $0) }) }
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
  ) -> _ConditionalContent<TrueContent, FalseContent> { .init(view: first) }

  public static func buildEither<TrueContent: View, FalseContent: View>(
    second: FalseContent
  ) -> _ConditionalContent<TrueContent, FalseContent> { .init(view: second) }
}

public struct EmptyView { public init() {} }
public struct TupleView<T> { let views: [any View] }
public struct _ConditionalContent<TrueContent, FalseContent> { let view: any View }

public struct AnyView {
  let view: any View
  public init<V: View>(_ view: V) { self.view = view }
}

extension EmptyView: View { public var body: some View { Element("EmptyView") } }
extension TupleView: View { public var body: some View { Element("TupleView") { views } } }
extension AnyView: View { public var body: some View { Element("AnyView", nil, view) } }

extension _ConditionalContent: View where TrueContent: View, FalseContent: View {
  public var body: some View { Element("if", nil, view) }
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
