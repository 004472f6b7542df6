import Weir
import WeirViewModels

/// Something that takes a value: a field, or a command's argument.
@MainActor
final class FieldInput {
  enum Target {
    case argument(Move.Control, Move.Row?)
    case port(any AnyFieldPort, Move.Control, Move.Row?)
    /// An editable property of a feature that has no view model.
    case property(AnyKeyPath, of: AnyStore, Move.Part)
    case dialog
  }

  let name: String
  let type: Any.Type
  /// The ``Move/key`` of its moves.
  let key: Key
  private let target: Target

  init(_ name: String, type: Any.Type, key: Key, _ target: Target) {
    (self.name, self.type, self.key, self.target) = (name, type, key, target)
  }

  /// What the field held when this was first asked.
  private(set) lazy var current: Any? =
    switch target {
    case .port(let field, _, _): field.anyValue
    case .property(let keyPath, let store, _): (store.state as Any)[keyPath: keyPath]
    case .argument, .dialog: nil
    }

  /// The same, if that is a text.
  private(set) lazy var text: String? = current as? String

  func move(_ value: Move.Value) -> Move {
    switch target {
    case .argument(let control, let row): .tap(control, in: row, with: value)
    case .port(_, let control, let row): .set(control, in: row, to: value)
    case .property(_, _, let part): .edit(name, of: part, to: value)
    case .dialog: .answer(name, texts: [value.text])
    }
  }

  func typing(_ text: String) -> Move { move(Move.Value(text: text)) }
}
