import Foundation
import Synchronization

/// Receives reports of misuse. It may be called from any thread.
public struct Reporter: Sendable {
  package let handle: @Sendable (Report) -> Void

  /// Makes a reporter that calls `handle` for each report.
  public init(_ handle: @escaping @Sendable (Report) -> Void) {
    self.handle = handle
  }

  /// Prints each report to standard error, on one line.
  public static let standardError: Reporter = Reporter { report in
    let line = "weir: \(report)".withVisibleControls + "\n"
    try? FileHandle.standardError.write(contentsOf: Data(line.utf8))
  }

  /// The reporter for the whole process. It starts as ``standardError``.
  public static var shared: Reporter {
    get { processWide.withLock { $0 } }
    set { processWide.withLock { $0 = newValue } }
  }

  /// The reporter of the innermost ``catching(_:)``, or else ``shared``.
  public static var current: Reporter { scoped ?? shared }

  /// Uses this reporter for `operation`, the tasks that it starts and the stores that it makes.
  public func catching<Value, Failure: Error>(
    _ operation: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    try Self.$scoped.withValue(self) { Result(catching: operation) }.get()
  }

  @TaskLocal package static var scoped: Reporter?
  private static let processWide: Mutex<Reporter> = Mutex(.standardError)
}
