import Foundation
import Synchronization

protocol Flushable: AnyObject, Sendable {
  func flush() throws(StorageError)
}

/// Flushes every saver when the app goes to the background or exits.
enum LastChance {
  static func register(_ saver: any Flushable) {
    _ = listening
    savers.withLock { $0 = $0.filter { $0.saver != nil } + [Entry(saver: saver)] }
  }

  private struct Entry { weak var saver: (any Flushable)? }

  private static let savers: Mutex<[Entry]> = Mutex([])

  /// The notifications are named by their text, so that this module links no UI framework.
  private static let listening: Void = {
    let names = [
      "UIApplicationDidEnterBackgroundNotification", "UIApplicationWillTerminateNotification",
      "WKApplicationDidEnterBackgroundNotification",
      "NSExtensionHostDidEnterBackgroundNotification",
      "NSApplicationWillResignActiveNotification", "NSApplicationWillTerminateNotification",
    ]
    for name in names {
      _ = NotificationCenter.default.addObserver(forName: .init(name), object: nil, queue: nil) {
        _ in flushAll()
      }
    }
    atexit { LastChance.flushAll() }
  }()

  private static func flushAll() {
    // Each saver reports its own failure.
    for saver in savers.withLock({ $0.compactMap(\.saver) }) { try? saver.flush() }
  }
}
