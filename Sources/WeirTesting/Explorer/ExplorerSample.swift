import Weir

/// Something for the explorer to try that it could not guess.
public struct ExplorerSample {
  enum Kind {
    case texts([String])
    case links([String])
    case actions(any Feature.Type, isOffScreen: Bool, @MainActor (AnyStore) -> [any Sendable])
  }

  let kind: Kind

  /// Texts to type into fields, such as the code that a fake accepts. They join a built-in few.
  public static func texts(_ texts: String...) -> Self { Self(kind: .texts(texts)) }

  /// Links to open. They join those made from the root's link patterns.
  public static func links(_ links: String...) -> Self { Self(kind: .links(links)) }

  /// The actions that a feature's view could send in a given state.
  ///
  /// They join those of the feature's own `Rule.offer`s. With neither, and no view model, the
  /// explorer guesses.
  public static func actions<F: Feature>(
    of feature: F.Type, _ actions: @escaping @MainActor (_ state: F.State) -> [F.Action]
  ) -> Self {
    Self(feature, isOffScreen: false, actions)
  }

  /// Actions that can reach a feature whenever it is mounted, such as a menu's or a remote control's.
  public static func offScreenActions<F: Feature>(
    of feature: F.Type, _ actions: @escaping @MainActor (_ state: F.State) -> [F.Action]
  ) -> Self {
    Self(feature, isOffScreen: true, actions)
  }
}

extension ExplorerSample {
  private init<F: Feature>(
    _ feature: F.Type, isOffScreen: Bool, _ actions: @escaping @MainActor (F.State) -> [F.Action]
  ) {
    kind = .actions(feature, isOffScreen: isOffScreen) {
      $0.typed(as: feature).map { actions($0.state) } ?? []
    }
  }
}

extension [ExplorerSample] {
  var texts: [String] {
    flatMap { if case .texts(let texts) = $0.kind { texts } else { [String]() } }
  }
  var links: [String] {
    flatMap { if case .links(let links) = $0.kind { links } else { [String]() } }
  }

  /// A feature's sample actions now, or nil if it has no samples.
  @MainActor
  func actions(for store: AnyStore, onlyOffScreen: @autoclosure () -> Bool = false)
    -> [any Sendable]?
  {
    let feature = store.featureType
    var found = (feature as? any SelfSampling.Type)?.samples
    for sample in self {
      guard case .actions(let type, let isOffScreen, let make) = sample.kind, type == feature,
        isOffScreen || !onlyOffScreen()
      else { continue }
      found = (found ?? []) + make(store)
    }
    return found
  }

  /// The features that are not on the top screen and have samples for then.
  @MainActor
  func offScreenStores(in session: AppSession) -> [AnyStore] {
    func mounted<F: Feature>(_ type: F.Type) -> AnyStore? {
      session.findStore(type, in: .first) == nil
        ? session.mountedStores(type, limit: 1).first?.erased : nil
    }
    var stores: [AnyStore] = []
    for sample in self {
      if case .actions(let type, true, _) = sample.kind, let store = mounted(type) {
        stores.append(store)
      }
    }
    return stores
  }
}

extension AppSession {
  /// What the feature's offers and samples let the user send now, or nil if it has neither.
  func statedActions(of part: Surface.Part) -> [any Sendable]? {
    let sampled = samples.actions(
      for: part.store,
      onlyOffScreen: !part.isBare
        && !surface.parts.contains { $0.store.serial == part.store.serial })
    guard part.isBare || part.isContainer, let offers = part.store.offers else { return sampled }
    return offers.filter(\.isEnabled).map(\.action) + (sampled ?? [])
  }

  /// Throws if a feature has offers, and neither they nor its samples hold this action now.
  func requireOffered<F: Feature>(_ action: F.Action, by store: Store<F>) throws {
    guard !store[offers: action],
      samples.actions(for: store.erased)?.contains(where: { isSameAction($0, action) }) != true
    else { return }
    throw refusal("\(F.self) does not offer \(describeValue(action)) now.")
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
  /// Sends the sample action with this number, counting from 1 among the offers and samples now,
  /// or among the guesses for a feature that has neither.
  public func send<F: Feature>(
    sample number: Int, to feature: F.Type, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    send(to: feature, in: place, lacking: "\(number.ordinal) sample action", file, line) {
      number >= 1 ? $0.dropFirst(number - 1).first : nil
    }
  }

  /// Sends the offer, sample or guess that the explorer describes with this text.
  ///
  /// The explorer prints this for an action that it cannot spell in Swift.
  public func send<F: Feature>(
    sample description: String, to feature: F.Type, in place: ScreenPlace = .first,
    file: StaticString = #filePath, line: UInt = #line
  ) {
    send(to: feature, in: place, lacking: "sample action \(description)", file, line) {
      $0.first { describeValue($0) == description }
    }
  }

  private func send<F: Feature>(
    to feature: F.Type, in place: ScreenPlace, lacking wanted: String, _ file: StaticString,
    _ line: UInt, choose: @escaping ([any Sendable]) -> (any Sendable)?
  ) {
    step(file, line) { session in
      let store = try session.mountedStore(feature, in: place)
      let part =
        session.surface(rowLimit: max(place.nth, 1)).parts.first {
          $0.store.serial == store.erased.serial
        }
        ?? Surface.Part(store: store.erased, nth: 1, isBare: false)
      let actions = session.statedActions(of: part) ?? GuessedActions.actions(of: part.store)
      guard let action = choose(actions).flatMap({ $0 as? F.Action }) else {
        throw session.refusal("\(feature) has no \(wanted) now.")
      }
      store.send(action)
    }
  }
}
