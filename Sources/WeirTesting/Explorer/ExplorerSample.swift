import Weir

/// Something for the explorer to try that it could not guess.
public struct ExplorerSample {
  enum Kind {
    case texts([String])
    case links([String])
    case actions(any Feature.Type, @MainActor (AnyStore) -> [any Sendable])
  }

  let kind: Kind

  /// Texts to type into fields, such as the code that a fake accepts. They join a built-in few.
  public static func texts(_ texts: String...) -> Self { Self(kind: .texts(texts)) }

  /// Links to open. They join those made from the root's link patterns.
  public static func links(_ links: String...) -> Self { Self(kind: .links(links)) }

  /// The actions that a feature's view could send in a given state.
  ///
  /// A feature with no view model needs these, since nothing else tells a user's actions from an
  /// effect's.
  public static func actions<F: Feature>(
    of feature: F.Type, _ actions: @escaping @MainActor (_ state: F.State) -> [F.Action]
  ) -> Self {
    Self(kind: .actions(feature) { $0.typed(as: feature).map { actions($0.state) } ?? [] })
  }
}

extension [ExplorerSample] {
  var texts: [String] {
    flatMap { if case .texts(let texts) = $0.kind { texts } else { [String]() } }
  }
  var links: [String] {
    flatMap { if case .links(let links) = $0.kind { links } else { [String]() } }
  }

  /// The actions on offer to a feature now, or nil if it has no samples.
  @MainActor
  func actions(for store: AnyStore) -> [any Sendable]? {
    reduce((store.featureType as? any SelfSampling.Type)?.samples) { found, sample in
      guard case .actions(let type, let make) = sample.kind, type == store.featureType else {
        return found
      }
      return (found ?? []) + make(store)
    }
  }
}

/// A feature of Weir's own, whose way out the explorer knows.
private protocol SelfSampling {
  static var samples: [any Sendable] { get }
}

extension StaticScreen: SelfSampling {
  fileprivate static var samples: [any Sendable] { [Action.closeTapped] }
}

extension ForeignScreen: SelfSampling {
  fileprivate static var samples: [any Sendable] { [Action.cancelled] }
}

extension AppDriver {
  /// Sends the sample action with this number, counting from 1 among those on offer now.
  ///
  /// The explorer prints this for an action that it cannot spell in Swift.
  public func send<F: Feature>(
    sample number: Int, to feature: F.Type, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    step(file, line) { session in
      let store = try session.store(feature, in: place)
      let actions = session.samples.actions(for: store.erased) ?? []
      guard number >= 1, number <= actions.count, let action = actions[number - 1] as? F.Action
      else { throw session.refusal("\(feature) has no \(number.ordinal) sample action now.") }
      store.send(action)
    }
  }
}
