import Weir

/// One session of the explorer, which keeps what was done in it until something goes wrong.
@MainActor
final class Playthrough {
  /// The moves that were really made.
  private(set) var script: Script
  private(set) var deeds: [Deed] = []
  private(set) var problem: Problem?
  /// Whether the problem showed only as the session was wound down.
  private(set) var failedAtEnd: Bool = false
  private let run: AppRun
  private let journal: Journal?

  init(_ app: some TestApp, seed: UInt64?, held: [String], journal: Journal?) {
    script = Script(seed: seed, held: held)
    self.journal = journal
    journal?.begin(script)
    run = AppRun(AppSession(app, seed: seed, holding: held))
    // Shrinking plays an endless loop many times over.
    run.session.harness.workLimit = 100_000
    attempt(run.session.launch)
  }

  /// The session, until ``end()``.
  var session: AppSession { run.session }

  /// Makes a move, and returns nil if it could not be made.
  @discardableResult
  func make(_ move: Move) -> Deed? {
    guard problem == nil else { return nil }
    // The driver lets a transition end by itself, but here that is a move, so that it is printed.
    if session.harness.stage.isInTransition, !move.interrupts, move != .advance(.zero) {
      make(.advance(.zero))
    }
    guard problem == nil, let (deed, run) = move.plan(in: session) else { return nil }
    script.moves.append(move)
    deeds.append(deed)
    journal?.add(deed)
    attempt(run)
    return deed
  }

  func end() {
    let wasFine = problem == nil
    attempt { try run.end(checking: wasFine) }
    failedAtEnd = wasFine && problem != nil
  }

  /// The steps in plain words.
  var story: [String] {
    let held = script.held.map(\.debugDescription).listed
    return (script.held.isEmpty ? [] : ["Launch with the replies to \(held) held"])
      + deeds.map(\.words)
      + (failedAtEnd ? ["Let every reply arrive and time pass, and stop the app"] : [])
  }

  private func attempt(_ body: () throws -> Void) {
    do { try body() } catch { problem = error as? Problem ?? Problem("\(error)") }
  }
}
