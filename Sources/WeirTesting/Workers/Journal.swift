import Foundation

/// A worker's file of the session under way, which its supervisor reads if the worker dies.
@MainActor
final class Journal: SessionLog {
  private enum Entry: Codable {
    /// `stepCount` is of the sessions before this one.
    case begin(Script, stepCount: Int)
    case readingScreen
    case screen(String)
    case move(Move, MoveRecord)
    case end
  }

  /// The last session of a journal.
  struct Contents {
    var script: Script
    /// Of all sessions.
    var stepCount: Int
    var records: [MoveRecord] = []
    /// The top screen after the launch and after each move.
    var screens: [String] = []
    var phase: SessionReport.Phase = .moving
  }

  var avoided: Set<Move> = []
  /// Reading a screen runs app code that a plain session does not.
  var readsScreens: Bool = false
  private let file: JSONLines<Entry>
  /// Most moves have been made before, and encoding one takes a good part of a step's time.
  private var lines: [Move: (record: MoveRecord, line: Data)] = [:]
  private static let lineLimit: Int = 10_000
  private var stepCount: Int = 0

  init(at url: URL) throws { file = try JSONLines(creating: url) }

  func begin(_ script: Script) {
    file.removeAll()
    file.append(.begin(script, stepCount: stepCount))
  }

  func skips(_ move: Move) -> Bool { avoided.contains(move) }

  func add(_ move: Move, _ record: MoveRecord, in session: AppSession) {
    readScreen(of: session)
    stepCount += 1
    if let known = lines[move], known.record == record { return file.append(line: known.line) }
    if lines.count == Self.lineLimit { lines.removeAll(keepingCapacity: true) }
    let line = file.line(for: .move(move, record))
    lines[move] = (record, line)
    file.append(line: line)
  }

  func end(_ session: AppSession) {
    readScreen(of: session)
    file.append(.end)
  }

  private func readScreen(of session: AppSession) {
    guard readsScreens else { return }
    file.append(.readingScreen)
    file.append(.screen(session.text))
  }

  /// Nil if no session has begun.
  static func contents(at url: URL) -> Contents? {
    let entries = JSONLines<Entry>.read(url)
    guard case .begin(let script, let stepCount)? = entries.first else { return nil }
    return entries.reduce(into: Contents(script: script, stepCount: stepCount)) { contents, entry in
      switch entry {
      case .begin: break
      case .readingScreen: contents.phase = .readingScreen
      case .screen(let text):
        contents.screens.append(text)
        contents.phase = .moving
      case .move(let move, let record):
        contents.script.moves.append(move)
        contents.records.append(record)
        contents.stepCount += 1
      case .end: contents.phase = .ending
      }
    }
  }
}
