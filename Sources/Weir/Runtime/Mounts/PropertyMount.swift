/// A child in a property of its parent's state, which lives as long as the parent.
final class PropertyMount: ChildMount {
  private let lens: Lens
  /// The child, once it is mounted.
  private var mounted: [Node] = []
  /// What the getter last gave, if the property is computed, observed or wrapped.
  private var copy: Box?

  init(_ declaration: ChildDeclaration, lens: Lens, owner: Node, tree: Tree) {
    self.lens = lens
    super.init(declaration, owner: owner, tree: tree)
  }

  override var nodes: [Node] { mounted }
  override var fixedOffset: Int? { lens.footprint?.lowerBound }

  override func takeSnapshot(of ownerState: ValueRef) {
    guard let child = mounted.first, !child.mounts.isEmpty || child.feature.hasStop else { return }
    read(child, in: ownerState) { tree.takeSnapshot(of: child, $0) }
  }

  override func reconcile() {
    guard lens.footprint == nil else { return reconcileChild() }
    // The old copy is freed last, since that can run a `deinit` that reads the store.
    let (old, feature) = (copy, declaration.cases[0].feature)
    defer { withExtendedLifetime(old) {} }
    owner.read { lens.read($0) { copy = feature.copy($0) } }
    reconcileChild()
  }

  private func reconcileChild() {
    if let child = mounted.first { return tree.reconcile(child) }
    guard let child = tree.makeChild(declaration.cases[0], in: self) else { return }
    mounted = [child]
    tree.mount(child)
  }

  override func read(_ child: Node, in ownerState: ValueRef, _ body: Reader) {
    if let copy { copy.read(body) } else { lens.read(ownerState, body) }
  }

  override func write(_ child: Node, in ownerState: MutableValueRef, _ body: Writer) {
    lens.write(ownerState, body)
  }
}
