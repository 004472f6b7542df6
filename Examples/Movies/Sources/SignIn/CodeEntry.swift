import Core
import Foundation
import Weir

/// The second step of resetting a password. It answers with the token that the code earns.
public struct CodeEntry: Feature {
  public struct State: Equatable, Codable, Sendable {
    public let phone: String
    public var code = ""
    public var problem: String?

    public init(phone: String) { self.phone = phone }
  }

  public enum Action: Equatable, Codable, Sendable {
    case submitTapped
    case verified(token: Secret<String>)
    case failed(String)
  }

  public typealias Output = Secret<String>

  public init() {}

  public var rules: [Rule<Self>] {
    Rule.editable(\.code)
    Rule.onError { .failed($0.localizedDescription) }
  }

  public func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .submitTapped:
      state.problem = nil
      effects.run(key: .submit, .ignore) { [state] context in
        let token = try await context[Accounts.self].verify(state.phone, state.code)
        await context.send(.verified(token: Secret(token)))
      }
    case .verified(let token): effects.finish(with: token)
    case .failed(let problem): state.problem = problem
    }
  }
}
