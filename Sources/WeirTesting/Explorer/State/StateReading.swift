import Weir

/// A coarse view of state: its flags, its enums' cases, and the rough sizes of its texts and lists.
///
/// It is taken after every step, so each type's layout is worked out once. Sets and dictionaries
/// give only their size, since their order differs between processes, and secrets give nothing.
struct StateReading {
  /// One property, and the class of value that it has.
  struct Fact {
    let property: Key
    let key: Key
  }

  /// Reads one type's values. It is not a bare closure, which a collection would wrap in thunks.
  fileprivate final class Reader {
    let read: (UnsafeRawPointer, Key, inout StateReading) -> Void

    init(_ read: @escaping (UnsafeRawPointer, Key, inout StateReading) -> Void) { self.read = read }
  }

  @MainActor private static var readers: [ObjectIdentifier: Reader?] = [:]
  private static let factsPerFeature: Int = 120
  private static let elementsPerList: Int = 8

  private(set) var facts: [Fact] = []
  /// Changes with nearly any change to what was read.
  private(set) var digest: Key = Key()
  /// The texts and numbers in state, if they were asked for.
  private(set) var texts: [String] = []
  private let keepsTexts: Bool
  private var limit: Int = 0

  @MainActor
  init(of stores: [AnyStore], keepsTexts: Bool = false) {
    self.keepsTexts = keepsTexts
    facts.reserveCapacity(Self.factsPerFeature)
    for store in stores {
      limit = facts.count + Self.factsPerFeature
      read(store, of: store.featureType)
    }
  }

  @MainActor
  private mutating func read<F: Feature>(_ store: AnyStore, of type: F.Type) {
    guard let reader = Self.reader(for: F.State.self) else { return }
    read(store.state(of: type), with: reader, at: TypeName(type).key)
  }

  fileprivate mutating func read<Value>(_ value: Value, with reader: Reader, at property: Key) {
    withUnsafePointer(to: value) { reader.read($0, property, &self) }
  }

  fileprivate mutating func note(_ property: Key, is kind: Int, exactly value: Int) {
    digest = digest.with(value)
    if facts.count < limit { facts.append(Fact(property: property, key: property.with(kind))) }
  }

  /// 0, 1, 2, 3 to 4, 5 to 8 and so on, up to a limit.
  private static func bucket(_ count: Int) -> Int {
    count <= 0 ? count.signum() : min(1 + Int.bitWidth - (count - 1).leadingZeroBitCount, 6)
  }

  // MARK: Readers

  /// Nil for a type that says nothing.
  @MainActor
  fileprivate static func reader(for type: Any.Type) -> Reader? {
    if let known = readers[ObjectIdentifier(type)] { return known }
    // A type can hold a list of itself. The inner ones are then only counted.
    readers[ObjectIdentifier(type)] = .some(nil)
    func make<Value>(_ type: Value.Type) -> Reader? { makeReader(for: type) }
    let reader = _openExistential(type, do: make)
    readers[ObjectIdentifier(type)] = .some(reader)
    return reader
  }

  @MainActor
  private static func makeReader<Value>(for type: Value.Type) -> Reader? {
    if let reader = leafReader(for: type) { return reader }
    if let wrapper = type as? any Wrapper.Type { return wrapper.reader }
    // A range's count can overflow, and says less than its bounds.
    if type is any RangeExpression.Type { return partsReader(of: type) }
    if let list = type as? any RandomAccessCollection.Type {
      return elementReader(of: list).map { listReader(for: list, element: $0) }
        ?? sizeReader(for: list)
    }
    if let group = type as? any Collection.Type { return sizeReader(for: group) }
    switch TypeKind(of: type) {
    case .enumeration: return caseReader(for: type)
    case .structure, .tuple:
      let name = String(reflecting: type)
      let isOpaque = ["Swift.", "Foundation", "Weir."].contains(where: name.hasPrefix)
      return !isOpaque || name.hasPrefix("Weir.NotSaved<") ? partsReader(of: type) : nil
    case nil: return nil
    }
  }

  @MainActor
  private static func elementReader<List: Collection>(of _: List.Type) -> Reader? {
    reader(for: List.Element.self)
  }

