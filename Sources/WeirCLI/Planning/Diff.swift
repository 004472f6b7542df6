import Weir

/// Unified diffs, as `git apply` and `patch` read them.
enum Diff {
  private static let context = 3

  static func unified(_ change: Plan.Change, path: String) -> String {
    let rows = rows(from: lines(of: change.old ?? []), to: lines(of: change.new))
    var hunks: [Range<Int>] = []
    for index in rows.indices where rows[index].mark != " " {
      let hunk = (index - context..<index + context + 1).clamped(to: rows.indices)
      let joins = hunks.last.map { $0.upperBound >= hunk.lowerBound } ?? false
      hunks.append((joins ? hunks.removeLast() : hunk).lowerBound..<hunk.upperBound)
    }
    let path = path.withVisibleControls
    var text = "--- \(change.old == nil ? "/dev/null" : "a/" + path)\n+++ b/\(path)\n"
    for hunk in hunks {
      let spans = ["+", "-"].map { (other: Character) in
        let count = rows[hunk].count { $0.mark != other }
        return "\(rows[..<hunk.lowerBound].count { $0.mark != other } + min(count, 1)),\(count)"
      }
      text += "@@ -\(spans[0]) +\(spans[1]) @@\n"
      for row in rows[hunk] { text += "\(row.mark)\(printable(row.line))" }
    }
    return text
  }

  private static func rows(
    from old: [ArraySlice<UInt8>], to new: [ArraySlice<UInt8>]
  ) -> [(mark: Character, line: ArraySlice<UInt8>)] {
    var (removed, inserted) = (Set<Int>(), Set<Int>())
    for step in new.difference(from: old) {
      switch step {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var rows: [(mark: Character, line: ArraySlice<UInt8>)] = []
    var (i, j) = (0, 0)
    while i < old.count || j < new.count {
      let mark: Character = removed.contains(i) ? "-" : inserted.contains(j) ? "+" : " "
      rows.append((mark, mark == "+" ? new[j] : old[i]))
      if mark != "+" { i += 1 }
      if mark != "-" { j += 1 }
    }
    return rows
  }

  /// Each line with its line feed.
  private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
      .map { bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)] }.filter { !$0.isEmpty }
  }

  /// Keeps tabs and the line's end, and spells out other control characters.
  private static func printable(_ line: ArraySlice<UInt8>) -> String {
    let end = line.last != 0x0A ? "" : line.dropLast().last == 0x0D ? "\r\n" : "\n"
    let text = line.dropLast(end.utf8.count).split(
      separator: 0x09, omittingEmptySubsequences: false
    )
    .map { String(decoding: $0, as: UTF8.self).withVisibleControls }.joined(separator: "\t")
    return text + (end.isEmpty ? "\n\\ No newline at end of file\n" : end)
  }
}
