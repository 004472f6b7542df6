import Weir
import WeirHeadless
import WeirViewModels

/// The invariants that a session has put to the test. It can outlive the session.
@MainActor
final class CheckLog {
  private var isChecked: [Bool] = []

  /// Their positions.
  var checked: [Int] { isChecked.indices.filter(has) }

  fileprivate func has(_ index: Int) -> Bool { index < isChecked.count && isChecked[index] }

  fileprivate func add(_ index: Int) {
    guard !has(index) else { return }
    while isChecked.count <= index { isChecked.append(false) }
    isChecked[index] = true
  }
}

extension AppSession {
  /// The names of flags that are true only while work is under way.
  private static let busyFlags: Set<String> = [
    "isLoading", "isSaving", "isSending", "isRefreshing", "isBusy", "isSubmitting", "isFetching",
    "isUploading", "isDownloading",
  ]

  /// The checks that follow each step.
  func checkApp() throws {
    let isAtRest = isAtRest
    if isAtRest { try checkSpinners() }
    let invariants = invariants
    for index in invariants.indices {
      switch invariants[index].kind {
      case .eventually, .acrossStep: continue
      case .atRest where !isAtRest: continue
      case .sometimes:
        if !checks.has(index), invariants[index].holds(self) { checks.add(index) }
      case .always, .atRest: try check(index)
      }
    }
    try checkAcrossStep()
  }

  /// The screens are not yet as state wants them, so `always` invariants give no verdict. They are
  /// still shown the step, since one that remembers the last state would take two steps for one.
  func checkInMidTransition() throws {
    for invariant in invariants where invariant.kind == .always { _ = invariant.holds(self) }
    try checkAcrossStep()
  }

  private func checkAcrossStep() throws {
    var comparesStates = false
    for index in invariants.indices where invariants[index].kind == .acrossStep {
      comparesStates = true
      if stateBeforeStep != nil { try check(index) }
    }
    if comparesStates { stateBeforeStep = harness.root.state }
  }

  private func check(_ index: Int) throws {
    checks.add(index)
    guard invariants[index].holds(self) else {
      throw Problem("The invariant \"\(invariants[index].claim)\" is broken.")
    }
  }

  /// Ticks off the `eventually` invariants that are true now, and gives the first claim that is not.
  func claimStillAwaited() -> String? {
    var awaited: String?
    for (index, invariant) in invariants.enumerated() where invariant.kind == .eventually {
      guard !checks.has(index) else { continue }
      if invariant.holds(self) {
        checks.add(index)
      } else {
        awaited = awaited ?? invariant.claim
      }
    }
    return awaited
  }

  /// Whether nothing can ever close the top screen. It is false wherever that cannot be known.
  var isDeadEnd: Bool {
    guard let top = harness.top, top.style == .fullScreen || top.erased.vetoesDismissalSilently,
      harness.backTarget != nil, harness.tabs.isEmpty, !harness.stage.isInTransition,
      harness.root.control.effectCount == 0, harness.scheduler.nextDeadline == nil, isAtRest,
      harness.world.phase == .active, harness.world.connectivity != .offline, possibleEvents.isEmpty
    else { return false }
    let hasControl = surface.models.flatMap(\.ports).contains {
      switch $0.port {
      case .command(let command): command.isEnabled
      case .field: true
      case .rows(let list): list.rowCount > 0
      case .value, .event, .model: false
      }
    }
    return !hasControl
      && surface.parts.allSatisfy { part in
        let actions = statedActions(of: part) ?? []
        return actions.isEmpty
          && (!part.isBare || part.store.offers != nil && part.store.editable.isEmpty)
      }
  }

  func expectWayOut() throws {
    try step {}
    guard isDeadEnd, let top = harness.top else { return }
    throw Problem(
      "Nothing can leave \(top.name): no gesture closes it, no control is enabled, and no effect "
        + "is running.")
  }

  func checkSavedStateComesBack() throws {
    guard let fault = launcher.faultOnReload(of: harness.root.state) else { return }
    throw Problem("Saved state does not come back: \(fault)")
  }

  /// With no view model, only its name says that a flag is a spinner's.
  func checkBusyFlagsAfterRelaunch() throws {
    guard launcher.savesState, harness.root.control.effectCount == 0 else { return }
    for part in surface.parts {
      for (name, value) in properties(of: part.store.state)
      where Self.busyFlags.contains(name) && value as? Bool == true {
        guard !part.store.editable.contains(where: { $0.name == name }) else { continue }
        throw Problem(
          "A busy flag outlives a relaunch: \(part.store.name).\(name) is true, but no effect is "
            + "left that could clear it. Mark it `@NotSaved`.")
      }
    }
  }

  private func checkSpinners() throws {
    for model in surface.models {
      for each in model.ports {
        guard case .command(let command) = each.port, command.isRunning else { continue }
        // A flow or a stream can keep a command running for as long as it likes.
        guard harness.root.control.effects.allSatisfy(\.isReaction), !command.hasOwnTask else {
          continue
        }
        throw Problem(
          "A busy flag never clears: \(type(of: model.object)).\(each.name) shows as running, "
            + "but no effect is left that could end it.")
      }
    }
  }
}
