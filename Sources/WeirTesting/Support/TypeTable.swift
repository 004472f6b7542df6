/// Something that is worked out once for each type, and looked up many times in a step.
struct TypeTable<Value> {
  private var values: [Key: Value] = [:]

  subscript(type: Any.Type) -> Value? {
    get { values[Self.key(of: type)] }
    set { values[Self.key(of: type)] = newValue }
  }

  /// No two addresses give the same key, since mixing a number in can be undone.
  private static func key(of type: Any.Type) -> Key {
    Key().with(Int(bitPattern: ObjectIdentifier(type)))
  }
}
