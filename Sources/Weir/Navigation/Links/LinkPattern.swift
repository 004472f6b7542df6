/// One line of a link table: the shape of a URL, and the route made from its placeholders.
struct LinkPattern<Route: Sendable>: Sendable {
  enum Piece: Sendable {
    case literal(String)
    case placeholder(String)

    init(_ text: Substring) {
      let isPlaceholder = text.first == "{" && text.last == "}"
      self = isPlaceholder ? .placeholder(String(text.dropFirst().dropLast())) : .literal("\(text)")
    }
  }

  let text: String
  let path: [Piece]
  let query: [(name: String, value: Piece)]
  /// For each placeholder in order, whether it takes a text. Nil is an item left out.
  let accepts: [@Sendable (String?) -> Bool]
  /// Makes the route from one text for each placeholder.
  let make: @Sendable ([String?]) -> Route?

  init(
    _ text: String, accepts: [@Sendable (String?) -> Bool],
    make: @escaping @Sendable ([String?]) -> Route?
  ) {
    let halves = text.split(separator: "?", maxSplits: 1, omittingEmptySubsequences: false)
    self.text = text
    self.accepts = accepts
    self.make = make
    path = halves[0].split(separator: "/").map(Piece.init)
    query = halves.dropFirst().flatMap { $0.split(separator: "&") }.map { item in
      let name = item.prefix { $0 != "=" }
      return (String(name), Piece(item.dropFirst(name.count + 1)))
    }
  }

  /// What is wrong with the declaration, if anything.
  var fault: String? {
    var placeholders = 0
    var literals = query.map(\.name)
    for piece in path + query.map(\.value) {
      switch piece {
      case .literal(let literal): literals.append(literal)
      case .placeholder(let name):
        placeholders += 1
        literals.append(name)
      }
    }
    if literals.contains(where: { $0.contains("{") || $0.contains("}") }) {
      return "has a stray brace. Make each placeholder a whole segment or a whole query value."
    }
    guard placeholders != accepts.count else { return nil }
    return "has \(placeholders) placeholder(s), but its route takes \(accepts.count) value(s). "
      + "Write one {name} for each value."
  }

  /// The route, or nil if the path has another shape. It throws if only the values are wrong.
  func route(segments: [String], of url: LinkParts, base: String) throws(LinkError) -> Route? {
    guard segments.count == path.count else { return nil }
    let startsWithHost = segments.count > url.path.count
    var found: [(name: String, text: String?)] = []
    for (offset, (piece, segment)) in zip(path, segments).enumerated() {
      switch piece {
      case .placeholder(let name): found.append((name, segment))
      case .literal(let literal):
        let expected = offset == 0 && startsWithHost ? literal.lowercased() : literal
        guard segment == expected else { return nil }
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
      case .literal(let literal): guard given == literal else { throw refusal(name, given) }
      }
    }
    for (value, accepts) in zip(found, accepts) where !accepts(value.text) {
      throw refusal(value.name, value.text)
    }
    return make(found.map(\.text))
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
