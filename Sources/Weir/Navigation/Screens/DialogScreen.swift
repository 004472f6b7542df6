/// The feature behind a ``Dialog``. Name it only to put a dialog in an enum's ``Case``.
public struct DialogScreen<Answer: Sendable>: Feature {
  /// The dialog.
  public typealias State = Dialog<Answer>

  /// The user pressed a button.
  public struct Action: Sendable, Equatable, Codable {
    let button: Int
    /// Secret, so that what was typed stays out of logs and recordings.
    let texts: [Secret<String>]
  }

  /// An answer, and what was in the text fields when it was given.
  public struct Output: Sendable {
    /// The pressed button's answer.
    public let answer: Answer
    /// One text for each field.
    public let texts: [String]
  }

  /// Makes the feature.
  public init() {}

  /// Gives the button's answer, if it has one, and closes.
  public func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    guard state.answers.indices.contains(action.button), let answer = state.answers[action.button]
    else { return effects.dismiss() }
    let texts = state.content.fields.enumerated().map { index, field in
      index < action.texts.count ? action.texts[index].wrappedValue : field.text
    }
    effects.finish(with: Output(answer: answer, texts: texts))
  }
}

extension DialogScreen.Output: Equatable where Answer: Equatable {}

extension Child {
  /// A dialog that is shown while its slot is filled. Every button empties the slot.
  public init<Answer>(
    _ keyPath: WritableKeyPath<Parent.State, Slot<Dialog<Answer>>>,
    onAnswer: @escaping (Answer) -> Parent.Action?
  ) {
    self.init(keyPath, onAnswerWithTexts: { answer, _ in onAnswer(answer) })
  }

  /// A dialog with text fields, whose answer comes with one text for each.
  public init<Answer>(
    _ keyPath: WritableKeyPath<Parent.State, Slot<Dialog<Answer>>>,
    onAnswerWithTexts: @escaping (Answer, [String]) -> Parent.Action?
  ) {
    self.init(
      keyPath, DialogScreen<Answer>(), shown: .dialog,
      onOutput: { onAnswerWithTexts($0.answer, $0.texts) })
  }

  /// A dialog that also says what is sent when the user closes it with no answer.
  ///
  /// `onCancel` is not sent when state clears or replaces the dialog.
  public init<Answer>(
    _ keyPath: WritableKeyPath<Parent.State, Slot<Dialog<Answer>>>,
    onAnswer: @escaping (Answer) -> Parent.Action?, onCancel: Parent.Action
  ) {
    self.init(keyPath, onAnswerWithTexts: { answer, _ in onAnswer(answer) }, onCancel: onCancel)
  }

  /// A dialog with text fields that also says what is sent when it gets no answer.
  public init<Answer>(
    _ keyPath: WritableKeyPath<Parent.State, Slot<Dialog<Answer>>>,
    onAnswerWithTexts: @escaping (Answer, [String]) -> Parent.Action?, onCancel: Parent.Action
  ) {
    self.init(
      keyPath, DialogScreen<Answer>(), shown: .dialog,
      onOutput: { onAnswerWithTexts($0.answer, $0.texts) },
      onClose: { _, reason in reason == .selfDismissed || reason == .userDismissed ? onCancel : nil
      })
  }

  /// A dialog that only informs.
  public init(_ keyPath: WritableKeyPath<Parent.State, Slot<Dialog<Never>>>) {
    self.init(keyPath, onAnswer: impossible)
  }
}

extension EffectContext {
  /// Shows a dialog and returns its answer, or nil if it was closed without one.
  public func ask<Answer>(
    _ dialog: Dialog<Answer>, fileID: StaticString = #fileID, line: UInt = #line
  ) async throws -> Answer? {
    try await askWithTexts(dialog, fileID: fileID, line: line)?.answer
  }

  /// Shows a dialog and returns its answer with its fields' texts, or nil if it got no answer.
  public func askWithTexts<Answer>(
    _ dialog: Dialog<Answer>, fileID: StaticString = #fileID, line: UInt = #line
  ) async throws -> DialogScreen<Answer>.Output? {
    do {
      return try await show(DialogScreen<Answer>(), dialog, as: .dialog, fileID: fileID, line: line)
    } catch is ScreenDismissed {
      return nil
    }
  }

  /// Shows an alert with one button, and returns when it is closed.
  @_disfavoredOverload
  public func alert(
    _ title: DisplayText, message: DisplayText? = nil, fileID: StaticString = #fileID,
    line: UInt = #line
  ) async throws {
    _ = try await askWithTexts(
      Dialog<Never>.alert(title, message: message), fileID: fileID, line: line)
  }

  /// Shows an alert with verbatim texts and one button, and returns when it is closed.
  public func alert(
    _ title: String, message: String? = nil, fileID: StaticString = #fileID, line: UInt = #line
  ) async throws {
    _ = try await askWithTexts(
      Dialog<Never>.alert(title, message: message), fileID: fileID, line: line)
  }
}

extension Screen {
  /// What to draw, if this screen is a dialog.
  public var dialog: DialogContent? { dialogType?.content(of: self) }

  /// Reports that the user pressed a dialog's button, with what its text fields held.
  public func pressDialogButton(at index: Int, texts: [String] = []) {
    dialogType?.press(index, texts, on: self)
  }
}

protocol AnyDialogScreen {
  @MainActor static func content(of screen: Screen) -> DialogContent?
  @MainActor static func press(_ index: Int, _ texts: [String], on screen: Screen)
}

extension DialogScreen: AnyDialogScreen {
  @MainActor
  static func content(of screen: Screen) -> DialogContent? {
    screen.erased.node.get { $0[as: State.self].content }
  }

  @MainActor
  static func press(_ index: Int, _ texts: [String], on screen: Screen) {
    let action = Action(button: index, texts: texts.map { Secret($0) })
    _ = screen.erased.runtime.send(
      .action(action), to: screen.erased.node, from: .stage, at: CallSite())
  }
}
