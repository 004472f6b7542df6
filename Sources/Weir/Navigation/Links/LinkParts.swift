import Foundation

/// A URL taken apart and percent-decoded, with the differences that do not matter removed.
///
/// These are the normalisations of RFC 3986, sections 6.2.2 and 6.2.3.
struct LinkParts: Sendable {
  let scheme: String
  /// In the case in which it was written, and nil if there is none, as in the base `movies://`.
  let host: String?
  /// Nil for the scheme's default port.
  let port: Int?
  let path: [String]
  /// Each value stays encoded until a pattern asks for it, so that the others cannot spoil the link.
  private let query: [(name: String?, encodedValue: String)]

  /// - Parameter resolvingEscapedDots: Whether `%2E%2E` is a step up the path, as `..` is.
  init(_ text: String, resolvingEscapedDots: Bool = false) throws(LinkError) {
    // Foundation escapes a whole part again if it has one stray character, so each is read alone.
    let (address, query) = text.cut(at: "#").head.cut(at: "?")
    guard let url = URLComponents(string: address), let scheme = url.scheme?.lowercased(),
      case let host = url.host, host != nil || url.encodedHost == nil
    else { throw .malformed }
    self.scheme = scheme
    self.host = host.flatMap { $0.isEmpty ? nil : $0 }
    port = url.port.flatMap { $0 == ["http": 80, "https": 443][scheme] ? nil : $0 }
    self.query = (query ?? "").unicodeScalars.split(separator: "&").map { item in
      let (name, value) = String(item).cut(at: "=")
      return (Self.decodeQuery(name), value ?? "")
    }

    // Split before decoding, so that an escaped slash stays inside its segment.
    var segments: [String] = []
    for segment in url.percentEncodedPath.utf8.split(
      separator: UInt8(ascii: "/"), omittingEmptySubsequences: false
    ).lazy.map({ String(Substring($0)) }) {
      switch resolvingEscapedDots ? segment.removingPercentEncoding : segment {
      case ".": break
      case "..": _ = segments.popLast()
      default: segments.append(segment)
      }
    }
    path = try segments.filter { !$0.isEmpty }.map { segment throws(LinkError) in
      guard segment.utf8.contains(UInt8(ascii: "%")) else { return segment }
      guard let decoded = segment.removingPercentEncoding else { throw .malformed }
      return decoded
    }
  }

  /// The segments that follow `base`, or nil if this URL does not start with it.
  ///
  /// Under a base with no host, such as `movies://`, the host is the first segment.
  func segments(after base: LinkParts) -> [String]? {
    guard scheme == base.scheme, port == base.port,
      base.host == nil || host?.lowercased() == base.host?.lowercased()
    else { return nil }
    let all = base.host == nil ? (host.map { [$0] } ?? []) + path : path
    return all.starts(with: base.path) ? Array(all.dropFirst(base.path.count)) : nil
  }

  func value(ofQueryItem name: String) throws(LinkError) -> String? {
    let values = query.filter { $0.name == name }.map { Self.decodeQuery($0.encodedValue) }
    guard !values.contains(nil) else { throw .malformed }
    guard values.allSatisfy({ $0 == values[0] }) else { throw .repeated(name: name) }
    return values.first ?? nil
  }

  /// Escapes all but the characters that mean the same in every part of a URL.
  static func encode(_ text: String) -> String {
    // Left bare, these two would be resolved as steps through the path.
    if text == "." || text == ".." { return String(repeating: "%2E", count: text.count) }
    return text.addingPercentEncoding(withAllowedCharacters: unreserved) ?? ""
  }

  private static let unreserved: CharacterSet = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

  /// Nil if an escape is not UTF-8. Web forms and most servers write a space in a query as `+`.
  private static func decodeQuery(_ text: String) -> String? {
    let escaped = text.replacingOccurrences(of: "+", with: "%20", options: .literal)
      .replacingOccurrences(of: "%(?![0-9A-Fa-f]{2})", with: "%25", options: .regularExpression)
    return escaped.removingPercentEncoding
  }
}

extension String {
  /// What comes before and after the first `separator`, even if a combining mark follows that.
  func cut(at separator: Unicode.Scalar) -> (head: String, tail: String?) {
    let scalars = unicodeScalars
    guard let index = scalars.firstIndex(of: separator) else { return (self, nil) }
    return (String(scalars[..<index]), String(scalars[scalars.index(after: index)...]))
  }
}
