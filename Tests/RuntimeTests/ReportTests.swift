import Foundation
import TestSupport
import Testing
import Weir

extension Rig {
  /// Whether there was exactly one report, which holds `text`.
  fileprivate func reported(_ text: String) -> Bool {
    reports.all.map { $0.contains(text) } == [true]
  }
}

/// An `==` that looks at the id alone.
private struct Person: Identifiable, Equatable {
  var id: Int
  var name = ""

  static func == (left: Self, right: Self) -> Bool { left.id == right.id }
}

/// What cannot work is reported with its cause, and nothing is dropped in silence.
@MainActor
struct ReportTests {
  @Test func stateThatIsAClass() {
    final class Model: Sendable {}
    #expect(Rig(Scripted<Model>(), state: Model()).reported("state is a class"))
  }

  @Test func aCaseWhoseHalvesDisagree() {
    enum Sheet: Equatable {
      case add(Int)
      case edit(Int)
    }
    struct Root { @Slot var sheet: Sheet? }
    let feature = Scripted<Root>(children: {
      Child(\.$sheet) {
        Case(Sheet.add, Scripted<Int>()) { if case .edit(let s) = $0 { s } else { nil } }
      }
    })
    let rig = Rig(feature, state: Root(sheet: .edit(1)))
    #expect(rig.store.child(Scripted<Int>.self, at: \.$sheet) == nil && rig.store.sheet == .edit(1))
    #expect(rig.reported("puts it back in another"))
  }

  @Test func oneSlotDeclaredTwice() {
    struct Root { @Slot var card: Int? }
    let feature = Scripted<Root>(children: {
      Child(\.$card, Scripted<Int>())
      Child(\.$card, Scripted<Int>())
    })
    let rig = Rig(feature, state: Root(card: 1))
    rig.store.child(Scripted<Int>.self, at: \.$card)?.send(.set { $0 += 1 })
    #expect(rig.store.card == 2 && rig.reported("twice"))
  }

  @Test func aRowWhoseIDIsNaN() {
    struct Point: Identifiable { let id: Double }
    let feature = Scripted<IdentifiedList<Point>>(children: { Child(\.self, Scripted<Point>()) })
    let rig = Rig(feature, state: [])
    rig.send(.set { $0.append(Point(id: .nan)) })
    #expect(rig.reported("nan") && rig.store.control.faults.isEmpty)
  }

  @Test func aSecondSubscriptionOfOneOwner() {
    let (rig, owner, log) = (Rig(Counter(), state: .init()), NSObject(), Log<String>())
    rig.store.subscribe(owner, to: \.count) { _, _, count in log.add("\(count)") }
    rig.store.subscribe(owner, to: \.title) { _, _, title in log.add(title) }
    #expect(log.all == ["0"] && rig.reported("already subscribed"))
  }

  @Test func aReactionToNaNRunsOnce() {
    struct Download { var done = 0.0, total = 0.0, requests = 0 }
    let feature = Scripted<Download>(rules: {
      Rule.reaction(to: { $0.done / $0.total }) { await $1.send(.set { $0.requests += 1 }) }
    })
    let rig = Rig(feature, state: Download())
    rig.store.start()
    rig.settle()
    #expect(rig.store.requests == 1 && rig.reported("NaN"))
  }

  @Test func aSyncedWriteThatEqualityHidesStillArrives() {
    struct Root { var person = Person(id: 1), copy = Person(id: 1) }
    let key = SharedKey<Person>("person")
    let feature = Scripted<Root> {
      Child(\.copy, Scripted<Person>(rules: { Rule.sync(\.self, with: key, writable: true) }))
    } rules: {
      Rule.share(\.person, as: key)
    }
    let rig = Rig(feature, state: Root())
    rig.store.child(Scripted<Person>.self, at: \.copy).send(.set { $0.name = "Ada" })
    #expect(rig.store.state.person.name == "Ada" && rig.reported("`==` does not see"))
  }

  @Test func aHiddenChangeToAWideRangeIsSeen() {
    struct Filter: Equatable {
      var prices = 0...Int.max

      static func == (_: Self, _: Self) -> Bool { true }
    }
    struct Root { var filter = Filter(), copy = Filter() }
    let key = SharedKey<Filter>("filter")
    let feature = Scripted<Root> {
      Child(\.copy, Scripted<Filter>(rules: { Rule.sync(\.self, with: key, writable: true) }))
    } rules: {
      Rule.share(\.filter, as: key)
    }
    let rig = Rig(feature, state: Root())
    rig.store.child(Scripted<Filter>.self, at: \.copy).send(.set { $0.prices = -1...Int.max })
    #expect(rig.store.state.filter.prices.lowerBound == -1 && rig.reported("`==` does not see"))
  }

  @Test func aSyncedRowThatChangesItsID() {
    struct Root { var people: IdentifiedList<Person> = [Person(id: 1)], copy = Person(id: 1) }
    let key = SharedKey<IdentifiedList<Person>>("people")
    let feature = Scripted<Root> {
      Child(\.copy, Scripted<Person>(rules: { Rule.sync(\.self, withRowOf: key, writable: true) }))
    } rules: {
      Rule.share(\.people, as: key)
    }
    let rig = Rig(feature, state: Root())
    rig.store.child(Scripted<Person>.self, at: \.copy).send(.set { $0.id = 2 })
    #expect(rig.store.people.map(\.id) == [1] && rig.reported("from id 1 to id 2"))
  }

  @Test func aRepeatedIDNamesSwapAt() {
    let rig = Rig(Scripted<IdentifiedList<Person>>(), state: [Person(id: 1), Person(id: 2)])
    rig.send(.set { $0[id: 1]?.id = 2 })
    #expect(rig.reported("swapAt"))
  }
}
