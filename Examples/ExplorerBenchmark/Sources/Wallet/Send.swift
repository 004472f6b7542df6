import BenchmarkSupport
import Weir

/// The form for a payment.
struct Send: WalletFeature {
  struct State {
    var ledger = Ledger()
    var local = Local()
    var address = ""
    var amount = ""
    var dollars = ""
    var memo = ""
    var isProposing = false
    var problem: String?
    @Slot var scan: Scan.State?
    @Slot var contacts: AddressBook.State?
    @Slot var newContact: ContactForm.State?
    @Slot var confirm: Confirm.State?

    var kind: AddressKind? { AddressKind(address.trimmed) }
    var showsMemo: Bool { kind != .transparent || Bug.wallet09.isOn }
    var offersToSave: Bool { kind != nil && local.name(of: address.trimmed) == nil }
    var units: Int? { Bug.wallet30.isOn && amount.contains(",") ? nil : Money.units(amount) }
    var fee: Int { Bug.wallet35.isOn ? Money.fee * Money.coin : Money.fee }
    var isShort: Bool {
      let fee = Bug.wallet14.isOn ? 0 : fee
      return units.map { $0 + fee > ledger.spendable } ?? false
    }

    var payment: Payment? {
      guard kind != nil, let units, units > 0, !isShort else { return nil }
      let memo = showsMemo ? memo : ""
      guard memo.utf8.count <= Payment.memoLimit else { return nil }
      return Payment(address: address.trimmed, amount: units, memo: memo)
    }

    mutating func fill(from request: PaymentRequest) {
      address = request.address
      if request.amount != nil || request.memo != nil {
        (amount, dollars, memo) = (request.amount ?? "", "", request.memo ?? "")
      }
    }
  }

  enum Action {
    case edited, amountEdited, dollarsEdited, maxTapped, scanTapped, contactsTapped, saveTapped
    case scanned(PaymentRequest)
    case picked(Contact)
    case reviewTapped
    case proposed(Payment, fee: Int)
    case failed
    case confirm(Output)
  }

  enum Output {
    case closed
    case wantsDetails(Transaction.ID)
  }

  var children: [Child<Self>] {
    Child(\.$scan, Scan(), shown: .fullScreen, onOutput: Action.scanned)
    Child(\.$contacts, AddressBook(), shown: .push, onOutput: Action.picked)
    Child(\.$newContact, ContactForm(), shown: .sheet)
    Child(\.$confirm, Confirm(), shown: .push, onOutput: Action.confirm)
  }

