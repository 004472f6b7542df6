import Weir
import WeirHeadless

/// The places that sessions have been to and the known ways between them.
///
/// A session uses it to walk to a place that needs attention, keeping the state that it has built.
final class ExplorationMap {
  /// A move that has led from one place to another.
  struct Crossing {
    let from, to: Int
    let recipes: Recipes = Recipes()
    fileprivate let key: Key
  }

  /// How much there is to try on one kind of screen, and how much has been spent on it.
  private final class ScreenEffort {
    /// How much it has shown: controls, requests and facts.
    var variety: Double = 2
    /// Its claim on steps. That grows slower than its variety, since a plain screen has bugs too.
    var richness: Double = 2
    var steps: Int = 0
    var placeCount: Int = 0
    /// The steps that have ended on it.
    var sightings: Int = 0
  }

  /// A screen over a given other.
  private struct Place {
    let key: Key
    /// Its ``Situation/form``.
    let form: Key
    let screen: ScreenEffort
    var steps: Int = 0
    var crossings: [Crossing] = []
    /// The shortest known way from a launch.
    var path: Script?
    /// How many sessions have set out along it.
    var openings: Int = 0
  }

  private var places: [Place] = []
  private var indexes: [Key: Int] = [:]
  private var screens: [Key: ScreenEffort] = [:]
  /// The sums over all screens.
  private let total: ScreenEffort = ScreenEffort()

  var placeCount: Int { places.count }

  /// The number of a place, which is added if it is new.
  func place(of screen: Key, over below: Key, form: Key) -> Int {
    let key = screen.with(below)
    if let index = indexes[key] { return index }
    let effort = screens[screen] ?? ScreenEffort()
    if effort.placeCount == 0 { total.richness += effort.richness }
    effort.placeCount += 1
    (screens[screen], indexes[key]) = (effort, places.count)
    places.append(Place(key: screen, form: form, screen: effort))
    return places.count - 1
  }

  func screen(at place: Int) -> Key { places[place].key }
  func form(at place: Int) -> Key { places[place].form }

  /// Notes that a place has shown something new, which earns it more steps.
  func enrich(_ place: Int, by amount: Double) {
    let screen = places[place].screen
    screen.variety += amount
    // Square roots, unlike `pow`, give the same bits on every system.
    let root = (screen.variety / 2).squareRoot()
    let richness = 2 * root * root.squareRoot()
    total.richness += richness - screen.richness
    screen.richness = richness
  }

  /// Notes that a step has ended in a place, and keeps the way there if it is the shortest yet.
  func noteArrival(at place: Int, by path: Script) {
    places[place].screen.sightings += 1
    if path.moves.count < places[place].path?.moves.count ?? .max { places[place].path = path }
  }

  /// Drops the way to a place after a failure, unless what failed was a try at shortening it.
  func forgetPath(to place: Int, ofLength length: Int) {
    if places[place].path?.moves.count == length { places[place].path = nil }
  }

  /// The way to a screen that has been seen far less than its share, or nil if none has.
  ///
  /// Walks seldom reach a screen that needs something done elsewhere first, such as a lock that
  /// needs a PIN. The way from a launch has that in it.
  func openingForNeglectedPlace(using generator: inout SeededGenerator) -> Opening? {
    let weights = places.map { place -> Double in
      guard let path = place.path else { return 0 }
      let share = Double(total.steps) * place.screen.richness / total.richness
      let lack = share / Double(10 + place.screen.sightings + 10 * place.openings)
      return lack * lack * lack / Double(place.screen.placeCount * (20 + path.moves.count))
    }
    let index = generator.index(weightedBy: weights + [1])
    guard index < places.count, var path = places[index].path else { return nil }
    places[index].openings += 1
    // If it still arrives with some moves left out, that becomes the way.
    if path.moves.count > 6, generator.chance(0.4) {
      let start = generator.number(below: path.moves.count - 1)
      path.moves.removeSubrange(
        start...start + generator.number(below: (path.moves.count - start) / 2))
    }
    return Opening(script: path, goal: index)
  }

