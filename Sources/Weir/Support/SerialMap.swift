/// Values by serial, in ascending order.
///
/// For the few screens of an app it is much quicker to build and to search than a dictionary. Adding
/// a serial below the highest is O(n).
@usableFromInline
package struct SerialMap<Value> {
  @usableFromInline package var entries: [(serial: Int, value: Value)] = []

  @inlinable package init(capacity: Int = 0) {
    if capacity > 0 { entries.reserveCapacity(capacity) }
  }

  @inlinable package subscript(serial: Int) -> Value? {
    let index = position(of: serial)
    return index < entries.count && entries[index].serial == serial ? entries[index].value : nil
  }

  @inlinable package mutating func set(_ value: Value, for serial: Int) {
    let index = position(of: serial)
    if index == entries.count {
      entries.append((serial, value))
    } else if entries[index].serial == serial {
      entries[index].value = value
    } else {
      entries.insert((serial, value), at: index)
    }
  }

  /// Where a serial is, or belongs.
  @inlinable func position(of serial: Int) -> Int {
    var (low, high) = (0, entries.count)
    while low < high {
      let middle = (low + high) / 2
      if entries[middle].serial < serial { low = middle + 1 } else { high = middle }
    }
    return low
  }
}
