import BenchmarkSupport
import Weir
import WeirViewModels

extension Dialog<Bool> {
  static var signOut: Self {
    .alert("Sign out?", buttons: [.cancel(), .destructive("Sign out", true)])
  }
}

struct Settings: ChatFeature {
  struct State {
    var hasPIN: Bool
    var preferences = Preferences()
    var isSigningOut = false
    var problem: String?
    @Slot var profile: EditProfile.State?
    @Slot var pinSetup: PINSetup.State?
    @Slot var signingOut: Dialog<Bool>?
  }

  enum Action {
    case profileTapped
    case alertsPicked(Alerts)
    case unignoreTapped(String)
    case pinTapped
    case pinChanged(String?)
    case lockTapped
    case signOutTapped, signOutConfirmed, signedOut, signOutFailed, failed
  }

  enum Output {
    case pinChanged(String?)
    case wantsLock, signedOut
  }

  var children: [Child<Self>] {
    Child(\.$profile, EditProfile(), shown: .push)
    Child(\.$pinSetup, PINSetup(), shown: .push, onOutput: { .pinChanged($0) })
    Child(\.$signingOut, onAnswer: { _ in .signOutConfirmed })
  }

  var rules: [Rule<Self>] { Rule.sync(\.preferences, with: .preferences) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .profileTapped:
      state.profile = EditProfile.State(name: state.preferences.displayName)
    case .alertsPicked(let alerts):
      effects.request("alerts", .latest, else: .failed) { $0.preferences.defaultAlerts = alerts }
    case .unignoreTapped(let id):
      effects.request("ignore", else: .failed) { $0.preferences.ignored.set(id, included: false) }
    case .pinTapped:
      state.pinSetup = PINSetup.State()
    case .pinChanged(let pin):
      state.hasPIN = pin != nil
      effects.output(.pinChanged(pin))
    case .lockTapped:
      effects.output(.wantsLock)
    case .signOutTapped:
      state.signingOut = .signOut
    case .signOutConfirmed:
      state.isSigningOut = true
      effects.request("sign out", then: .signedOut, else: .signOutFailed) { $0.isSignedIn = false }
    case .signedOut:
      effects.output(.signedOut)
    case .signOutFailed:
      state.isSigningOut = false
    case .failed:
      state.problem = "That could not be saved."
    }
  }
}

final class SettingsModel: FeatureViewModel {
  let name: ValuePort<String>
  let problem: ValuePort<String?>
  let alerts: FieldPort<Alerts>
  let ignored: TextRows<Person>
  let profile, setPIN, removePIN, lock, signOut: Command<Void>

  init(store: Store<Settings>) {
    name = ValuePort(store, \.preferences.displayName)
    problem = ValuePort(store, \.problem)
    alerts = FieldPort(store, \.preferences.defaultAlerts, send: { .alertsPicked($0) })
    ignored = store.textRows(
      { $0.preferences.ignored.map(Person.init) }, text: \.id, select: { .unignoreTapped($0) })
    profile = Command("Profile", store, .profileTapped)
    setPIN = Command("Set a PIN", store, .pinTapped)
    removePIN = Command("Remove the PIN", store, .pinChanged(nil), when: \.hasPIN)
    lock = Command("Lock now", store, .lockTapped, when: \.hasPIN)
    signOut = Command("Sign out", store, .signOutTapped) { !$0.isSigningOut }
  }
}

struct EditProfile: ChatFeature {
  struct State {
    var name: String
    var isBusy = false
  }

  enum Action { case saveTapped, saved, failed }

  var rules: [Rule<Self>] { Rule.editable(\.name) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .saveTapped:
      state.isBusy = true
      effects.request("profile", then: .saved, else: .failed) { [name = state.name] in
        try require(!name.isBlank)
        $0.preferences.displayName = name
      }
    case .saved:
      effects.dismiss()
    case .failed:
      state.isBusy = false
    }
  }
}

final class EditProfileModel: FeatureViewModel {
  let name: FieldPort<String>
  let save: Command<Void>

  init(store: Store<EditProfile>) {
    name = FieldPort(store, \.name)
    save = Command("Save", store, .saveTapped) { !$0.name.isBlank && !$0.isBusy }
  }
}

/// Asks for a PIN twice, and finishes with it.
struct PINSetup: Feature {
  struct State {
    var entry = ""
    var first: String?

    var canContinue: Bool {
      entry.count == 4 && (entry.allSatisfy(\.isNumber) || Bug.chat29.isOn) && entry != "0000"
    }
  }

  enum Action { case nextTapped }
  typealias Output = String

  var rules: [Rule<Self>] { Rule.editable(\.entry) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    if state.entry == state.first { return effects.finish(with: state.entry) }
    state = State(first: state.first == nil ? state.entry : nil)
  }
}

final class PINSetupModel: FeatureViewModel {
  let entry: FieldPort<String>
  let next: Command<Void>

  init(store: Store<PINSetup>) {
    entry = FieldPort(store, \.entry)
    next = Command("Next", store, .nextTapped, when: \.canContinue)
  }
}

/// Covers the app until the PIN is entered. The third wrong one signs the user out.
struct Lock: ChatFeature {
  struct State {
    let pin: String
    var entry = ""
    var wrongCount = 0
    @Slot var signingOut: Dialog<Bool>?
  }

  enum Action { case unlockTapped, forgotTapped, signOutConfirmed }
  enum Output { case unlocked, forgot, signedOut }

  var children: [Child<Self>] { Child(\.$signingOut, onAnswer: { _ in .signOutConfirmed }) }

  var rules: [Rule<Self>] {
    Rule.editable(\.entry)
    Rule.preventDismissal(while: { _ in true })
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .unlockTapped:
      if state.entry == state.pin { return effects.output(.unlocked) }
      state.entry = ""
      state.wrongCount += 1
      if state.wrongCount == 3 { effects.output(.signedOut) }
    case .forgotTapped:
      if Bug.chat01.isOn { return effects.output(.forgot) }
      state.signingOut = .signOut
    case .signOutConfirmed:
      effects.output(.signedOut)
    }
  }
}

final class LockModel: FeatureViewModel {
  let entry: FieldPort<String>
  let unlock, forgot: Command<Void>

  init(store: Store<Lock>) {
    entry = FieldPort(store, \.entry).secret()
    unlock = Command("Unlock", store, .unlockTapped) { !$0.entry.isEmpty }
    forgot = Command("Forgot it?", store, .forgotTapped)
  }
}
