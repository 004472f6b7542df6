import Weir
import WeirViewModels

/// Gives every screen a view model, and keeps it while the screen is shown.
@MainActor
package final class ScreenReader {
  private let table: ViewModelTable
  private var models: [Screen.ID: any ViewModel] = [:]

  package init(_ table: ViewModelTable) { self.table = table }

  /// The app's own view model for the screen, or else one made from its dialog or its state.
  package func model(of screen: Screen) -> any ViewModel {
    if let model = models[screen.id] { return model }
    let model: any ViewModel =
      table.makeModel(for: screen.erased) ?? DialogModel(screen)
      ?? StateModel(screen.erased, table: table)
    models[screen.id] = model
    return model
  }

  /// Lets go of the view models of all other screens.
  package func keep(only screens: [Screen]) {
    models = models.filter { id, _ in screens.contains { $0.id == id } }
  }
}

extension ViewModel {
  /// The ports in order, with those of nested view models under dotted names. None is a `model`.
  package var flatPorts: [(name: String, port: AnyPort)] { flatPorts(inside: []) }

  private func flatPorts(inside outer: [ObjectIdentifier]) -> [(name: String, port: AnyPort)] {
    let identity = ObjectIdentifier(self)
    guard !outer.contains(identity) else { return [] }
    return anyPorts.flatMap { name, port -> [(name: String, port: AnyPort)] in
      guard case .model(let nested) = port else { return [(name, port)] }
      return nested?.flatPorts(inside: outer + [identity]).map { ("\(name).\($0)", $1) } ?? []
    }
  }
}

extension StageLayout {
  /// The tabs of the highest layer that has any, and whether a modal covers them.
  package var tabBar: (layer: Layer, isCovered: Bool)? {
    layers.lastIndex(where: \.hasTabs).map { (layers[$0], $0 < layers.count - 1) }
  }

  /// The tab with this title, if the user could tap it now.
  @MainActor
  package func tab(named name: String) throws(Mistake) -> Screen.ID {
    let tabs = tabBar?.layer.stacks ?? []
    guard let tab = tabs.first(where: { $0.tab?.title.asName == name.asName }) else {
      throw Mistake(no: "tab", named: name, among: tabs.compactMap(\.tab?.title))
    }
    if tabBar?.isCovered == true, let top = path.last {
      throw Mistake("The tabs are covered by \(top.name). Close it first, with 'back'.")
    }
    return tab.id
  }
}
