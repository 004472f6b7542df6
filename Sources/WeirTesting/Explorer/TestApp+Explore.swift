import Foundation

extension TestApp {
  /// Plays seeded random sessions, and fails the test with the first thing that goes wrong.
  ///
  /// It uses commands, fields, rows, dialogs, gestures, links and time, and it delays, reorders and
  /// fails replies. After each step it checks what ``drive(seed:holding:file:line:_:)`` does. A
  /// finding is shrunk, and printed in words and as a driver test.
  ///
  /// In case app code traps, the session under way is kept as a driver test in a temporary file,
  /// whose path is printed to standard error first.
  /// - Parameters:
  ///   - seed: Decides every choice.
  ///   - steps: How many steps to take, over all sessions.
  @discardableResult
  public static func explore(
    seed: UInt64 = 1, steps: Int = 2_000, file: StaticString = #filePath, line: UInt = #line
  ) -> Exploration {
    let journal = Journal(app: TypeName(Self.self), seed: seed)
    if let path = journal?.url.path {
      let note = "weir: exploring \(Self.self) with seed \(seed). If it traps, see \(path)\n"
      try? FileHandle.standardError.write(contentsOf: Data(note.utf8))
    }
    let exploration = Explorer<Self>(seed: seed, journal: journal).explore(steps: steps)
    if exploration.finding != nil { Caller(file, line).fail(exploration.description) }
    return exploration
  }

  /// The same exploration as ``explore(seed:steps:file:line:)``, for a tool: it fails no test,
  /// prints nothing and writes no file.
  public static func exploration(seed: UInt64, steps: Int) -> Exploration {
    Explorer<Self>(seed: seed, journal: nil).explore(steps: steps)
  }
}
