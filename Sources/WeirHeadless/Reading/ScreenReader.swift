import Weir
import WeirViewModels

/// Gives every screen a view model, and keeps it while the screen is shown.
@MainActor
package final class ScreenReader {
  private let table: ViewModelTable
  private var models: SerialMap<any ViewModel> = SerialMap()

  package init(_ table: ViewModelTable) { self.table = table }

  /// The app's own view model for the screen, or else one made from its dialog or its state.
  package func model(of screen: Screen) -> any ViewModel {
    if let model = models[screen.id.serial] { return model }
    let model: any ViewModel =
      table.makeModel(for: screen.erased) ?? DialogModel(screen)
      ?? StateModel(screen.erased, table: table)
    models.set(model, for: screen.id.serial)
    return model
  }

  /// Everything that takes touches on a stage, as one view model.
  ///
  /// Beside the top screen's own model, each column and the tab accessory is headed by a value that
  /// names it. A port whose name is taken gets its heading in front: `detail.title`.
  package func model(ofScreensOn stage: some HeadlessStage) -> (any ViewModel)? {
    guard let top = stage.layout.path.last, let layer = stage.layout.layers.last else { return nil }
    let (columns, accessory) = (stage.columns, stage.decorations.tabAccessories[layer.id])
    guard !columns.isEmpty || accessory != nil else { return model(of: top) }
    var entries: [(name: String, port: any ViewModelPort)] = []
    func add(_ screen: Screen?, under heading: String?, placeholder: DisplayText? = nil) {
      if let heading {
        entries.append((heading, ValuePort<String> { screen?.name ?? placeholder?.string ?? "" }))
      }
      guard let screen else { return }
      for (name, port) in model(of: screen).ports.entries {
        let isTaken = entries.contains { $0.name == name }
        entries.append((isTaken ? "\(heading ?? "").\(name)" : name, port))
      }
    }
    if columns.isEmpty { add(top, under: nil) }
    for column in columns {
      add(column.screens.last, under: "\(column.id)", placeholder: column.placeholder)
    }
    if let accessory { add(accessory, under: "accessory") }
    return JoinedModel(PortList(entries))
  }

  /// Lets go of the view models of all other screens.
  package func keep(only screens: [Screen]) { models.keep(only: SerialMap(screens)) }
}

private final class JoinedModel: ViewModel {
  let ports: PortList

  init(_ ports: PortList) { self.ports = ports }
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
}

extension HeadlessStage {
  /// The labels of ``StageLayout/tabBar``'s tabs.
  package var tabLabels: [TabLabel] {
    layout.tabBar?.layer.stacks.compactMap(decorations.label) ?? []
  }

  /// The tab with this title, or this key for its title, if the user could tap it now.
  package func tab(named name: String) throws(Mistake) -> Screen.ID {
    let tab = layout.tabBar?.layer.stacks.first { stack in
      guard let text = decorations.label(of: stack)?.titleText else { return false }
      return [text.string.asName, text.key.asName].contains(name.asName)
    }
    guard let tab else { throw Mistake(no: "tab", named: name, among: tabLabels.map(\.title)) }
    if layout.tabBar?.isCovered == true, let top = layout.path.last {
      throw Mistake("The tabs are covered by \(top.name). Close it first, with 'back'.")
    }
    return tab.id
  }
}
