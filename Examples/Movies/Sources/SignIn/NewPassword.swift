import Core
import Foundation
import Weir

/// The last step of resetting a password.
public struct NewPassword: Feature {
  public struct State: Equatable, Codable, Sendable {
    public let token: Secret<String>
    @Secret public var password = ""
    public var problem: String?

    public init(token: Secret<String>) { self.token = token }
  }

  public enum Action: Equatable, Codable, Sendable {
    case submitTapped, saved
    case failed(String)
  }

  public enum Output: Equatable, Codable, Sendable {
    case changed
  }

  public init() {}

  public var rules: [Rule<Self>] {
    Rule.editable(\.password)
    Rule.onError { .failed($0.localizedDescription) }
  }

  public func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .submitTapped:
      state.problem = nil
      effects.run(key: .submit, .ignore) { [state] context in
        try await context[Accounts.self].setPassword(state.token.wrappedValue, state.password)
        await context.send(.saved)
      }
    case .saved: effects.finish(with: .changed)
    case .failed(let problem): state.problem = problem
    }
  }
}
