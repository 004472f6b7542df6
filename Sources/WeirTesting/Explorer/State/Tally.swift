/// Counts keys. Its copies share their counts.
struct Tally {
  private let counts: KeyTable<UInt16>

  init(bits: Int) { counts = KeyTable(bits: bits, repeating: 0) }

  subscript(key: Key) -> Int { Int(counts[key]) }

  /// 1 for a key that was never counted, and less each time that it is.
  func novelty(of key: Key) -> Double { 1 / Double(1 + self[key]) }

  /// Counts a key, and returns its new count.
  @discardableResult
  func add(_ key: Key) -> Int {
    if counts[key] < .max { counts[key] += 1 }
    return self[key]
  }

  func add(each keys: [Key], with other: Key) { for key in keys { add(key.with(other)) } }

  /// How many of the keys have never been counted with the other.
  func countNew(_ keys: [Key], with other: Key) -> Int { keys.count { self[$0.with(other)] == 0 } }
}
