// What the runtime asks of a navigator, besides following state.
extension Navigator {
  var visibleScreens: [ScreenChangeNotifier.Visible] {
    var visible: [ScreenChangeNotifier.Visible] = []
    for screen in screensInView { visible.append((screen.id.serial, screen.name)) }
    return visible
  }

  /// The top screen of each column, and the tab accessory, of the highest layer that is no dialog.
  var screensInView: [Screen] {
    for layer in wanted.layers.reversed() where layer.owner.style != .dialog {
      return decorations.screensInView(of: layer)
    }
    return []
  }

  func animate(_ update: () -> Void) {
    if let stage = stage as? any AnimatingStage { stage.animate(update) } else { update() }
  }
}
