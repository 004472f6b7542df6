import Weir

/// Remembers what a session made, without keeping any of it alive.
@MainActor
struct LeakWatch {
  private struct Watched {
    weak var object: AnyObject?
  }

  /// Sits among a store's services, which every effect holds until its task ends.
  private final class Marker: Service, Sendable {
    static var live: Marker { Marker() }
  }

  /// Names the work that had escaped the test when it ended, which may be what holds the rest.
  var escapeNote: String = ""
  private var screens: SerialMap<WeakScreen> = SerialMap()
  private var screensOfEarlierLaunches: [WeakScreen] = []
  private var objects: [ObjectIdentifier: Watched] = [:]
  private weak var marker: Marker?

  init(marking services: inout Services) {
    let marker = Marker()
    services = services.with(Marker.self, marker)
    self.marker = marker
  }

  mutating func add(_ screen: Screen) {
    if screens[screen.id.serial] == nil { screens.set(WeakScreen(screen), for: screen.id.serial) }
  }

  mutating func add(_ object: AnyObject) {
    if !isWatching(object) { objects[ObjectIdentifier(object)] = Watched(object: object) }
  }

  /// Sets the screens so far aside, since the next launch uses their ids again.
  mutating func noteRelaunch() {
    screensOfEarlierLaunches += screens.entries.map(\.value)
    screens = SerialMap()
  }

  func isWatching(_ object: AnyObject) -> Bool { objects[ObjectIdentifier(object)]?.object != nil }

  /// Throws if anything outlived the session. It names the likeliest holder of the rest.
  func check() throws {
    if let leak { throw Problem(leak + escapeNote, isInconclusive: !escapeNote.isEmpty) }
  }

  private var leak: String? {
    let alive = objects.values.compactMap(\.object).map { "\(type(of: $0))" }
    // Ports are generic, and only come along with the view model that has them.
    if let name = alive.filter({ !$0.hasPrefix("RowsPort<") }).min() {
      return "A \(name) was never freed. Look for a closure that it keeps and that captures it."
    }
    let watched = screens.entries.map(\.value) + screensOfEarlierLaunches
    if let name = watched.filter(\.isAlive).map(\.name).min() {
      return "The screen \(name) was never freed. Look for whatever still holds its store."
    }
    guard marker != nil else { return nil }
    return "An effect outlived the app. It may only be waiting for real I/O or the main actor, "
      + "outside the test's control. Otherwise, look for one that ignores cancellation, waits on "
      + "a continuation that is never resumed, or gave its context away."
  }
}
