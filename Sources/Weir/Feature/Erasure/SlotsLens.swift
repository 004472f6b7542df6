/// Reads and writes a slot or a stack as a list of filled slots.
///
/// Writing in place is quick and copies nothing, but it would skip a setter or a `didSet` on the way
/// to the slot. A stack's key path says whether there is one. A slot's cannot, since `\.$card` is
/// always computed. So the first real write goes through the key path, with a ``SlotWriteProbe``.
final class SlotsLens {
  let isStack: Bool
  /// The bytes of the parent's state that hold the slots, if they are known.
  private(set) var footprint: Range<Int>?
  /// Where the slots can be read and written, once that is known to skip none of the app's code.
  private(set) var offset: Int?
  /// Whether the next write through the key path is to find out if `offset` can be used.
  private var needsProbe: Bool = false

  private let wholeSize: Int
  private let getAll: (ValueRef) -> [SlotCore]
  /// The stamp of a lone slot, filled or not.
  private let getStamp: ((ValueRef) -> Stamp)?
  private let setAll: (MutableValueRef, [SlotCore]) -> Void

  init<Whole, Value>(_ keyPath: WritableKeyPath<Whole, Slot<Value>>) {
    isStack = false
    wholeSize = MemoryLayout<Whole>.size
    getAll = { whole in
      let slot = Self.slot(at: keyPath, in: whole)
      return slot.box == nil ? [] : [slot]
    }
    getStamp = { Self.slot(at: keyPath, in: $0).stamp }
    setAll = { $0[as: Whole.self][keyPath: keyPath] = Slot(core: $1.first ?? SlotCore(box: nil)) }
    offset = MemoryLayout<Whole>.offset(of: keyPath)
    footprint = offset.map { $0..<$0 + MemoryLayout<SlotCore>.size }
  }

  init<Whole, Value>(_ keyPath: WritableKeyPath<Whole, SlotStack<Value>>) {
    isStack = true
    wholeSize = MemoryLayout<Whole>.size
    getAll = { $0.lend { (whole: Whole) in whole[keyPath: keyPath].slots } }
    getStamp = nil
    setAll = { whole, slots in
      var stack = SlotStack<Value>()
      stack.slots = slots
      whole[as: Whole.self][keyPath: keyPath] = stack
    }
    offset = MemoryLayout<Whole>.offset(of: keyPath)
    footprint = offset.map { $0..<$0 + MemoryLayout<[SlotCore]>.size }
  }

  // MARK: Through the key path

  private static func slot<Whole, Value>(
    at keyPath: WritableKeyPath<Whole, Slot<Value>>, in whole: ValueRef
  ) -> SlotCore {
    whole.lend { (whole: Whole) in whole[keyPath: keyPath].core }
  }

  func get(_ whole: ValueRef) -> [SlotCore] { getAll(whole) }

  /// Assigns the slots as the app would, so that its setters and observers run once.
  func set(_ whole: MutableValueRef, to slots: [SlotCore]) {
    guard needsProbe, let footprint else { return setAll(whole, slots) }
    needsProbe = false
    func otherBytes() -> [UInt8] {
      var bytes = whole.readOnly.bytes(wholeSize)
      bytes.removeSubrange(footprint)
      return bytes
    }
    let (probe, before) = (SlotWriteProbe(), otherBytes())
    SlotWriteProbe.ofThread.withValue(probe) { setAll(whole, slots) }
    if probe.sawOnlyWrite(to: whole + footprint.lowerBound), otherBytes() == before {
      offset = footprint.lowerBound
    }
  }

  // MARK: In memory

  /// Learns where a slot is stored, from a copy of the parent's state that nothing else uses.
  func findFootprint(in scratch: MutableValueRef) {
    guard offset == nil, let found = locate(in: scratch) else { return }
    footprint = found..<found + MemoryLayout<SlotCore>.size
    needsProbe = true
  }

  /// Where the slots are stored in this value, whatever code the key path runs to reach them.
  func locate(in whole: MutableValueRef) -> Int? {
    guard offset == nil, let getStamp else { return offset }
    // The stamp is the first thing in a `SlotCore`.
    return whole.offset(ofNumber: { getStamp(whole.readOnly).number }, size: wholeSize)
  }

  /// Whether `slots`, which came from the key path, are what is stored at `offset`.
  func stores(_ slots: [SlotCore], at offset: Int, in whole: ValueRef) -> Bool {
    isStack || slots.first.map { (whole + offset)[as: Stamp.self] == $0.stamp } ?? true
  }

  /// Makes every later write go through the key path.
  func stopWritingInPlace() { (offset, needsProbe) = (nil, false) }

  /// The slot at `index` of the slots that are stored at `storage`.
  @inline(__always)
  func slot(_ index: Int, at storage: ValueRef) -> SlotCore {
    isStack ? storage[as: [SlotCore].self][index] : storage[as: SlotCore.self]
  }

  /// Edits the slot at `index` of the slots that are stored at `storage`.
  @inline(__always)
  func withSlot<Result>(
    _ index: Int, at storage: MutableValueRef, _ body: (inout SlotCore) -> Result
  ) -> Result {
    isStack ? body(&storage[as: [SlotCore].self][index]) : body(&storage[as: SlotCore.self])
  }
}

/// Notes where `$slot` is assigned during one write through a key path.
///
/// A key path hands a computed or an observed property a temporary copy. So a write that lands
/// straight in the parent's state has passed through stored properties alone.
final class SlotWriteProbe {
  static let ofThread: ThreadLocal<SlotWriteProbe> = ThreadLocal()

  /// These are only compared, and never followed.
  private var places: [MutableValueRef] = []

  func noteWrite(to slot: inout SlotCore) { MutableValueRef.to(&slot) { places.append($0) } }

  func sawOnlyWrite(to place: MutableValueRef) -> Bool { places.count == 1 && places[0] === place }
}
