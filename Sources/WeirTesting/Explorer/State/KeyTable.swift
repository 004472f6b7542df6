/// A table of fixed size with a slot for every key. Two keys may share one, which only blunts the
/// search.
///
/// It is used hundreds of times in a step, and an array in a class would be checked at each use.
final class KeyTable<Slot: BitwiseCopyable> {
  private let slots: UnsafeMutableBufferPointer<Slot>

  init(bits: Int, repeating slot: Slot) {
    slots = .allocate(capacity: 1 << bits)
    slots.initialize(repeating: slot)
  }

  deinit { slots.deallocate() }

  subscript(key: Key) -> Slot {
    get { slots[index(of: key)] }
    set { slots[index(of: key)] = newValue }
  }

  private func index(of key: Key) -> Int { Int(truncatingIfNeeded: key.bits) & (slots.count - 1) }
}
