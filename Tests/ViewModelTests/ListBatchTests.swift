import Testing
import Weir
import WeirViewModels

/// A table view that knows only its rules: it applies a batch, or says which rule was broken.
struct ModelTable: Equatable {
  struct Part: Equatable {
    var id: String
    var header: String?
    var rows: [Film]
  }

  struct BrokenRule: Error { let rule: String }

  var parts: [Part]

  init(_ sections: [RowSection<Film>]) {
    parts = sections.map { Part(id: $0.id, header: $0.header, rows: Array($0.items)) }
  }

  /// Only what is inserted or updated is read from the data source.
  mutating func apply(_ batch: ListBatch, from source: ModelTable) throws {
    let order = try Self.arrange(
      Array(parts.indices).map(Optional.some), count: source.parts.count,
      leaving: batch.deletedSections + batch.movedSections.map(\.from),
      arriving: batch.insertedSections.map { ($0, nil) }
        + batch.movedSections.map { ($0.to, $0.from) })
    let leaving = batch.deletedRows + batch.movedRows.map(\.from)
    let arriving =
      batch.insertedRows.map { ($0, source.parts[$0.section].rows[$0.row]) }
      + batch.movedRows.map { ($0.to, parts[$0.from.section].rows[$0.from.row]) }
    guard !leaving.contains(where: { batch.deletedSections.contains($0.section) }),
      !arriving.contains(where: { batch.insertedSections.contains($0.0.section) })
    else { throw BrokenRule(rule: "a row of a deleted or inserted section is listed") }
    parts = try order.enumerated().map { section, old in
      guard let old else { return source.parts[section] }
      var part = parts[old]
      part.rows = try Self.arrange(
        part.rows, count: source.parts[section].rows.count,
        leaving: leaving.filter { $0.section == old }.map(\.row),
        arriving: arriving.filter { $0.0.section == section }.map { ($0.0.row, $0.1) })
      return part
    }
    for section in batch.updatedSections { parts[section].header = source.parts[section].header }
    for at in batch.updatedRows {
      let (was, now) = (parts[at.section].rows[at.row], source.parts[at.section].rows[at.row])
      guard was.id == now.id, was != now else { throw BrokenRule(rule: "a needless update") }
      parts[at.section].rows[at.row] = now
    }
  }

  private static func arrange<Item>(
    _ old: [Item], count: Int, leaving: [Int], arriving: [(Int, Item)]
  ) throws -> [Item] {
    guard Set(leaving).count == leaving.count, Set(arriving.map(\.0)).count == arriving.count,
      leaving.allSatisfy(old.indices.contains), old.count - leaving.count + arriving.count == count
    else { throw BrokenRule(rule: "a place is named twice, or the counts do not add up") }
    var new = old
    for place in leaving.sorted(by: >) { new.remove(at: place) }
    for (place, item) in arriving.sorted(by: { $0.0 < $1.0 }) { new.insert(item, at: place) }
    return new
  }
}

@Test func tenThousandRandomBatchesEachReachTheirTarget() throws {
  var random = SeededGenerator(seed: 4)
  func roll(_ bound: Int) -> Int { Int(random.next() % UInt64(bound)) }
  func fresh() -> [RowSection<Film>] {
    let names = ["a", "b", "c", "d"].shuffled(using: &random).prefix(roll(5))
    var rows = [[Film]](repeating: [], count: names.count)
    for id in Array(0..<9).shuffled(using: &random) where !names.isEmpty && roll(4) > 0 {
      rows[roll(names.count)].append(Film(id: id, title: roll(4) == 0 ? "new" : ""))
    }
    return zip(names, rows).map { RowSection(id: $0, header: roll(4) == 0 ? "H" : nil, items: $1) }
  }
  var old = fresh()
  var table = ModelTable(old)
  for round in 0..<10_000 {
    // One in four is an edit of the last version, so that the two share structure.
    var new = roll(4) == 0 ? old : fresh()
    if let section = new.indices.randomElement(using: &random), !new[section].items.isEmpty {
      let count = new[section].items.count
      new[section].items[roll(count)].title = roll(2) == 0 ? "new" : ""
      if roll(2) == 0 { new[section].items.move(fromOffsets: [roll(count)], toOffset: roll(count)) }
    }
    let target = ModelTable(new)
    try table.apply(ListBatch(from: old, to: new), from: target)
    if table != target { Issue.record("Round \(round) gave \(table), not \(target).") }
    old = new
  }
}

@Test(arguments: 0...6) func movesAreAsFewAsABruteForceSearchFinds(count: Int) {
  // Breadth-first over every order, one move at a time.
  let start = Array(0..<count)
  var fewest = [start: 0]
  var queue = [start][...]
  while let order = queue.popFirst() {
    for from in order.indices {
      for to in order.indices {
        var next = order
        next.insert(next.remove(at: from), at: to)
        guard fewest[next] == nil else { continue }
        fewest[next] = fewest[order].map { $0 + 1 }
        queue.append(next)
      }
    }
  }
  func sections(_ ids: [Int]) -> [RowSection<Film>] {
    ids.map { RowSection(id: "\($0)", items: [Film(id: $0)]) }
  }
  for (order, moves) in fewest {
    #expect(ListBatch(from: start + [-1], to: [-2] + order).movedRows.count == moves)
    let batch = ListBatch(from: sections(start), to: sections(order))
    #expect(batch.movedSections.count == moves && batch.movedRows.isEmpty)
  }
}

@Test func repeatedIDsAreReportedAndTheBatchStillAddsUp() {
  let messages = reports {
    let batch = ListBatch(from: [1, 2, 1], to: [2, 1, 2, 3, 3])
    #expect(batch.deletedRows.map(\.row) == [2] && batch.insertedRows.map(\.row) == [2, 3, 4])
  }
  #expect(
    messages == ["A list holds id 1 twice; only the first was matched. Give each its own id."])
}

@Test func oneWrittenRowCostsOneComparison() {
  final class Tally { var comparisons = 0 }
  struct Counted: Identifiable, Equatable {
    let id: Int
    var value = 0
    let tally: Tally

    static func == (left: Self, right: Self) -> Bool {
      left.tally.comparisons += 1
      return left.value == right.value
    }
  }
  let tally = Tally()
  let old = RowSection(items: (0..<10_000).map { Counted(id: $0, tally: tally) })
  var new = old
  new.items[id: 7_000]?.value = 1
  #expect(ListBatch(from: [old], to: [new]).updatedRows == [RowPosition(row: 7_000)])
  #expect(tally.comparisons == 1)
}
