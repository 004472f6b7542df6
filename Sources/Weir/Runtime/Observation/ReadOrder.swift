/// Keeps Weir from evaluating a computed property in a state that its reader guarded against.
///
/// A guard is read before the property that it protects, as in `if !store.cards.isEmpty { store.top }`.
/// So a computed read is evaluated only while every read that was armed before it is still armed and
/// unchanged. Otherwise it counts as changed by the next write to its feature, and its reader looks.
@MainActor
final class ReadOrder {
  private var last: Int = 0
  /// The armed computed reads that may still be evaluated, oldest first.
  private var trusted: [ComputedRead] = []
  /// The signal for the next read that some scope turns out to make.
  private var spare: ReadSignal?

  /// Makes a read that the current Observation scope has joined. Outside any scope, where nobody is
  /// waiting for a change, it makes nothing.
  @inline(__always)
  func readIfInScope<Read: ObservedRead>(_ make: (ReadSignal) -> Read) -> Read? {
    guard let signal = takeSignalIfInScope() else { return nil }
    return make(signal)
  }

  private func takeSignalIfInScope() -> ReadSignal? {
    var signal = spare.take() ?? .counting()
    signal.access()
    guard !signal.hasReaders() else { return signal }
    spare = signal
    return nil
  }

  @inline(__always)
  func arm(_ read: ObservedRead) {
    last += 1
    (read.order, read.isOutdated) = (last, false)
  }

  func arm(computed read: ComputedRead) {
    arm(read)
    trusted.append(read)
  }

  @inline(__always)
  func disarm(_ read: ObservedRead) {
    distrustReads(from: read.order)
    read.order = 0
  }

  @inline(__always)
  func hasChanged(_ read: ObservedRead, in state: ValueRef) -> Bool {
    read.hasChanged(in: state, order: self) || read.isOutdated
  }

  func trustsReads(after read: ObservedRead) -> Bool {
    trusted.last.map { $0.order > read.order } ?? false
  }

  @inline(__always)
  func distrustReads(from order: Int) {
    while let newest = trusted.last, newest.order >= order {
      newest.isOutdated = true
      trusted.removeLast()
    }
  }
}
