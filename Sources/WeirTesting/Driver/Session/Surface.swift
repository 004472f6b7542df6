import Weir
import WeirHeadless
import WeirViewModels

/// The view models and features that a person can reach on one screen, or in one row.
@MainActor
struct Surface {
  @MainActor
  final class Port {
    let name: String
    /// The ``Move/key`` of the moves on it.
    let key: Key
    let port: AnyPort

    init(_ name: String, key: Key, _ port: AnyPort) {
      (self.name, self.key, self.port) = (name, key, port)
    }
  }

  @MainActor
  final class Model {
    let object: any ViewModel
    let type: TypeName
    /// Which of the surface's view models of this type it is, from 1.
    let nth: Int
    let ports: [Port]
    /// A nested view model can come and go. Other ports stay, since a view binds to them once.
    private(set) var isFixed: Bool = true
    /// Whether it and the first row of each of its lists are being watched for leaks.
    var isWatched: Bool = false

    fileprivate init(_ object: any ViewModel, nth: Int, ports: [Port]) {
      (self.object, self.nth, self.ports) = (object, nth, ports)
      type = TypeName(Swift.type(of: object))
      for each in ports { if case .model = each.port { isFixed = false } }
    }
  }

  struct Part {
    let store: AnyStore
    /// Which of the surface's features of this type it is, from 1.
    let nth: Int
    /// Whether no view model stands between it and the user.
    let isBare: Bool
    /// Whether it is not drawn itself, because a tab or a child takes its place.
    var isContainer: Bool = false
  }

  private(set) var models: [Model] = []
  private(set) var parts: [Part] = []
  /// The commands that run a task of their own.
  private(set) var asyncCommands: [any AnyCommand] = []
  /// Whether it stays as it is until the tree or the stage has another revision.
  private(set) var isFixed: Bool = true

  var hasAsyncCommands: Bool { !asyncCommands.isEmpty }

  /// A row, or with nil, nothing.
  init(_ model: (any ViewModel)? = nil) { if let model { add(model, earlier: nil) } }

  /// - Parameters:
  ///   - screens: The top screen, and then any that can be used beside it.
  ///   - containers: The features whose place is taken by this screen, or by one below it.
  ///   - rowLimit: How many rows of each list of child features to take in.
  ///   - earlier: The same screen's last surface, which saves reflecting on its view models again.
  init(
    _ screens: [Screen], inside containers: [AnyStore], reader: ScreenReader, table: ViewModelTable,
    rowLimit: Int, earlier: Surface?
  ) {
    guard screens.first?.style != .dialog else { return }
    func add(_ store: AnyStore, isBare: Bool) {
      let type = store.featureType
      let isBare = isBare && !table.contains(type)
      var nth = 1
      for index in parts.indices where parts[index].store.featureType == type { nth += 1 }
      parts.append(Part(store: store, nth: nth, isBare: isBare))
      for child in store.children(firstRows: rowLimit) where !child.isShown {
        add(child, isBare: isBare)
      }
    }
    parts.reserveCapacity(6)
    for screen in screens {
      let start = parts.count
      add(screen.erased, isBare: true)
      for index in start..<parts.count where !parts[index].isBare {
        self.add(reader.model(of: screen), earlier: earlier)
        break
      }
    }
    for container in containers {
      let index = parts.count
      add(container, isBare: false)
      parts[index].isContainer = true
    }
  }

  func store(_ type: any Feature.Type, nth: Int) -> AnyStore? {
    parts.first { $0.store.featureType == type && $0.nth == nth }?.store
  }

  private mutating func add(_ model: any ViewModel, earlier: Surface?) {
    var nth = 1
    for other in models {
      if other.object === model { return }
      if type(of: other.object) == type(of: model) { nth += 1 }
    }
    var known: Model?
    for other in earlier?.models ?? [] where other.object === model && other.isFixed {
      known = other
    }
    let ports = known?.ports ?? PortLayout.ports(of: model)
    if model is StateModel {
      // A stand-in would offer every action, also those that only effects send.
      isFixed = false
    } else {
      if known?.nth != nth { known = nil }
      models.append(known ?? Model(model, nth: nth, ports: ports))
      for each in ports {
        guard case .command(let command) = each.port, command.hasOwnTask else { continue }
        asyncCommands.append(command)
      }
    }
    for each in ports {
      guard case .model(let nested) = each.port else { continue }
      isFixed = false
      if let nested { add(nested, earlier: earlier) }
    }
  }
}
