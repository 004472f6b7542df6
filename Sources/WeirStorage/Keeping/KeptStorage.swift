import Foundation
import Synchronization
import Weir

/// The service behind `Rule.keep`. Stores that use the same one stay equal, as an app's windows must.
///
/// An app needs to name it only to flush, or to move its files. A test names it to see or to change
/// what is stored, and to relaunch:
///
/// ```swift
/// let storage = KeptStorage.memory()
/// try storage.set("dark", for: .userDefault("theme"))
/// let store = Store(Settings(), state: .init(), services: .test.with(KeptStorage.self, storage))
/// ```
public final class KeptStorage: Service, Sendable {
  /// The system's storage, with files in a folder of the app's own in Application Support.
  public static let live: KeptStorage = .system(
    filesIn: FileManager.default.urls(for: .applicationSupportDirectory, in: .userDomainMask)[0]
      .appending(path: Bundle.main.bundleIdentifier ?? ProcessInfo.processInfo.processName)
      .appending(path: "Kept"))
  /// New memory for each store.
  public static var preview: KeptStorage { .memory() }
  /// New memory for each store.
  public static var test: KeptStorage { .memory() }

  /// The system's storage, with files in `folder`, such as an app group's. Make only one for a folder.
  public static func system(filesIn folder: URL) -> KeptStorage {
    KeptStorage(folder: folder, usesSystem: true)
  }

  /// Keeps every kind of key in new, empty memory.
  public static func memory() -> KeptStorage { KeptStorage(folder: nil, usesSystem: false) }

  /// Keeps secrets in memory, and every other key in a file in `folder`.
  package static func confined(to folder: URL) -> KeptStorage {
    KeptStorage(folder: folder, usesSystem: false)
  }

  /// Nil where files are kept in memory, and written only on a flush.
  private let folder: URL?
  private let usesSystem: Bool
  private let memory: MemoryStorage = MemoryStorage()
  /// The keys that are in use or have a write waiting, by name.
  private let entries: Mutex<[String: KeptEntry]> = Mutex([:])

  private init(folder: URL?, usesSystem: Bool) {
    self.folder = folder
    self.usesSystem = usesSystem
  }

  /// Writes every change that is waiting, and blocks until it is saved. Call it from any thread.
  ///
  /// - Throws: The first failure, once all have been tried. A failed write is tried again.
  public func flush() throws(StorageError) {
    var failure: StorageError?
    for entry in entries.withLock({ $0 }).values {
      do { try entry.saver.flush() } catch { failure = failure ?? error }
    }
    if let failure { throw failure }
  }

  /// The value that a relaunch would find under `key`, or nil if there is none.
  ///
  /// - Parameter migrations: Those of the rule that keeps it.
  public func value<Value: Codable>(
    _ type: Value.Type, for key: StorageKey, migrations: [SaveMigration] = []
  ) throws -> Value? {
    try entry(for: key)?.saver.flush()
    guard let data = try SaveLocation(backend: backend(for: key, of: type)).contents() else {
      return nil
    }
    do {
      return try SavedFormat<Value>(migrations: migrations, holdsSecrets: key.holdsSecrets)
        .decode(data, recoveringFrom: nil).value
    } catch {
      throw StorageError("Could not load \(key.name): \(error.cause).")
    }
  }

  /// Stores a value, as the Settings app or an earlier launch might. Features that keep it load it.
  ///
  /// - Parameter migrations: Those that had been made when the value had this shape.
  @MainActor
  public func set<Value: Codable>(
    _ value: Value, for key: StorageKey, migrations: [SaveMigration] = []
  ) throws {
    let format = SavedFormat<Value>(migrations: migrations, holdsSecrets: key.holdsSecrets)
    let data = try format.envelope(for: value).data()
    entry(for: key)?.saver.interrupt { true }
    try backend(for: key, of: Value.self).write(data)
    entry(for: key)?.reload()
  }

  /// Drops what is waiting, and saves nothing more for the stores so far, as if they had been killed.
  package func abandon() {
    let dropped = entries.withLock { entries in
      defer { entries = [:] }
      return entries
    }
    for entry in dropped.values { entry.saver.abandon() }
  }

