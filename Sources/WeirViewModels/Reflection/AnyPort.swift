import Weir

/// A port whose types are known only at run time, for code that drives a screen with no view.
package enum AnyPort {
  case value(any AnyValuePort)
  case field(any AnyFieldPort)
  case command(any AnyCommand)
  case event(any AnyEventPort)
  case rows(any AnyRowsPort)
  /// A nested view model, or nil if it is absent now.
  case model((any ViewModel)?)

  @MainActor package init?(_ port: any ViewModelPort) {
    switch port {
    case let field as any AnyFieldPort: self = .field(field)
    case let value as any AnyValuePort: self = .value(value)
    case let command as any AnyCommand: self = .command(command)
    case let event as any AnyEventPort: self = .event(event)
    case let rows as any AnyRowsPort: self = .rows(rows)
    case let port as any AnyModelPort: self = .model(port.anyModel)
    case let model as any ViewModel: self = .model(model)
    default: return nil
    }
  }
}

extension ViewModel {
  /// The ports in order, as they are now. Nested view models are not opened, and may form a cycle.
  package var anyPorts: [(name: String, port: AnyPort)] {
    ports.entries.compactMap { name, port in AnyPort(port).map { (name, $0) } }
  }
}

@MainActor
package protocol AnyValuePort: AnyObject {
  var valueType: Any.Type { get }
  /// The value itself, secret or not.
  var anyValue: Any { get }
  /// The value as a screen would show it. A secret field that is not empty gives a placeholder.
  var text: String { get }
}

@MainActor
package protocol AnyFieldPort: AnyValuePort {
  var problem: String? { get }
  var isSecret: Bool { get }
  var focus: FieldPort<Bool>? { get }
  /// Edits the field. It throws, and changes nothing, if the text is not of the field's type.
  func setText(_ text: String) throws(ConversionError)
}

@MainActor
package protocol AnyCommand {
  var label: String { get }
  var labelText: DisplayText { get }
  var argumentType: Any.Type { get }
  var isEnabled: Bool { get }
  var isRunning: Bool { get }
  var errorText: String? { get }
  var hasOwnTask: Bool { get }
  /// Triggers the command with an argument read from text, which is empty if it takes none.
  func trigger(text: String) throws(ConversionError)
  func cancel()
  func wait() async
}

@MainActor
package protocol AnyEventPort: AnyObject {
  /// Calls `handler` with each event until the binder's bindings end.
  func listen(with binder: Binder, _ handler: @escaping @MainActor (Any) -> Void)
}

@MainActor
private protocol AnyModelPort {
  var anyModel: (any ViewModel)? { get }
}

extension ValuePort: AnyValuePort {
  package var valueType: Any.Type { Value.self }
  package var anyValue: Any { value }

  package var text: String {
    let text = displayText(of: value)
    return (self as? FieldPort<Value>)?.isSecret == true && !text.isEmpty
      ? Secrecy.placeholder : text
  }
}

extension FieldPort: AnyFieldPort {
  package func setText(_ text: String) throws(ConversionError) {
    value =
      isSecret
      ? try parseText(text, as: Secret<Value>.self).wrappedValue
      : try parseText(text, as: Value.self)
  }
}

extension Command: AnyCommand {
  package var argumentType: Any.Type { Argument.self }
  package var errorText: String? { error.map(message) }

  package func trigger(text: String) throws(ConversionError) {
    trigger(try parseText(text, as: Argument.self))
  }
}

extension EventPort: AnyEventPort {
  package func listen(with binder: Binder, _ handler: @escaping @MainActor (Any) -> Void) {
    binder.on(self) { handler($0) }
  }
}

extension ModelPort: AnyModelPort {
  fileprivate var anyModel: (any ViewModel)? { model }
}
