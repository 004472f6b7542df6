import Weir

/// What a recording's snapshot holds and its patches edit: `{"state":…,"flows":{address:…}}`.
struct Moment: Encodable {
  let state: any Encodable
  /// The state of each screen that a flow is showing. It is null if it is not Encodable.
  var flows: [String: Part]? = nil

  struct Part: Encodable {
    let value: any Encodable

    func encode(to encoder: any Encoder) throws {
      var container = encoder.singleValueContainer()
      try container.encode(value)
    }
  }

  private enum CodingKeys: CodingKey { case state, flows }

  func encode(to encoder: any Encoder) throws {
    var container = encoder.container(keyedBy: CodingKeys.self)
    try container.encode(state, forKey: .state)
    if let flows { try container.encode(flows, forKey: .flows) }
  }
}

extension Moment {
  /// The store as it is now. It shares structure with the live state.
  @MainActor
  init(_ control: StoreControl) {
    func encodable(_ store: AnyStore?) -> any Encodable {
      store?.state as? any Encodable ?? Never?.none
    }
    state = encodable(control.root)
    for screen in control.screens where screen.isInFlow {
      let address = screen.address
      guard address.parts.last?.namesFlowScreen == true else { continue }
      flows = (flows ?? [:]).merging([address.description: Part(value: encodable(screen))]) { $1 }
    }
  }
}

extension String {
  /// Whether this part of an address is `Name#N`, and not a row whose id holds a `#`.
  var namesFlowScreen: Bool { unicodeScalars.first { $0 == "#" || $0 == "[" } == "#" }
}
