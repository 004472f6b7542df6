import Weir
import WeirHeadless

/// What all the sessions of an exploration have learnt.
@MainActor
final class SearchMemory {
  let map: ExplorationMap = ExplorationMap()
  let guesses: GuessedActions = GuessedActions()
  let catalog: ControlCatalog = ControlCatalog()
  let changes: FactChanges = FactChanges()
  let errands: Errands
  let forms: FormMemory = FormMemory()
  let trials: ValueTrials = ValueTrials()
  let inputs: InputPool
  /// How often each fact about state, and each property, has been seen.
  let facts: Tally = Tally(bits: 16)
  /// How often each control has been chosen on each screen.
  let choices: Tally = Tally(bits: 16)
  /// How often each control has been chosen beside a fact, another control, a row or a whole state.
  let pairs: Tally = Tally(bits: 19)
  /// The requests that each control has caused.
  private(set) var requests: [Key: [String]] = [:]
  /// The controls that have at times been disabled or done nothing, as a form's button is.
  var pickyControls: Set<Key> = []
  /// The controls that filling a field has enabled.
  var gatedControls: Set<Key> = []
  /// The controls that have at times left their screen in place.
  var stayingControls: Set<Key> = []
  /// The place at the bottom of each tab's stack.
  var tabRoots: [Key: Int] = [:]
  /// The link that last led to each screen.
  var links: [Key: Move] = [:]
  /// The shortest known way to each fact that was rare when it was seen.
  private var landmarks: [(fact: Key, path: Script)] = []
  private var landmarkIndexes: [Key: Int] = [:]
  private var roles: [Key: FormRole] = [:]

  init(inputs: InputPool) {
    self.inputs = inputs
    errands = Errands(changes: changes, sightings: facts)
  }

  /// The ways to the facts that are still rare, without repeats.
  var usefulPaths: [Script] {
    landmarks.filter { facts[$0.fact] < 200 && !$0.path.moves.isEmpty }.map(\.path).uniqued()
  }

  /// What a command's name suggests. Other moves have no role.
  func role(of move: Move) -> FormRole {
    switch move {
    case .tap(let control, nil, _): role(of: move.key, named: control.name)
    case .send(let action, _), .guess(let action, _):
      role(of: move.key, named: Move.caseName(in: action))
    default: .unknown
    }
  }

  func role(of control: Key, named name: @autoclosure () -> String) -> FormRole {
    if let role = roles[control] { return role }
    let role = FormRole(name: name())
    roles[control] = role
    return role
  }

  func noteRequests(_ names: [String], causedBy control: Key) {
    for name in names where requests[control]?.contains(name) != true {
      requests[control, default: []].append(name)
    }
  }

  /// Counts a fact, keeps the way to it while it is rare, and returns its count.
  @inline(__always)
  func see(_ fact: Key, reachedBy path: Script) -> Int {
    let count = facts.add(fact)
    if count < 30 { keep(path, to: fact) }
    return count
  }

  private func keep(_ path: Script, to fact: Key) {
    if let index = landmarkIndexes[fact] {
      if path.moves.count < landmarks[index].path.moves.count { landmarks[index].path = path }
    } else if path.moves.count <= 80 {
      landmarkIndexes[fact] = landmarks.count
      landmarks.append((fact, path))
    }
  }

  /// A short way to a fact that has seldom held.
  func pathToRareFact(using generator: inout SeededGenerator) -> Script? {
    guard !landmarks.isEmpty else { return nil }
    let weights = landmarks.map {
      let count = Double(5 + facts[$0.fact])
      return 1 / (count * count * Double(5 + $0.path.moves.count))
    }
    return landmarks[generator.index(weightedBy: weights)].path
  }
}
