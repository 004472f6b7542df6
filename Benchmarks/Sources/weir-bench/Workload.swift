/// A job done by Weir and by a baseline, whose times are compared.
@MainActor
struct Workload {
  /// One timed run. It returns a checksum, which must match the other side's.
  typealias Run = @MainActor () async -> Int

  /// One way to do the job.
  struct Side {
    /// How many operations a run performs.
    let operations: Int
    /// Sets a run up. This part is not timed.
    let prepare: @MainActor () -> Run
  }

  let name: String
  /// The highest acceptable ratio of Weir's time to the baseline's.
  let target: Double
  let weir: Side
  let baseline: Side
}

/// Median nanoseconds for one operation.
struct Timing: Encodable {
  let weir: Double
  let baseline: Double
  let ratio: Double
}

struct BenchmarkError: Error, CustomStringConvertible {
  let description: String
}

extension Workload {
  /// Runs the two sides in turn, seven times each.
  func measure() async throws -> Timing {
    var times: (weir: [Double], baseline: [Double]) = ([], [])
    for _ in 0..<7 {
      let (ours, theirs) = (await time(weir), await time(baseline))
      guard ours.checksum == theirs.checksum else {
        throw BenchmarkError(
          description: "\(name): Weir's checksum is \(ours.checksum), and the baseline's is "
            + "\(theirs.checksum).")
      }
      times.weir.append(ours.nanoseconds)
      times.baseline.append(theirs.nanoseconds)
    }
    let (weir, baseline) = (times.weir.sorted()[3], times.baseline.sorted()[3])
    return Timing(weir: weir, baseline: baseline, ratio: weir / baseline)
  }

  private func time(_ side: Side) async -> (nanoseconds: Double, checksum: Int) {
    let run = side.prepare()
    var checksum = 0
    let start = ContinuousClock.now
    checksum = await run()
    let elapsed = ContinuousClock.now - start
    withExtendedLifetime(run) {}
    return (elapsed / .nanoseconds(1) / Double(side.operations), checksum)
  }
}

/// Adds up what observers hear.
@MainActor
final class Tally {
  var sum: Int = 0
}
