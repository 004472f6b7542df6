/// A view's action that opened a screen, kept while that screen arrives to catch a double tap.
@MainActor
final class Tap {
  private let node: ObjectIdentifier
  private let action: any Sendable

  init(_ action: any Sendable, on node: Node) {
    self.action = action
    self.node = ObjectIdentifier(node)
  }

  func isRepeated(by other: any Sendable, on node: Node) -> Bool {
    guard self.node == ObjectIdentifier(node) else { return false }
    func equals<Action: Equatable>(_ earlier: Action) -> Bool { earlier == other as? Action }
    if let earlier = action as? any Equatable { return equals(earlier) }
    return describeValue(action) == describeValue(other)
  }
}
