import Foundation

/// Writes several files so that either all change or none does.
///
/// Every byte is written before any existing file is touched. What follows is only renaming, and
/// so is undoing it, which therefore needs no room on the disk.
struct Transaction {
  private let files = FileManager.default
  private var undo: [() throws -> Void] = []

  static func write(_ changes: [Plan.Change]) throws {
    // The work takes milliseconds, and being interrupted in it would leave half an edit.
    let signals = [SIGINT, SIGTERM, SIGHUP, SIGXFSZ].map { ($0, signal($0, SIG_IGN)) }
    defer { for (number, handler) in signals { signal(number, handler) } }
    var transaction = Transaction()
    var current = ""
    do {
      var staged: [(draft: URL, url: URL)] = []
      for change in changes {
        current = change.url.path
        if let old = change.old {
          let url = change.url.resolvingSymlinksInPath()
          staged.append((try transaction.stage(change.new, toReplace: old, at: url), url))
        } else {
          try transaction.create(change.new, at: change.url)
        }
      }
      let backups = try staged.map { draft, url in
        current = url.path
        let backup = draft.appendingPathExtension("old")
        try transaction.move(url, to: backup)
        try transaction.move(draft, to: url)
        return backup
      }
      for backup in backups { try? transaction.files.removeItem(at: backup) }
    } catch {
      let stuck = transaction.undo.reversed().count { (try? $0()) == nil }
      let outcome = stuck == 0 ? "Nothing changed." : "Undoing failed too: look for .weir-* files."
      throw Failure("cannot write \(current): \(error.sentence) \(outcome)")
    }
  }

  private mutating func create(_ bytes: [UInt8], at url: URL) throws {
    for folder in url.ancestors.dropFirst().prefix(while: { !$0.exists }).reversed() {
      try files.createDirectory(at: folder, withIntermediateDirectories: false)
      undo.append { [files] in try files.removeItem(at: folder) }
    }
    try Data().write(to: url, options: .withoutOverwriting)
    undo.append { [files] in try files.removeItem(at: url) }
    try Data(bytes).write(to: url)
  }

  private mutating func stage(_ bytes: [UInt8], toReplace old: [UInt8], at url: URL) throws -> URL {
    guard files.isWritableFile(atPath: url.path) else { throw Failure("It is read-only.") }
    guard try url.contents().elementsEqual(old) else { throw Failure("It has just been edited.") }
    let draft = url.deletingLastPathComponent().appending(path: ".weir-\(UUID())")
    try create(bytes, at: draft)
    let mode = try files.attributesOfItem(atPath: url.path).filter { $0.key == .posixPermissions }
    try files.setAttributes(mode, ofItemAtPath: draft.path)
    return draft
  }

  private mutating func move(_ source: URL, to destination: URL) throws {
    try files.moveItem(at: source, to: destination)
    undo.append { [files] in try files.moveItem(at: destination, to: source) }
  }
}
