import Foundation
import Synchronization

/// Where a value is saved. Give each saved value a location of its own.
public struct SaveLocation: Sendable {
  let medium: any Medium

  /// A file, replaced atomically. Its folder is made if need be.
  public static func file(_ url: URL) -> SaveLocation { SaveLocation(medium: FileMedium(url: url)) }

  /// A key in user defaults, for a small value. A nil suite means the standard defaults.
  public static func userDefaults(key: String, suite: String? = nil) -> SaveLocation {
    SaveLocation(medium: DefaultsMedium(key: key, suite: suite))
  }

  /// A new place in memory, for tests and previews. Use the same one again to relaunch from it.
  ///
  /// - Parameter contents: What it holds at first, such as a file from an earlier release.
  public static func memory(_ contents: Data? = nil) -> SaveLocation {
    SaveLocation(medium: MemoryMedium(contents))
  }

  /// The bytes saved there now, or nil if there are none.
  public func contents() throws -> Data? { try medium.read() }
}

protocol Medium: Sendable {
  /// What reports call it.
  var name: String { get }
  /// Nil if nothing is there.
  func read() throws -> Data?
  /// Replaces what is there, wholly or not at all.
  func write(_ data: Data) throws
  /// Moves what is there to an unused name that holds `label`, and returns that name.
  func setAside(as label: String) throws -> String
}

extension Medium {
  /// The first of `label`, `label-2` and so on that is not taken.
  fileprivate func unused(_ label: String, isTaken: (String) -> Bool) -> String {
    (1...).lazy.map { $0 == 1 ? label : "\(label)-\($0)" }.first { !isTaken($0) } ?? label
  }
}

private struct FileMedium: Medium {
  let url: URL
  var name: String { "'\(url.path)'" }

  func read() throws -> Data? {
    do {
      return try Data(contentsOfFile: url, limit: StorageLimits.valueBytes)
    } catch let error as CocoaError
      where [.fileReadNoSuchFile, .fileNoSuchFile].contains(error.code)
    {
      return nil
    }
  }

  func write(_ data: Data) throws {
    let target = url.resolvingSymlinksInPath()
    try FileManager.default.createDirectory(
      at: target.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: target, options: .atomic)
  }

  func setAside(as label: String) throws -> String {
    let source = url.resolvingSymlinksInPath()
    // Moving a folder that was named by mistake would hide all that is in it.
    guard try source.resourceValues(forKeys: [.isRegularFileKey]).isRegularFile == true else {
      throw StorageError("it is not a regular file")
    }
    let label = unused(label) {
      FileManager.default.fileExists(atPath: source.appendingPathExtension($0).path)
    }
    let target = source.appendingPathExtension(label)
    try FileManager.default.moveItem(at: source, to: target)
    return "'\(target.lastPathComponent)'"
  }
}

private struct DefaultsMedium: Medium {
  let key: String
  let suite: String?
  var name: String { "the user default '\(key)'" }

  func read() throws -> Data? {
    guard let object = try defaults().object(forKey: key) else { return nil }
    guard let data = object as? Data else { throw StorageError("it holds something else") }
    return data
  }

  func write(_ data: Data) throws {
    let defaults = try defaults()
    defaults.set(data, forKey: key)
    // Apple's systems write defaults out by themselves. Elsewhere nothing does.
    #if !canImport(Darwin)
      guard defaults.synchronize() else { throw StorageError("the defaults could not be written") }
    #endif
  }

  func setAside(as label: String) throws -> String {
    let defaults = try defaults()
    let target = unused("\(key).\(label)") { defaults.object(forKey: $0) != nil }
    defaults.set(defaults.object(forKey: key), forKey: target)
    defaults.removeObject(forKey: key)
    return "'\(target)'"
  }

  private func defaults() throws -> UserDefaults {
    guard let suite else { return .standard }
    guard let defaults = UserDefaults(suiteName: suite) else {
      throw StorageError("'\(suite)' cannot name a suite")
    }
    return defaults
  }
}

private final class MemoryMedium: Medium {
  private let entries: Mutex<[String: Data]>
  var name: String { "the value saved in memory" }

  init(_ contents: Data?) { entries = Mutex(contents.map { ["": $0] } ?? [:]) }

  func read() -> Data? { entries.withLock { $0[""] } }
  func write(_ data: Data) { entries.withLock { $0[""] = data } }

  func setAside(as label: String) -> String {
    entries.withLock { entries in
      let target = unused(label) { entries[$0] != nil }
      entries[target] = entries.removeValue(forKey: "")
      return "'\(target)'"
    }
  }
}
