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

  /// The types that most of a state is made of, which a struct's reader reads with no further call.
  private enum Leaf {
    case flag, integer, fraction, text

    init?(_ type: Any.Type) {
      let leaves: [(type: Any.Type, leaf: Leaf)] = [
        (Bool.self, .flag), (Int.self, .integer), (Double.self, .fraction), (String.self, .text),
      ]
      guard let match = leaves.first(where: { $0.type == type }) else { return nil }
      self = match.leaf
    }
  }

  private struct Part {
    let index, offset: Int
    let leaf: Leaf?
    let reader: Reader
  }

  @MainActor private static var readers: TypeTable<Reader?> = TypeTable()
  /// By a feature's type: the reader of its state, and the key of its name.
  @MainActor private static var features: TypeTable<(reader: Reader?, key: Key)> = TypeTable()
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
    facts.reserveCapacity(60)
    for store in stores {
      limit = facts.count + Self.factsPerFeature
      let (reader, key) = Self.features[store.featureType] ?? Self.add(store.featureType)
      store.read { reader?.read($0.pointer, key, &self) }
    }
  }

  @MainActor
  private static func add<F: Feature>(_ type: F.Type) -> (reader: Reader?, key: Key) {
    let entry = (reader(for: F.State.self), TypeName(type).key)
    features[type] = entry
    return entry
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
    if let known = readers[type] { return known }
    // A type can hold a list of itself. The inner ones are then only counted.
    readers[type] = .some(nil)
    func make<Value>(_ type: Value.Type) -> Reader? { makeReader(for: type) }
    let reader = _openExistential(type, do: make)
    readers[type] = .some(reader)
    return reader
  }

  @MainActor
  private static func makeReader<Value>(for type: Value.Type) -> Reader? {
    if let leaf = Leaf(type) { return Reader { $2.read(leaf, at: $0, as: $1) } }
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
        reader(for: part.type).map {
          Part(index: index, offset: part.offset, leaf: Leaf(part.type), reader: $0)
        }
      })
  }

  private static func partsReader(for parts: [Part]) -> Reader {
    Reader { pointer, property, reading in
      for index in parts.indices {
        let (place, key) = (pointer + parts[index].offset, property.with(parts[index].index))
        if let leaf = parts[index].leaf {
          reading.read(leaf, at: place, as: key)
        } else {
          parts[index].reader.read(place, key, &reading)
        }
      }
    }
  }

  private mutating func read(_ leaf: Leaf, at pointer: UnsafeRawPointer, as property: Key) {
    switch leaf {
    case .flag:
      let bit = pointer.load(as: Bool.self) ? 1 : 0
      note(property, is: bit, exactly: bit)
    case .integer:
      let number = pointer.load(as: Int.self)
      note(property, is: Self.bucket(number), exactly: number)
      if keepsTexts { texts.append("\(number)") }
    case .fraction:
      let number = pointer.load(as: Double.self)
      let kind = !number.isFinite ? 2 : number > 0 ? 1 : number < 0 ? -1 : 0
      note(property, is: kind, exactly: Int(truncatingIfNeeded: number.bitPattern))
    case .text:
      let text = pointer.assumingMemoryBound(to: String.self).pointee
      let kind = text.isEmpty ? 0 : text.utf8.count < 100 ? 1 : 2
      note(property, is: kind, exactly: Int(truncatingIfNeeded: Key(text).bits))
      if keepsTexts, kind == 1 { texts.append(text) }
    }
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
    if type is any AnyIdentifiedList.Type {
      return Reader { pointer, property, reading in
        var rows = RowReader(of: ValueRef(pointer))
        reading.readList(of: rows.count, at: property) { inner, reading in
          rows.readNext { element.read($0.pointer, inner, &reading) }
        }
      }
    }
    return Reader { pointer, property, reading in
      let list = pointer.assumingMemoryBound(to: type).pointee
      var elements = list.makeIterator()
      reading.readList(of: list.count, at: property) { inner, reading in
        guard let next = elements.next() else { return }
        withUnsafePointer(to: next) { element.read($0, inner, &reading) }
      }
    }
  }

  private mutating func readList(
    of count: Int, at property: Key, next: (Key, inout StateReading) -> Void
  ) {
    note(property, is: Self.bucket(count), exactly: count)
    // A list may not use up the room of the properties that follow it.
    let (end, inner) = ((facts.count + limit) / 2, property.with(-7))
    for _ in 0..<min(count, Self.elementsPerList) where keepsTexts || facts.count < end {
      next(inner, &self)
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
      let bit = isFilled(pointer.assumingMemoryBound(to: Self.self)) ? 1 : 0
      reading.note(property, is: bit, exactly: bit)
      // An Optional keeps its payload at its own address.
      if bit == 1 { inner?.read(pointer, property.with(-7), &reading) }
    }
  }
}

/// Unless the value may be noncopyable, Swift copies it to look.
@inline(never)
private func isFilled<Value: ~Copyable>(_ optional: UnsafePointer<Value?>) -> Bool {
  optional.pointee != nil
}

extension Slot: Wrapper {
  /// The child's own state is read from its store.
  fileprivate nonisolated static var reader: StateReading.Reader {
    StateReading.Reader { pointer, property, reading in
      // Every slot has the same layout, and naming this one's type would look it up at each read.
      let bit = pointer.assumingMemoryBound(to: Slot<Void>.self).pointee.isFilled ? 1 : 0
      reading.note(property, is: bit, exactly: bit)
    }
  }
}
