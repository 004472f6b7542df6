import Foundation
import Testing

@testable import WeirCLI

/// A temporary folder in which to run `weir`.
final class Sandbox {
  struct Result {
    var status: Int32
    var output: String
    var errors: String
  }

  static let checkout = URL(filePath: #filePath).resolvingSymlinksInPath()
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

  let folder = FileManager.default.temporaryDirectory.resolvingSymlinksInPath()
    .appending(path: "weir-test-\(UUID())")

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (path, text) in files { try write(text, to: path) }
  }

  /// A folder that holds what `weir init` makes.
  convenience init(modules: String, ui: String = "swiftui") throws {
    try self.init()
    let result = run(
      "init", "--name", "Shop", "--modules", modules, "--ui", ui, "--weir", Self.checkout.path)
    try #require(result.status == 0, "\(result.errors)")
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  @discardableResult
  func run(_ words: String..., from path: String = "", answers: [String]? = nil) -> Result {
    run(words, from: path, answers: answers)
  }

  @discardableResult
  func run(_ words: [String], from path: String = "", answers: [String]? = nil) -> Result {
    var (output, errors) = ("", "")
    var terminal = Terminal(
      folder: url(path), output: { output += $0 }, errorOutput: { errors += $0 })
    if var answers = answers?[...] {
      terminal.ask = { question in
        output += question
        return answers.popFirst()
      }
    }
    let status = Tool.run(words, in: terminal)
    return Result(
      status: status, output: output, errors: errors.replacing(folder.path + "/", with: ""))
  }

  func url(_ path: String) -> URL { path.isEmpty ? folder : folder.appending(path: path) }

  subscript(path: String) -> String {
    String(decoding: (try? Data(contentsOf: url(path))) ?? Data(), as: UTF8.self)
  }

  func write(_ text: String, to path: String) throws {
    try FileManager.default.createDirectory(
      at: url(path).deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(text.utf8).write(to: url(path))
  }

  /// Edits a file by hand.
  func replace(_ old: String, with new: String, in path: String) throws {
    try #require(self[path].contains(old))
    try write(self[path].replacing(old, with: new), to: path)
  }

  /// Every file and folder, hidden ones included.
  var snapshot: [String: String] {
    let paths = (try? FileManager.default.subpathsOfDirectory(atPath: folder.path)) ?? []
    return Dictionary(uniqueKeysWithValues: paths.map { ($0, self[$0]) })
  }
}

extension SourceFile {
  convenience init(_ text: String) throws {
    try self.init(Array(text.utf8), at: URL(filePath: "/File.swift"))
  }

  func text(after edits: [Edit]) -> String { String(decoding: applying(edits), as: UTF8.self) }
}
