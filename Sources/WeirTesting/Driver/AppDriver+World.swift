import Weir
import WeirHeadless

// Each of these can happen in mid-transition.
extension AppDriver {
  /// Moves the app to a phase. As on iOS, it is inactive on its way to or from the background.
  public func changeWorld(
    _ phase: AppWorld.Phase, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.phase(phase), file, line)
  }

  /// Takes the device online or offline. Fakes see that in ``Replies/connectivity``.
  public func changeWorld(
    _ connectivity: AppWorld.Connectivity, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.connectivity(connectivity), file, line)
  }

  /// Makes the window narrow or wide, which collapses or expands split views. It starts narrow.
  public func changeWorld(
    _ width: AppWorld.Width, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.width(width), file, line)
  }

  /// Announces a new day or time zone. It does not move the clock.
  public func changeWorld(
    _ change: AppWorld.DateChange, file: StaticString = #filePath, line: UInt = #line
  ) {
    play(.date(change), file, line)
  }

  /// Makes one of the app's ``TestApp/worldEvents`` happen.
  public func fire(_ event: String, file: StaticString = #filePath, line: UInt = #line) {
    make(.fire(event), file, line) { try $0.fire(event) }
  }

  /// Kills the app, and launches it again from what its ``TestApp/savedState(at:)`` and its
  /// `Rule.keep`s had saved.
  ///
  /// Effects and held requests are cancelled, and no stop hook runs. The fakes, the clock, the held
  /// names and connectivity stay. Services that the store made are made again.
  /// - Parameter losingLastWrite: Whether the kill comes before the changes of the last step were
  ///   written. Going to the background writes them.
  public func relaunch(
    losingLastWrite: Bool = false, file: StaticString = #filePath, line: UInt = #line
  ) {
    make(.relaunch(losingLastWrite: losingLastWrite), file, line) {
      try $0.relaunch(losingLastWrite: losingLastWrite)
    }
  }

  private func play(_ change: WorldChange, _ file: StaticString, _ line: UInt) {
    make(.changeWorld(change), file, line) { try $0.changeWorld(change) }
  }
}

extension AppSession {
  /// The names of the events that can happen now.
  var possibleEvents: [String] {
    events.isEmpty ? [] : events.filter { $0.isPossible(harness.root) }.map(\.name)
  }

  func changeWorld(_ change: WorldChange) throws {
    try step(interrupts: true) {
      if case .connectivity(let connectivity) = change { replies.setConnectivity(connectivity) }
      harness.play(change)
      if harness.world.phase == .background { launcher.flush() }
    }
  }

  func fire(_ name: String) throws {
    try step(interrupts: true) {
      guard let event = events.first(where: { $0.name == name }) else {
        throw TestFailure(
          "The app declares no event \(describeValue(name)) in `worldEvents`. "
            + "It has \(events.map { describeValue($0.name) }.listed).")
      }
      guard event.isPossible(harness.root) else {
        throw refusal("The event \(describeValue(name)) cannot happen now.")
      }
      event.happen(harness.root)
    }
  }
}
