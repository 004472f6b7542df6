/// What ``ChangeNotifier`` knows of one node.
struct NotificationStatus {
  /// Whether anyone has ever observed or read the node.
  var isObserved: Bool = false
  /// Whether that was more than which children it has. If not, a child's own writes do not matter.
  var observesState: Bool = false
  /// Whether the node was written since its observers were last called.
  var observersAreDue: Bool = false
  /// Whether the node was written since its Observation reads were last checked.
  var readsAreDue: Bool = false
}

/// Collects the nodes that a piece of work changed, and notifies their observers once state is closed.
///
/// Observers hear of every step. Observation hears once the queue is empty, or before an event or an
/// output is delivered. So a view is refreshed once for a thousand steps that one send causes.
@MainActor
final class ChangeNotifier {
  private struct Notice {
    let value: any Sendable
    let channel: ObserverToken.Channel
    let node: Node
  }

  /// What most steps have none of.
  private struct Extras {
    var notices: [Notice] = []
    var unmounted: [Node] = []
  }

  private struct Due {
    var observers: ShortList<Node> = ShortList()
    var reads: ShortList<Node> = ShortList()
    var flags: [(node: Node, flag: StatusFlag)] = []
    /// Unmounted nodes whose reads are dropped after one last check.
    var endingReads: [Node] = []
    var extras: Extras?
  }

  let readOrder: ReadOrder = ReadOrder()
  #if !DEBUG
    @exclusivity(unchecked)  // Saves 540 instructions for each action.
  #endif
  private var due: Due = Due()
  private var lastSerial: Int = 0

  /// The serial for a new observer.
  func nextSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  // MARK: Collecting

  @inline(__always)
  func stateDidChange(in node: Node) {
    if !node.notification.observersAreDue, !node.observers.entries.isEmpty {
      node.notification.observersAreDue = true
      due.observers.append(node)
    }
    if !node.notification.readsAreDue, node.reads.hasStateReads {
      node.notification.readsAreDue = true
      due.reads.append(node)
    }
  }

  func flagMayHaveChanged(_ flag: StatusFlag, of node: Node) {
    if node.reads.flags.index(forKey: flag) != nil { due.flags.append((node, flag)) }
  }

  func announce(_ value: any Sendable, as channel: ObserverToken.Channel, from node: Node) {
    guard !node.observers.entries.isEmpty else { return }
    due.extras = due.extras ?? Extras()
    due.extras?.notices.append(Notice(value: value, channel: channel, node: node))
  }

  func nodeDidUnmount(_ node: Node) {
    flagMayHaveChanged(.isMounted, of: node)
    if node.reads.hasStateReads { due.endingReads.append(node) }
    guard !node.observers.entries.isEmpty else { return }
    due.extras = due.extras ?? Extras()
    due.extras?.unmounted.append(node)
  }

  // MARK: Notifying

  @inline(__always)
  func publish(hasMoreWork: Bool) {
    let hasReads = !due.reads.isEmpty || !due.flags.isEmpty || !due.endingReads.isEmpty
    if hasReads, !hasMoreWork || due.extras?.notices.isEmpty == false { checkReads() }
    if !due.observers.isEmpty { notifyObservers() }
    if due.extras != nil { deliverExtras() }
  }

  /// Observers are called in the order in which they were added, across all features.
  private func notifyObservers() {
    if let node = due.observers.takeOnly() {
      node.notification.observersAreDue = false
      return node.notifyObservers()
    }
    let nodes = due.observers.takeAll()
    for node in nodes { node.notification.observersAreDue = false }
    let all = nodes.flatMap { node in node.observers.entries.map { (entry: $0, node: node) } }
    for (entry, node) in all.sorted(by: { $0.entry.serial < $1.entry.serial }) {
      if case .state(let handler) = entry.token?.handler { node.read(handler) }
    }
  }

  private func deliverExtras() {
    guard let extras = due.extras.take() else { return }
    for notice in extras.notices { notice.node.deliver(notice.value, as: notice.channel) }
    for node in extras.unmounted { node.removeAllObservers() }
  }

  /// Fires the reads whose values have changed. Computed properties go last: see ``ReadOrder``.
  private func checkReads() {
    var changed = ShortList<ObservedRead>()
    var computed: [(read: ComputedRead, node: Node)] = []
    if !due.flags.isEmpty {
      for (node, flag) in due.flags.takeAll() {
        node.takeChangedFlag(flag, into: &changed, readOrder)
      }
    }
    for node in due.reads.takeAll() {
      node.notification.readsAreDue = false
      node.takeChangedStoredReads(into: &changed, readOrder)
      if !node.reads.computed.isEmpty {
        for read in node.reads.computed.values { computed.append((read, node)) }
      }
    }
    if computed.count > 1 { computed.sort { $0.read.order < $1.read.order } }
    for (read, node) in computed { node.takeIfChanged(read, into: &changed, readOrder) }
    if !due.endingReads.isEmpty {
      for node in due.endingReads.takeAll() { node.removeAllReads(readOrder) }
    }
    ObservedRead.fire(changed)
  }
}
