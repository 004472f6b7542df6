/// An `import` declaration.
struct Import {
  var module: String
  /// From its first attribute or modifier to the end of its path.
  var tokens: Range<Int>
  /// Whether it names one declaration, as `import struct Home.Home` does.
  var isScoped: Bool
}

extension SourceFile {
  var imports: [Import] {
    let kinds = ["struct", "class", "enum", "protocol", "typealias", "func", "let", "var"]
    return outermost(in: tokens.indices).filter { isKeyword("import", at: $0) }.compactMap {
      index in
      let isScoped = kinds.contains(self[index + 1])
      let name = index + (isScoped ? 2 : 1)
      guard name < tokens.count else { return nil }
      var (start, end) = (index, name + 1)
      while start > 0, !tokens[start].startsLine, self[start - 1] != ";" { start -= 1 }
      while self[end] == ".", end + 1 < tokens.count { end += 2 }
      return Import(module: tokens[name].name, tokens: start..<end, isScoped: isScoped)
    }
  }

  /// Imports a module, in alphabetical order, unless the code at token `use` already sees it.
  func addImport(_ module: String, for use: Int) -> [Edit] {
    var conditions: [Int?] = [tokens[use].condition]
    while let condition = conditions[conditions.count - 1] {
      conditions.append(tokens[condition].condition)
    }
    let all = imports
    let groups = conditions.map { condition in
      all.filter { tokens[$0.tokens.lowerBound].condition == condition }
    }
    if groups.joined().contains(where: { $0.module == module && !$0.isScoped }) { return [] }
    let line = ["import \(module)"]
    let peers = groups.first { !$0.isEmpty } ?? []
    let plain = peers.filter { $0.tokens.count == 2 }
    if let earlier = plain.last(where: { $0.module < module })?.tokens {
      return [insert(line, after: earlier.upperBound - 1, like: earlier.lowerBound)]
    }
    guard let first = peers.first else {
      // Above any comment, which may document the first declaration; below a byte order mark.
      let top = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
      return [insert(line[0] + lineEnd + lineEnd, at: top)]
    }
    return [insert(line, before: first.tokens.lowerBound)]
  }
}
