import TestSupport
import Testing
import Weir

typealias Notes = Scripted<[String]>

extension Scripted.Action where State == [String] {
  static func note(_ text: String) -> Self { .set { $0.append(text) } }

  /// Starts an effect that notes `text` after `seconds`.
  static func start(
    _ text: String, after seconds: Double, key: EffectKey? = "key", _ overlap: EffectOverlap = .all
  ) -> Self {
    .run { _, effects in
      effects.run(key: key, overlap) { context in
        try await context.sleep(for: .seconds(seconds))
        await context.send(.note(text))
      }
    }
  }
}

struct Broken: Error {}

@MainActor
struct EffectTests {
  let rig = Rig(Notes(), state: [])
  let log = Log<String>()

  @Test(arguments: [
    (EffectOverlap.all, ["c", "b", "a"]), (.latest, ["c"]), (.ignore, ["a"]),
    (.queue, ["a", "b", "c"]),
  ])
  func overlapPolicies(overlap: EffectOverlap, expected: [String]) {
    for (text, seconds) in [("a", 3.0), ("b", 2), ("c", 1)] {
      rig.send(.start(text, after: seconds, overlap))
    }
    rig.wait(10)
    #expect(rig.store.state == expected && rig.effectCount == 0)
  }

  @Test func policyWithNoKeyAppliesAmongOneLinesEffects() {
    rig.store.run {
      try await $0.sleep(for: .seconds(1))
      await $0.send(.note("other"))
    }
    for text in ["a", "b"] { rig.send(.start(text, after: 2, key: nil, .latest)) }
    rig.wait(2)
    #expect(rig.store.state == ["other", "b"])
  }

  @Test func debounceWaitsForAPause() {
    for text in ["a", "b", "c"] {
      rig.send(.start(text, after: 0, .debounce(.seconds(2))))
      rig.wait(1)
    }
    #expect(rig.store.state.isEmpty && rig.store.hasRunningEffects("key"))
    rig.wait(1)
    #expect(rig.store.state == ["c"] && !rig.store.hasRunningEffects("key"))
  }

  @Test func throttleRunsTheFirstAtOnceAndTheLastAtTheIntervalsEnd() {
    var heard: [String] = []
    for second in 0..<9 {
      rig.send(.start("\(second)", after: 0, .throttle(.seconds(3.5))))
      rig.wait(1)
      heard.append(rig.store.state.joined())
    }
    rig.wait(10)
    rig.send(.start("late", after: 0, .throttle(.seconds(3.5))))
    #expect(heard == ["0", "0", "0", "03", "03", "03", "036", "036", "036"])
    #expect(rig.store.state == ["0", "3", "6", "8", "late"])
  }

  @Test func everyKeepsToItsDeadlinesAndMergesMissedTicks() {
    rig.send(.run { $1.run { try await $0.every(.seconds(10), send: .note("tick")) } })
    func ticks(afterWakingAt seconds: Int) -> Int {
      rig.scheduler.wake(through: .seconds(seconds))
      rig.settle()
      return rig.store.state.count
    }
    #expect([13, 19, 20, 55, 59, 60].map(ticks) == [1, 1, 2, 3, 3, 4])
  }

  @Test func cancelByKeyEndsRunningAndQueuedEffects() {
    for text in ["a", "b"] { rig.send(.start(text, after: 1, .queue)) }
    rig.send(.start("kept", after: 1, key: "other"))
    rig.send(.run { $1.cancel("key") })
    rig.wait(5)
    #expect(rig.store.state == ["kept"])
  }

  @Test(arguments: 0..<20 as Range<UInt64>)
  func staleSearchThatIgnoresCancellationDeliversNothing(seed: UInt64) {
    let rig = Rig(Notes(), state: [], seed: seed)
    let (replies, reply) = AsyncStream<Void>.makeStream()
    rig.store.send(
      .run { _, effects in
        effects.run(key: "search", .latest) { context in
          for await _ in replies { break }
          await context.send(.note("a"))
        }
      })
    for _ in 0..<seed % 4 { rig.scheduler.runNext() }
    rig.send(.start("ab", after: 0, key: "search", .latest))
    reply.yield()
    rig.settle()
    #expect(rig.store.state == ["ab"])
  }

  @Test func effectCancelledBeforeItStartsNeverRuns() {
    rig.send(
      .run { [log] _, effects in
        effects.run(key: "key") { _ in log.add("ran") }
        effects.cancel("key")
      })
    #expect(log.all.isEmpty)
  }

  @Test func twoStoresWithTheSameKeyAreIndependent() {
    let other = Rig(Notes(), state: [])
    for rig in [rig, other] { rig.send(.start("done", after: 1)) }
    rig.send(.run { $1.cancel("key") })
    for rig in [rig, other] { rig.wait(1) }
    #expect([rig.store.state, other.store.state] == [[], ["done"]])
  }

