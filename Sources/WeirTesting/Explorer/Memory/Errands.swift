import Weir
import WeirHeadless

/// The known ways to change state, such as switching a setting on, and to cause each request.
///
/// Many bugs need a change on one screen and a use of it on another. A session that makes a few
/// lasting changes puts them all to the test on every screen that it then visits.
@MainActor
final class Errands {
  /// Something that moves in one place have brought about.
  final class Errand {
    enum Aim {
      case fact(StateReading.Fact)
      /// To make a request, so that a mishap can befall it.
      case request(String)
    }

    let aim: Aim
    let place: Int
    let recipes: Recipes = Recipes(overhead: 5)
    private var tries: Int = 0
    private var successes: Int = 0
    /// The lasting facts that its moves have made hold, over all the times that they were seen to.
    fileprivate var reach: (facts: Int, times: Int) = (0, 0)

    fileprivate init(_ aim: Aim, in place: Int) { (self.aim, self.place) = (aim, place) }

    fileprivate var reliability: Double { Double(1 + successes) / Double(1 + tries) }

    func isDone(by newFacts: [StateReading.Fact], _ requests: [String]) -> Bool {
      switch aim {
      case .fact(let fact): newFacts.contains { $0.key == fact.key }
      case .request(let name): requests.contains(name)
      }
    }

    func note(recipe: Int, succeeded: Bool) {
      recipes.note(recipe: recipe, succeeded: succeeded)
      tries += 1
      if succeeded { successes += 1 }
    }

    func noteUnreached() { tries += 1 }
  }

  /// How often a thing may have happened before no more is learnt about bringing it about.
  private static let commonCount: Int = 100

  private let changes: FactChanges
  private let sightings: Tally
  private var errands: [Errand] = []
  private var errandsByKey: [Key: Errand] = [:]
  private var holdCounts: [String: Int] = [:]

  /// - Parameter sightings: How often each fact, and each property, has been seen.
  init(changes: FactChanges, sightings: Tally) {
    (self.changes, self.sightings) = (changes, sightings)
  }

  func noteHeld(_ request: String) { holdCounts[request, default: 0] += 1 }

  /// From 1 down, as a request has more mishaps, but not far while the others have had as many.
  func freshness(of request: String) -> Double {
    let usual = max(100, holdCounts.values.reduce(0, +) / max(1, holdCounts.count))
    return 1 / (1 + Double(timesHeld(request)) / Double(usual))
  }

  /// How many requests of different names have been held.
  var heldKindCount: Int { holdCounts.count }

  func timesHeld(_ request: String) -> Int { holdCounts[request] ?? 0 }

  /// Keeps a visit's moves as a way to the worthiest of the facts that the last of them made hold.
  func note(_ facts: [StateReading.Fact], madeIn situation: Situation, during visit: Visit) {
    // The root's facts come last, and are the ones that every screen can see.
    guard let fact = facts.reversed().max(by: { worth(of: .fact($0)) < worth(of: .fact($1)) }),
      changes.onsets(of: fact) < Self.commonCount
    else { return }
    let errand = note(.fact(fact), as: fact.key, in: situation, during: visit)
    errand.reach.facts += facts.count { changes.duration(of: $0) > 5 }
    errand.reach.times += 1
  }

  /// Keeps a visit's moves as a way to make a request with a control.
  func note(request: String, of control: Key, madeIn situation: Situation, during visit: Visit) {
    guard timesHeld(request) < Self.commonCount else { return }
    _ = note(.request(request), as: control.with(request), in: situation, during: visit)
  }

  /// An errand, likelier the more it is worth and the less it costs, or nil if none is worth much.
  ///
  /// - Parameter costs: The steps that it takes to reach each place.
  func choose(at costs: [Double], using generator: inout SeededGenerator) -> Errand? {
    choose(at: costs, using: &generator) { errand in
      let promise = worth(of: errand.aim) * errand.reliability
      return promise * promise
    }
  }

  /// An errand that changes much at once, as signing out does, or nil if none is known.
  func chooseUpheaval(at costs: [Double], using generator: inout SeededGenerator) -> Errand? {
    choose(at: costs, using: &generator) { errand in
      let promise = Double(errand.reach.facts) / Double(1 + errand.reach.times) * errand.reliability
      return promise * promise * promise
    }
  }

  private func choose(
    at costs: [Double], using generator: inout SeededGenerator, by appeal: (Errand) -> Double
  ) -> Errand? {
    let weights = errands.map { errand -> Double in
      if case .fact(let fact) = errand.aim, changes.holds(fact) ?? isUsual(fact) { return 0 }
      return appeal(errand) / (costs[errand.place] + errand.recipes.cost)
    }
    let index = generator.index(weightedBy: weights + [0.1])
    return index < errands.count ? errands[index] : nil
  }

  private func note(_ aim: Errand.Aim, as key: Key, in situation: Situation, during visit: Visit)
    -> Errand
  {
    let key = key.with(situation.screen)
    let errand = errandsByKey[key] ?? Errand(aim, in: situation.place)
    if errandsByKey.updateValue(errand, forKey: key) == nil { errands.append(errand) }
    errand.recipes.add(visit.trail, filling: visit.fills)
    return errand
  }

  /// Higher the less often a thing has happened, and for a fact the longer it lasts.
  private func worth(of aim: Errand.Aim) -> Double {
    switch aim {
    case .fact(let fact):
      min(2 + changes.duration(of: fact), 40) / Double(4 + changes.onsets(of: fact))
    case .request(let name): 30 / Double(4 + timesHeld(name))
    }
  }

  private func isUsual(_ fact: StateReading.Fact) -> Bool {
    sightings[fact.key] * 3 >= sightings[fact.property]
  }
}
