/// Something wrong that the explorer found, with the shortest way to it that it knows.
public struct ExplorerFinding: Sendable, Equatable, Codable, CustomStringConvertible {
  /// What is wrong.
  public let problem: String
  /// Whether the cause may be work outside the test's control, such as `Task.sleep` or real I/O,
  /// and not a bug in the app.
  public let isInconclusive: Bool
  /// How to get there, in plain words. If the app is deterministic, no single one can be left out.
  public let steps: [String]
  /// The same steps as a driver test, ready to paste.
  public let test: String
  /// Whether a step sends an action that the explorer only guessed the user could send.
  public internal(set) var restsOnGuess: Bool = false

  /// The problem, the numbered steps and the test.
  public var description: String {
    let numbered = steps.enumerated().map { "\($0 + 1). \($1)" }
    let caveat =
      "\nThis rests on a guess at which actions the user can send. Say which with `Rule.offer`."
    return problem.above(numbered.isEmpty ? ["At launch."] : numbered)
      + (restsOnGuess ? caveat : "") + "\n\n" + test
  }
}

/// What one run of the explorer found and reached. Every list is sorted.
public struct Exploration: Sendable, Equatable, Codable, CustomStringConvertible {
  /// A change of the top screen.
  public struct Edge: Sendable, Hashable, Codable {
    /// The screen that was on top.
    public let from: String
    /// The screen that then was.
    public let to: String
    /// The command's name, or a word such as `back`, `link` or `reply`.
    public let cause: String
  }

  /// The seed, which gives the same exploration in any process, with one version of Weir.
  public let seed: UInt64
  /// How many steps were taken, up to the finding if there is one. Shrinking is not counted.
  public let stepCount: Int
  /// The first thing that went wrong.
  public let finding: ExplorerFinding?
  /// The screens that were shown.
  public let screens: [String]
  /// The changes of the top screen.
  public let transitions: [Edge]
  /// The commands and sample actions that were triggered.
  public let commands: [String]
  /// The screens that features declare but that were never shown. A flow's are not declared.
  public let unreachedScreens: [String]
  /// The commands that were seen but never triggered.
  public let untriggeredCommands: [String]
  /// The screens whose actions were guessed, for want of a view model, offers or sample actions.
  public let unexploredScreens: [String]
  /// The invariants that were never checked, because the app was never at rest.
  public let uncheckedInvariants: [String]
  /// The `sometimes` invariants that never held.
  public let unseenInvariants: [String]
  /// The sample texts, links and features' actions that were never played, and the journeys that
  /// could not be, because they fail or need `exploreAsync`.
  public let unplayedSamples: [String]
  /// The fields that were seen but never filled, as happens when their values cannot be spelled.
  public let unfilledFields: [String]
  /// Whether any command was triggered, action sent or field filled.
  public let hasTriggeredAnything: Bool
  let app: String
  let unleftScreens: [String]

  @MainActor
  init(
    of app: String, seed: UInt64, stepCount: Int, finding: ExplorerFinding?, coverage: Coverage
  ) {
    self.app = app
    self.seed = seed
    self.stepCount = stepCount
    self.finding = finding
    screens = coverage.screens.sorted()
    transitions = coverage.transitions.sorted {
      ($0.from, $0.to, $0.cause) < ($1.from, $1.to, $1.cause)
    }
    commands = coverage.triggered.sorted()
    unreachedScreens = coverage.unreachedScreens
    untriggeredCommands = coverage.untriggeredCommands
    unexploredScreens = coverage.guessed.sorted()
    uncheckedInvariants = coverage.uncheckedClaims(sometimes: false)
    unseenInvariants = coverage.uncheckedClaims(sometimes: true)
    unplayedSamples = coverage.unplayedSamples
    unfilledFields = coverage.unfilledFields
    hasTriggeredAnything = coverage.hasTriggered
    unleftScreens = coverage.unleftScreens
  }

  /// A line for each way in which the run tested less than it seems to have. `failingOnGaps` fails
  /// on these.
  public var gaps: [String] {
    (hasTriggeredAnything ? [] : ["Nothing was triggered."])
      + Self.lines([
        ("Never played", unplayedSamples), ("Never filled", unfilledFields),
        ("Never checked", uncheckedInvariants), ("Never seen", unseenInvariants),
        ("Never left", unleftScreens),
      ])
  }

  /// A line for each kind of thing that was not reached, which need not be a fault of the test.
  var misses: [String] {
    Self.lines([
      ("Never shown", unreachedScreens), ("Never triggered", untriggeredCommands),
      ("Actions guessed, for want of offers", unexploredScreens),
    ])
  }

  private static func lines(_ lists: [(title: String, names: [String])]) -> [String] {
    lists.filter { !$1.isEmpty }.map { "\($0): \($1.joined(separator: ", "))" }
  }

  /// A map of the screens and transitions as a Mermaid flowchart, with what was missed dashed.
  public var mermaid: String {
    func quoted(_ text: String) -> String {
      let escaped = text.unicodeScalars.map {
        $0.properties.isAlphabetic || " ,_0123456789".unicodeScalars.contains($0)
          ? String($0) : "#\($0.value);"
      }
      return "\"\(escaped.joined())\""
    }
    let names = screens + unreachedScreens
    var lines = names.enumerated().map { "s\($0)[\(quoted($1))]" }
    for (from, source) in screens.enumerated() {
      for (to, target) in screens.enumerated() {
        let causes = transitions.filter { $0.from == source && $0.to == target }.map(\.cause)
        if causes.isEmpty { continue }
        lines.append("s\(from) -->|\(quoted(causes.joined(separator: ", ")))| s\(to)")
      }
    }
    lines += names.indices.dropFirst(screens.count).map { "style s\($0) stroke-dasharray: 4" }
    return "flowchart LR".above(lines)
  }

  /// The finding, or else a summary of what was reached and what was missed.
  public var description: String {
    let heading = "Exploring \(app) with seed \(seed) found"
    if let finding, finding.isInconclusive {
      return "Exploring \(app) with seed \(seed) stopped after \(stepCount) steps, at work that "
        + "the test does not control:\n\n\(finding)"
    }
    if let finding { return "\(heading) this within \(stepCount) steps:\n\n\(finding)" }
    let summary =
      "\(heading) nothing in \(stepCount) steps. Screens: \(screens.count), "
      + "transitions: \(transitions.count), commands: \(commands.count)."
    let advice =
      "Give the run more steps, unless no literal can spell the field's value. Of a struct, list "
      + "the members that the view edits: `Rule.editable(\\.address.street)`."
    return summary.above(gaps + misses + (unfilledFields.isEmpty ? [] : [advice]))
  }
}
