/// Collects what one `encode(to:)` hands over, without encoding any of it.
final class DraftEncoder: Encoder {
  private var single: Draft?
  private var members: [String: Draft]?
  private var elements: [Draft]?

  var draft: Draft { single ?? elements.map(Draft.array) ?? .object(members ?? [:]) }
  var codingPath: [any CodingKey] { [] }
  var userInfo: [CodingUserInfoKey: Any] { [:] }

  func container<Key: CodingKey>(keyedBy: Key.Type) -> KeyedEncodingContainer<Key> {
    if members == nil { members = [:] }
    return KeyedEncodingContainer(Keyed(owner: self))
  }

  func unkeyedContainer() -> any UnkeyedEncodingContainer {
    if elements == nil { elements = [] }
    return Unkeyed(owner: self)
  }

  func singleValueContainer() -> any SingleValueEncodingContainer { Single(owner: self) }

  private struct Single: SingleValueEncodingContainer {
    let owner: DraftEncoder
    var codingPath: [any CodingKey] { [] }

    func encodeNil() { owner.single = .done(.null) }
    func encode(_ value: some Encodable) { owner.single = .value(value) }
  }

  private struct Keyed<Key: CodingKey>: KeyedEncodingContainerProtocol {
    let owner: DraftEncoder
    var codingPath: [any CodingKey] { [] }

    func encodeNil(forKey key: Key) { owner.members?[key.stringValue] = .done(.null) }

    func encode(_ value: some Encodable, forKey key: Key) {
      owner.members?[key.stringValue] = .value(value)
    }

    // Nil is written out, so that a missing key always means a property added since. Each overload
    // has its own default that would leave the key out.
    func encodeIfPresent(_ value: (some Encodable)?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Bool?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: String?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Double?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Float?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int8?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int16?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int32?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int64?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: Int128?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt8?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt16?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt32?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt64?, forKey key: Key) { encode(value, forKey: key) }
    func encodeIfPresent(_ value: UInt128?, forKey key: Key) { encode(value, forKey: key) }

    func nestedContainer<Inner: CodingKey>(keyedBy type: Inner.Type, forKey key: Key)
      -> KeyedEncodingContainer<Inner>
    {
      nested(key.stringValue).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedEncodingContainer {
      nested(key.stringValue).unkeyedContainer()
    }

    func superEncoder() -> any Encoder { nested("super") }
    func superEncoder(forKey key: Key) -> any Encoder { nested(key.stringValue) }

    private func nested(_ key: String) -> DraftEncoder {
      if case .nested(let existing) = owner.members?[key] { return existing }
      let encoder = DraftEncoder()
      owner.members?[key] = .nested(encoder)
      return encoder
    }
  }

  private struct Unkeyed: UnkeyedEncodingContainer {
    let owner: DraftEncoder
    var codingPath: [any CodingKey] { [] }
    var count: Int { owner.elements?.count ?? 0 }

    func encodeNil() { owner.elements?.append(.done(.null)) }
    func encode(_ value: some Encodable) { owner.elements?.append(.value(value)) }

    func nestedContainer<Key: CodingKey>(keyedBy type: Key.Type) -> KeyedEncodingContainer<Key> {
      superEncoder().container(keyedBy: type)
    }

    func nestedUnkeyedContainer() -> any UnkeyedEncodingContainer {
      superEncoder().unkeyedContainer()
    }

    func superEncoder() -> any Encoder {
      let encoder = DraftEncoder()
      owner.elements?.append(.nested(encoder))
      return encoder
    }
  }
}
