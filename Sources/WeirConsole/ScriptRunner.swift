import WeirHeadless

/// Does one line at a time, lets the app settle, and prints the screen.
@MainActor
struct ScriptRunner {
  let session: Session
  let streams: Streams
  let printsJSON: Bool

  /// Runs to the end of input, and returns the exit status.
  func run() async -> Int32 {
    await settle(after: "the start")
    if !printsJSON { streams.print(session.takeFrame().lines) }
    var lines = LineReader(read: streams.read)
    for number in 1... {
      do {
        guard let line = try await lines.next() else { break }
        guard let instruction = try Instruction(line) else { continue }
        if instruction == .quit { break }
        try await perform(instruction, onLine: number)
      } catch {
        streams.warn("line \(number): \(error)")
        if !streams.isTyped { return 1 }
      }
    }
    return 0
  }

  private func perform(_ instruction: Instruction, onLine number: Int) async throws(Mistake) {
    try session.perform(instruction)
    if case .wait(let duration) = instruction { try? await Task.sleep(for: duration) }
    await settle(after: "line \(number)")
    let answer = session.answer(to: instruction)
    if printsJSON {
      streams.print([try session.takeFrame().json(with: answer)])
    } else {
      streams.print([""] + (answer?.lines ?? session.takeFrame().lines))
    }
  }

  private func settle(after moment: String) async {
    let deadline = ContinuousClock.now + streams.patience
    var pause = Duration.microseconds(100)
    while case let work = session.unsettled, let first = work.first {
      guard .now < deadline else {
        let others = work.count > 1 ? " and \(work.count - 1) more" : ""
        return streams.warn(
          "warning: The app did not settle within \(streams.patience) of \(moment). "
            + "Going on without \(first)\(others).")
      }
      try? await Task.sleep(for: pause)
      pause = min(pause * 2, .milliseconds(10))
    }
  }
}

extension Session {
  func answer(to instruction: Instruction) -> Answer? {
    switch instruction {
    case .help: .help(links: linkPatterns)
    case .state: .state(states)
    default: nil
    }
  }
}