  var rules: [Rule<Self>] {
    Rule.editable(\.address, \.memo, then: .edited)
    Rule.editable(\.amount, then: .amountEdited)
    Rule.editable(\.dollars, then: .dollarsEdited)
    Rule.sync(\.ledger, with: .ledger)
    Rule.sync(\.local, with: .local, writable: Bug.wallet15.isOn)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .edited:
      abandonProposal(&state, &effects)
    case .amountEdited:
      let units = state.units
      state.dollars = state.local.rate.flatMap { rate in units.map { fieldText($0 * rate) } } ?? ""
      abandonProposal(&state, &effects)
    case .dollarsEdited:
      guard let rate = state.local.rate else {
        state.dollars = ""
        return
      }
      state.amount = Money.units(state.dollars).map { fieldText($0 / rate) } ?? ""
      abandonProposal(&state, &effects)
    case .maxTapped:
      state.amount = Money.text(max(0, state.ledger.spendable - state.fee))
      update(&state, on: .amountEdited, effects: &effects)
    case .scanTapped:
      abandonProposal(&state, &effects)
      state.scan = Scan.State()
    case .contactsTapped:
      abandonProposal(&state, &effects)
      state.contacts = AddressBook.State(isPicking: true)
    case .saveTapped:
      guard state.offersToSave else { return }
      abandonProposal(&state, &effects)
      state.newContact = ContactForm.State(address: state.address.trimmed)
    case .scanned(let request):
      state.fill(from: request)
    case .picked(let contact):
      state.address = contact.address
    case .reviewTapped:
      guard let payment = state.payment, !state.isProposing else { return }
      (state.isProposing, state.problem) = (true, nil)
      effects.request(
        "propose", call: { try $0.propose(payment) }, then: { .proposed(payment, fee: $0) },
        else: .failed)
    case .proposed(let payment, let fee):
      state.isProposing = false
      let name = state.local.name(of: payment.address) ?? state.local.lastPayee
      if Bug.wallet15.isOn { state.local.lastPayee = name }
      state.confirm = Confirm.State(payment: payment, fee: fee, name: name)
    case .failed:
      (state.isProposing, state.problem) = (false, "The payment could not be prepared.")
    case .confirm(let output):
      effects.output(output)
    }
  }

  private func fieldText(_ units: Int) -> String {
    if Bug.wallet33.isOn { return String(Double(units) / Double(Money.coin)) }
    var text = Money.text(units)
    guard Bug.wallet26.isOn else { return text }
    for offset in stride(from: text.prefix(while: \.isNumber).count - 3, to: 0, by: -3) {
      text.insert(",", at: text.index(text.startIndex, offsetBy: offset))
    }
    return text
  }

  private func abandonProposal(_ state: inout State, _ effects: inout Effects<Self>) {
    (state.isProposing, state.problem) = (false, nil)
    effects.cancel("propose")
  }
}

/// Reads a QR code, and finishes with it if it is for a valid address.
struct Scan: Feature {
  struct State { var isInvalid = false }
  enum Action {
    case read(PaymentRequest)
    case cancelTapped
  }
  typealias Output = PaymentRequest

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .read(let request):
      state.isInvalid = AddressKind(request.address) == nil
      if !state.isInvalid { effects.finish(with: request) }
    case .cancelTapped:
      effects.dismiss()
    }
  }
}

/// Shows a payment with its fee, and sends it once the device's owner has been recognised.
struct Confirm: WalletFeature {
  struct State {
    let payment: Payment
    let fee: Int
    let name: String?
    var isSending = false
    @Slot var outcome: Outcome.State?

    var total: Int { payment.amount + (Bug.wallet25.isOn ? 0 : fee) }
  }

  enum Action {
    case sendTapped
    case recognised(Bool)
    case ended(Transaction.ID?)
    case outcome(Output)
  }
  typealias Output = Send.Output

  var children: [Child<Self>] {
    Child(\.$outcome, Outcome(), shown: .push, onOutput: Action.outcome)
  }
  var rules: [Rule<Self>] { Rule.preventDismissal(while: \.isSending) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .sendTapped:
      guard !state.isSending else { return }
      state.isSending = true
      effects.request("face", then: .recognised(true), else: .recognised(false)) { _ in }
    case .recognised(false):
      state.isSending = Bug.wallet18.isOn
    case .recognised(true):
      effects.request(
        "send", call: { [payment = state.payment] in try $0.send(payment) }, then: { .ended($0) },
        else: .ended(Bug.wallet06.isOn ? 0 : nil))
    case .ended(let id):
      state.isSending = Bug.wallet10.isOn && id == nil
      state.outcome = Outcome.State(sent: id)
    case .outcome(let output):
      effects.output(output)
    }
  }
}

/// Says whether a payment was sent. Only after a failure can the user go back and try again.
struct Outcome: Feature {
  struct State { let sent: Transaction.ID? }
  enum Action { case closeTapped, detailsTapped }
  typealias Output = Send.Output

  var rules: [Rule<Self>] { Rule.preventDismissal(while: { $0.sent != nil }) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .closeTapped: effects.output(.closed)
    case .detailsTapped:
      if state.sent != nil || Bug.wallet12.isOn { effects.output(.wantsDetails(state.sent ?? 0)) }
    }
  }
}
