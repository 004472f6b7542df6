import Weir
import WeirHeadless

/// What a person can see and do on any screen, whatever its feature.
extension Harness {
  /// The screens in view from the bottom up, without a dialog.
  var screens: [Screen] { stage.path.filter { $0.style != .dialog } }

  /// The changes of the world that some mounted feature would notice.
  var noticedWorldChanges: [WorldChange] {
    let control = root.control
    if let known = knownWorldChanges, known.revision == control.revision { return known.changes }
    let changes = control.noticedWorldChanges
    knownWorldChanges = (control.revision, changes)
    return changes
  }

  /// The screen or the dialog that takes touches.
  var top: Screen? { stage.path.last }

  /// The features in the top layer that are not drawn, because a tab or a child takes their place.
  var containers: [AnyStore] {
    guard navigator?.isSettled == true else { return findContainers() }
    if let known = knownContainers, known.revision == stage.revision { return known.stores }
    let stores = findContainers()
    knownContainers = (stage.revision, stores)
    return stores
  }

  private func findContainers() -> [AnyStore] {
    let layers = stage.layout.layers
    guard let layer = layers.last, let stack = layer.selectedStack?.screens else { return [] }
    var hasStandIn = false
    for screen in stack where screen.style == .root || screen.style == .tab {
      if screen.id.serial != root.serial { hasStandIn = true }
    }
    guard hasStandIn else { return [] }
    let drawn = SerialMap(stage.layout.screens)
    var containers: [AnyStore] = []
    for store in root.control.screens where drawn[store.serial] == nil {
      guard layers.count == 1 || store.isInside(layer.owner.erased) else { continue }
      for screen in stack where screen.erased.isInside(store) {
        containers.append(store)
        break
      }
    }
    return containers
  }

  /// The screen that a back gesture or a swipe down would close, in the last column that has one.
  var backTarget: Screen? {
    let layers = stage.layout.layers
    guard let layer = layers.last, top?.style != .dialog else { return nil }
    return layer.selectedStack?.screensWithWayBack.last?.screen
      ?? (layers.count > 1 ? layer.owner : nil)
  }

  /// The columns of an expanded split view that have a back button.
  var backColumns: [SplitColumn] {
    guard let stack = stage.layout.layers.last?.selectedStack, stack.isExpanded else { return [] }
    return stack.screensWithWayBack.map(\.column)
  }

  var toast: ToastContent? { stage.decorations.toast }
  var detents: [SheetDetent] { stage.detents }

  func label(of tab: StageLayout.Stack) -> TabLabel? { stage.decorations.label(of: tab) }

  func pressToastButton() throws { try explaining(stage.pressToastButton) }
  func dismissToast() throws { try explaining(stage.dismissToast) }
  func drag(to detent: SheetDetent) throws { try explaining { try stage.dragSheet(to: detent) } }

  func goBack(in column: SplitColumn) throws {
    guard backColumns.contains(column),
      let screen = stage.columns.first(where: { $0.id == column })?.screens.last
    else { throw TestFailure("There is no way back in the \(column) column. \(whereabouts)") }
    stage.events?.userDismissed(screen.id)
  }

  private func explaining(_ gesture: () throws -> Void) throws {
    do { try gesture() } catch { throw TestFailure("\(error) \(whereabouts)") }
  }

  /// The modal that a swipe down would close, with every screen in it.
  var swipeTarget: Screen? {
    guard let owner = stage.layout.layers.dropFirst().last?.owner else { return nil }
    return owner.style == .dialog || owner.style == .fullScreen ? nil : owner
  }

  /// The tabs that can be tapped.
  var tabs: [StageLayout.Stack] {
    guard let layer = stage.layout.layers.last, layer.hasTabs else { return [] }
    return layer.stacks
  }

  /// Where the user is, as the end of a sentence.
  var whereabouts: String {
    let dialog = top?.dialog.map { ", under the dialog \(describeValue($0.title))" }
    return "On screen: \(screens.map(\.name).listed)\(dialog ?? "")."
  }

  func requireBackTarget() throws -> Screen {
    guard let backTarget else { throw TestFailure("There is no way back. \(whereabouts)") }
    return backTarget
  }

  func goBack() throws {
    let screen = try requireBackTarget()
    stage.events?.userDismissed(screen.id)
  }

  func swipeAway() throws {
    guard let screen = swipeTarget else {
      throw TestFailure("There is no sheet on top to swipe away. \(whereabouts)")
    }
    stage.events?.userDismissed(screen.id)
  }

  func selectTab(_ title: String) throws {
    guard let stack = tabs.first(where: { label(of: $0)?.titleText.isNamed(title) == true }) else {
      let titles = tabs.compactMap(label).map { describeValue($0.title) }
      throw TestFailure(
        "There is no tab \(describeValue(title)) to tap. "
          + (titles.isEmpty ? whereabouts : "The tabs are \(titles.listed)."))
    }
    stage.events?.userTapped(tab: stack.id)
  }

  func answer(_ title: String, nth: Int = 1, texts: [String]) throws {
    guard let top, let dialog = top.dialog else {
      throw TestFailure("There is no dialog to answer. \(whereabouts)")
    }
    let named = dialog.buttons.indices.filter { dialog.buttons[$0].titleText.isNamed(title) }
    guard named.indices.contains(nth - 1) else {
      throw TestFailure(
        "The dialog \(describeValue(dialog.title)) has no \(nth == 1 ? "" : "\(nth.ordinal) ")button "
          + "\(describeValue(title)). "
          + "It has \(dialog.buttons.map { describeValue($0.title) }.listed).")
    }
    top.pressDialogButton(at: named[nth - 1], texts: texts)
  }

  func expectScreens(_ types: [any Feature.Type]) throws {
    guard !screens.elementsEqual(types, by: { $0.featureType == $1 }) else { return }
    throw TestFailure("Expected the screens \(types.map { "\($0)" }.listed). \(whereabouts)")
  }

  /// The store of the highest screen in view that is a `type`.
  func screen<S: Feature>(_ type: S.Type) throws -> Store<S> {
    guard let store = screens.reversed().lazy.compactMap({ $0.store(of: type) }).first else {
      throw TestFailure("\(type) is not shown. \(whereabouts)")
    }
    return store
  }
}
