import Foundation

/// A type that is one JSON scalar. Every value comes back exactly: one that a JSON number cannot
/// hold, such as infinity or a decimal, is written as text.
protocol JSONLeaf {
  var json: JSONValue { get }
  init?(json: JSONValue)
  /// What a secret of this type loads as.
  static var blank: JSONValue { get }
}

extension JSONLeaf {
  static var blank: JSONValue { "" }
}

extension JSONLeaf where Self: FixedWidthInteger {
  var json: JSONValue { Int64(exactly: self).map(JSONValue.integer) ?? .string(description) }
  static var blank: JSONValue { 0 }

  init?(json: JSONValue) {
    switch json {
    case .integer(let number): self.init(exactly: number)
    case .real(let number): self.init(exactly: number)
    case .string(let text) where Int64(text) == nil: self.init(text)
    default: return nil
    }
  }
}

extension JSONLeaf where Self: BinaryFloatingPoint & LosslessStringConvertible {
  var json: JSONValue { isFinite ? .real(Double(self)) : .string(description) }
  static var blank: JSONValue { 0 }

  init?(json: JSONValue) {
    switch json {
    case .integer(let number): self.init(number)
    case .real(let number): self.init(number)
    case .string(let text) where Double(text)?.isFinite == false: self.init(text)
    default: return nil
    }
  }
}

extension Int: JSONLeaf {}
extension Int8: JSONLeaf {}
extension Int16: JSONLeaf {}
extension Int32: JSONLeaf {}
extension Int64: JSONLeaf {}
extension Int128: JSONLeaf {}
extension UInt: JSONLeaf {}
extension UInt8: JSONLeaf {}
extension UInt16: JSONLeaf {}
extension UInt32: JSONLeaf {}
extension UInt64: JSONLeaf {}
extension UInt128: JSONLeaf {}
extension Float: JSONLeaf {}
extension Double: JSONLeaf {}

extension Bool: JSONLeaf {
  var json: JSONValue { .bool(self) }
  static var blank: JSONValue { false }

  init?(json: JSONValue) {
    guard case .bool(let flag) = json else { return nil }
    self = flag
  }
}

extension String: JSONLeaf {
  var json: JSONValue { .string(self) }

  init?(json: JSONValue) {
    guard let text = json.string else { return nil }
    self = text
  }
}

extension Data: JSONLeaf {
  var json: JSONValue { .string(base64EncodedString()) }

  init?(json: JSONValue) {
    guard let text = json.string else { return nil }
    self.init(base64Encoded: text)
  }
}

extension URL: JSONLeaf {
  var json: JSONValue { .string(absoluteString) }
  static var blank: JSONValue { "about:blank" }

  init?(json: JSONValue) {
    guard let text = json.string else { return nil }
    self.init(string: text)
  }
}

extension UUID: JSONLeaf {
  var json: JSONValue { .string(uuidString) }
  static var blank: JSONValue { "00000000-0000-0000-0000-000000000000" }

  init?(json: JSONValue) {
    guard let text = json.string else { return nil }
    self.init(uuidString: text)
  }
}

extension Decimal: JSONLeaf {
  var json: JSONValue { .string(description) }
  static var blank: JSONValue { 0 }

  init?(json: JSONValue) {
    if json == "NaN" {
      self = .nan
    } else {
      self.init(string: json.string ?? json.description)
    }
  }
}
