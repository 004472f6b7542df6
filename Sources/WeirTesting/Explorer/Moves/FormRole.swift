/// What a command's name suggests that it does to a form.
enum FormRole {
  case submits, abandons, unknown

  private static let submitWords: Set<String> = [
    "apply", "confirm", "continue", "create", "done", "finish", "login", "next", "ok", "pay",
    "post", "publish", "register", "review", "save", "search", "send", "sign", "submit",
    "update", "verify",
  ]
  private static let abandonWords: Set<String> = [
    "back", "cancel", "clear", "close", "delete", "discard", "dismiss", "out", "remove", "reset",
  ]

  /// Goes by the words of a name in camel case.
  init(name: String) {
    let words = name.map { $0.isUppercase ? " " + $0.lowercased() : String($0) }.joined()
      .split(separator: " ").map(String.init)
    self =
      !Self.abandonWords.isDisjoint(with: words)
      ? .abandons : Self.submitWords.isDisjoint(with: words) ? .unknown : .submits
  }
}
