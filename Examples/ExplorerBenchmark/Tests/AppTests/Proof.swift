import Synchronization
import Testing
import WeirTesting

import enum BenchmarkSupport.Bug

/// A journey that breaks one invariant when its bug is switched on.
@MainActor struct Proof {
  let bug: Bug
  /// Words from the invariant's claim.
  let claim: String
  let play: () -> Void

  init<App: TestApp>(
    _ bug: Bug, in app: App.Type, breaks claim: String,
    journey: @escaping @MainActor (AppDriver<App>) -> Void
  ) {
    (self.bug, self.claim) = (bug, claim)
    play = { App().drive(journey) }
  }
}

@MainActor @Test(arguments: Bug.allCases)
func aBugBreaksItsInvariantOnlyWhileItIsOn(bug: Bug) throws {
  let proofs =
    switch bug.half {
    case .tuning: tuningChatProofs + tuningSocialProofs + tuningWalletProofs
    case .heldOut: heldOutChatProofs + heldOutSocialProofs + heldOutWalletProofs
    }
  let proof = try #require(proofs.first { $0.bug == bug })
  proof.play()

  let failures = Mutex<[String]>([])
  withKnownIssue {
    bug.whileOn(proof.play)
  } matching: { issue in
    failures.withLock { $0.append("\(issue)") }
    return true
  }
  let first = try #require(failures.withLock { $0.first })
  #expect(first.contains(proof.claim))
}
