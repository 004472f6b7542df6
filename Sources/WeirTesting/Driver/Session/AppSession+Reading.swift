import Weir
import WeirHeadless
import WeirViewModels

extension AppSession {
  /// The top screen as text, under its name.
  var text: String {
    guard let top = harness.top, let model = reader.model(ofScreensOn: harness.stage) else {
      return ""
    }
    let content = ScreenContent(of: model, rows: 0..<Self.rowLimit)
    return (top.dialog == nil ? top.name : "Dialog").above(content.lines)
  }

  /// A step that cannot be taken, with what is there in its place.
  func refusal(_ reason: String) -> TestFailure {
    TestFailure("\(reason) \(harness.whereabouts)\n\(text)")
  }

  func findModel<Model: ViewModel>(_ type: Model.Type, in place: ScreenPlace) throws -> Model? {
    let surface = try place.row.map { self.surface(of: try $0.find(self).row) } ?? self.surface
    return surface.models.lazy.compactMap { $0.object as? Model }.dropFirst(max(place.nth, 1) - 1)
      .first
  }

  func model<Model: ViewModel>(_ type: Model.Type, in place: ScreenPlace) throws -> Model {
    if let model = try findModel(type, in: place) { return model }
    let isCovered = coveredScreens.contains { reader.model(of: $0) is Model }
    throw absence(of: type, in: place, isCovered: isCovered)
  }

  func findStore<F: Feature>(_ type: F.Type, in place: ScreenPlace) -> Store<F>? {
    guard let top = harness.top, place.row == nil else { return nil }
    return surface(of: top, rowLimit: max(place.nth, 1)).store(type, nth: place.nth)?.typed(
      as: type)
  }

  func store<F: Feature>(_ type: F.Type, in place: ScreenPlace) throws -> Store<F> {
    if let store = findStore(type, in: place) { return store }
    guard place.row == nil else {
      throw TestFailure("A row of a view model has no feature. Name a row's feature with `.nth`.")
    }
    throw absence(
      of: type, in: place, isCovered: coveredScreens.contains { $0.featureType == type })
  }

  /// A feature on the top screen, or else anywhere in the tree.
  func mountedStore<F: Feature>(_ type: F.Type, in place: ScreenPlace) throws -> Store<F> {
    guard place.row == nil, findStore(type, in: .first) == nil else {
      return try store(type, in: place)
    }
    let found = mountedStores(type, limit: place.nth)
    guard place.nth >= 1, found.count >= place.nth else {
      throw refusal("No \(place.nth == 1 ? "" : "\(place.nth.ordinal) ")\(type) is mounted.")
    }
    return found[place.nth - 1]
  }

  /// The first `limit` features of a type, anywhere in the tree.
  func mountedStores<F: Feature>(_ type: F.Type, limit: Int) -> [Store<F>] {
    var found: [Store<F>] = []
    func search(_ store: AnyStore) {
      if let match = store.typed(as: type) { found.append(match) }
      let inState = store.children(firstRows: max(limit, 1))
      let inFlows = store.children.filter { $0.isInFlow && $0.isShown }
      for child in inState
        + inFlows.filter({ new in !inState.contains { $0.serial == new.serial } })
      where found.count < limit { search(child) }
    }
    search(harness.root)
    return found
  }

  /// The top screen, with this many rows of each list of features.
  func surface(rowLimit: Int) -> Surface {
    guard let top = harness.top else { return Surface() }
    return surface(of: top, rowLimit: rowLimit)
  }

  func requireEnabled<Argument>(_ command: Command<Argument>) throws {
    guard command.isEnabled else {
      let why = command.isRunning ? "still running" : "disabled"
      throw refusal("\(describeValue(command.label)) is \(why).")
    }
  }

  private var coveredScreens: [Screen] {
    harness.stage.allScreens.filter { !harness.stage.usableScreens.contains($0) }
  }

  private func absence(of type: Any.Type, in place: ScreenPlace, isCovered: Bool) -> TestFailure {
    if place.row != nil { return refusal("That row has no \(type).") }
    if place.nth != 1 { return refusal("The top screen has no \(place.nth.ordinal) \(type).") }
    return refusal(isCovered ? "\(type) is covered." : "\(type) is not on screen.")
  }
}
