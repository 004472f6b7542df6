extension Node {
  /// Whether it can leave by itself: it is in a slot, a stack or a flow.
  var isClosable: Bool { mount is SlotMount || flow != nil }

  var blocksDismissal: Bool { rules.dismissalBlocks.contains { get($0.holds) } }
}

/// How a feature is closed, other than by its parent's `update`.
extension Runtime {
  /// Closes the nearest closable feature around `node`, which asked for that in its update.
  func close(_ node: Node, _ reason: CloseReason, at site: CallSite) {
    guard node.isMounted else { return }
    let closable = node.lineage.first(where: \.isClosable)
    guard let target = closable ?? (node.placement == .root ? node : nil) else {
      return site.raise(
        "\(node.feature.name) asked to close, but it is in no slot, stack or flow. "
          + "Send an output, and let its parent remove it.")
    }
    if reason == .finished, target.flow != nil { return }
    if target.placement == .root, navigator != nil, !isAnyoneWaiting(forEndOf: target) {
      site.raise(
        "\(node.feature.name) is the root of a stage and closed itself, which leaves the window empty. "
          + "Show it from a slot of another root, or listen with `onOutput` and replace the window's content."
      )
    }
    // The parent may clear the slot on hearing the output, and should still learn why.
    target.closeReason = reason
    enqueue(.close(reason), to: target, from: .store)
  }

  private func isAnyoneWaiting(forEndOf root: Node) -> Bool {
    screens.rootMayLeave || root.hasListener(on: .output) || root.hasListener(on: .end)
      || root.reads.wasAskedIfMounted
  }

  /// Ends a root, or closes a child on the user's behalf unless something inside it blocks that.
  func closeForHost(_ node: Node, at site: CallSite) {
    guard !isShowingPast else { return }
    start()
    submit(site: site) { [unowned self] in
      var blockers: [Node] = []
      if node.isMounted, node.placement != .root {
        node.forEachInSubtree { if $0.blocksDismissal { blockers.append($0) } }
      }
      guard blockers.isEmpty else { return reportBlockedDismissal(to: blockers) }
      apply(.close(.userDismissed), to: node, from: .host, at: site)
    }
  }

  /// Tells features that the user tried a dismissal which they blocked.
  func reportBlockedDismissal(to blockers: [Node]) {
    for node in blockers {
      for rule in node.rules.dismissalBlocks where node.get(rule.holds) {
        if let action = rule.action { enqueue(.action(action), to: node, from: .stage) }
      }
    }
  }
}
