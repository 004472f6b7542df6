import Foundation

/// A URL taken apart and percent-decoded, with the differences that do not matter removed.
struct LinkParts: Sendable {
  let scheme: String
  /// Lowercased, and nil if the URL has none, as the base `movies://` has none.
  let host: String?
  let port: Int?
  let path: [String]
  let query: [(name: String, value: String)]

  init(_ text: String) throws(LinkError) {
    guard let url = URLComponents(string: text), let scheme = url.scheme else { throw .malformed }
    self.scheme = scheme.lowercased()
    host = url.host.flatMap { $0.isEmpty ? nil : $0.lowercased() }
    port = url.port
    // Split before decoding, so that an escaped slash stays inside its segment.
    path = try url.percentEncodedPath.split(separator: "/").map(Self.decode)
    query = try (url.percentEncodedQueryItems ?? []).map { item throws(LinkError) in
      (try Self.decodeQuery(item.name), try Self.decodeQuery(item.value ?? ""))
    }
  }

  /// The segments that follow `base`, or nil if this URL does not start with it.
  ///
  /// Under a base with no host, such as `movies://`, the host is the first segment.
  func segments(after base: LinkParts) -> [String]? {
    guard scheme == base.scheme, port == base.port else { return nil }
    if base.host == nil { return (host.map { [$0] } ?? []) + path }
    guard host == base.host, path.starts(with: base.path) else { return nil }
    return Array(path.dropFirst(base.path.count))
  }

  func value(ofQueryItem name: String) throws(LinkError) -> String? {
    let values = query.filter { $0.name == name }.map(\.value)
    guard values.allSatisfy({ $0 == values[0] }) else { throw .repeated(name: name) }
    return values.first
  }

  /// Escapes all but the characters that mean the same in every part of a URL.
  static func encode(_ text: String) -> String {
    // Left bare, these two would be resolved as steps through the path.
    if text == "." || text == ".." { return String(repeating: "%2E", count: text.count) }
    return text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
  }

  private static let unreserved: CharacterSet = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

  private static func decode(_ text: Substring) throws(LinkError) -> String {
    guard let decoded = String(text).removingPercentEncoding else { throw .malformed }
    return decoded
  }

  /// Web forms and most servers write a space in a query as `+`.
  private static func decodeQuery(_ text: String) throws(LinkError) -> String {
    try decode(text.replacing("+", with: "%20")[...])
  }
}
