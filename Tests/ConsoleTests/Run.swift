import Foundation
import Synchronization
import WeirViewModels

@testable import WeirConsole

/// What a run of the console printed.
struct Run {
  let status: Int32
  let output: String
  let errors: String

  /// The member at a path in each line of JSON, as text.
  func json(_ path: String...) throws -> [String] {
    try output.split(separator: "\n").map { line in
      let object: Any? = try JSONSerialization.jsonObject(with: Data(line.utf8))
      return path.reduce(object) { ($0 as? [String: Any])?[$1] }.map { member in
        (member as? [String])?.joined(separator: " ") ?? "\(member)"
      } ?? "absent"
    }
  }
}

extension ConsoleApp {
  func run(_ script: String, _ arguments: String..., patience: Duration = .seconds(600)) async
    -> Run
  {
    // A few bytes at a time, so that characters and line ends are split between reads.
    var unread = Array(script.utf8)[...]
    let output = Mutex("")
    let errors = Mutex("")
    let streams = Streams(
      read: {
        defer { unread = unread.dropFirst(3) }
        return Array(unread.prefix(3))
      },
      output: { text in output.withLock { $0 += text } },
      errors: { text in errors.withLock { $0 += text } }, patience: patience)
    let status = await run(arguments: arguments, streams: streams)
    return Run(status: status, output: output.withLock { $0 }, errors: errors.withLock { $0 })
  }
}

@MainActor let shop: ConsoleApp<Shop> = ConsoleApp(
  Shop(), state: .init(), viewModels: ViewModelTable { ShelfModel.self })
@MainActor let till: ConsoleApp<Till> = ConsoleApp(Till(), state: .init())
