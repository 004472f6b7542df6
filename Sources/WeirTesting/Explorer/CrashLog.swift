import Foundation

/// A file that always holds the session under way as a driver test, for when app code traps.
@MainActor
final class CrashLog: SessionLog {
  let url: URL
  private let app: TypeName
  private let isAsync: Bool
  private let heading: String
  private let file: FileHandle
  /// Where the test's closing braces start.
  private var end: UInt64 = 0

  /// It is nil if the file cannot be made, which is no reason not to explore.
  init?(app: TypeName, seed: UInt64, isAsync: Bool) {
    let name = app.code.filter { $0.isLetter || $0.isNumber }
    let pid = ProcessInfo.processInfo.processIdentifier
    url = FileManager.default.temporaryDirectory.appending(path: "\(name)-\(seed)-\(pid).swift")
    guard (try? Data().write(to: url, options: .withoutOverwriting)) != nil,
      let file = try? FileHandle(forWritingTo: url)
    else { return nil }
    self.app = app
    self.file = file
    self.isAsync = isAsync
    heading = "// The last session of \(app.code).explore(seed: \(seed)).\n"
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  func begin(_ script: Script) {
    try? file.truncate(atOffset: 0)
    end = 0
    append(heading + script.opening(for: app, isAsync: isAsync))
  }

  func skips(_ move: Move) -> Bool { false }

  func add(_ move: Move, _ record: MoveRecord, in session: AppSession) {
    append(record.lines(settling: isAsync))
  }

  func end(_ session: AppSession) {}

  private func append(_ text: String) {
    var tail = text + Script.closing + "\n"
    _ = tail.withUTF8 { pwrite(file.fileDescriptor, $0.baseAddress, $0.count, off_t(end)) }
    end += UInt64(text.utf8.count)
  }
}
