import Synchronization

/// A ``Slot``, or one element of a ``SlotStack``, without its type.
struct SlotCore {
  /// The identity of the child. Assigning to the slot makes a new stamp, and editing in place keeps it.
  var stamp: Stamp = .next()
  /// The value, which is copied on write. Nil if the slot is empty.
  var box: Box?

  /// What a slot that is being decoded takes as its box's note.
  @TaskLocal static var noteForDecoded: (any AnyObject & Sendable)?

  /// The value, after unsharing it from any copy of the slot.
  ///
  /// - Parameter empty: Makes the box for an empty slot.
  mutating func refForWriting(
    orFill empty: () -> Box = { preconditionFailure("The slot is empty.") }
  ) -> MutableValueRef {
    if box == nil { stamp = .next() }
    let isUnique = isKnownUniquelyReferenced(&box)
    let own = box.map { isUnique ? $0 : $0.copy() } ?? empty()
    box = own
    return own.mutableRef
  }
}

extension SlotCore: Equatable {
  /// Whether they are the same child with the very same storage.
  static func == (left: Self, right: Self) -> Bool {
    left.stamp == right.stamp && left.box === right.box
  }
}

/// A number that no other slot in the process was made with. Later stamps are greater.
///
/// It never shows in equality, coding or order, so runs repeat although stamps do not.
struct Stamp: Hashable, Comparable {
  /// Counting starts far from any pointer or ordinary number, so a stamp can be searched for in memory.
  private static let counter: Atomic<Int64> = Atomic(0x5EA1_0000_0000_0000)

  let number: Int64

  static func next() -> Stamp { Stamp(number: counter.add(1, ordering: .relaxed).newValue) }

  /// The newest stamp so far.
  static var latest: Stamp { Stamp(number: counter.load(ordering: .relaxed)) }

  static func < (left: Self, right: Self) -> Bool { left.number < right.number }
}
