import Foundation

// Swift leaves padding bytes undefined, so equal values can have different bytes. Every caller treats
// a difference as "unknown", and a match as something to confirm.

/// True if two values are copies of each other, and so equal in every respect. False proves nothing.
func haveSameBytes<Value>(_ left: Value, _ right: Value) -> Bool {
  withUnsafePointer(to: left) { left in
    withUnsafePointer(to: right) { memcmp(left, $0, MemoryLayout<Value>.size) == 0 }
  }
}

/// The same, and slower, but it is seldom misled by padding: it compares copies in zeroed memory.
func haveSameBytesButForPadding<Value>(_ left: Value, _ right: Value) -> Bool {
  haveSameBytes(left, right)
    || withUnsafeTemporaryAllocation(of: Value.self, capacity: 2) { copies in
      guard let first = copies.baseAddress else { return false }
      memset(first, 0, 2 * MemoryLayout<Value>.stride)
      withUnsafePointer(to: left) { first.initialize(from: $0, count: 1) }
      withUnsafePointer(to: right) { (first + 1).initialize(from: $0, count: 1) }
      defer { first.deinitialize(count: 2) }
      return memcmp(first, first + 1, MemoryLayout<Value>.size) == 0
    }
}

/// The same, for values whose types are not known.
func areCopies(_ left: Any, _ right: Any) -> Bool {
  func compare<Left>(_ left: Left) -> Bool {
    func with<Right>(_ right: Right) -> Bool {
      Left.self == Right.self
        && haveSameBytesButForPadding(left, unsafeBitCast(right, to: Left.self))
    }
    return _openExistential(right, do: with)
  }
  return _openExistential(left, do: compare)
}

/// The first bytes of a value as a number, which for an enum imported from C is its raw value.
func leadingBytes<Value>(of value: Value) -> UInt64 {
  withUnsafeBytes(of: value) { $0.prefix(8).reversed().reduce(0) { $0 << 8 | UInt64($1) } }
}

extension ValueRef {
  /// Like `haveSameBytes`, for two values of `size` bytes, neither of which is copied.
  func hasSameBytes(as other: ValueRef, size: Int) -> Bool {
    memcmp(pointer, other.pointer, size) == 0
  }

  /// The same, for a value of this one's type.
  func hasSameBytes<Value>(as value: Value) -> Bool {
    withUnsafePointer(to: value) { memcmp(pointer, $0, MemoryLayout<Value>.size) == 0 }
  }

  /// A copy of the first `count` bytes, which must lie inside the value.
  func bytes(_ count: Int) -> [UInt8] {
    Array(UnsafeRawBufferPointer(start: pointer, count: count))
  }
}

extension MutableValueRef {
  /// Finds where a value of `size` bytes stores the number that `read` returns, if it does store it.
  ///
  /// Each word that matches is changed for a moment, to see whether `read` follows. The number must be
  /// one that cannot be mistaken for a pointer, and nothing else may be using the value.
  func offset(ofNumber read: () -> Int64, size: Int) -> Int? {
    let (wanted, width) = (read(), MemoryLayout<Int64>.size)
    return stride(from: 0, through: size - width, by: width).first { offset in
      guard pointer.loadUnaligned(fromByteOffset: offset, as: Int64.self) == wanted else {
        return false
      }
      pointer.storeBytes(of: wanted + 1, toByteOffset: offset, as: Int64.self)
      defer { pointer.storeBytes(of: wanted, toByteOffset: offset, as: Int64.self) }
      return read() == wanted + 1
    }
  }
}
