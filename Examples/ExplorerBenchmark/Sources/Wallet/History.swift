import BenchmarkSupport
import Weir

struct History: Feature {
  enum Filter: CaseIterable { case sent, received, memos, bookmarked, notes }

  struct State {
    var ledger = Ledger()
    var local = Local()
    var query = ""
    var filters: [Filter] = []
    @Slot var details: TransactionDetails.State?
    @Slot var filterSheet: HistoryFilters.State?

    /// Newest first.
    var rows: [Transaction] {
      var all = Array(ledger.transactions.reversed())
      if Bug.wallet31.isOn {
        all = ledger.transactions.sorted { ($0.block ?? $0.id - .max) > ($1.block ?? $1.id - .max) }
      }
      return all.filter { transaction in
        let payment = transaction.payment
        let texts = [
          payment.address, payment.memo, local.name(of: payment.address) ?? "",
          local.notes[transaction.id] ?? "",
        ]
        return texts.contains { $0.matches(query) }
          && filters.allSatisfy { passes(transaction, $0) }
      }
    }

    private func passes(_ transaction: Transaction, _ filter: Filter) -> Bool {
      switch filter {
      case .sent: transaction.kind == .sent
      case .received: transaction.kind == .received
      case .memos: !transaction.payment.memo.isEmpty
      case .bookmarked: local.bookmarks.contains(transaction.id)
      case .notes: local.notes[transaction.id] != nil
      }
    }
  }

  enum Action {
    case tapped(Transaction.ID)
    case filtersTapped
    case applied([Filter])
    case repeated(Output)
  }
  typealias Output = PaymentRequest

  var children: [Child<Self>] {
    Child(\.$details, TransactionDetails(), shown: .push, onOutput: Action.repeated)
    Child(\.$filterSheet, HistoryFilters(), shown: .sheet, onOutput: Action.applied)
  }

  var rules: [Rule<Self>] {
    Rule.editable(\.query)
    Rule.sync(\.ledger, with: .ledger)
    Rule.sync(\.local, with: .local)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .tapped(let id): state.details = TransactionDetails.State(id: id)
    case .filtersTapped: state.filterSheet = HistoryFilters.State(filters: state.filters)
    case .applied(let filters): state.filters = filters
    case .repeated(let request): effects.output(request)
    }
  }
}

struct HistoryFilters: Feature {
  struct State { var filters: [History.Filter] }
  enum Action {
    case toggled(History.Filter)
    case resetTapped, applyTapped
  }
  typealias Output = [History.Filter]

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .toggled(let filter):
      if filter == .sent { state.filters.set(.received, included: false) }
      if filter == .received { state.filters.set(.sent, included: false) }
      state.filters.toggle(filter)
    case .resetTapped:
      state.filters = []
    case .applyTapped:
      effects.finish(with: state.filters)
    }
  }
}

struct TransactionDetails: Startable {
  struct State {
    let id: Transaction.ID
    var ledger = Ledger()
    var local = Local()
    var note = ""
    @Slot var newContact: ContactForm.State?

    var transaction: Transaction? { ledger.transactions[id: id] }
    var sentPayment: Payment? { transaction?.kind == .sent ? transaction?.payment : nil }
  }

  enum Action { case bookmarkTapped, saveNoteTapped, saveAddressTapped, sendAgainTapped }
  typealias Output = PaymentRequest

  var children: [Child<Self>] { Child(\.$newContact, ContactForm(), shown: .sheet) }

  var rules: [Rule<Self>] {
    Rule.editable(\.note)
    Rule.sync(\.ledger, with: .ledger)
    Rule.sync(\.local, with: .local, writable: true)
  }

  func start(_ state: inout State, effects: inout Effects<Self>) {
    state.note = state.local.notes[state.id] ?? ""
    state.local.read.set(state.id, included: true)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .bookmarkTapped:
      state.local.bookmarks.toggle(state.id)
    case .saveNoteTapped:
      state.local.notes[state.id] = state.note.isBlank ? nil : state.note.trimmed
    case .saveAddressTapped:
      guard let address = state.sentPayment?.address, state.local.name(of: address) == nil else {
        return
      }
      state.newContact = ContactForm.State(address: address)
    case .sendAgainTapped:
      guard let payment = state.sentPayment else { return }
      effects.output(
        .init(address: payment.address, amount: Money.text(payment.amount), memo: payment.memo))
    }
  }
}
