import BenchmarkSupport
import WeirTesting

@testable import Wallet

@MainActor let heldOutWalletProofs: [Proof] = [
  // A rate never expires (the original read its time in the wrong unit), so an old one is still
  // shown when a new one cannot be fetched.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/52fbc3993b5b
  Proof(.wallet29, in: WalletApp.self, breaks: "at today's rate") { app in
    app.showDollars()
    app.advance(by: .seconds(75))
    app.hold("rate")
    app.advance(by: .seconds(75))
    app.fail("rate")
  },

  // The form cannot read an amount whose decimals follow a comma.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/5d0e5d70be3d
  Proof(.wallet30, in: WalletApp.self, breaks: "The form offers exactly the payment") { app in
    app.open("coin://pay/zsbob")
    app.edit(\.amount, of: Send.self, to: "1,5")
  },

  // Transactions are put in order by their time alone, so two of one block come oldest first.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/60fbb2b58c80
  Proof(.wallet31, in: WalletApp.self, breaks: "History lists what fits") { app in
    app.send(.shieldTapped, to: Home.self)
    app.pay()
    app.send(.detailsTapped, to: Outcome.self)
  },

  // The balance listens for changes but does not read what was ready before it began, so a wallet
  // that has just been loaded shows no money.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/63231e0c61f3
  Proof(.wallet32, in: WalletApp.self, breaks: "Every screen shows the ledger") { app in
    app.erase()
    app.restore()
  },

  // A converted amount is written into its field as a floating-point number, so a small one has an
  // exponent that the form cannot read.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/6402ec065679
  Proof(.wallet33, in: WalletApp.self, breaks: "The form's dollars are its coins") { app in
    app.showDollars()
    app.open("coin://pay/zsbob")
    app.edit(\.dollars, of: Send.self, to: "0.001")
  },

  // Shielding checks its amount against the shielded funds, and not the transparent ones, so it is
  // refused when those are the smaller.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/6c09dc8c37e5
  Proof(.wallet34, in: WalletApp.self, breaks: "The banner is the most urgent") { app in
    app.send(.bannerTapped, to: Home.self)
    app.send(.revealTapped, to: Backup.self)
    app.send(.doneTapped, to: Backup.self)
    app.open("coin://pay/zsbob?amount=4.5")
    app.send(.reviewTapped, to: Send.self)
    app.send(.sendTapped, to: Confirm.self)
  },

  // The form takes the fee's number of units for a number of coins, so funds are always short.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/6c8cc9e40189
  Proof(.wallet35, in: WalletApp.self, breaks: "The form offers exactly the payment") { app in
    app.open("coin://pay/zsbob?amount=1")
  },
]

extension AppDriver<WalletApp> {
  fileprivate func showDollars() {
    send(.settingsTapped, to: Home.self)
    send(.currencyTapped, to: Settings.self)
    send(.picked(true), to: CurrencySetup.self)
    send(.saveTapped, to: CurrencySetup.self)
  }
}
