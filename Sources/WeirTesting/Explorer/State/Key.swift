/// A hash that is the same in every process, so that a seed repeats its exploration.
struct Key: Hashable {
  private(set) var bits: UInt64 = 0xCBF2_9CE4_8422_2325

  init() {}

  /// FNV-1a over the first 64 bytes, and the length.
  init(_ text: String) {
    var text = text
    self = text.withUTF8 { bytes in
      var key = Key()
      for byte in bytes.prefix(64) { key.bits = (key.bits ^ UInt64(byte)) &* 0x100_0000_01B3 }
      return key.with(bytes.count)
    }
  }

  /// Spares a set or a dictionary from hashing a hash.
  func _rawHashValue(seed: Int) -> Int { Int(truncatingIfNeeded: with(seed).bits) }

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
