import BenchmarkSupport
import Weir

struct Contact: Identifiable, Equatable {
  var name: String
  var address: String

  var id: String { address }
}

/// What the device keeps beside the wallet. Erasing the wallet erases it.
struct Local: Equatable {
  var contacts: [Contact] = []
  var bookmarks: [Transaction.ID] = []
  var notes: [Transaction.ID: String] = [:]
  var read: [Transaction.ID] = []
  var hidesBalances = false
  var showsDollars = false
  /// Dollars for a coin, while `showsDollars` is on and the last fetch worked.
  var rate: Int?
  var isBackedUp = false
  var isRestoring = false
  var lastPayee: String?

  func name(of address: String) -> String? { contacts.first { $0.address == address }?.name }
}

extension SharedKey<Local> {
  static var local: Self { Self("local") }
}

/// A request for money, from a link or a QR code.
struct PaymentRequest: Equatable {
  var address: String
  var amount: String?
  var memo: String?
}

/// Owns the mirror of the ledger, and swaps between onboarding and the wallet.
struct WalletRoot: WalletFeature, DeepLinking {
  struct State {
    var ledger = Ledger()
    var local = Local(contacts: [Contact(name: "Bob", address: "zsbob")])
    @Slot var welcome: Welcome.State?
    @Slot var home: Home.State? = Home.State()
  }

  enum Input: Equatable { case pay(address: String, amount: String?, memo: String?) }
  enum Action {
    case synced(Ledger)
    case ticked
    case rateFetched(Int?)
    case erased
  }

  static let links = LinkTable<Input>("coin://")
    .link("pay/{address}?amount={amount}&memo={memo}", to: Input.pay)

  var children: [Child<Self>] {
    Child(\.$welcome, Welcome(), shown: .root)
    Child(\.$home, Home(), shown: .root, onOutput: { _ in .erased })
  }

  var rules: [Rule<Self>] {
    Rule.share(\.ledger, as: .ledger)
    Rule.share(\.local, as: .local)
    Rule.reaction(
      while: { _ in true },
      operation: {
        try await $0.forward($0[Connection<Ledger>.self].snapshots(), as: Action.synced)
      })
    Rule.reaction(while: \.awaitsBlock) { try await $0.every(.seconds(75), send: .ticked) }
    Rule.reaction(
      to: { $0.local.showsDollars ? $0.ledger.ticks : nil },
      operation: { _, context in
        let rate = try? await context[Connection<Ledger>.self].request("rate") { $0.rate }
        await context.send(.rateFetched(rate))
      })
  }

  func update(_ state: inout State, input: Input, effects: inout Effects<Self>) {
    guard state.home != nil, case .pay(let address, let amount, let memo) = input else { return }
    let request = PaymentRequest(address: address, amount: amount, memo: memo)
    effects.send(request, to: Home.self, at: \.$home)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .synced(let ledger):
      if state.ledger.isSyncing, !ledger.isSyncing, ledger.exists {
        state.local.isRestoring = false
      }
      state.mirror(ledger)
      if !ledger.exists, state.home != nil {
        state.startOver()
      } else if ledger.exists, state.home == nil {
        (state.home, state.welcome) = (Home.State(), nil)
        state.local.isBackedUp = ledger.isSyncing
        if ledger.isSyncing { state.local.isRestoring = true }
      }
    case .erased:
      state.startOver()
    case .ticked:
      effects.simulate { $0.tick() }
    case .rateFetched(let rate):
      state.local.rate = rate ?? (Bug.wallet29.isOn ? state.local.rate : nil)
    }
  }
}

extension WalletRoot.State {
  fileprivate mutating func mirror(_ new: Ledger) {
    let old = ledger
    ledger = new
    if Bug.wallet05.isOn, old.exists, new.exists, old.ticks == new.ticks {
      ledger.shielded = old.shielded
    }
    if Bug.wallet27.isOn, old.isSyncing, !new.isSyncing { ledger.shielded = old.spendable }
    if Bug.wallet07.isOn, !old.exists { ledger.transactions = [] }
    if Bug.wallet32.isOn, !old.exists { (ledger.shielded, ledger.transparent) = (0, 0) }
    if Bug.wallet19.isOn {
      for settled in new.transactions where !settled.isPending {
        ledger.transactions[id: settled.id]?.payment = .init(
          address: "", amount: settled.payment.amount)
      }
    }
    if Bug.wallet11.isOn {
      for old in old.transactions where local.read.contains(old.id) {
        ledger.transactions[id: old.id]?.payment.memo = ""
      }
    }
  }

  fileprivate mutating func startOver() {
    (home, welcome) = (nil, Welcome.State())
    local = Local(isRestoring: Bug.wallet04.isOn && local.isRestoring)
  }

  fileprivate var awaitsBlock: Bool {
    ledger.ticks < 4 || ledger.isSyncing || ledger.transactions.contains(where: \.isPending)
  }
}
