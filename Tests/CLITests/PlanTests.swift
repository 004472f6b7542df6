import Foundation
import Testing

@testable import WeirCLI

@Suite struct PlanTests {
  private let quiet = Terminal(folder: URL(filePath: "/"), output: { _ in }, errorOutput: { _ in })

  private func plan(in sandbox: Sandbox, appending text: String, to paths: String...) throws -> Plan
  {
    var plan = Plan(in: sandbox.folder)
    plan.create(["New/Deep/New.swift": "let new = 1\n"], in: sandbox.folder)
    plan.edits = try paths.map { path in
      let file = try SourceFile(contentsOf: sandbox.url(path))
      return file.insert(text, at: file.bytes.count)
    }
    return plan
  }

  @Test func codeThatWouldNotParseIsNeverWritten() throws {
    let sandbox = try Sandbox(["A.swift": "let a = 1\n"])
    let before = sandbox.snapshot
    let failure = #expect(throws: Failure.self) {
      try plan(in: sandbox, appending: "func 1\n", to: "A.swift").carryOut(in: quiet, dryRun: false)
    }
    #expect(failure?.description == "the result would not parse. Nothing changed.")
    #expect(failure?.details.first?.hasPrefix(sandbox.url("A.swift").path + ":2:") == true)
    #expect(sandbox.snapshot == before)
  }

  @Test func aFailureHalfWayLeavesEverythingAsItWas() throws {
    let sandbox = try Sandbox(["A.swift": "let a = 1\n", "B.swift": "let b = 1\n"])
    let plan = try plan(in: sandbox, appending: "let c = 1\n", to: "A.swift", "B.swift")
    try sandbox.write("let b = 2\n", to: "B.swift")
    let before = sandbox.snapshot
    let failure = #expect(throws: Failure.self) { try Transaction.write(plan.changes) }
    #expect(
      failure?.description.hasSuffix("B.swift: It has just been edited. Nothing changed.") == true)
    #expect(sandbox.snapshot == before)
  }

  @Test func aFileThatIsInTheWayIsKept() throws {
    let sandbox = try Sandbox(["New/Deep/New.swift": "mine"])
    #expect(throws: Failure.self) {
      try plan(in: sandbox, appending: "").carryOut(in: quiet, dryRun: false)
    }
    #expect(throws: Failure.self) {
      try Transaction.write(plan(in: sandbox, appending: "").changes)
    }
    #expect(sandbox["New/Deep/New.swift"] == "mine")
  }

  @Test func anEditKeepsLinksModesAndBytesThatAreNotText() throws {
    let (sandbox, files) = (try Sandbox(), FileManager.default)
    let latin1 = Data("// caf".utf8) + [0xE9, 0x0A]
    try latin1.write(to: sandbox.url("Real.swift"))
    try files.setAttributes(
      [.posixPermissions: 0o640], ofItemAtPath: sandbox.url("Real.swift").path)
    try files.createSymbolicLink(
      atPath: sandbox.url("Link.swift").path, withDestinationPath: "Real.swift")
    try Transaction.write(plan(in: sandbox, appending: "x", to: "Link.swift").changes)
    #expect(try Data(contentsOf: sandbox.url("Real.swift")) == latin1 + "x".utf8)
    #expect(
      try files.attributesOfItem(atPath: sandbox.url("Real.swift").path)[.posixPermissions] as? Int
        == 0o640)
    #expect(sandbox.folder.entries == ["Link.swift", "New", "Real.swift"])
  }

  @Test func aDiffShowsChangesInContextAndNoRawControls() {
    let old = "1\n2\n3\n4\n5\n6\n7\n8\n\t9\r\n\u{1B}10"
    let new = "0\n" + old + "\n"
    let change = Plan.Change(url: URL(filePath: "/A"), old: Array(old.utf8), new: Array(new.utf8))
    #expect(
      Diff.unified(change, path: "A") == """
        --- a/A
        +++ b/A
        @@ -1,3 +1,4 @@
        +0
         1
         2
         3
        @@ -7,4 +8,4 @@
         7
         8
         \t9\r
        -\\u{1B}10
        \\ No newline at end of file
        +\\u{1B}10

        """)
  }
}
