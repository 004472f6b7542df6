import Weir

/// The known ways to do one thing, such as a form's values and its button, ranked by use.
final class Recipes {
  private struct Recipe {
    let moves: [Move]
    var tries: Int = 0
    var successes: Int = 0
  }

  private var recipes: [Recipe] = []
  /// The number of the cheapest.
  private(set) var best: Int = 0

  /// The steps that a try takes besides its own moves.
  private let overhead: Int

  init(overhead: Int = 0) { self.overhead = overhead }

  var bestMoves: [Move] { recipes[best].moves }
  /// The steps that one success is expected to take.
  private(set) var cost: Double = .infinity

  func note(recipe index: Int, succeeded: Bool) {
    recipes[index].tries += 1
    if succeeded { recipes[index].successes += 1 }
    rank()
  }

  /// Adds moves that have worked, and shorter forms of them for use to prove or disprove.
  ///
  /// - Parameter fills: The last move that filled each field.
  func add(_ moves: [Move], filling fills: [Move]) {
    // No way is cheaper than one move that has never failed.
    guard let last = moves.last, cost > Double(overhead + 1) else { return }
    add(Recipe(moves: moves))
    guard moves.count > 1 || !fills.isEmpty else { return }
    // Where a failure is dear, an unproven shortening starts with one against it.
    let doubt = overhead > 0 ? 1 : 0
    add(Recipe(moves: fills.filter { $0 != last } + [last], tries: doubt))
    add(Recipe(moves: [last], tries: doubt))
  }

  private func add(_ recipe: Recipe) {
    guard recipes.isEmpty || Double(overhead + recipe.moves.count) < cost,
      !recipes.contains(where: { $0.moves == recipe.moves })
    else { return }
    if recipes.count == 8, let worst = recipes.indices.max(by: isCheaper) {
      recipes[worst] = recipe
    } else {
      recipes.append(recipe)
    }
    rank()
  }

  private func rank() {
    best = recipes.indices.min(by: isCheaper) ?? 0
    cost = cost(of: recipes[best])
  }

  private func isCheaper(_ a: Int, than b: Int) -> Bool {
    cost(of: recipes[a]) < cost(of: recipes[b])
  }

  private func cost(of recipe: Recipe) -> Double {
    Double((overhead + recipe.moves.count) * (recipe.tries + 1)) / Double(recipe.successes + 1)
  }
}
