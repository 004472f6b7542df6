import Testing

@testable import WeirCLI

@Suite struct SyntaxTests {
  /// Text that looks like code and is not.
  static let decoys = [
    "// enum Action { case a", "/* } /* switch action { */ ] */", #""case a } \" {""#,
    #""\(f("}", "\("{")")) enum""#, ##"#"\( "} "#"##, ##"#"""#"##,
    "\"\"\"\n  } \" \"\" \\\"\"\" {\n  \"\"\"",
    "##\"\"\"\n\"\"\"# }\n\"\"\"##", #"/[({"]\/+/"#, "#/\n } \" /\n/#", "\"é 🎬 }\"",
  ]

  @Test(arguments: decoys) func commentsAndLiteralsHideWhatIsInThem(decoy: String) throws {
    let file = try SourceFile("f( \(decoy)\n)")
    #expect(file.tokens.filter { $0.kind != .literal }.map(\.text) == ["f", "(", ")"])
  }

  @Test(arguments: ["a / (b / c)", "a/(b/c)", "f(1, /) / g(2)", "a /= (b / 2)"])
  func divisionIsNotARegex(code: String) throws {
    #expect(try SourceFile(code).tokens.allSatisfy { $0.kind != .literal })
  }

  @Test(arguments: [
    ("a\r\nb {", "2: this does not parse as Swift: '{' is never closed."),
    ("(\r\r]", "3: this does not parse as Swift: unexpected ']'."),
    ("\n\"a\n\"", "2: this does not parse as Swift: a literal never ends."),
    ("/* /* */", "1: this does not parse as Swift: a comment never ends."),
    (
      String(repeating: #""\("#, count: 100_000),
      "1: this does not parse as Swift: strings nest more than 64 deep."
    ),
  ])
  func brokenSourceIsRefusedAtItsLine(code: String, message: String) {
    let failure = #expect(throws: Failure.self) { try SourceFile(code) }
    #expect(failure?.description == "/File.swift:" + message)
  }

  @Test(arguments: [
    ("[]", "[n]"), ("[a, b]", "[a, b, n]"), ("[a,]", "[a, n,]"),
    ("[\n\ta, // one\r\n]", "[\n\ta, // one\n\tn,\r\n]"),
    ("[\n  a /* , */ // one\n]", "[\n  a, /* , */ // one\n  n\n]"),
    ("[\n  a, f(\n    b),\n]", "[\n  a, f(\n    b),\n  n,\n]"),
    ("[\n  a]", "[\n  a,\n  n]"),
  ])
  func aListKeepsItsLayout(before: String, after: String) throws {
    let file = try SourceFile(before)
    #expect(file.text(after: file.add([["n"]], toList: 0)) == after)
  }

  @Test(arguments: [
    ("import A\nimport Z\nx", "import A\nimport M\nimport Z\nx"),
    ("// Header\n@testable import Z\nx", "// Header\nimport M\n@testable import Z\nx"),
    ("public import M\nx", "public import M\nx"),
    (
      "#if DEBUG\n  import M\n#endif\nimport A\nx",
      "#if DEBUG\n  import M\n#endif\nimport A\nimport M\nx"
    ),
    ("#if UI\n  import A\n  x\n#endif", "#if UI\n  import A\n  import M\n  x\n#endif"),
    ("\u{FEFF}/// Doc\r\nx", "\u{FEFF}import M\r\n\r\n/// Doc\r\nx"),
  ])
  func anImportGoesInOrderWhereItIsSeen(before: String, after: String) throws {
    let file = try SourceFile(before)
    let use = try #require(file.tokens.firstIndex { $0.text == "x" })
    #expect(file.text(after: file.addImport("M", for: use)) == after)
  }

  @Test(arguments: [
    ("switch a {}", "switch a {\ncase .n:\n  break\n}"),
    ("switch a { case .a: f() }", "switch a {\ncase .a: f()\ncase .n:\n  break\n}"),
    (
      "switch a {\n\tcase .a: if case .b = c {}\n\t// The rest\n\t@unknown default: g()\n}",
      "switch a {\n\tcase .a: if case .b = c {}\n\tcase .n:\n\t\tbreak\n\t// The rest\n\t@unknown default: g()\n}"
    ),
    (
      "switch a {\ncase .a: fallthrough\ncase let other: g(other)\n}",
      "switch a {\ncase .n:\n  break\ncase .a: fallthrough\ncase let other: g(other)\n}"
    ),
    (
      "switch a {\n#if X\ndefault: g()\n#endif\n}",
      "switch a {\ncase .n:\n  break\n#if X\ndefault: g()\n#endif\n}"
    ),
    (
      "switch a {\ncase .a: x = .default\n}",
      "switch a {\ncase .a: x = .default\ncase .n:\n  break\n}"
    ),
  ])
  func aBranchGoesWhereItCanBeReached(before: String, after: String) throws {
    let file = try SourceFile(before)
    let found = try #require(Switch.all(over: "a", in: file.tokens.indices, of: file).first)
    #expect(file.text(after: found.add(Switch.emptyBranch(".n"))) == after)
  }
}
