import Weir
import WeirViewModels

/// Uses a whole app as a person would, through the view models that its real views bind to.
///
/// ```swift
/// MoviesApp().drive { app in
///   app.type("alien", into: \HomeViewModel.query)
///   app.advance(by: .milliseconds(300))
///   app.tap(.row("Alien", of: \HomeViewModel.movies))
///   app.expectScreens(Home.self, MovieCard.self)
/// }
/// ```
///
/// Each step returns once everything that can run without time passing has run, and then reports
/// and invariants are checked. Work on the main actor waits for ``settle(for:file:line:)``. A step
/// on something disabled, covered or absent fails and shows what is there.
/// After a step has failed, the rest do nothing.
@MainActor
public struct AppDriver<App: TestApp> {
  /// Unowned, so that a stray copy of the driver cannot look like a leak in the app.
  unowned let session: AppSession

  // MARK: Controls

  /// Triggers a command on the top screen.
  public func tap<Model: ViewModel>(
    _ command: KeyPath<Model, Command<Void>>, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    tap(command, with: (), in: place, file: file, line: line)
  }

  /// Triggers a command that takes an argument.
  public func tap<Model: ViewModel, Argument>(
    _ command: KeyPath<Model, Command<Argument>>, with argument: Argument,
    in place: ScreenPlace = .first, file: StaticString = #filePath, line: UInt = #line
  ) {
    call(command.propertyName, file, line) { session in
      let port = try session.model(Model.self, in: place)[keyPath: command]
      try session.requireEnabled(port)
      @MainActor func record() -> MoveRecord {
        let value = argument is Void ? nil : sourceOrPlaceholder(for: argument)
        return MoveRecord(
          words: "Tap \(port.label.quoted)\(value.map { " with \($0)" } ?? "")"
            + place.words,
          code: "tap(\\\(command.title)\(value.map { ", with: \($0)" } ?? "")\(place.code))",
          command: command.title)
      }
      return ({ port.trigger(argument) }, record)
    }
  }

  /// Replaces the text in a field.
  public func type<Model: ViewModel>(
    _ text: String, into field: KeyPath<Model, FieldPort<String>>, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    set(field, to: text, in: place, file: file, line: line)
  }

  /// Sets a field of any type, such as a switch or a picker.
  public func set<Model: ViewModel, Value>(
    _ field: KeyPath<Model, FieldPort<Value>>, to value: Value, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    call(field.propertyName, file, line) { session in
      let model = try session.model(Model.self, in: place)
      @MainActor func record() -> MoveRecord {
        let code = sourceOrPlaceholder(for: value)
        return MoveRecord(
          words: "Set \(field.propertyName) to \(code)\(place.words)",
          code: "set(\\\(field.title), to: \(code)\(place.code))")
      }
      @MainActor func perform() {
        model[keyPath: field].focus?.value = true
        model[keyPath: field].value = value
      }
      return (perform, record)
    }
  }

  // MARK: Rows

  /// Chooses a row.
  public func tap(_ row: ScreenRow, file: StaticString = #filePath, line: UInt = #line) {
    operate(row, "tap", "chosen", file, line) { $1.select }
  }

  /// Deletes a row, as a swipe would.
  public func delete(_ row: ScreenRow, file: StaticString = #filePath, line: UInt = #line) {
    operate(row, "delete", "deleted", file, line) { $1.delete }
  }

  /// Drags a row so that it ends up with this number, counting from 1.
  public func move(
    _ row: ScreenRow, to number: Int, file: StaticString = #filePath, line: UInt = #line
  ) {
    operate(row, "move", "moved there", to: number, file, line) {
      $0.move(from: $1.number, to: max(number, 0) - 1)
    }
  }

  // MARK: Features with no view model

