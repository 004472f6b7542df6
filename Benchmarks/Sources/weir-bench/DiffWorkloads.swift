import WeirViewModels

extension Workload {
  /// 100,000 ids, with 1% each of inserts, deletes and moves.
  static var diffSparse: Workload {
    diff(name: "diff-sparse", target: 0.08, count: 100_000) { ids, dice in
      for inserted in 100_000..<101_000 {
        ids.remove(at: dice.roll(below: ids.count))
        ids.insert(inserted, at: dice.roll(below: ids.count + 1))
        let moved = ids.remove(at: dice.roll(below: ids.count))
        ids.insert(moved, at: dice.roll(below: ids.count + 1))
      }
    }
  }

  /// A full shuffle of 5,000 ids.
  static var diffShuffle: Workload {
    diff(name: "diff-shuffle", target: 0.001, count: 5_000) { ids, dice in
      for index in ids.indices { ids.swapAt(index, dice.roll(below: index + 1)) }
    }
  }

  /// The standard library finds the fewest removals and insertions, and a move is one of each. So
  /// the checksums agree only if Weir has found the fewest moves.
  private static func diff(
    name: String, target: Double, count: Int, edit: @escaping (inout [Int], inout Dice) -> Void
  ) -> Workload {
    func side(_ countEdits: @escaping ([Int], [Int]) -> Int) -> Side {
      Side(operations: 1) {
        let old = Array(0..<count)
        var (new, dice) = (Array(0..<count), Dice())
        edit(&new, &dice)
        return { [new] in countEdits(old, new) }
      }
    }
    return Workload(
      name: name, target: target,
      weir: side { old, new in
        let batch = ListBatch(from: old, to: new)
        return batch.deletedRows.count + batch.insertedRows.count + 2 * batch.movedRows.count
      },
      baseline: side { old, new in new.difference(from: old).count })
  }
}

/// A linear congruential generator, so that both sides and every run get the same lists.
private struct Dice {
  private var state: UInt64 = 1

  mutating func roll(below bound: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % bound
  }
}
