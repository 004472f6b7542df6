import Core
import Foundation
import Weir

/// The first step of resetting a password. It answers with a number that a code was sent to.
public struct PhoneEntry: Feature {
  public struct State: Equatable, Codable, Sendable {
    public var phone = ""
    public var problem: String?

    public init() {}
  }

  public enum Action: Equatable, Codable, Sendable {
    case submitTapped
    case codeSent(to: String)
    case failed(String)
  }

  public typealias Output = String

  public init() {}

  public var rules: [Rule<Self>] {
    Rule.editable(\.phone)
    Rule.onError { .failed($0.localizedDescription) }
  }

  public func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .submitTapped:
      state.problem = nil
      effects.run(key: .submit, .ignore) { [phone = state.phone] context in
        try await context[Accounts.self].sendCode(phone)
        await context.send(.codeSent(to: phone))
      }
    case .codeSent(let phone): effects.finish(with: phone)
    case .failed(let problem): state.problem = problem
    }
  }
}
