import Weir

/// Where sessions have been and what they tried there, which steers them towards what is new.
@MainActor
struct Atlas {
  /// A kind of moment that some session reached, and the shortest known way back to it.
  private struct Landmark {
    var way: Script
    var visits: Int = 0
    /// How often each choice was taken here.
    var tries: [Int: Int] = [:]
  }

  /// The landmarks that share their top screens. However many they are, they compete as one.
  private struct Area {
    var landmarks: [Landmark] = []
    var indexes: [Int: Int] = [:]
    var visits: Int = 0
    var tries: [Int: Int] = [:]
  }

  private var areas: [Area] = []
  private var indexes: [Int: Int] = [:]

  /// The way to a landmark that has had few visits, in an area that has had few.
  func wayBack(using generator: inout SeededGenerator) -> Script? {
    guard !areas.isEmpty else { return nil }
    let area = areas[generator.index(weightedBy: areas.map { 1 / Double(10 + $0.visits) })]
    let weights = area.landmarks.map { 1 / Double((1 + $0.visits) * (4 + $0.way.moves.count)) }
    return area.landmarks[generator.index(weightedBy: weights)].way
  }

  /// Whether one area has had many more visits than another.
  func isWellTrodden(_ area: Int, beside other: Int) -> Bool {
    func visits(_ area: Int) -> Int { indexes[area].map { areas[$0].visits } ?? 0 }
    return visits(area) > 20 + 2 * visits(other)
  }

  /// Notes a visit, and picks a choice, preferring those that have been tried least.
  mutating func choose(
    in situation: Situation, reachedBy way: Script, after lastKey: Int?,
    using generator: inout SeededGenerator
  ) -> Situation.Choice {
    let (area, index) = visit(situation, by: way)
    let weights = situation.choices.map { choice in
      let here = areas[area].landmarks[index].tries[choice.key, default: 0]
      let nearby = areas[area].tries[choice.key, default: 0]
      let novelty = 0.15 + 1 / Double(1 + here) + 4 / Double(1 + nearby)
      // Doing the same thing twice is how double taps and overlapping requests come about.
      return choice.weight * novelty * (choice.key == lastKey ? 2 : 1)
    }
    let choice = situation.choices[generator.index(weightedBy: weights)]
    areas[area].landmarks[index].tries[choice.key, default: 0] += 1
    areas[area].tries[choice.key, default: 0] += 1
    return choice
  }

  private mutating func visit(_ situation: Situation, by way: Script) -> (area: Int, index: Int) {
    let area = indexes[situation.area] ?? areas.count
    if area == areas.count {
      indexes[situation.area] = area
      areas.append(Area())
    }
    let index = areas[area].indexes[situation.sketch] ?? areas[area].landmarks.count
    if index == areas[area].landmarks.count {
      areas[area].indexes[situation.sketch] = index
      areas[area].landmarks.append(Landmark(way: way))
    } else if way.moves.count < areas[area].landmarks[index].way.moves.count {
      areas[area].landmarks[index].way = way
    }
    areas[area].visits += 1
    areas[area].landmarks[index].visits += 1
    return (area, index)
  }
}
