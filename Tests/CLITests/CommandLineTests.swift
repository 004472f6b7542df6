import Testing

@testable import WeirCLI

@Suite struct CommandLineTests {
  @Test(arguments: Tool.commands.map(\.name)) func everyCommandHasHelpWithExamples(name: String)
    throws
  {
    let words = name.split(separator: " ").map(String.init)
    let result = try Sandbox().run(words + ["--help"])
    #expect(result.status == 0)
    #expect(result.output.contains("Examples:\n  weir \(name)"))
    #expect(try Sandbox().run(["help"] + words).output == result.output)
    #expect(try Sandbox().run("--help").output.contains("\n  \(name)  "))
  }

  @Test func theVersionGoesToStandardOutput() throws {
    #expect(try Sandbox().run("--version").output == "weir \(Tool.version)\n")
  }

  @Test(arguments: [
    ("", "name a command."),
    ("add", "name a command."),
    ("inti", "there is no command 'inti'. Did you mean 'init'?"),
    ("add modul Cart", "there is no command 'add modul'. Did you mean 'add module'?"),
    ("module Cart", "there is no command 'module'. Did you mean 'add module'?"),
    ("init --modles A", "'init' has no option '--modles'. Did you mean '--modules'?"),
    ("init --name", "--name needs a value."),
    ("init --name --ui uikit", "--name needs a value."),
    ("init --name A --project_name B", "--name is given twice."),
    ("init --name A --ui=uikt", "--ui takes swiftui|uikit, not 'uikt'. Did you mean 'uikit'?"),
    ("init --name A --modules Home,HOME", "'Home' and 'HOME' differ only in case."),
    ("init --name A --modules ,", "',' lists no names."),
    ("init --name a/b", "'a/b' cannot name an app: it holds a path separator."),
    ("add module", "'add module' needs NAME."),
    ("add module movie card", "unexpected argument 'card'. Put quotes round a value with spaces."),
    ("add screen A", "'add screen' needs --module M."),
    ("add module ../Up", "'../Up' cannot name a module: it holds a path separator."),
    ("add module class", "'class' cannot name a module: 'class' is a Swift keyword."),
    ("add module 3D", "'3D' cannot name a module: it must start with a letter."),
    (
      "add module A\"\u{1B}",
      "'A\"\\u{1B}' cannot name a module: it holds '\"'. Use letters and digits."
    ),
    ("add module swiftui", "'swiftui' cannot name a module: Swift or Apple has a module SwiftUI."),
    (
      "add module WeirKit",
      "'WeirKit' cannot name a module: Weir's own modules are named like that."
    ),
    ("add module core", "'core' cannot name a module: every project has a target of that name."),
    ("add module Dialog", "'Dialog' cannot name a module: Weir has a type of that name."),
    ("add screen task --module A", "'task' cannot name a screen: Swift has a type of that name."),
    (
      "add action default --module A",
      "'default' cannot name an action: 'default' is a Swift keyword."
    ),
  ])
  func wrongUsageExitsWithTwoAndSaysWhy(line: String, message: String) throws {
    let sandbox = try Sandbox()
    let result = sandbox.run(line.split(separator: " ").map(String.init))
    #expect(result.status == 2)
    #expect(result.errors.hasPrefix("weir: \(message)\n"))
    #expect(result.output == "")
    #expect(sandbox.snapshot == [:])
  }

  @Test(arguments: [
    ("movie card", "MovieCard", "movieCard"), ("movie-card", "MovieCard", "movieCard"),
    (" movie_Card\r\n", "MovieCard", "movieCard"), ("URLList", "URLList", "urlList"),
    ("FAQ", "FAQ", "faq"), ("cafe\u{301} 2", "Café2", "café2"),
  ])
  func aNameIsMadeFitForSwift(text: String, type: String, member: String) throws {
    let name = try Name(module: text)
    #expect(name.description == type)
    #expect(name.member == member)
  }

  @Test func outsideAProjectItSaysSo() throws {
    let result = try Sandbox(["Package.swift": "let package = Package(name: \"Other\")"]).run(
      "check")
    #expect(result.status == 1)
    #expect(result.errors.contains("is not in a package that uses Weir."))
  }
}
