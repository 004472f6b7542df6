import Foundation
import Synchronization

/// One table of translations in a bundle.
///
/// Xcode compiles a string catalogue into `.lproj` folders, which Foundation reads. `swift build`
/// copies the catalogue as it is, so the console, tests and Linux read it as a ``StringCatalog``.
struct StringTable {
  /// Where the translations for some languages are.
  private enum Source {
    case catalog(StringCatalog, languages: [String])
    case folder(Bundle?)
  }

  private final class Known: Sendable {
    let table: StringTable
    let languages: [String]
    let source: Source

    init(_ table: StringTable, languages: [String], source: Source) {
      (self.table, self.languages, self.source) = (table, languages, source)
    }
  }

  /// An app has few, and hashing their names would cost more than the rest of a look-up.
  private static let known: Mutex<[Known]> = Mutex([])

  let name: String
  let bundle: Bundle

  /// The translation of `key`, with its placeholders unfilled, or else the key.
  func format(for key: String, count: Int?) -> String {
    let language = DisplayText.language
    switch source(for: language.map { [$0] } ?? Self.userLanguages) {
    case .catalog(let catalog, let languages):
      return catalog.format(for: key, count: count, languages: languages) ?? key
    case .folder(let folder):
      #if canImport(Darwin)
        // Only Foundation knows the language that the user chose for this app.
        if language == nil { return bundle.localizedString(forKey: key, value: nil, table: name) }
      #endif
      return folder?.localizedString(forKey: key, value: nil, table: name) ?? key
    }
  }

  private func source(for wanted: [String]) -> Source {
    for known in Self.known.withLock({ $0 })
    where known.table.bundle === bundle && known.table.name == name && known.languages == wanted {
      return known.source
    }
    let source = findSource(for: Self.withShorterForms(wanted))
    Self.known.withLock { $0.append(Known(self, languages: wanted, source: source)) }
    return source
  }

  private func findSource(for languages: [String]) -> Source {
    if let catalog = StringCatalog.named(name, in: bundle) {
      return .catalog(catalog, languages: languages)
    }
    // `developmentLocalization` traps on Linux for a bundle with no Info.plist.
    let region = bundle.infoDictionary?["CFBundleDevelopmentRegion"] as? String ?? "en"
    let folders = (languages + [region]).lazy
      .compactMap { bundle.path(forResource: $0, ofType: "lproj").flatMap(Bundle.init(path:)) }
    return .folder(folders.first)
  }

  /// Each language followed by its shorter forms: `de-AT`, `de`.
  private static func withShorterForms(_ languages: [String]) -> [String] {
    languages.flatMap { language in
      let parts = language.prefix { $0 != "." && $0 != "@" }.split { $0 == "-" || $0 == "_" }
      return parts.indices.reversed().map { parts[...$0].joined(separator: "-") }
    }
  }

  #if canImport(Darwin)
    private static var userLanguages: [String] { Locale.preferredLanguages }
  #else
    /// Foundation does not read the user's language here, so it is found as gettext finds it.
    private static let userLanguages: [String] = {
      let values = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].compactMap {
        ProcessInfo.processInfo.environment[$0]
      }
      return values.first { !$0.isEmpty }?.split(separator: ":").map(String.init) ?? []
    }()
  #endif
}
