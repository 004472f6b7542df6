import Synchronization
import Testing
import Weir
import WeirStorage
import WeirTesting

private enum Post: Service {
  static let live: @Sendable (String) async throws -> Void = { _ in }
}

/// Sends each letter until the server confirms it, so a letter can arrive twice.
private struct Outbox: Feature {
  struct State: Codable { var letters: [String] = [] }
  enum Input { case shared(String) }
  enum Action { case sent, failed }

  var rules: [Rule<Self>] {
    Rule.offerNothing
    Rule.reaction(to: \.letters.first) { letter, context in
      try await context.retry { try await context[Post.self](letter) }
      await context.send(.sent)
    } onError: { _ in
      .failed
    }
  }

  func update(_ state: inout State, input: Input, effects: inout Effects<Self>) {
    if case .shared(let letter) = input { state.letters.append(letter) }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    if action == .sent { state.letters.removeFirst() }
  }
}

private struct OutboxApp: TestApp {
  final class Server: Sendable { let letters = Mutex<[String]>([]) }

  let root = Outbox()
  let state = Outbox.State()
  let server = Server()
  var received: [String] { server.letters.withLock { $0 } }

  func savedState(at location: SaveLocation) -> SavedState<Outbox.State>? {
    SavedState(\.self, at: location)
  }

  func services(_ replies: Replies) -> Services {
    .test.with(Post.self) { [server] letter in
      try await replies.perform("post", mayFailWith: Offline()) {
        server.letters.withLock { $0.append(letter) }
      }
    }
  }

  var worldEvents: [WorldEvent<Self>] {
    WorldEvent("a letter is shared", input: .shared("hello")) { $0.letters.isEmpty }
  }
}

private struct Draft: Feature {
  struct State { var text = "" }

  var rules: [Rule<Self>] {
    Rule.editable(\.text)
    Rule.keep(\.text, default: "", in: .file("draft"))
  }
}

private struct DraftApp: TestApp {
  let root = Draft()
  let state = Draft.State()
}

/// Posts once a minute from a task of its own, which nothing cancels.
private struct Heartbeat: ComposedService {
  let start: @Sendable (_ ignoresErrors: Bool) -> Void

  static func make(using services: ServiceResolver) -> Heartbeat {
    let (post, clock) = (services[Post.self], services[StoreClock.self])
    return Heartbeat { ignoresErrors in
      _ = Task {
        while true {
          do {
            try await clock.sleep(for: .seconds(60))
            try await post("beat")
          } catch {
            if !ignoresErrors { return }
          }
        }
      }
    }
  }
}

private struct Pulse: Feature {
  struct State {}

  func update(_ state: inout State, on ignoresErrors: Bool, effects: inout Effects<Self>) {
    effects.run { try $0[Heartbeat.self].start(ignoresErrors) }
  }
}

private struct PulseApp: TestApp {
  let root = Pulse()
  let state = Pulse.State()
  let outbox = OutboxApp()

  func services(_ replies: Replies) -> Services { outbox.services(replies) }
}

@MainActor
struct RelaunchTests {
  @Test(arguments: [false, true]) func aServicesOwnTaskEndsWithItsLaunch(ignoresErrors: Bool) {
    let pulse = PulseApp()
    pulse.drive { app in
      app.send(ignoresErrors, to: Pulse.self)
      app.advance(by: .seconds(90))
      app.relaunch()
      app.advance(by: .seconds(600))
      #expect(pulse.outbox.received == ["beat"])
      app.send(ignoresErrors, to: Pulse.self)
      app.advance(by: .seconds(60))
      #expect(pulse.outbox.received == ["beat", "beat"])
    }
  }

  @Test(arguments: [(false, "second"), (true, "first")])
  func aKeptValueSurvivesAsFarAsItWasWritten(losingLastWrite: Bool, text: String) {
    DraftApp().drive { app in
      app.edit(\.text, of: Draft.self, to: "first")
      app.edit(\.text, of: Draft.self, to: "second")
      app.relaunch(losingLastWrite: losingLastWrite)
      #expect(app.state.text == text)
    }
  }

  @Test func aRelaunchInMidRequestRestoresStateAndKeepsTheFakes() {
    let outbox = OutboxApp()
    outbox.drive(holding: ["post"]) { app in
      app.send(input: .shared("a"))
      app.send(input: .shared("b"))
      app.release("post")
      app.relaunch()
      #expect(app.state.letters == ["b"] && outbox.received == ["a"])
      app.release("post")
      #expect(app.state.letters == [] && outbox.received == ["a", "b"])
    }
  }

  @Test func aKillBeforeTheLastWriteLosesOnlyTheLastStep() {
    OutboxApp().drive(holding: ["post"]) { app in
      app.send(input: .shared("a"))
      app.send(input: .shared("b"))
      app.relaunch(losingLastWrite: true)
      #expect(app.state.letters == ["a"])
      app.send(input: .shared("c"))
      app.changeWorld(.background)
      app.relaunch(losingLastWrite: true)
      #expect(app.state.letters == ["a", "c"])
    }
  }

  @Test func aLostReplyTakesEffectAndAFailedOneDoesNot() {
    let outbox = OutboxApp()
    outbox.drive(holding: ["post"]) { app in
      app.fire("a letter is shared")
      app.fail("post")
      app.advance(by: .seconds(10))
      app.loseReply("post")
      #expect(app.state.letters == ["hello"] && outbox.received == ["hello"])
    }
    #expect(outbox.received == ["hello", "hello"])
  }

  @Test func anUnknownEventListsTheKnownOnes() async {
    #expect(
      await failures { OutboxApp().drive { $0.fire("push") } } == [
        #"The app declares no event "push" in `worldEvents`. It has "a letter is shared"."#
      ])
  }

  @Test func theExplorerFiresEventsAndRelaunchesWithNoFalseFinding() {
    #expect(OutboxApp.exploration(seed: 1, steps: 400).finding == nil)
    let finding = ForgetfulApp.exploration(seed: 1, steps: 2_000).finding
    #expect(finding?.test.contains("app.relaunch(losingLastWrite: true)") == true)
  }
}

/// Never gets a letter through, and promises too much: that one is safe as soon as it is shown.
private struct ForgetfulApp: TestApp {
  let root = Outbox()
  let state = Outbox.State()

  func savedState(at location: SaveLocation) -> SavedState<Outbox.State>? {
    SavedState(\.self, at: location)
  }

  func services(_ replies: Replies) -> Services { .test.with(Post.self) { _ in throw Offline() } }

  var worldEvents: [WorldEvent<Self>] { WorldEvent("a letter is shared", input: .shared("hello")) }

  var invariants: [Invariant<Self>] {
    var shown = 0
    Invariant.always("No letter is lost") { app in
      shown = max(shown, app.state.letters.count)
      return app.state.letters.count == shown
    }
  }
}
