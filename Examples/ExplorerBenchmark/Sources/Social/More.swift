import BenchmarkSupport
import Weir
import WeirViewModels

extension SharedKey<[String]> {
  static var accounts: Self { Self("accounts") }
}

/// The accounts on this device, and the way to the current one's settings.
struct More: SocialFeature {
  struct State {
    var user = User.nobody
    var accounts: [String] = []
    var isSwitching = false
    @Slot var addAccount: AddAccount.State?
    @Slot var editProfile: EditProfile.State?
    @Slot var lists: Lists.State?
    @Slot var mutedWords: MutedWords.State?
  }

  enum Action {
    case accountTapped(String)
    case signOutTapped
    case switched(Output)
    case switchFailed
    case addAccountTapped, editProfileTapped, listsTapped, mutedWordsTapped
    case profileTapped
    case intent(Intent)
  }

  enum Output {
    case intent(Intent)
    case switched(User)
    case signedOut(next: User)
  }

  var children: [Child<Self>] {
    Child(\.$addAccount, AddAccount(), shown: .sheet, onOutput: { .switched(.switched($0)) })
    Child(\.$editProfile, EditProfile(), shown: .sheet, onOutput: { .intent(.userChanged($0)) })
    Child(\.$lists, Lists(), shown: .sheet, onOutput: { .intent(.userChanged($0)) })
    Child(\.$mutedWords, MutedWords(), shown: .sheet, onOutput: { .intent(.userChanged($0)) })
  }

  var rules: [Rule<Self>] {
    Rule.sync(\.user, with: .user)
    Rule.sync(\.accounts, with: .accounts)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .accountTapped(let id):
      guard id != state.user.id, !state.isSwitching else { return }
      state.isSwitching = true
      effects.request(
        "switch", call: { $0[user: id] }, then: { .switched(.switched($0)) }, else: .switchFailed)
    case .signOutTapped:
      guard let next = state.accounts.first(where: { $0 != state.user.id }) else { return }
      state.isSwitching = true
      effects.request(
        "switch", call: { $0[user: next] }, then: { .switched(.signedOut(next: $0)) },
        else: .switchFailed)
    case .switched(let output):
      state.isSwitching = false
      (state.editProfile, state.lists, state.mutedWords) = (nil, nil, nil)
      effects.output(output)
    case .switchFailed:
      state.isSwitching = false
    case .addAccountTapped:
      state.addAccount = AddAccount.State()
    case .editProfileTapped:
      var form = state.user
      if Bug.social26.isOn {
        form.bio = form.bio.trimmed.replacing(/\ +/, with: " ").replacing(/(@\w+)@\S+/) { $0.1 }
      }
      state.editProfile = EditProfile.State(form: form)
    case .listsTapped:
      state.lists = Lists.State()
    case .mutedWordsTapped:
      state.mutedWords = MutedWords.State()
    case .profileTapped:
      effects.output(.intent(.open(.user(state.user.id))))
    case .intent(let intent):
      effects.output(.intent(intent))
    }
  }
}

final class MoreModel: FeatureViewModel {
  let accounts: TextRows<Name>
  let profile, bookmarks, editProfile, lists, mutedWords, addAccount, signOut: Command<Void>

  init(store: Store<More>) {
    accounts = store.textRows(
      { $0.accounts.map(Name.init) }, text: \.id, select: { .accountTapped($0) })
    profile = Command("Profile", store, .profileTapped)
    bookmarks = Command("Bookmarks", store, .intent(.open(.bookmarks)))
    editProfile = Command("Edit profile", store, .editProfileTapped)
    lists = Command("Lists", store, .listsTapped)
    mutedWords = Command("Muted words", store, .mutedWordsTapped)
    addAccount = Command("Add an account", store, .addAccountTapped) { !$0.isSwitching }
    signOut = Command("Sign out", store, .signOutTapped) {
      $0.accounts.count > 1 && !$0.isSwitching
    }
  }
}

struct AddAccount: SocialFeature {
  struct State {
    var name = ""
    var password = ""
    var isBusy = false
  }

  enum Action {
    case submitTapped
    case accepted(User)
    case failed
  }
  typealias Output = User

  var rules: [Rule<Self>] { Rule.editable(\.name, \.password) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .submitTapped:
      state.isBusy = true
      effects.request(
        "sign in", call: { [state] in try $0.signIn(name: state.name, password: state.password) },
        then: Action.accepted, else: .failed)
    case .accepted(let user):
      effects.finish(with: user)
    case .failed:
      state.isBusy = false
    }
  }
}

final class AddAccountModel: FeatureViewModel {
  let name, password: FieldPort<String>
  let submit: Command<Void>

  init(store: Store<AddAccount>) {
    name = FieldPort(store, \.name)
    password = FieldPort(store, \.password).secret()
    submit = Command("Sign in", store, .submitTapped) {
      !$0.name.isBlank && !$0.password.isEmpty && !$0.isBusy
    }
  }
}

struct EditProfile: SocialFeature {
  struct State {
    var form: User
    var isBusy = false
  }

  enum Action {
    case saveTapped
    case saved(User)
    case failed
  }
  typealias Output = User

  var rules: [Rule<Self>] {
    Rule.editable(\.form.name, \.form.bio, \.form.isLocked, \.form.defaultAudience)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    let form = state.form
    switch action {
    case .saveTapped:
      state.isBusy = true
      effects.change("save profile", form.id, then: Action.saved, else: .failed) {
        try require(!form.name.isBlank)
        var user = $0[user: form.id]
        let bio = Bug.social34.isOn && form.bio.isBlank ? user.bio : form.bio
        (user.name, user.bio, user.isLocked) = (form.name, bio, form.isLocked)
        user.defaultAudience = form.defaultAudience
        $0[user: form.id] = user
      }
    case .saved(let user):
      effects.finish(with: user)
    case .failed:
      state.isBusy = false
    }
  }
}

final class EditProfileModel: FeatureViewModel {
  let name, bio: FieldPort<String>
  let isLocked: FieldPort<Bool>
  let defaultAudience: FieldPort<Audience>
  let save: Command<Void>

  init(store: Store<EditProfile>) {
    name = FieldPort(store, \.form.name)
    bio = FieldPort(store, \.form.bio)
    isLocked = FieldPort(store, \.form.isLocked)
    defaultAudience = FieldPort(store, \.form.defaultAudience)
    save = Command("Save", store, .saveTapped) { !$0.form.name.isBlank && !$0.isBusy }
  }
}
