import Foundation

/// A file with one JSON value on each line. It is not buffered, so it survives a trap.
struct JSONLines<Value: Codable> {
  private let file: FileHandle
  private let encoder: JSONEncoder = JSONEncoder()

  init(creating url: URL) throws {
    try Data().write(to: url)
    file = try FileHandle(forWritingTo: url)
  }

  /// These end the process if they fail, since the reader would go on with a false account.
  func append(_ value: Value) { append(line: line(for: value)) }

  func line(for value: Value) -> Data {
    do { return try encoder.encode(value) + [UInt8(ascii: "\n")] } catch { Worker.giveUp(error) }
  }

  func append(line: Data) {
    do { try file.write(contentsOf: line) } catch { Worker.giveUp(error) }
  }

  func removeAll() {
    do { try file.truncate(atOffset: 0) } catch { Worker.giveUp(error) }
  }

  /// The values, without one that is still being written.
  static func read(_ url: URL) -> [Value] {
    let (lines, decoder) = ((try? Data(contentsOf: url)) ?? Data(), JSONDecoder())
    return lines.split(separator: UInt8(ascii: "\n")).compactMap {
      try? decoder.decode(Value.self, from: $0)
    }
  }
}
