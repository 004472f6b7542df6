extension StageLayout {
  /// The next transition on the way from this layout to `wanted`, or nil if they are equal.
  ///
  /// Modals that must go leave first, together. Then each layer is put right from the bottom up,
  /// and then missing modals arrive one by one.
  @MainActor
  func step(towards wanted: StageLayout) -> StageStep? {
    guard !layers.isEmpty else {
      return wanted.layers.first.map { StageStep(change: .replace($0), isAnimated: false) }
    }
    let shared = min(layers.count, wanted.layers.count)
    var common = 0
    while common < shared, layers[common].id == wanted.layers[common].id { common += 1 }
    common = max(1, common)
    if layers.count > common { return dismissal(from: common) }
    for index in 0..<shared {
      let (layer, target) = (layers[index], wanted.layers[index])
      let isTop = index == layers.count - 1
      if layer.needsReplacing(by: target) {
        // A toolkit cannot swap what is presenting a modal, so the modal leaves and comes back.
        guard isTop else { return dismissal(from: index + 1) }
        let arriving = target.selectedStack?.screens.first
        return StageStep(change: .replace(target), isAnimated: arriving?.isAnimated ?? false)
      }
      if layer.selection != target.selection, let stack = target.selectedStack {
        return StageStep(change: .select(stack), isAnimated: false)
      }
      for (stack, goal) in zip(layer.stacks, target.stacks) where stack != goal {
        let isInView = isTop && goal.id == target.selection
        return StageStep(change: .setStack(goal), isAnimated: isInView && stack.animates(to: goal))
      }
    }
    guard common < wanted.layers.count else { return nil }
    let next = wanted.layers[common]
    return StageStep(change: .present(next), isAnimated: next.owner.isAnimated)
  }

  @MainActor
  private func dismissal(from index: Int) -> StageStep {
    StageStep(change: .dismiss(layers[index]), isAnimated: layers[index].owner.isAnimated)
  }

  /// The ids of every screen, and of every modal's owner.
  var ids: [Screen.ID] {
    var ids: [Screen.ID] = []
    ids.reserveCapacity(8)
    for index in layers.indices {
      if index > 0 { ids.append(layers[index].id) }
      for stack in layers[index].stacks {
        for screen in stack.screens { ids.append(screen.id) }
      }
    }
    return ids
  }
}

extension StageLayout.Layer {
  @MainActor
  fileprivate func needsReplacing(by target: Self) -> Bool {
    guard stacks.count == target.stacks.count else { return true }
    for index in stacks.indices where stacks[index].id != target.stacks[index].id { return true }
    guard !hasTabs, let old = stacks.first?.screens.first, let new = target.stacks[0].screens.first
    else { return false }
    return old != new && (old.style == .root || new.style == .root)
  }
}

extension StageLayout.Stack {
  /// Collapsing, expanding and swapping what a column starts with are not animated.
  @MainActor
  fileprivate func animates(to goal: Self) -> Bool {
    guard split == goal.split else { return false }
    guard isExpanded else { return screens.animates(to: goal.screens) }
    for (old, new) in zip(columns, goal.columns) where old.screens != new.screens {
      guard old.screens.first == new.screens.first, old.screens.animates(to: new.screens) else {
        return false
      }
    }
    return true
  }
}

extension [Screen] {
  /// The top screen that arrives decides, or else the top one that leaves.
  @MainActor
  fileprivate func animates(to goal: Self) -> Bool {
    guard last != goal.last else { return false }
    if let arriving = goal.last, !contains(arriving) { return arriving.isAnimated }
    return last?.isAnimated ?? false
  }
}