  /// Sends an action to a feature on the top screen, or else to one that is mounted anywhere.
  ///
  /// If the feature has `Rule.offer`s, it fails for an action that is neither on offer nor a sample.
  public func send<F: Feature>(
    _ action: F.Action, to feature: F.Type, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    // In a replay, the user cannot reach a feature that the mishap has covered.
    let isOnTop = session.recording != nil && session.findStore(feature, in: place) != nil
    call(caseName(of: action), file, line) { session in
      let store =
        try isOnTop ? session.store(feature, in: place) : session.mountedStore(feature, in: place)
      try session.requireOffered(action, by: store)
      @MainActor func record() -> MoveRecord {
        let name = TypeName(feature).code
        return MoveRecord(
          words: "Send \(describeValue(action)) to \(name)\(place.words)",
          code: "send(\(sourceOrPlaceholder(for: action)), to: \(name).self\(place.code))",
          command: "\(name).\(caseName(of: action))")
      }
      return ({ store.send(action) }, record)
    }
  }

  /// Gives the root an input, as the app's host would. It can arrive in mid-transition.
  public func send(
    input: App.RootFeature.Input, file: StaticString = #filePath, line: UInt = #line
  ) {
    let root = App.RootFeature.self
    call("input", interrupts: true, file, line) { session in
      @MainActor func record() -> MoveRecord {
        MoveRecord(
          words: "Give the root the input \(describeValue(input))",
          code: "send(input: \(sourceOrPlaceholder(for: input)))")
      }
      return ({ session.harness.root.typed(as: root)?.send(input: input) }, record)
    }
  }

  /// Edits a property of a feature on the top screen, as its view would.
  public func edit<F: Feature, Value: Sendable>(
    _ keyPath: WritableKeyPath<F.State, Value>, of feature: F.Type, to value: Value,
    in place: ScreenPlace = .first, file: StaticString = #filePath, line: UInt = #line
  ) {
    call(keyPath.propertyName, file, line) { session in
      let store = try session.store(feature, in: place)
      @MainActor func record() -> MoveRecord {
        let (name, code) = (TypeName(feature).code, sourceOrPlaceholder(for: value))
        return MoveRecord(
          words: "Set \(keyPath.propertyName) to \(code) in \(name)\(place.words)",
          code: "edit(\\.\(keyPath.propertyName), of: \(name).self, to: \(code)\(place.code))")
      }
      return ({ store.edit(keyPath, to: value) }, record)
    }
  }

  /// Edits the editable property with this number, counting from 1 in the order of the rules, to
  /// the value that `text` would be read as at the console.
  ///
  /// The explorer prints this for a computed property or a subscript, whose name it cannot know.
  public func edit<F: Feature>(
    field number: Int, of feature: F.Type, typing text: String, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    step(file, line) { session in
      let store = try session.store(feature, in: place).erased
      guard store.editable.indices.contains(number - 1) else {
        throw session.refusal("\(feature) has no \(number.ordinal) editable property.")
      }
      let type = store.editable[number - 1].type
      guard let value = readValue(from: text, as: type) else {
        throw session.refusal("\(describeValue(text)) is not a value of type \(type).")
      }
      store.edit(at: number - 1, to: value)
    }
  }

  private func operate(
    _ row: ScreenRow, _ method: String, _ verb: String, to number: Int? = nil,
    _ file: StaticString, _ line: UInt,
    command: @escaping @MainActor (any AnyRowsPort, AnyRow) -> Command<Void>?
  ) {
    call(method == "tap" ? row.listName() : method, file, line) { session in
      let (list, found) = try row.find(session)
      guard let command = command(list, found) else {
        throw session.refusal("The row \(describeValue(found.text)) cannot be \(verb).")
      }
      try session.requireEnabled(command)
      @MainActor func record() -> MoveRecord {
        MoveRecord(
          words: "\(method.prefix(1).uppercased())\(method.dropFirst()) \(row.words)"
            + (number.map { " to row \($0)" } ?? ""),
          code: "\(method)(\(row.code)\(number.map { ", to: \($0)" } ?? ""))",
          command: "\(row.listTitle()) (\(method))")
      }
      return ({ command.trigger() }, record)
    }
  }
}