  @Test func streamOfShortEffectsLeavesOneTask() {
    let rig = Rig(Scripted<Int>(), state: 0)
    let (values, source) = AsyncStream<Int>.makeStream()
    for value in 0..<100_000 { source.yield(value) }
    rig.store.run { context in
      try await context.forward(values) { _ in
        .run { count, effects in
          count += 1
          effects.run { _ in }
        }
      }
    }
    rig.settle()
    #expect(rig.store.state == 100_000 && rig.effectCount == 1 && !rig.store.hasRunningEffects())
  }

  @Test func callbacksBecomeActionsUntilCancelled() {
    let callbacks = Log<@Sendable (Notes.Action) -> Void>()
    let handle = rig.store.run { [log] context in
      try await context.listen { send in
        callbacks.add(send)
        return { log.add("unsubscribed") }
      }
    }
    rig.settle()
    for text in ["a", "b"] { callbacks.all[0](.note(text)) }
    rig.settle()
    handle.cancel()
    callbacks.all[0](.note("late"))
    rig.settle()
    #expect(rig.store.state == ["a", "b"] && log.all == ["unsubscribed"])
  }

  @Test func jobFromOutsideReadsCurrentState() {
    rig.store.run { context in
      try await context.sleep(for: .seconds(1))
      await context.send(.note("saw \(try await context.state)"))
    }
    rig.send(.note("x"))
    rig.wait(1)
    #expect(rig.store.state == ["x", #"saw ["x"]"#])
  }

  @Test func busyFlagHoldsThroughOverlapAndEndsOnFailure() {
    let before = track { rig.store.hasRunningEffects("key") }
    rig.send(.start("a", after: 1))
    let during = track { (rig.store.hasRunningEffects("key"), rig.store.hasRunningEffects()) }
    rig.send(.start("b", after: 1, .latest))
    rig.store.run(key: "key") {
      try await $0.sleep(for: .seconds(2))
      throw Broken()
    } onError: { _ in
      .note("failed")
    }
    rig.wait(1.5)
    #expect(before.all.count == 1 && during.all.isEmpty && rig.store.hasRunningEffects())
    rig.wait(1)
    #expect(
      during.all.count == 1 && !rig.store.hasRunningEffects() && rig.store.state == ["b", "failed"])
  }

  @Test func aFlagThatWasReadOutsideAnyScopeStillTellsLaterReaders() {
    #expect(!rig.store.hasRunningEffects("key") && !rig.store.hasRunningEffects("other"))
    let ours = track { rig.store.hasRunningEffects("key") }
    let others = track { rig.store.hasRunningEffects("other") }
    rig.send(.start("a", after: 1))
    #expect(ours.all.count == 1 && others.all.isEmpty)
  }

  @Test func keysAreEqualExactlyWhenTheirValuesAreAsAnyHashable() {
    enum Name: String { case a }
    let values: [any Hashable & Sendable] = [
      "a", "b", "é", "e\u{301}", "1", 1, Int8(1), 2, Name.a, "a"[...], ["a"],
    ]
    for left in values {
      for right in values {
        let count = AnyHashable(left) == AnyHashable(right) ? 1 : 2
        #expect(Set([EffectKey(left), EffectKey(right)]).count == count, "\(left), \(right)")
        #expect((EffectKey(left) == EffectKey(right)) == (count == 1), "\(left), \(right)")
      }
    }
    #expect(EffectKey(String("a")) == "a" && EffectKey("a").description == "a")
  }

  @Test func reactionFollowsItsValue() {
    let feature = Scripted<Int?>(rules: { [log] in
      Rule.reaction(to: { $0 }) { value, context in
        log.add("start \(value)")
        try? await context.sleep(for: .seconds(100))
        log.add("end \(value)")
      }
    })
    let rig = Rig(feature, state: 1)
    rig.settle()
    #expect(log.all.isEmpty, "Making a store starts nothing.")
    rig.store.start()
    rig.settle()
    for value in [1, 2, nil] { rig.send(.set { $0 = value }) }
    #expect(log.all == ["start 1", "end 1", "start 2", "end 2"] && rig.effectCount == 0)
  }

  struct Tree { var middle = Middle(), notes: [String] = [] }
  struct Middle { var leaf: [String] = [] }

  @Test func errorsClimbToTheNearestHandlerOrAreReported() {
    enum Failure: Error { case denied(password: String) }
    let feature = Scripted<Tree> {
      Child(\.middle, Scripted<Middle>(children: { Child(\.leaf, Notes()) }))
    } rules: {
      Rule.onError { $0 is Broken ? .set { $0.notes.append("handled") } : nil }
    }
    let rig = Rig(feature, state: Tree())
    let leaf = rig.store.child(Scripted<Middle>.self, at: \.middle).child(Notes.self, at: \.leaf)
    leaf.run { _ in throw Broken() }
    #expect(rig.store.hasRunningEffects())
    leaf.run { _ in throw Failure.denied(password: "hunter2") }
    leaf.run { _ in throw CancellationError() }
    rig.settle()
    #expect(rig.store.notes == ["handled"] && !rig.store.hasRunningEffects())
    #expect(
      rig.reports.all == [
        "An effect of Scripted threw Failure.denied, and nothing handled it. "
          + "Give the effect `onError:`, or an ancestor `Rule.onError`."
      ])
  }
}
