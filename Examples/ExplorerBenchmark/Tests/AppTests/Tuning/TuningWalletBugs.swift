import BenchmarkSupport
import WeirTesting

@testable import Wallet

@MainActor let tuningWalletProofs: [Proof] = [
  // Settings reopens with the screen that was last pushed on it, as that was left.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/1027a06ecd34
  Proof(.wallet01, in: WalletApp.self, breaks: "A setting opens as it is") { app in
    app.send(.settingsTapped, to: Home.self)
    app.send(.serverTapped, to: Settings.self)
    app.send(.picked("us.example:443"), to: ServerSetup.self)
    app.open("coin://pay/t1cy")
    app.goBack()
    app.send(.settingsTapped, to: Home.self)
  },

  // A failure to erase the wallet is taken for success.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/11e8e5c7b5b8
  Proof(.wallet02, in: WalletApp.self, breaks: "Onboarding shows exactly when") { app in
    app.hold("erase")
    app.erase()
    app.fail("erase")
  },

  // The balance leaves out money that is still on its way.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/12f4a1948ef7
  Proof(.wallet03, in: WalletApp.self, breaks: "The balance is all") { app in
    app.send(.shieldTapped, to: Home.self)
  },

  // Erasing a wallet while it is being restored leaves the mark that says so for the next wallet.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/157d02d58039
  Proof(.wallet04, in: WalletApp.self, breaks: "An erased wallet leaves nothing") { app in
    app.erase()
    app.restore()
    app.erase()
  },

  // The balance does not follow a payment until the next block.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/1d7d5426d4bb
  Proof(.wallet05, in: WalletApp.self, breaks: "Every screen shows the ledger") { app in
    app.pay()
  },

  // An error from sending is swallowed, and the payment is shown as sent.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/26de9e250b59
  Proof(.wallet06, in: WalletApp.self, breaks: "ends with its true outcome") { app in
    app.hold("send")
    app.pay()
    app.fail("send")
  },

  // A wallet that has just been loaded has no transactions until something else changes.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/2e4b19c09a81
  Proof(.wallet07, in: WalletApp.self, breaks: "Every screen shows the ledger") { app in
    app.erase()
    app.restore()
  },

  // The addresses are cached past an erase, so a new wallet shows the old one's.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/38c01f42342b
  Proof(.wallet08, in: WalletApp.self, breaks: "A request for money is for this wallet") { app in
    app.erase()
    app.send(.createTapped, to: Welcome.self)
    app.send(.receiveTapped, to: Home.self)
  },

  // A memo is offered, and sent, for a transparent address, which cannot take one.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/59ad8f4c7bd9
  Proof(.wallet09, in: WalletApp.self, breaks: "The form offers exactly the payment") { app in
    app.open("coin://pay/t1cy?amount=1&memo=Lunch")
  },

  // A failed payment stays marked as being sent.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/5c1898f5a7d5
  Proof(.wallet10, in: WalletApp.self, breaks: "Nothing is shown as in progress") { app in
    app.hold("send")
    app.pay()
    app.fail("send")
  },

  // A refresh of the transactions loses the memo of each one that has been opened.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/73faf21d22be
  Proof(.wallet11, in: WalletApp.self, breaks: "Every screen shows the ledger") { app in
    app.send(.historyTapped, to: Home.self)
    app.send(.tapped(3), to: History.self)
    app.advance(by: .seconds(75))
  },

  // The outcome of a payment offers its details even when there is no transaction to show.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/7eb18dfead42
  Proof(.wallet12, in: WalletApp.self, breaks: "An open transaction exists") { app in
    app.hold("send")
    app.pay()
    app.fail("send")
    app.send(.detailsTapped, to: Outcome.self)
  },

  // The screen for receiving money shows a placeholder's address, not the wallet's.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/9f4243b47525
  Proof(.wallet13, in: WalletApp.self, breaks: "A request for money is for this wallet") { app in
    app.send(.receiveTapped, to: Home.self)
  },

  // The check for enough funds forgets the fee.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/a0a17c6d4926
  Proof(.wallet14, in: WalletApp.self, breaks: "The form offers exactly the payment") { app in
    app.open("coin://pay/zsbob?amount=5")
  },
  // A payment to someone who is not a contact is confirmed under the name of the last who was.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/a7cd5d327f2a
  Proof(.wallet15, in: WalletApp.self, breaks: "What is confirmed is what the form shows") { app in
    app.open("coin://pay/zsbob?amount=1")
    app.send(.reviewTapped, to: Send.self)
    app.goBack()
    app.edit(\.address, of: Send.self, to: "t1cy")
    app.send(.reviewTapped, to: Send.self)
  },

  // The balance leaves out transparent funds.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/a8847abae664
  Proof(.wallet16, in: WalletApp.self, breaks: "The balance is all") { _ in },

  // The banner asks to shield any transparent funds, even too few to pay the fee. The ledger sends
  // such an amount in the block that settles a shielding.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/b67c61f802ea
  Proof(.wallet17, in: WalletApp.self, breaks: "The banner is the most urgent") { app in
    app.send(.bannerTapped, to: Home.self)
    app.send(.revealTapped, to: Backup.self)
    app.send(.doneTapped, to: Backup.self)
    app.send(.shieldTapped, to: Home.self)
    app.advance(by: .seconds(75))
  },

  // A payment stays marked as being sent when the device's owner is not recognised.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/e23fd18bd19e
  Proof(.wallet18, in: WalletApp.self, breaks: "Nothing is shown as in progress") { app in
    app.hold("face")
    app.pay()
    app.fail("face")
  },

  // Settled transactions are loaded without their memos and addresses.
  // https://github.com/Electric-Coin-Company/zashi-ios/commit/fe1e7b758c6e
  Proof(.wallet19, in: WalletApp.self, breaks: "Every screen shows the ledger") { _ in },

  // The balance is rounded to six decimals, though a coin has eight.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/31b470ca3d84
  Proof(.wallet20, in: WalletApp.self, breaks: "The balance is all") { app in
    app.open("coin://pay/zsbob?amount=0.0000001")
    app.send(.reviewTapped, to: Send.self)
    app.send(.sendTapped, to: Confirm.self)
  },

  // The form accepts a server's address with a scheme, which the code that connects cannot read.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/5e67324d098c
  Proof(.wallet21, in: WalletApp.self, breaks: "A form can be submitted exactly") { app in
    app.send(.settingsTapped, to: Home.self)
    app.send(.serverTapped, to: Settings.self)
    app.send(.picked(nil), to: ServerSetup.self)
    app.edit(\.custom, of: ServerSetup.self, to: "https://own.example:9067")
  },

  // The code of a request for money holds the bare address, with no amount or memo.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/6c4986e72942
  Proof(.wallet22, in: WalletApp.self, breaks: "A request for money is for this wallet") { app in
    app.send(.receiveTapped, to: Home.self)
    app.send(.requestTapped, to: Receive.self)
    app.edit(\.amount, of: RequestMoney.self, to: "1")
    app.send(.makeTapped, to: RequestMoney.self)
  },

  // Restoring a wallet takes its server from an outdated default of its own.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/b0ccdef6e374
  Proof(.wallet23, in: WalletApp.self, breaks: "changes only to what was chosen") { app in
    app.erase()
    app.restore()
  },

  // A phrase is checked without its stray spaces, but restored with them.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/e27ccecf5ee8
  Proof(.wallet24, in: WalletApp.self, breaks: "no request that the app could tell is bad") { app in
    app.erase()
    app.send(.restoreTapped, to: Welcome.self)
    app.edit(\.phrase, of: Restore.self, to: Ledger.phrase + " ")
    app.send(.restoreTapped, to: Restore.self)
  },

  // The total that is confirmed leaves out the fee.
  // https://github.com/Electric-Coin-Company/zashi-android/commit/e2c1b359db2a
  Proof(.wallet25, in: WalletApp.self, breaks: "What is confirmed is what the form shows") { app in
    app.open("coin://pay/zsbob?amount=1")
    app.send(.reviewTapped, to: Send.self)
  },

  // A converted amount is written into its field with separators for thousands, which the form then
  // misreads.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/0ac17ef9e0bb
  Proof(.wallet26, in: WalletApp.self, breaks: "The form's dollars are its coins") { app in
    app.send(.settingsTapped, to: Home.self)
    app.send(.currencyTapped, to: Settings.self)
    app.send(.picked(true), to: CurrencySetup.self)
    app.send(.saveTapped, to: CurrencySetup.self)
    app.open("coin://pay/zsbob")
    app.edit(\.amount, of: Send.self, to: "30")
  },

  // The end of a sync does not bring the new balance, so what can be spent stays as it was.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/2c91ade55102
  Proof(.wallet27, in: WalletApp.self, breaks: "Every screen shows the ledger") { app in
    app.erase()
    app.restore()
    app.advance(by: .seconds(75))
  },

  // The length that a phrase must have is taken from the phrase, so one of the longer kind passes
  // in a form for the shorter.
  // https://github.com/horizontalsystems/unstoppable-wallet-ios/commit/325f33ec81a5
  Proof(.wallet28, in: WalletApp.self, breaks: "A form can be submitted exactly") { app in
    app.erase()
    app.send(.restoreTapped, to: Welcome.self)
    app.edit(\.phrase, of: Restore.self, to: "oak river stone elm lake sand")
  },
]