  /// Whether a place's screen has had more than its share of the steps.
  func hasHadItsShare(_ place: Int) -> Bool {
    let screen = places[place].screen
    return Double(screen.steps) * total.richness > 1.1 * Double(total.steps) * screen.richness
  }

  /// Notes a step taken in a place, or on the way to it.
  func spend(on place: Int) {
    total.steps += 1
    places[place].steps += 1
    places[place].screen.steps += 1
  }

  /// The ways to cross from one place to another with a control. The caller adds the first.
  func recipes(from: Int, to: Int, by control: Key) -> Recipes {
    let known = places[from].crossings.first { $0.to == to && $0.key == control }
    let crossing = known ?? Crossing(from: from, to: to, key: control)
    if known == nil { places[from].crossings.append(crossing) }
    return crossing.recipes
  }

  /// The steps that it is expected to take to reach each place.
  func costs(from start: Int) -> [Double] { routes(from: start, salt: 0).costs }

  /// A place to go to, likelier the less it has had for what it holds, and the nearer it is.
  ///
  /// - Parameter appeal: How much likelier a kind of screen should be just now.
  func chooseGoal(from start: Int, using generator: inout SeededGenerator, appeal: (Key) -> Double)
    -> (place: Int, screen: Key)
  {
    let costs = costs(from: start)
    let weights = places.indices.map { index in
      let (place, screen) = (places[index], places[index].screen)
      let share = Double(screen.steps) / Double(screen.placeCount)
      let need = screen.richness / Double(10 + screen.steps)
      let balance = (5 + share) / Double(5 + place.steps) / Double(screen.placeCount)
      return need * need * need * balance * appeal(place.key) / (2 + min(costs[index], 40))
    }
    let index = generator.index(weightedBy: weights)
    return (index, places[index].key)
  }

  /// A place other than `start` if one can be reached, likelier the nearer it is.
  func chooseNeighbour(
    of start: Int, using generator: inout SeededGenerator, appeal: (Key) -> Double
  )
    -> (place: Int, screen: Key)
  {
    let costs = costs(from: start)
    let weights = places.indices.map { index in
      index == start ? 1e-12 : appeal(places[index].key) / (costs[index] * costs[index])
    }
    let index = generator.index(weightedBy: weights)
    return (index, places[index].key)
  }

  /// A cheap way between two places, last crossing first, or nil if none is known.
  func route(
    from start: Int, to goal: Int, avoiding blocked: [Crossing] = [],
    using generator: inout SeededGenerator
  ) -> [Crossing]? {
    let salt = generator.number(below: 1 << 30)
    let arrivals = routes(from: start, salt: salt, avoiding: blocked).arrivals
    guard let last = arrivals[goal] else { return nil }
    return sequence(first: last) { $0.from == start ? nil : arrivals[$0.from] }
      .map { places[$0.from].crossings[$0.index] }
  }

  /// The cheapest ways from a place to all others. `salt` blurs the costs, so that routes vary.
  private func routes(from start: Int, salt: Int, avoiding blocked: [Crossing] = []) -> (
    costs: [Double], arrivals: [(from: Int, index: Int)?]
  ) {
    let places = places
    var costs = [Double](repeating: .infinity, count: places.count)
    var arrivals = [(from: Int, index: Int)?](repeating: nil, count: places.count)
    var open = [start]
    open.reserveCapacity(places.count)
    costs[start] = 0
    while let nearest = open.indices.min(by: { costs[open[$0]] < costs[open[$1]] }) {
      let from = open.remove(at: nearest)
      let crossings = places[from].crossings
      for index in crossings.indices {
        let to = crossings[index].to
        // No crossing costs less than this, blurred or not.
        guard costs[from] + 0.5 < costs[to] else { continue }
        let (recipes, blur) = (
          crossings[index].recipes, 0.5 + crossings[index].key.with(salt &+ to).fraction
        )
        let cost = costs[from] + recipes.cost * blur
        guard cost < costs[to], !blocked.contains(where: { $0.recipes === recipes }) else {
          continue
        }
        if costs[to] == .infinity { open.append(to) }
        (costs[to], arrivals[to]) = (cost, (from, index))
      }
    }
    return (costs, arrivals)
  }
}
