/// The cases of an enum, so that a feature with no view model can be driven by its actions' names.
///
/// The language can list cases only for a `CaseIterable` type, so this reads the type's metadata,
/// whose layout is part of Swift's stable ABI. It finds none if the type is not an enum, if
/// reflection was stripped from the build, or where the metadata's pointers are signed.
package func enumCases<Value>(of type: Value.Type) -> [(name: String, value: Value?)] {
  #if _ptrauth(_arm64e)
    return []
  #else
    let word = MemoryLayout<Int>.size
    let metadata = unsafeBitCast(type as Any.Type, to: UnsafeRawPointer.self)
    let enumKind = 0x201
    guard metadata.load(as: Int.self) == enumKind,
      let fields = metadata.pointer(at: word).relativePointer(at: 16)
    else { return [] }

    // The value witness that writes a case's tag follows 12 words and two 32-bit fields.
    typealias Inject = @convention(c) (UnsafeMutableRawPointer, UInt32, UnsafeRawPointer) -> Void
    let inject = metadata.pointer(at: -word).load(fromByteOffset: 12 * word + 8, as: Inject.self)

    return (0..<fields.load(fromByteOffset: 12, as: UInt32.self)).compactMap { tag in
      let record = fields + 16 + 12 * Int(tag)
      guard let text = record.relativePointer(at: 8) else { return nil }
      let name = String(cString: text.assumingMemoryBound(to: CChar.self))
      let hasPayload = record.relativePointer(at: 4) != nil
      if hasPayload { return (name, nil) }
      return withUnsafeTemporaryAllocation(of: Value.self, capacity: 1) { buffer in
        guard let address = buffer.baseAddress else { return (name, nil) }
        inject(address, tag, metadata)
        return (name, address.move())
      }
    }
  #endif
}

extension UnsafeRawPointer {
  fileprivate func pointer(at offset: Int) -> UnsafeRawPointer {
    load(fromByteOffset: offset, as: UnsafeRawPointer.self)
  }

  fileprivate func relativePointer(at offset: Int) -> UnsafeRawPointer? {
    let distance = Int(load(fromByteOffset: offset, as: Int32.self))
    return distance == 0 ? nil : self + offset + distance
  }
}
