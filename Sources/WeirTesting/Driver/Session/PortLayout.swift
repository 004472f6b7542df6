import WeirViewModels

/// Where a class of view model stores its ports.
///
/// A session meets new view models at most steps, and `Mirror` looks up each property's type again
/// for each of them.
@MainActor
final class PortLayout {
  private typealias Reader = @MainActor (UnsafeRawPointer) -> AnyPort?

  private struct Property {
    let name: String
    let key: Key
    let offset: Int
    let read: Reader
  }

  /// Nil for a class that has to be asked each time.
  private static var known: TypeTable<PortLayout?> = TypeTable()

  private var properties: [Property] = []

  /// Like `model.anyPorts`, but a field that is stored as a `ValuePort` is a value, as it is to a view.
  static func ports(of model: any ViewModel) -> [Surface.Port] {
    let type = type(of: model)
    if known[type] == nil { known[type] = .some(PortLayout(of: model)) }
    guard let layout = known[type] ?? nil else {
      return model.anyPorts.map { Surface.Port($0, key: TypeName(type).key.with($0), $1) }
    }
    var ports: [Surface.Port] = []
    ports.reserveCapacity(layout.properties.count)
    let start = UnsafeRawPointer(Unmanaged<AnyObject>.passUnretained(model).toOpaque())
    defer { withExtendedLifetime(model) {} }
    for property in layout.properties {
      guard let port = property.read(start + property.offset) else { continue }
      ports.append(Surface.Port(property.name, key: property.key, port))
    }
    return ports
  }

  /// It is nil for a class that lists its own ports, or has a mirror of its own.
  private init?(of model: any ViewModel) {
    guard model.ports.reflected == ObjectIdentifier(model), !(model is any CustomReflectable),
      let stored = storedProperties(ofClass: type(of: model))
    else { return nil }
    let owner = TypeName(type(of: model)).key
    for (label, type, offset) in stored {
      guard let name = PortList.name(ofProperty: label) else { continue }
      properties.append(
        Property(name: name, key: owner.with(name), offset: offset, read: Self.reader(for: type)))
    }
  }

  private static func reader(for type: Any.Type) -> Reader {
    func command<Value: AnyCommand>(_: Value.Type) -> Reader {
      { .command($0.assumingMemoryBound(to: Value.self).pointee) }
    }
    func field<Value: AnyFieldPort>(_: Value.Type) -> Reader {
      { .field($0.assumingMemoryBound(to: Value.self).pointee) }
    }
    func value<Value: AnyValuePort>(_: Value.Type) -> Reader {
      { .value($0.assumingMemoryBound(to: Value.self).pointee) }
    }
    func rows<Value: AnyRowsPort>(_: Value.Type) -> Reader {
      { .rows($0.assumingMemoryBound(to: Value.self).pointee) }
    }
    func port<Value: ViewModelPort>(_: Value.Type) -> Reader {
      { AnyPort($0.assumingMemoryBound(to: Value.self).pointee) }
    }
    // An optional or an existential may hold a port.
    func other<Value>(_: Value.Type) -> Reader {
      { pointer in
        let value = pointer.assumingMemoryBound(to: Value.self).pointee
        return (value as? any ViewModelPort).flatMap(AnyPort.init)
      }
    }
    if let type = type as? any AnyCommand.Type { return command(type) }
    if let type = type as? any AnyFieldPort.Type { return field(type) }
    if let type = type as? any AnyValuePort.Type { return value(type) }
    if let type = type as? any AnyRowsPort.Type { return rows(type) }
    if let type = type as? any ViewModelPort.Type { return port(type) }
    return _openExistential(type, do: other)
  }
}
