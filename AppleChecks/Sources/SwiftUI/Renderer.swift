/// One evaluated view or modifier.
@_spi(Simulation) public struct Node {
  /// The name of the view or modifier, such as "Button" or "sheet".
  public let kind: String
  /// The text, binding or action that it was given.
  public let value: Any?
  public let children: [Node]
  let identity: [AnyHashable]

  /// The nodes of a kind, outermost first.
  public func all(_ kind: String) -> [Node] {
    (self.kind == kind ? [self] : []) + children.flatMap { $0.all(kind) }
  }

  public var texts: [String] { all("Text").compactMap { $0.value as? String } }
}

/// Evaluates a view on request. A view's identity is its place in the tree, and any `id` above it.
@_spi(Simulation) @MainActor public final class Renderer {
  static var current = Renderer(EmptyView())

  /// The tree as of the last `render()`.
  public private(set) var tree: Node = Node(kind: "", value: nil, children: [], identity: [])
  private let root: any View
  private var path: [AnyHashable] = []
  private var cells: [[AnyHashable]: StateCell] = [:]
  private var usedCells: [[AnyHashable]: StateCell] = [:]

  public init(_ root: some View) { self.root = root }

  /// Evaluates every body, and then calls `onDisappear`, `onDismiss` and `onAppear` where due.
  @discardableResult public func render() -> Node {
    let (old, outer) = (tree, Self.current)
    Self.current = self
    tree = evaluate(root)
    Self.current = outer
    (cells, usedCells) = (usedCells, [:])

    func presenting(in tree: Node) -> [Node] {
      tree.all("onDismiss").filter { !$0.children[1].children.isEmpty }
    }
    func call(_ nodes: [Node], unlessIn others: [Node]) {
      let known = Set(others.map(\.identity))
      for node in nodes where !known.contains(node.identity) { (node.value as? () -> Void)?() }
    }
    call(old.all("onDisappear"), unlessIn: tree.all("onDisappear"))
    call(presenting(in: old), unlessIn: presenting(in: tree))
    call(tree.all("onAppear"), unlessIn: old.all("onAppear"))
    return tree
  }

  func evaluate<Content: View>(_ view: Content) -> Node {
    if let primitive = view as? any Primitive { return primitive.node }
    path.append(ObjectIdentifier(Content.self))
    defer { path.removeLast() }
    for (index, property) in Mirror(reflecting: view).children.enumerated() {
      guard let link = (property.value as? any AnyState)?.link else { continue }
      link.cell = cells[path + [index]] ?? link.cell
      usedCells[path + [index]] = link.cell
    }
    return evaluate(view.body)
  }

  func node(_ kind: String, _ value: Any?, _ views: [any View]) -> Node {
    let identity = path
    let children = views.enumerated().map { index, view in
      path.append((kind == "id" ? value as? AnyHashable : nil) ?? AnyHashable(index))
      defer { path.removeLast() }
      return evaluate(view)
    }
    return Node(kind: kind, value: value, children: children, identity: identity)
  }
}
