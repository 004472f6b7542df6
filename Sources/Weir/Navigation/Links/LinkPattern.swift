import Foundation

/// One line of a link table: the shape of a URL, and the route made from its placeholders.
struct LinkPattern<Route: Sendable>: Sendable {
  enum Piece: Sendable {
    case literal(String)
    case placeholder(String)

    init(_ text: Substring) {
      let isPlaceholder = text.first == "{" && text.last == "}"
      self =
        isPlaceholder ? .placeholder(String(text.dropFirst().dropLast())) : .literal(text.unescaped)
    }
  }

  let text: String
  let path: [Piece]
  let query: [(name: String, value: Piece)]
  /// The type of each placeholder, in order.
  let types: [any LinkValue.Type]
  /// Makes the route from one text for each placeholder.
  let make: @Sendable ([String?]) -> Route?

  init(
    _ text: String, types: [any LinkValue.Type],
    make: @escaping @Sendable ([String?]) -> Route?
  ) {
    let halves = text.split(separator: "?", maxSplits: 1, omittingEmptySubsequences: false)
    self.text = text
    self.types = types
    self.make = make
    path = halves[0].split(separator: "/").map(Piece.init)
    query = halves.dropFirst().flatMap { $0.split(separator: "&") }.map { item in
      let name = item.prefix { $0 != "=" }
      return (name.unescaped, Piece(item.dropFirst(name.count + 1)))
    }
  }

  /// The route, or nil if the path has another shape. It throws if only the values are wrong.
  func route(segments: [String], of url: LinkParts, base: String) throws(LinkError) -> Route? {
    guard segments.count == path.count else { return nil }
    let startsWithHost = segments.count > url.path.count
    var found: [(name: String, text: String?)] = []
    for offset in segments.indices {
      let segment = segments[offset]
      switch path[offset] {
      case .placeholder(let name): found.append((name, segment))
      case .literal(let literal):
        let isHost = offset == 0 && startsWithHost
        guard isHost ? segment.lowercased() == literal.lowercased() : segment == literal else {
          return nil
        }
      }
    }
    func refusal(_ name: String, _ given: String?) -> LinkError {
      given.map { .invalid(name: name, text: $0, pattern: base + text) }
        ?? .missing(name: name, pattern: base + text)
    }
    for (name, piece) in query {
      let given = try url.value(ofQueryItem: name)
      switch piece {
      case .placeholder: found.append((name, given))
      case .literal(let literal):
        // A pattern that was copied from a URL has a plus for a space.
        guard given == literal || given == literal.replacing("+", with: " ") else {
          throw refusal(name, given)
        }
      }
    }
    for index in 0..<min(found.count, types.count) where !types[index].accepts(found[index].text) {
      throw refusal(found[index].name, found[index].text)
    }
    return make(found.map { $0.text })
  }

  /// The part of a URL that follows the base, with one text for each placeholder.
  func printed(with texts: [String?]) -> String {
    var remaining = texts[...]
    func fill(_ piece: Piece) -> String? {
      switch piece {
      case .literal(let literal): LinkParts.encode(literal)
      case .placeholder: remaining.removeFirst().map(LinkParts.encode)
      }
    }
    let segments = path.map { fill($0) ?? "" }.joined(separator: "/")
    let items = query.compactMap { item in
      fill(item.value).map { "\(LinkParts.encode(item.name))=\($0)" }
    }
    return items.isEmpty ? segments : segments + "?" + items.joined(separator: "&")
  }
}

extension Substring {
  /// A pattern's own text, which may be written plainly or with percent-escapes.
  fileprivate var unescaped: String { removingPercentEncoding ?? String(self) }
}
