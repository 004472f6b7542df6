extension Option {
  fileprivate static let recording = Option(name: "FILE", help: "A recording, as --record writes.")
  fileprivate static let page = Option(
    name: "--output", value: "PAGE", help: "The HTML file to write.", aliases: ["-o"],
    isRequired: true)
}

extension Command {
  static let inspect = Command(
    name: "inspect", summary: "Turn a recording into one web page that steps through it.",
    operand: .recording, options: [.page], examples: ["weir inspect bug.jsonl --output bug.html"]
  ) { arguments, terminal in
    let page = arguments[required: .page]
    try Inspector.writePage(
      ofRecording: terminal.url(arguments[required: .recording]), to: terminal.url(page))
    terminal.say(["Wrote \(page)."])
  }
}
