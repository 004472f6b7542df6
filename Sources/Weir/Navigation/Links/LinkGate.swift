/// State that holds a link until the app can follow it, after a sign-in for instance.
///
/// It holds the latest link only, and gives it up once.
public struct LinkGate<Route> {
  /// The link that is waiting.
  public private(set) var held: Route?

  /// Makes a gate that holds nothing.
  public init() {}

  /// Keeps `route`, in place of any link that was waiting.
  public mutating func hold(_ route: Route) { held = route }

  /// Empties the gate and returns what it held. Ignore the result to drop the link.
  @discardableResult
  public mutating func release() -> Route? { held.take() }
}

extension LinkGate: Sendable where Route: Sendable {}
extension LinkGate: Equatable where Route: Equatable {}
extension LinkGate: Hashable where Route: Hashable {}
extension LinkGate: Encodable where Route: Encodable {}
extension LinkGate: Decodable where Route: Decodable {}
