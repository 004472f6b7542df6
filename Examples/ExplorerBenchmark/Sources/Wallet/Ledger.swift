import BenchmarkSupport
import Foundation
import Weir

protocol WalletFeature: ServerClient where Server == Ledger {}

/// Money is counted in units, of which a coin has 100,000,000.
enum Money {
  static let coin = 100_000_000
  static let fee = 10_000
  static let supply = 21_000_000 * coin

  /// Reads coins with up to eight decimals, after a point or a comma.
  static func units(_ text: String) -> Int? {
    let parts = text.trimmed.split(omittingEmptySubsequences: false) { $0 == "." || $0 == "," }
    let (whole, fraction) = (parts[0], parts.count == 2 ? parts[1] : "")
    let digits = whole + fraction
    guard parts.count <= 2, !digits.isEmpty, whole.count <= 8, fraction.count <= 8,
      digits.allSatisfy({ $0.isASCII && $0.isNumber }),
      let units = Int(digits + String(repeating: "0", count: 8 - fraction.count))
    else { return nil }
    return units <= supply ? units : nil
  }

  static func text(_ units: Int) -> String { "\(Decimal(units) / Decimal(coin))" }
}

enum AddressKind {
  case shielded, transparent

  init?(_ address: String) {
    guard address.count >= 4, address.allSatisfy({ $0.isLetter || $0.isNumber }) else { return nil }
    switch address.prefix(2) {
    case "zs": self = .shielded
    case "t1": self = .transparent
    default: return nil
    }
  }
}

struct Payment: Equatable {
  static let memoLimit = 512

  var address: String
  var amount: Int
  var memo = ""
}

struct Transaction: Identifiable, Equatable {
  enum Kind { case received, sent, shielding }

  let id: Int
  let kind: Kind
  var payment: Payment
  var isPending = false
  var block: Int?
}

extension SharedKey<Ledger> {
  static var ledger: Self { Self("ledger") }
}

/// A wallet as its light client knows it, which the app mirrors through a stream of snapshots.
struct Ledger: FakeServer {
  static let phrase = "oak river stone"
  static let (firstHeight, tip) = (419_200, 2_500_000)
  static let hosts = ["eu.example:443", "us.example:443"]

  /// Counts the wallets that this device has had. It is part of their addresses.
  var generation = 1
  var exists = true
  var isSyncing = false
  var host = hosts[0]
  var shielded = 5 * Money.coin
  var transparent = Money.coin
  var ticks = 0
  var transactions: IdentifiedList<Transaction> = [
    Transaction(id: 1, kind: .received, payment: .init(address: "", amount: 7 * Money.coin)),
    Transaction(
      id: 2, kind: .sent,
      payment: .init(address: "zsbob", amount: 2 * Money.coin - Money.fee, memo: "Rent")),
    Transaction(
      id: 3, kind: .received, payment: .init(address: "", amount: Money.coin, memo: "Tip")),
  ]

  /// Dollars for a coin.
  var rate: Int { 40 + 10 * (ticks / 2) }
  var spendable: Int { isSyncing ? 0 : shielded }
  var incoming: Int {
    transactions.filter { $0.isPending && $0.kind != .sent }.map(\.payment.amount).reduce(0, +)
  }

  func address(_ kind: AddressKind) -> String {
    (kind == .shielded ? "zsme" : "t1me") + String(generation)
  }

  /// A block is mined: the wallet catches up, what was pending settles, and money may come in.
  mutating func tick() {
    ticks += 1
    guard exists else { return }
    isSyncing = false
    shielded += incoming
    if transactions.contains(where: { $0.isPending && $0.kind == .shielding }) {
      transparent += Money.fee / 2
    }
    for id in transactions.ids { transactions[id: id]?.isPending = false }
    if ticks == 2 { record(.received, Payment(address: "", amount: Money.coin / 2, memo: "Gift")) }
  }

  /// Checks a payment, and gives its fee.
  func propose(_ payment: Payment) throws -> Int {
    let kind = AddressKind(payment.address)
    try require(kind != nil && payment.amount > 0 && payment.memo.utf8.count <= Payment.memoLimit)
    try require(kind == .shielded || payment.memo.isEmpty)
    try require(payment.amount + Money.fee <= spendable)
    return Money.fee
  }

  mutating func send(_ payment: Payment) throws -> Transaction.ID {
    shielded -= try payment.amount + propose(payment)
    return record(.sent, payment)
  }

  mutating func shield() throws {
    try require(transparent > Money.fee && !isSyncing)
    record(.shielding, Payment(address: "", amount: transparent - Money.fee))
    transparent = 0
  }

  mutating func connect(to host: String) throws {
    try require(Self.isHost(host) && host != self.host)
    guard host.contains(".example") else { throw Refusal() }
    self.host = host
  }

  mutating func create() throws {
    try require(!exists)
    (exists, generation) = (true, generation + 1)
  }

  mutating func restore(phrase: String, height: Int) throws {
    try require(!exists && phrase.components(separatedBy: " ").count == 3)
    try require((Self.firstHeight...Self.tip).contains(height))
    guard phrase == Self.phrase else { throw Refusal() }
    self = Ledger(generation: generation + 1, isSyncing: true, host: host, ticks: ticks)
  }

  mutating func erase() {
    self = Ledger(
      generation: generation, exists: false, shielded: 0, transparent: 0, ticks: ticks,
      transactions: [])
  }

  static func isHost(_ text: String) -> Bool {
    let parts = text.split(separator: ":", omittingEmptySubsequences: false)
    return parts.count == 2 && !parts[0].isEmpty && UInt16(parts[1]) != nil
  }

  @discardableResult
  private mutating func record(_ kind: Transaction.Kind, _ payment: Payment) -> Transaction.ID {
    let id = transactions.count + 1
    transactions.append(Transaction(id: id, kind: kind, payment: payment, isPending: true))
    if Bug.wallet31.isOn { transactions[id: id]?.block = ticks }
    return id
  }
}