  private static func caseReader<Value>(for type: Value.Type) -> Reader {
    Reader { pointer, property, reading in
      let name = enumCaseName(of: pointer.assumingMemoryBound(to: type).pointee) ?? ""
      let kind = Int(truncatingIfNeeded: Key(name).bits)
      reading.note(property, is: kind, exactly: kind)
    }
  }

  @MainActor
  private static func partsReader(of type: Any.Type) -> Reader? {
    guard TypeKind(of: type) == .structure || TypeKind(of: type) == .tuple else { return nil }
    return partsReader(
      for: storedProperties(of: type).enumerated().compactMap { index, part in
        reader(for: part.type).map { (index: index, offset: part.offset, reader: $0) }
      })
  }

  private static func partsReader(for parts: [(index: Int, offset: Int, reader: Reader)]) -> Reader
  {
    Reader { pointer, property, reading in
      for part in parts {
        part.reader.read(pointer + part.offset, property.with(part.index), &reading)
      }
    }
  }

  private static func leafReader(for type: Any.Type) -> Reader? {
    if type == Bool.self {
      return Reader { pointer, property, reading in
        let bit = pointer.load(as: Bool.self) ? 1 : 0
        reading.note(property, is: bit, exactly: bit)
      }
    } else if type == Int.self {
      return Reader { pointer, property, reading in
        let number = pointer.load(as: Int.self)
        reading.note(property, is: bucket(number), exactly: number)
        if reading.keepsTexts { reading.texts.append("\(number)") }
      }
    } else if type == Double.self {
      return Reader { pointer, property, reading in
        let number = pointer.load(as: Double.self)
        let kind = !number.isFinite ? 2 : number > 0 ? 1 : number < 0 ? -1 : 0
        reading.note(property, is: kind, exactly: Int(truncatingIfNeeded: number.bitPattern))
      }
    } else if type == String.self {
      return Reader { pointer, property, reading in
        let text = pointer.assumingMemoryBound(to: String.self).pointee
        let kind = text.isEmpty ? 0 : text.utf8.count < 100 ? 1 : 2
        reading.note(property, is: kind, exactly: Int(truncatingIfNeeded: Key(text).bits))
        if reading.keepsTexts, kind == 1 { reading.texts.append(text) }
      }
    }
    return nil
  }

  private static func sizeReader<Group: Collection>(for type: Group.Type) -> Reader {
    Reader { pointer, property, reading in
      let count = pointer.assumingMemoryBound(to: type).pointee.count
      reading.note(property, is: bucket(count), exactly: count)
    }
  }

  /// The elements share their properties, so a fact says that some element has that value.
  private static func listReader<List: RandomAccessCollection>(for type: List.Type, element: Reader)
    -> Reader
  {
    Reader { pointer, property, reading in
      let list = pointer.assumingMemoryBound(to: type).pointee
      let (count, inner) = (list.count, property.with(-7))
      reading.note(property, is: bucket(count), exactly: count)
      guard count > 0 else { return }
      var elements = list.makeIterator()
      // A list may not use up the room of the properties that follow it.
      let end = (reading.facts.count + reading.limit) / 2
      for _ in 0..<min(count, elementsPerList) where reading.keepsTexts || reading.facts.count < end
      {
        if let next = elements.next() { reading.read(next, with: element, at: inner) }
      }
    }
  }
}

/// A type that may or may not hold a value.
private protocol Wrapper {
  @MainActor static var reader: StateReading.Reader { get }
}

extension Optional: Wrapper {
  fileprivate static var reader: StateReading.Reader {
    reader(around: StateReading.reader(for: Wrapped.self))
  }

  private static func reader(around inner: StateReading.Reader?) -> StateReading.Reader {
    StateReading.Reader { pointer, property, reading in
      guard let value = pointer.assumingMemoryBound(to: Self.self).pointee else {
        return reading.note(property, is: 0, exactly: 0)
      }
      reading.note(property, is: 1, exactly: 1)
      if let inner { reading.read(value, with: inner, at: property.with(-7)) }
    }
  }
}

extension Slot: Wrapper {
  /// The child's own state is read from its store.
  fileprivate nonisolated static var reader: StateReading.Reader {
    StateReading.Reader { pointer, property, reading in
      let bit = pointer.assumingMemoryBound(to: Self.self).pointee.isFilled ? 1 : 0
      reading.note(property, is: bit, exactly: bit)
    }
  }
}
