import Foundation

/// One target of a package.
struct Target {
  enum Kind {
    case library, executable, test, other

    /// From the function that makes the target, or from the type that SwiftPM reports.
    init?(_ word: String) {
      switch word {
      case "target", "regular": self = .library
      case "executableTarget", "executable": self = .executable
      case "testTarget", "test": self = .test
      case "systemLibrary", "binaryTarget", "plugin", "macro": self = .other
      default: return nil
      }
    }
  }

  var name: String
  var kind: Kind
  /// The names that it depends on, other than products of other packages.
  var dependencies: [String]
  var path: String?
  var excluded: [String] = []

  func folder(in package: URL) -> URL {
    if let path { return package.appending(path: path).standardized }
    let parents = (kind == .test ? ["Tests"] : []) + ["Sources", "Source", "src", "srcs"]
    let folders = parents.map { package.appending(path: "\($0)/\(name)") }
    return folders.first(where: \.isFolder) ?? folders[0]
  }

  /// Asks SwiftPM, for a manifest that computes its targets.
  static func evaluating(packageAt folder: URL) throws -> [Target] {
    let result = try URL.withTemporaryFolder { scratch in
      try Subprocess.run([
        "swift", "package", "--package-path", folder.path, "--scratch-path", scratch.path,
        "dump-package",
      ])
    }
    guard let json = result.answer,
      let package = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any],
      let targets = package["targets"] as? [[String: Any]]
    else {
      let lines = result.errors.split(whereSeparator: \.isNewline).map(String.init)
      throw Failure("SwiftPM cannot load \(folder.path)/Package.swift.", details: lines)
    }
    return targets.map { target in
      let dependencies = (target["dependencies"] as? [[String: [Any]]] ?? []).compactMap {
        ($0["byName"] ?? $0["target"])?.first as? String
      }
      return Target(
        name: target["name"] as? String ?? "",
        kind: Kind(target["type"] as? String ?? "") ?? .other,
        dependencies: dependencies, path: target["path"] as? String,
        excluded: target["exclude"] as? [String] ?? [])
    }
  }
}
