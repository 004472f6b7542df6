import Weir

/// Sections in which no section's or row's id repeats, and a way to find a row among them.
struct SectionIndex<Item: Identifiable> {
  private(set) var sections: [RowSection<Item>] = []
  /// Left empty for a single section, which needs no looking up.
  private var sectionOfRow: [Item.ID: Int] = [:]

  func section(of id: Item.ID) -> Int? { sections.count == 1 ? 0 : sectionOfRow[id] }

  subscript(id id: Item.ID) -> Item? { section(of: id).flatMap { sections[$0].items[id: id] } }

  /// Takes a new version, and returns whether it has the same order as the last.
  mutating func update(to new: [RowSection<Item>], at site: CallSite) -> Bool {
    let hasSameOrder = new.hasSameOrder(as: sections)
    sections = new
    guard !hasSameOrder else { return true }
    sectionOfRow = [:]
    guard new.count > 1 else { return false }
    joinRepeatedSections(at: site)
    dropRepeatedRows(at: site)
    return false
  }

  private mutating func joinRepeatedSections(at site: CallSite) {
    var joined: [RowSection<Item>] = []
    var places: [String: Int] = [:]
    var repeated: String?
    for section in sections {
      if let place = places[section.id] {
        joined[place].items.append(contentsOf: section.items, fileID: site.fileID, line: site.line)
        repeated = repeated ?? section.id
      } else {
        places[section.id] = joined.count
        joined.append(section)
      }
    }
    sections = joined
    guard let repeated else { return }
    site.raise(
      "RowsPort holds section '\(repeated)' twice; its rows were joined under the first. "
        + "Give each section its own id.")
  }

  private mutating func dropRepeatedRows(at site: CallSite) {
    var repeated: Item.ID?
    sectionOfRow.reserveCapacity(sections.reduce(0) { $0 + $1.items.count })
    for section in sections.indices {
      for id in sections[section].items.ids {
        guard let first = sectionOfRow.updateValue(section, forKey: id) else { continue }
        sectionOfRow[id] = first
        sections[section].items.remove(id: id)
        repeated = repeated ?? id
      }
    }
    guard let repeated else { return }
    site.raise(
      "RowsPort holds id \(repeated) in two sections; the first was kept. "
        + "Give each row its own id.")
  }
}
