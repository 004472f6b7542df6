/// A read-only pointer to a value whose type the holder knows from elsewhere.
///
/// The runtime reaches state through these, so that it is not generic and no recursive frame holds a
/// copy of a state. A reference is valid only inside the call that lends it, or while the ``Box``
/// that gave it is alive. It must be read as the type that it was made from.
@usableFromInline
package struct ValueRef {
  @usableFromInline package let pointer: UnsafeRawPointer

  @inlinable package init(_ pointer: UnsafeRawPointer) { self.pointer = pointer }

  @inlinable @inline(__always)
  subscript<Value>(as type: Value.Type) -> Value {
    unsafeAddress { pointer.assumingMemoryBound(to: Value.self) }
  }

  /// Lends a reference to `value`.
  @inlinable @inline(__always)
  static func to<Value>(_ value: borrowing Value, _ body: (ValueRef) -> Void) {
    withUnsafePointer(to: value) { body(ValueRef($0)) }
  }

  /// Passes the value to `body` where it lies. Unless it may be noncopyable, Swift copies it first.
  ///
  /// Nothing may write to the value meanwhile, which holds for state during a turn.
  @inline(never)
  func lend<Value: ~Copyable, Result>(to body: (borrowing Value) -> Result) -> Result {
    body(pointer.assumingMemoryBound(to: Value.self).pointee)
  }

  /// The stored part that lies `offset` bytes into the value.
  static func + (ref: Self, offset: Int) -> Self { Self(ref.pointer + offset) }
}

/// A ``ValueRef`` through which the value can be changed.
@usableFromInline
struct MutableValueRef {
  @usableFromInline let pointer: UnsafeMutableRawPointer

  @inlinable init(_ pointer: UnsafeMutableRawPointer) { self.pointer = pointer }

  var readOnly: ValueRef { ValueRef(pointer) }

  @inline(__always)
  subscript<Value>(as type: Value.Type) -> Value {
    unsafeAddress { UnsafePointer(pointer.assumingMemoryBound(to: Value.self)) }
    nonmutating unsafeMutableAddress { pointer.assumingMemoryBound(to: Value.self) }
  }

  /// Lends a reference to `value`.
  @inlinable @inline(__always)
  static func to<Value>(_ value: inout Value, _ body: (MutableValueRef) -> Void) {
    withUnsafeMutablePointer(to: &value) { body(MutableValueRef($0)) }
  }

  /// The stored part that lies `offset` bytes into the value.
  static func + (ref: Self, offset: Int) -> Self { Self(ref.pointer + offset) }

  /// Whether both point to the same place.
  static func === (left: Self, right: Self) -> Bool { left.pointer == right.pointer }
}

typealias Reader = (ValueRef) -> Void
typealias Writer = (MutableValueRef) -> Void
