import Weir

/// Who is signed in.
public struct Session: Hashable, Codable, Sendable {
  public let email: String

  public init(email: String) { self.email = email }

  /// What to call the user: the part of the address before the `@`.
  public var name: String { email.prefix(1).uppercased() + email.dropFirst().prefix { $0 != "@" } }
}

extension SharedKey<Session?> {
  /// The session, which is nil for a guest.
  public static var session: Self { Self("session") }
}
