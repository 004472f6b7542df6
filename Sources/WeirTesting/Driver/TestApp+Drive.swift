extension TestApp {
  /// Launches the app, and lets `journey` use it as a person would.
  ///
  /// Afterwards every held reply arrives, time passes and the app stops. The test fails if a busy
  /// flag stays on, or if an effect, a screen or a view model has leaked.
  /// - Parameters:
  ///   - seed: Shuffles the order in which effects run, and seeds random numbers.
  ///   - held: The replies to hold from launch on.
  ///   - journey: The steps. It must not keep the driver, a store or a view model.
  public func drive(
    seed: UInt64? = nil, holding held: [String] = [], file: StaticString = #filePath,
    line: UInt = #line, _ journey: (_ app: AppDriver<Self>) throws -> Void
  ) rethrows {
    let run = AppRun(AppSession(self, seed: seed, holding: held))
    defer { run.end(at: Caller(file, line)) }
    try journey(run.launch(at: Caller(file, line)))
  }

  /// Like the other form, for a journey that has to ``AppDriver/wait(timeout:file:line:until:)``.
  public func drive(
    seed: UInt64? = nil, holding held: [String] = [], file: StaticString = #filePath,
    line: UInt = #line, _ journey: (_ app: AppDriver<Self>) async throws -> Void
  ) async rethrows {
    let run = AppRun(AppSession(self, seed: seed, holding: held))
    defer { run.end(at: Caller(file, line)) }
    try await journey(run.launch(at: Caller(file, line)))
  }
}

/// The only owner of a session, so that it can let go and see what remains.
@MainActor
final class AppRun {
  private(set) var session: AppSession!

  init(_ session: AppSession) { self.session = session }

  /// Ends the session, and unless it has failed already, throws what is wrong with its ending.
  func end(checking: Bool) throws {
    let ending = Result { if checking { try session.windDown() } }
    session.harness.tearDown()
    let watch = session.watch
    session = nil
    try ending.get()
    if checking { try watch.check() }
  }

  fileprivate func launch<App: TestApp>(at caller: Caller) -> AppDriver<App> {
    let driver = AppDriver<App>(session: session)
    driver.attempt(caller) { try $0.launch() }
    return driver
  }

  fileprivate func end(at caller: Caller) {
    try? caller.require { try end(checking: !session.hasFailed) }
  }
}
