import Weir

/// Which facts about state each step makes hold, how often each has come to, and how long it lasts.
///
/// Like a ``Tally``, it lets two keys share a slot, which only blunts the search.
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

  private var slots: [Slot] = Array(repeating: Slot(), count: 1 << 16)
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
    let previous = reading
    reading &+= 1
    for fact in facts where self[fact.key].lastSeen != reading {
      var slot = self[fact.key]
      if slot.lastSeen != previous, self[fact.property].lastSeen == previous {
        (slot.lastOnset, slot.screen, slot.onsets) = (previous, screen, slot.onsets &+ 1)
        new.append(fact)
      }
      if slot.lastOnset >= firstReading, slot.screen != screen { slot.duration &+= 1 }
      slot.lastSeen = reading
      self[fact.key] = slot
    }
    for fact in facts { self[fact.property].lastSeen = reading }
    return new
  }

  func onsets(of fact: StateReading.Fact) -> Int { Int(self[fact.key].onsets) }

  /// How many steps on other screens the fact lasts for, on average.
  func duration(of fact: StateReading.Fact) -> Double {
    Double(self[fact.key].duration) / Double(max(1, self[fact.key].onsets))
  }

  /// Whether the fact held when this session last read its property, or nil if it has not.
  func holds(_ fact: StateReading.Fact) -> Bool? {
    let read = self[fact.property].lastSeen
    return read > firstReading ? self[fact.key].lastSeen >= read : nil
  }

  private subscript(key: Key) -> Slot {
    get { slots[Int(truncatingIfNeeded: key.bits) & (slots.count - 1)] }
    set { slots[Int(truncatingIfNeeded: key.bits) & (slots.count - 1)] = newValue }
  }
}
