import Observation

/// One shown instance of a feature, as a stage sees it.
@MainActor
public final class Screen: Identifiable, Observable {
  /// Names one instance. A screen that is closed and opened again has a new one.
  public struct ID: Hashable, Sendable, CustomStringConvertible {
    package let serial: Int

    /// A short text for logs, whose form may change.
    public var description: String { "#\(serial)" }
  }

  /// This instance's name.
  public nonisolated let id: ID
  /// How it appears.
  public let style: Presentation.Style
  /// Which of the feature's views to use, if its presentation named one.
  public let variant: String?
  /// The heights at which it can rest, if it is a sheet. With none, it has the full height.
  public let detents: [SheetDetent]
  /// Whether the navigation bar is hidden while it is the top of its stack or column.
  public let hidesBar: Bool
  /// Its column, if its stack is a split view.
  nonisolated let column: SplitColumn
  package let erased: AnyStore
  let isAnimated: Bool
  /// Set if its feature is a ``DialogScreen``.
  let dialogType: (any AnyDialogScreen.Type)?

  private lazy var registrar: ObservationRegistrar = ObservationRegistrar()
  private var isVetoed: Bool = false

  init(_ node: Node, in runtime: Runtime) {
    let presentation = node.screenPlacement?.presentation ?? .root
    id = ID(serial: node.serial)
    style = presentation.style
    variant = presentation.variant
    detents = presentation.detents
    hidesBar = node.hidesBar
    dialogType = node.feature.type as? any AnyDialogScreen.Type
    column = node.screenPlacement?.column ?? .sidebar
    isAnimated = presentation.isAnimated
    erased = AnyStore(node: node, runtime: runtime)
  }

  /// The feature's type, by which a stage finds its view.
  public var featureType: any Feature.Type { erased.featureType }

  /// The feature's type name, without generic arguments.
  public var name: String { erased.name }

  /// The feature's store, if the feature is a `type`.
  public func store<F: Feature>(of type: F.Type) -> Store<F>? { erased.typed(as: type) }

  /// False while state vetoes dismissing this screen, or one that would leave with it.
  ///
  /// It takes part in Observation. A stage should block the gesture and still report the attempt.
  public var allowsDismissal: Bool {
    registrar.access(self, keyPath: \.id)
    return !isVetoed
  }

  func setVetoed(_ isVetoed: Bool) {
    guard isVetoed != self.isVetoed else { return }
    self.isVetoed = isVetoed
    RefreshQueue.batch { registrar.withMutation(of: self, keyPath: \.id) {} }
  }
}

extension Screen: Hashable {
  /// Compares ids.
  public nonisolated static func == (left: Screen, right: Screen) -> Bool { left.id == right.id }

  /// Hashes the id.
  public nonisolated func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

extension Node {
  /// A screen that is drawn in another's place has that one's bar.
  fileprivate var hidesBar: Bool {
    guard let placement = screenPlacement else { return false }
    return placement.presentation.hidesBar || isEmbedded && placement.anchor?.hidesBar == true
  }
}
