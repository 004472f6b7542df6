extension Navigator {
  /// Tells the stage of its decorations, if they have changed.
  func updateDecorations(accessories: [Screen.ID: Screen]) {
    var new = StageDecorations()
    new.tabAccessories = accessories
    new.tabLabels = tabLabels()
    for layer in wanted.layers where !layer.owner.detents.isEmpty {
      new.detents[layer.id] = layer.owner.erased.node.detent
    }
    for node in ruleNodes where !node.rules.progress.isEmpty {
      new.progress = node.progress ?? new.progress
    }
    new.toast = toasts.update(for: self)
    guard new != decorations else { return }
    decorations = new
    stage.decorate(with: new)
  }

  /// The last labels, unless one of them or the tabs themselves have changed.
  private func tabLabels() -> [Screen.ID: TabLabel] {
    var isStale = exchange(&runtime.screens.areTabLabelsStale, with: false)
    var (labels, count) = (decorations.tabLabels, 0)
    for layer in wanted.layers where layer.hasTabs {
      for stack in layer.stacks where labels.index(forKey: stack.id) == nil { isStale = true }
      count += layer.stacks.count
    }
    guard isStale || count != labels.count else { return labels }
    labels = [:]
    for layer in wanted.layers where layer.hasTabs {
      for stack in layer.stacks {
        labels[stack.id] = runtime.screens.screen(serial: stack.id.serial)?.tabLabel
      }
    }
    return labels
  }

  func userSelected(_ detent: SheetDetent, of id: Screen.ID) {
    guard let told = decorations.detents[id], told != detent else { return }
    // The stage is told the outcome even if nothing changes, so that a refused drag springs back.
    decorations.detents[id] = nil
    takeGesture { navigator in
      guard let node = navigator.runtime.screens.screen(serial: id.serial), node.detent != detent,
        node.screenPlacement?.presentation.detents.contains(detent) == true
      else { return }
      node.screenPlacement?.detent = detent
      if let edit = node.rules.detentEdit {
        navigator.runtime.enqueue(.edit(edit, detent), to: node, from: .stage)
      }
    }
  }

  func endToast(_ id: ToastContent.ID, pressing: Bool) {
    takeGesture { navigator in
      let entry = navigator.runtime.screens.toasts.remove(id)
      if pressing { entry?.pressButton(in: navigator.runtime) }
    }
  }
}
