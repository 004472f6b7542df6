/// A value of any type at a fixed place on the heap.
class Box: @unchecked Sendable {
  // Sendable is safe: a slot writes only to a box that it alone holds, and the runtime touches
  // its own boxes on the main actor only.

  /// The box holds an Optional, whose payload lies at its own address. So this refers to both.
  let mutableRef: MutableValueRef
  /// True while the runtime is changing the state in this box, which nothing may read meanwhile.
  final var isOpenForWriting: Bool = false
  /// What was saved beside the value, if this box was decoded. A copy does not have it.
  final var note: AnyObject?

  fileprivate init(_ pointer: UnsafeMutableRawPointer) { mutableRef = MutableValueRef(pointer) }

  final var ref: ValueRef { mutableRef.readOnly }

  func copy() -> Box { self }

  /// Lends the value, and keeps the box alive meanwhile.
  @inline(__always)
  final func read<Result>(_ body: (ValueRef) -> Result) -> Result {
    withExtendedLifetime(self) { body(ref) }
  }

  /// A copy of the value, which the caller knows to be of `type`.
  final func value<Value>(as type: Value.Type = Value.self) -> Value { read { $0[as: type] } }
}

/// The box for one type, Sendable for the same reason.
final class BoxOf<Value>: Box, @unchecked Sendable {
  private var storage: UnsafeMutablePointer<Value?> {
    mutableRef.pointer.assumingMemoryBound(to: Value?.self)
  }

  init(_ value: consuming Value?) {
    let storage = UnsafeMutablePointer<Value?>.allocate(capacity: 1)
    storage.initialize(to: value)
    super.init(storage)
  }

  deinit { storage.deinitialize(count: 1).deallocate() }

  override func copy() -> Box { BoxOf(storage.pointee) }
}

/// Recovers a value that Weir itself erased from `Value`, so the cast cannot fail.
@inline(__always)
func unerase<Value>(_ value: Any, as type: Value.Type = Value.self) -> Value {
  value as! Value
}
