import Foundation
import Weir

/// Where a command runs and how it talks. Tests supply their own.
struct Terminal {
  var folder: URL
  var output: (String) -> Void
  var errorOutput: (String) -> Void
  /// Shows a question and reads the answer. Nil unless a person is there to give one.
  var ask: ((String) -> String?)?

  static var standard: Terminal {
    var terminal = Terminal(
      folder: URL(filePath: FileManager.default.currentDirectoryPath),
      output: { try? FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
      errorOutput: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) })
    if isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 {
      terminal.ask = { [output = terminal.output] question in
        output(question.withVisibleControls)
        return readLine()
      }
    }
    return terminal
  }

  func say(_ lines: [String]) { output(Self.text(of: lines)) }

  func complain(_ lines: [String]) { errorOutput(Self.text(of: lines)) }

  /// The file that a path on the command line names.
  func url(_ path: String) -> URL {
    // A shell leaves the tilde of `--path=~/App` alone, and so does a prompt.
    let path = path.hasPrefix("~/") ? NSString(string: path).expandingTildeInPath : path
    return (path.hasPrefix("/") ? URL(filePath: path) : folder.appending(path: path)).standardized
  }

  private static func text(of lines: [String]) -> String {
    lines.map { $0.withVisibleControls + "\n" }.joined()
  }
}
