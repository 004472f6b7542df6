/// Tells the features with ``Rule/onScreenChange(_:)`` which screens have come and gone.
@MainActor
final class ScreenChangeNotifier {
  typealias Visible = (serial: Int, name: String)

  /// In the order of their mounting. One that has unmounted is removed at the next change.
  private var listeners: [Node] = []
  private var visible: [Visible] = []

  func add(_ listener: Node) {
    listeners.removeAll { !$0.isMounted }
    listeners.append(listener)
  }

  func screensDidSettle(on now: [Visible], in runtime: Runtime) {
    let before = exchange(&visible, with: now)
    guard !listeners.isEmpty else { return }
    listeners.removeAll { !$0.isMounted }
    func changes(_ screens: [Visible], notIn others: [Visible], isVisible: Bool) -> [ScreenChange] {
      screens.filter { screen in !others.contains { $0.serial == screen.serial } }
        .map { ScreenChange(name: $0.name, isVisible: isVisible) }
    }
    let all =
      changes(before, notIn: now, isVisible: false) + changes(now, notIn: before, isVisible: true)
    for change in all {
      for node in listeners {
        for action in node.rules.screenChanges.compactMap({ $0(change) }) {
          runtime.enqueue(.action(action), to: node, from: .stage)
        }
      }
    }
  }
}
