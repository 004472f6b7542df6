import Weir

extension SerialMap<Screen> {
  package init(_ screens: [Screen]) {
    self.init(capacity: screens.count)
    for screen in screens { set(screen, for: screen.id.serial) }
  }
}

extension SerialMap {
  /// Removes the values of all other screens.
  @inlinable
  package mutating func keep(only screens: SerialMap<Screen>) {
    entries.removeAll { screens[$0.serial] == nil }
  }
}
