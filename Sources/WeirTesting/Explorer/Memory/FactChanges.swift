import Weir

/// Which facts about state each step makes hold, how often each has come to, and how long it lasts.
final class FactChanges {
  private struct Slot {
    /// The number of the reading that last had the fact or the property.
    var lastSeen: Int32 = -1
    /// The reading after which the fact last came to hold, and the screen that was then on top.
    var lastOnset: Int32 = -1
    var screen: Key = Key()
    var onsets: Int32 = 0
    /// The steps for which it has then held on other screens.
    var duration: Int32 = 0
  }

  private let slots: KeyTable<Slot> = KeyTable(bits: 16, repeating: Slot())
  private var reading: Int32 = 0
  private var firstReading: Int32 = 0

  func beginSession() {
    reading &+= 1
    firstReading = reading
  }

  /// Notes the facts after a step, and returns those that the step made hold.
  ///
  /// A fact is not new if its property has only now come into view.
  func see(_ facts: [StateReading.Fact], on screen: Key) -> [StateReading.Fact] {
    var new: [StateReading.Fact] = []
    let (previous, reading, firstReading) = (reading, reading &+ 1, firstReading)
    self.reading = reading
    for fact in facts where slots[fact.key].lastSeen != reading {
      var slot = slots[fact.key]
      if slot.lastSeen != previous, slots[fact.property].lastSeen == previous {
        (slot.lastOnset, slot.screen, slot.onsets) = (previous, screen, slot.onsets &+ 1)
        new.append(fact)
      }
      if slot.lastOnset >= firstReading, slot.screen != screen { slot.duration &+= 1 }
      slot.lastSeen = reading
      slots[fact.key] = slot
    }
    for fact in facts { slots[fact.property].lastSeen = reading }
    return new
  }

  func onsets(of fact: StateReading.Fact) -> Int { Int(slots[fact.key].onsets) }

  /// How many steps on other screens the fact lasts for, on average.
  func duration(of fact: StateReading.Fact) -> Double {
    Double(slots[fact.key].duration) / Double(max(1, slots[fact.key].onsets))
  }

  /// Whether the fact held when this session last read its property, or nil if it has not.
  func holds(_ fact: StateReading.Fact) -> Bool? {
    let read = slots[fact.property].lastSeen
    return read > firstReading ? slots[fact.key].lastSeen >= read : nil
  }
}
