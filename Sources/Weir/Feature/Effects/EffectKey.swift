/// Names some of a feature's effects. Two instances of a feature never share a key.
public struct EffectKey: Hashable, Sendable, ExpressibleByStringInterpolation,
  CustomStringConvertible
{
  private let key: AnyKey

  /// Makes a key from any value, such as an id or an enum's case.
  public init(_ value: some Hashable & Sendable) { key = AnyKey(value) }

  /// Makes a key from a name.
  public init(stringLiteral name: String) { key = .name(name) }

  /// The value that the key was made from.
  public var description: String { "\(key.base)" }
}

/// What happens when an effect starts while others with its key are running.
///
/// With no key, the others are those that the same feature started from the same line of code.
#if hasAttribute(nonexhaustive)
  @nonexhaustive
#endif
public enum EffectOverlap: Sendable, Equatable {
  /// They all run.
  case all
  /// The others are cancelled.
  case latest
  /// The new one is dropped.
  case ignore
  /// The new one waits for the others to end.
  case queue
  /// The others are cancelled, and the new one starts after a pause.
  case debounce(Duration)
  /// At most one starts in each interval: the first at once, and the last when the interval ends.
  case throttle(Duration)
}

/// `AnyHashable`, but Sendable.
enum AnyKey: Hashable, Sendable {
  /// Most keys are names, which are compared and hashed with no cast.
  case name(String)
  indirect case other(any Hashable & Sendable)

  init<Value: Hashable & Sendable>(_ base: Value) {
    self = Value.self == String.self ? .name(unerase(base)) : .other(base)
  }

  var base: any Hashable & Sendable {
    switch self {
    case .name(let name): name
    case .other(let value): value
    }
  }

  static func == (left: Self, right: Self) -> Bool {
    if case .name(let left) = left, case .name(let right) = right { return left == right }
    let (left, right) = (left.base, right.base)
    // Making an `AnyHashable` is slow, and only values of two types need it.
    func equals<Value: Equatable>(_ value: Value) -> Bool {
      value == unerase(right, as: Value.self)
    }
    return type(of: left) == type(of: right)
      ? equals(left) : AnyHashable(left) == AnyHashable(right)
  }

  func hash(into hasher: inout Hasher) {
    switch self {
    case .name(let name): hasher.combine(name)
    case .other(let value): hasher.combine(AnyHashable(value))
    }
  }
}
