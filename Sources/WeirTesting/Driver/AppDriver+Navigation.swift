import Weir

extension AppDriver {
  /// Goes back from the top screen, or closes the modal that it is the first screen of, unless
  /// state vetoes that. It fails under a dialog, and at the root.
  public func goBack(file: StaticString = #filePath, line: UInt = #line) {
    // The explorer's own move leaves modals to a swipe.
    session.recording?.addCall("back", interrupts: true, at: Caller(file, line)) { session in
      let record = MoveRecord(
        words: "Go back from \(try session.harness.requireBackTarget().name)", code: "goBack()")
      return (record, { try session.dismiss { try $0.goBack() } })
    }
    attempt(Caller(file, line)) { try $0.dismiss { try $0.goBack() } }
  }

  /// Goes back in one column of an expanded split view.
  public func goBack(in column: SplitColumn, file: StaticString = #filePath, line: UInt = #line) {
    make(.goBack(in: column), file, line)
  }

  /// Swipes the top sheet away, with every screen in it.
  public func swipeAway(file: StaticString = #filePath, line: UInt = #line) {
    make(.swipeAway, file, line) { try $0.dismiss { try $0.swipeAway() } }
  }

  /// Taps the tab with this title.
  public func selectTab(_ title: String, file: StaticString = #filePath, line: UInt = #line) {
    make(.selectTab(title), file, line) { session in
      try session.step { try session.harness.selectTab(title) }
    }
  }

  /// Presses the dialog's button with this title, after typing `texts` into its fields.
  public func answer(
    _ button: String, texts: [String] = [], file: StaticString = #filePath, line: UInt = #line
  ) {
    answer(button, nth: 1, texts: texts, file: file, line: line)
  }

  /// Like ``answer(_:texts:file:line:)``, where several buttons have the title. `nth` counts from 1.
  public func answer(
    _ button: String, nth: Int, texts: [String] = [], file: StaticString = #filePath,
    line: UInt = #line
  ) {
    make(.answer(button, texts: texts, nth: nth == 1 ? nil : nth), file, line) { session in
      try session.step { try session.harness.answer(button, nth: nth, texts: texts) }
    }
  }

  /// Opens a link, as the system would. One that the app does not understand fails the test.
  public func open(_ link: String, file: StaticString = #filePath, line: UInt = #line) {
    make(.open(link), file, line) { try $0.open(link) }
  }

  /// Fails if the user is stuck: no gesture closes the top screen, none of its controls is enabled,
  /// and nothing is under way that could change that.
  public func expectWayOut(file: StaticString = #filePath, line: UInt = #line) {
    make(.expectWayOut, file, line) { try $0.expectWayOut() }
  }

  /// Stops the next animated transition half-way.
  ///
  /// Replies and links can then arrive in the middle of it. Going back interrupts it, and any other
  /// gesture, or time passing, lets it end first.
  public func holdNextTransition(file: StaticString = #filePath, line: UInt = #line) {
    make(.holdNextTransition, file, line) { session in
      try session.step { session.harness.stage.holdsNextTransition = true }
    }
  }
}
