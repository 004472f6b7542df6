import Weir

/// A value for a view to show and edit.
///
/// Whatever is behind the field may refuse or adjust an edit, so readers are told to read again
/// after every edit, even if the value did not change.
public final class FieldPort<Value>: ValuePort<Value> {
  private let write: @MainActor (Value) -> Void
  private let edits = ChangeSignal()
  private var findProblem: @MainActor () -> DisplayText? = { nil }
  private var dropDraft: @MainActor () -> Void = {}
  package private(set) var isSecret = false
  /// Whether the field has the keyboard's focus, if ``focused(_:equals:)`` keeps that in state.
  ///
  /// A control sets it as it gains and loses the focus, and follows it when it changes.
  public private(set) var focus: FieldPort<Bool>?

  /// Makes a field over any value that can be read under Observation and written.
  public init(get: @escaping @MainActor () -> Value, set: @escaping @MainActor (Value) -> Void) {
    write = set
    super.init(get)
  }

  /// Makes a field that keeps its own value.
  public convenience init(_ value: Value) { self.init(of: StoredValue(value), \.value) }

  /// Makes a field over a property of an `@Observable` object, which it keeps alive.
  public convenience init<Object: AnyObject>(
    of object: Object, _ keyPath: ReferenceWritableKeyPath<Object, Value>
  ) {
    self.init(get: { object[keyPath: keyPath] }, set: { object[keyPath: keyPath] = $0 })
  }

  /// The current value. Setting it is an edit, and bindings are up to date when that returns.
  public override var value: Value {
    get {
      edits.track()
      return super.value
    }
    set {
      RefreshQueue.batch {
        write(newValue)
        edits.fire()
      }
    }
  }

  /// Why the field's content is invalid, or nil if it is valid. It takes part in Observation.
  public var problemText: DisplayText? { findProblem() }

  /// The ``problemText`` in the user's language.
  public var problem: String? { problemText?.string }

  /// Whether there is no ``problem``.
  public var isValid: Bool { problemText == nil }

  /// Drops input that did not convert, so that the field shows the value behind it again.
  public func discardInput() { RefreshQueue.batch(dropDraft) }

  /// The same field with a rule, which returns a problem or nil. An invalid value is still written.
  ///
  /// The first rule to find a problem names it.
  @_disfavoredOverload
  public func validated(by rule: @escaping @MainActor (Value) -> DisplayText?) -> FieldPort {
    let field = derived(get: { self.value }, set: { self.value = $0 })
    field.findProblem = { self.problemText ?? rule(self.value) }
    return field
  }

  /// The same field with a rule whose problem is shown verbatim.
  public func validated(by rule: @escaping @MainActor (Value) -> String?) -> FieldPort {
    validated { value -> DisplayText? in rule(value).map(DisplayText.verbatim) }
  }

  /// The same field, whose content the console and test failures do not print.
  public func secret() -> FieldPort {
    let field = derived(get: { self.value }, set: { self.value = $0 })
    field.isSecret = true
    return field
  }

  /// The same field, which has the focus while `focused` equals `value`.
  public func focused<Name: Equatable>(_ focused: FieldPort<Name?>, equals value: Name) -> FieldPort
  {
    let field = derived(get: { self.value }, set: { self.value = $0 })
    // A loss that is reported during a turn waits in the store's queue, and a gain must follow it.
    var isLossQueued = false
    field.focus = FieldPort<Bool>(
      get: { focused.value == value },
      set: { hasFocus in
        // A toolkit may report the next field's gain before this one's loss.
        guard hasFocus != (focused.value == value) || hasFocus && isLossQueued else { return }
        focused.value = hasFocus ? value : nil
        isLossQueued = !hasFocus && focused.value == value
      })
    return field
  }

  private func derived<Output>(
    get: @escaping @MainActor () -> Output, set: @escaping @MainActor (Output) -> Void
  ) -> FieldPort<Output> {
    let field = FieldPort<Output>(get: get, set: set)
    (field.findProblem, field.dropDraft, field.isSecret) = (findProblem, dropDraft, isSecret)
    field.focus = focus
    return field
  }
}

extension FieldPort where Value: Equatable {
  /// A field that edits this one in another form, such as a number as text.
  ///
  /// Input is shown as it was entered ("1.", "007") until the value behind it changes. If `revert`
  /// throws, nothing is written, the input stays, and the error is the new field's ``problem``.
  public func converted<Output>(
    _ convert: @escaping @MainActor (Value) -> Output,
    revert: @escaping @MainActor (Output) throws -> Value
  ) -> FieldPort<Output> {
    converted(convert, revertEdit: { output, _ in try revert(output) })
  }

  /// A field that edits this one through a converter. See ``converted(_:revert:)``.
  public func converted<C: ReversibleConverter>(by converter: C) -> FieldPort<C.Output>
  where C.Input == Value {
    converted({ converter.convert($0) }, revertEdit: { try converter.revertEdit($0, in: $1) })
  }

  private func converted<Output>(
    _ convert: @escaping @MainActor (Value) -> Output,
    revertEdit revert: @escaping @MainActor (Output, EditContext<Value, Output>) throws -> Value
  ) -> FieldPort<Output> {
    let draft = Draft<Value, Output>(over: self)
    let field = derived(
      get: { draft.current?.input ?? convert(self.value) },
      set: { draft.enter($0, convert: convert, revert: revert) })
    field.findProblem = { draft.current?.problem ?? self.problemText }
    field.dropDraft = {
      draft.drop()
      self.dropDraft()
    }
    return field
  }
}
