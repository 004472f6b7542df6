/// A hash that is the same in every process, so that a seed repeats its exploration.
struct Key: Hashable {
  private(set) var bits: UInt64 = 0xCBF2_9CE4_8422_2325

  init() {}

  /// FNV-1a over the first 64 bytes, and the length.
  init(_ text: String) {
    var count = 0
    for byte in text.utf8 {
      bits = (bits ^ UInt64(byte)) &* 0x100_0000_01B3
      count += 1
      if count == 64 { break }
    }
    self = with(text.utf8.count)
  }

  func with(_ other: Key) -> Key { mixed(other.bits) }
  func with(_ text: String) -> Key { with(Key(text)) }
  func with(_ number: Int) -> Key { mixed(UInt64(truncatingIfNeeded: number)) }

  /// A number from 0 up to, but not including, 1.
  var fraction: Double { Double(bits >> 11) / Double(1 << 53) }

  private func mixed(_ other: UInt64) -> Key {
    var key = self
    key.bits = (bits &* 0x9E37_79B9_7F4A_7C15 &+ other &+ 1) &* 0xBF58_476D_1CE4_E5B9
    key.bits ^= key.bits >> 29
    return key
  }
}

/// Counts keys in a table of fixed size. Two keys may share a count, which only blunts the search.
final class Tally {
  private var counts: [UInt16]

  init(bits: Int) { counts = Array(repeating: 0, count: 1 << bits) }

  subscript(key: Key) -> Int { Int(counts[index(of: key)]) }

  /// 1 for a key that was never counted, and less each time that it is.
  func novelty(of key: Key) -> Double { 1 / Double(1 + self[key]) }

  /// Counts a key, and returns its new count.
  @discardableResult
  func add(_ key: Key) -> Int {
    let index = index(of: key)
    if counts[index] < .max { counts[index] += 1 }
    return Int(counts[index])
  }

  func add(each keys: [Key], with other: Key) { for key in keys { add(key.with(other)) } }

  /// How many of the keys have never been counted with the other.
  func countNew(_ keys: [Key], with other: Key) -> Int { keys.count { self[$0.with(other)] == 0 } }

  private func index(of key: Key) -> Int { Int(truncatingIfNeeded: key.bits) & (counts.count - 1) }
}