  // MARK: For the rule

  @MainActor
  func open<Value: Codable & Sendable>(
    _ key: StorageKey, default defaultValue: Value, migrations: [SaveMigration],
    _ context: KeptContext, onChange: @escaping @MainActor () -> Void
  ) -> (any KeptPlace)? {
    // An entry that nobody uses gives way to a new one, once what it holds has been written.
    if let entry = entry(for: key), entry.isInUse || (try? entry.saver.flush()) == nil {
      if entry.type == Value.self { return entry.connect(onChange) }
      context.site.raise(
        "\(Value.self) cannot be kept in \(key.name), which is in use for \(entry.type). "
          + "Give each value a key of its own.")
      return nil
    }
    #if !canImport(Security)
      if usesSystem, case .keychain = key.place {
        context.site.raise(
          "This system has no keychain, so \(key.name) lasts only until the app ends. "
            + "Keep it in a SaveStorage that holds secrets.")
      }
    #endif
    let backend = backend(
      for: key, of: Value.self, defaultsToNil: (try? SavedJSON(encoding: defaultValue)) == .null)
    let entry = KeptEntry(
      GuardedPlace(backend, site: context.site, reporter: context.reporter),
      format: SavedFormat(migrations: migrations, holdsSecrets: key.holdsSecrets),
      default: defaultValue,
      // A token that has just been replaced must not be lost to a kill.
      delay: key.holdsSecrets ? .zero : .milliseconds(500), usesTimers: folder != nil)
    entries.withLock { entries in
      if entries.count == entries.capacity {
        entries = entries.filter { $1.isInUse || !$1.saver.isIdle }
        entries.reserveCapacity(2 * entries.count)
      }
      entries[key.name] = entry
    }
    entry.load().map(context.site.raise)
    return entry.connect(onChange)
  }

  @MainActor
  func erase(_ key: StorageKey, at site: CallSite) {
    reportingFailure(toErase: key.name, at: site) {
      try entry(for: key)?.erase() ?? backend(for: key, of: Never.self).erase()
    }
  }

  @MainActor
  func erase(folder name: String, at site: CallSite) {
    let open = entries.withLock { $0.filter { StorageKey.isName($0.key, inFolder: name) } }
    for (key, entry) in open { reportingFailure(toErase: key, at: site, entry.erase) }
    memory.removeAll { StorageKey.isName($0, inFolder: name) }
    guard let url = folder?.appending(path: StorageKey.fileName(for: name)),
      FileManager.default.fileExists(atPath: url.path)
    else { return }
    reportingFailure(toErase: "'\(url.path)'", at: site) {
      try FileManager.default.removeItem(at: url)
    }
  }

  @MainActor
  private func reportingFailure(toErase name: String, at site: CallSite, _ erase: () throws -> Void)
  {
    do {
      try erase()
    } catch {
      site.raise("Could not erase \(name): \(StorageError(error).clause). It is still stored.")
    }
  }

  private func entry(for key: StorageKey) -> KeptEntry? { entries.withLock { $0[key.name] } }

  private func backend(
    for key: StorageKey, of type: Any.Type, defaultsToNil: @autoclosure () -> Bool = false
  ) -> any StorageBackend {
    let inMemory = NamedBackend(key: key.name, storage: memory)
    guard let folder else { return inMemory }
    func file(_ path: String) -> FileBackend {
      FileBackend(url: folder.appending(path: path + ".json"))
    }
    switch key.place {
    case .file(let path): return file(path)
    case _ where !usesSystem:
      return key.holdsSecrets ? inMemory : file(StorageKey.fileName(for: key.name) + ".key")
    case .userDefault(let name, let suite):
      let plain = PlainDefault(type: type, defaultsToNil: defaultsToNil())
      return DefaultsBackend(key: name, suite: suite, plain: plain)
    case .custom(let name, let storage): return NamedBackend(key: name, storage: storage)
    #if canImport(Security)
      case .keychain(let account, let group):
        return NamedBackend(key: account, storage: Keychain(accessGroup: group))
    #else
      case .keychain: return inMemory
    #endif
    }
  }
}
