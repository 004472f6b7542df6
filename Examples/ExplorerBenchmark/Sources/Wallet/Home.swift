import BenchmarkSupport
import Weir

struct Home: WalletFeature {
  /// The one thing that the user is asked to attend to, most urgent first.
  enum Banner { case syncing, backUp, shield }

  struct State {
    var ledger = Ledger()
    var local = Local()
    var isShielding = false
    var problem: String?
    var lastSettings: Settings.State?
    @Slot var send: Send.State?
    @Slot var scan: Scan.State?
    @Slot var receive: Receive.State?
    @Slot var history: History.State?
    @Slot var settings: Settings.State?
    @Slot var backup: Backup.State?

    var total: Int {
      ledger.shielded + (Bug.wallet16.isOn ? 0 : ledger.transparent)
        + (Bug.wallet03.isOn ? 0 : ledger.incoming)
    }
    var balance: String {
      let shown = Bug.wallet20.isOn ? (total + 50) / 100 * 100 : total
      return local.hidesBalances ? "•••" : Money.text(shown)
    }
    var dollars: String? {
      local.hidesBalances ? nil : local.rate.map { Money.text(total * $0) }
    }
    var canShield: Bool {
      if Bug.wallet34.isOn, ledger.transparent > ledger.spendable { return false }
      return ledger.transparent > Money.fee && !ledger.isSyncing && !isShielding
    }
    var unreadCount: Int {
      ledger.transactions.count {
        $0.kind == .received && !$0.payment.memo.isEmpty && !local.read.contains($0.id)
      }
    }

    var banner: Banner? {
      if ledger.isSyncing || local.isRestoring { return .syncing }
      if !local.isBackedUp && total > 0 { return .backUp }
      if Bug.wallet17.isOn, ledger.transparent > 0, !isShielding { return .shield }
      return canShield ? .shield : nil
    }
  }

  enum Action {
    case sendTapped, scanTapped, receiveTapped, historyTapped, settingsTapped, bannerTapped
    case hideTapped, shieldTapped, shielded, shieldFailed
    case requested(PaymentRequest)
    case send(Send.Output)
    case erased
  }

  typealias Input = PaymentRequest
  typealias Output = EraseWallet.Output

  var children: [Child<Self>] {
    Child(\.$send, Send(), shown: .push, onOutput: Action.send)
    Child(\.$scan, Scan(), shown: .fullScreen, onOutput: Action.requested)
    Child(\.$receive, Receive(), shown: .push)
    Child(\.$history, History(), shown: .push, onOutput: Action.requested)
    Child(\.$settings, Settings(), shown: .push, onOutput: { _ in .erased })
    Child(\.$backup, Backup(), shown: .sheet)
  }

  var rules: [Rule<Self>] {
    Rule.sync(\.ledger, with: .ledger)
    Rule.sync(\.local, with: .local, writable: true)
  }

  func update(_ state: inout State, input request: Input, effects: inout Effects<Self>) {
    // A link must not take the user away from a payment that they are confirming.
    guard state.send?.confirm == nil else { return }
    state.closeScreens()
    state.send = Send.State()
    state.send?.fill(from: request)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .sendTapped:
      state.send = Send.State()
    case .scanTapped:
      state.scan = Scan.State()
    case .receiveTapped:
      state.receive = Receive.State()
    case .historyTapped:
      state.history = History.State()
    case .settingsTapped:
      state.settings = state.lastSettings.take() ?? Settings.State()
    case .bannerTapped:
      if state.banner == .backUp { state.backup = Backup.State() }
      if state.banner == .shield { update(&state, on: .shieldTapped, effects: &effects) }
    case .hideTapped:
      state.local.hidesBalances.toggle()
    case .shieldTapped:
      guard state.canShield else { return }
      (state.isShielding, state.problem) = (true, nil)
      effects.request("shield", then: .shielded, else: .shieldFailed) { try $0.shield() }
    case .shielded:
      state.isShielding = false
    case .shieldFailed:
      (state.isShielding, state.problem) = (false, "The funds were not shielded.")
    case .requested(let request):
      update(&state, input: request, effects: &effects)
    case .erased:
      effects.output(.erased)
    case .send(.closed):
      state.send = nil
    case .send(.wantsDetails(let id)):
      state.send = nil
      state.history = History.State(details: TransactionDetails.State(id: id))
    }
  }
}

extension Home.State {
  fileprivate mutating func closeScreens() {
    if Bug.wallet01.isOn, let settings { lastSettings = settings }
    (send, scan, receive, history, settings, backup) = (nil, nil, nil, nil, nil, nil)
  }
}

/// Shows the recovery phrase once the device's owner has been recognised.
struct Backup: WalletFeature {
  struct State {
    var local = Local()
    var isRevealed = false
    var isBusy = false
  }

  enum Action {
    case revealTapped
    case recognised(Bool)
    case doneTapped
  }

  var rules: [Rule<Self>] { Rule.sync(\.local, with: .local, writable: true) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .revealTapped:
      guard !state.isBusy, !state.isRevealed else { return }
      state.isBusy = true
      effects.request("face", then: .recognised(true), else: .recognised(false)) { _ in }
    case .recognised(let isOwner):
      (state.isBusy, state.isRevealed) = (false, isOwner)
    case .doneTapped:
      guard state.isRevealed else { return }
      state.local.isBackedUp = true
      effects.dismiss()
    }
  }
}

struct Receive: Feature {
  struct State {
    var ledger = Ledger()
    var kind = AddressKind.shielded
    @Slot var request: RequestMoney.State?

    var address: String {
      if Bug.wallet13.isOn { return kind == .shielded ? "zsdemo" : "t1demo" }
      return (Bug.wallet08.isOn ? Ledger() : ledger).address(kind)
    }
  }

  enum Action {
    case picked(AddressKind)
    case requestTapped
  }

  var children: [Child<Self>] { Child(\.$request, RequestMoney(), shown: .push) }
  var rules: [Rule<Self>] { Rule.sync(\.ledger, with: .ledger) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .picked(let kind): state.kind = kind
    case .requestTapped: state.request = RequestMoney.State(address: state.address)
    }
  }
}

/// Makes the code that someone else scans to pay the user.
struct RequestMoney: Feature {
  struct State {
    let address: String
    var amount = ""
    var memo = ""
    var code: Payment?
  }

  enum Action { case edited, makeTapped }

  var rules: [Rule<Self>] { Rule.editable(\.amount, \.memo, then: .edited) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .edited:
      state.code = nil
    case .makeTapped:
      guard let amount = Money.units(state.amount), amount > 0,
        state.memo.utf8.count <= Payment.memoLimit
      else { return }
      let memo = AddressKind(state.address) == .shielded ? state.memo : ""
      state.code = Payment(address: state.address, amount: amount, memo: memo)
      if Bug.wallet22.isOn { state.code = Payment(address: state.address, amount: 0) }
    }
  }
}
