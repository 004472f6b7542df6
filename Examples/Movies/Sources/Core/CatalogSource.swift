import Foundation

/// Where the catalogue comes from: a JSON array of films in a file or on the web.
public struct CatalogSource: Sendable {
  /// The most bytes that are read: room for over half a million films.
  public static let sizeLimit: Int = 64 << 20

  private let url: URL
  private let sizeLimit: Int

  /// The catalogue that ships with the app.
  public static var bundled: CatalogSource {
    CatalogSource(
      Bundle.module.path(forResource: "catalog", ofType: "json") ?? "catalog.json")
  }

  /// Names a catalogue by a path, or by an `http`, `https` or `file` URL.
  public init(_ location: String, sizeLimit: Int = CatalogSource.sizeLimit) {
    let url = URL(string: location)
    let isURL = ["http", "https", "file"].contains(url?.scheme?.lowercased())
    self.url = (isURL ? url : nil) ?? URL(filePath: location)
    self.sizeLimit = sizeLimit
  }

  /// Reads the films. It throws a ``CatalogError``, or `CancellationError` once cancelled.
  @concurrent public func load() async throws -> [Movie] {
    let data = url.isFileURL ? try readFile() : try await download(url, limit: sizeLimit)
    try Task.checkCancellation()
    do {
      return try JSONDecoder().decode([Movie].self, from: data)
    } catch let error as DecodingError {
      throw CatalogError(error, in: data)
    }
  }

  private func readFile() throws(CatalogError) -> Data {
    let data: Data
    do {
      let file = try FileHandle(forReadingFrom: url)
      defer { try? file.close() }
      data = try file.read(upToCount: sizeLimit + 1) ?? Data()
    } catch {
      let isFolder = (try? url.resourceValues(forKeys: [.isDirectoryKey]))?.isDirectory == true
      let reason = isFolder ? "It is a folder." : error.localizedDescription
      throw .unreadable(url.relativePath, reason: reason)
    }
    guard data.count <= sizeLimit else { throw .tooLarge(limit: sizeLimit) }
    return data
  }
}
