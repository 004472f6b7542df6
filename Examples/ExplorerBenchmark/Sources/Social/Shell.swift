import BenchmarkSupport
import Weir

/// What any screen can ask of the shell.
enum Intent {
  case open(Link)
  case compose(Composer.Purpose)
  case mark(PendingMark)
  case delete(Post.ID)
  /// The server's copy of the user has changed, and with it what any source lists.
  case userChanged(User)
}

enum Link: Equatable {
  case post(Int)
  case user(String)
  case tag(String)
  case followers(String)
  case bookmarks
}

/// A mark that is shown while the server has not yet confirmed it.
struct PendingMark: Equatable {
  let id: Post.ID
  let mark: Mark
  let isOn: Bool
}

/// What the shell tells every screen.
enum News: Broadcast {
  case arrived(Arrival)
  case updated(Post)
  case deleted(Post.ID)
  case outdated, accountSwitched
}

extension SharedKey<User> {
  static var user: Self { Self("user") }
}

extension SharedKey<[PendingMark]> {
  static var pendingMarks: Self { Self("pendingMarks") }
}

extension User {
  /// Stands in a screen's state until the shared user is synced.
  static let nobody = User(id: "", name: "")
}

/// The tabs, their stacks, the accounts, and the requests that outlive a screen.
struct Shell: SocialFeature, DeepLinking {
  enum Tab { case home, explore, notices, more }

  enum Place {
    case posts(PostsScreen.State)
    case profile(Profile.State)
    case followers(Followers.State)
  }

  struct State {
    var user = Instance()[user: "ada"]
    var accounts = ["ada"]
    var pendingMarks: [PendingMark] = []
    var drafts: [String] = []
    var tickCount = 0
    var problem: String?
    var tab = Tab.home
    var home = Home.State()
    var explore = Explore.State()
    var notices = Notices.State()
    var more = More.State()
    var homePath: SlotStack<Place> = []
    var explorePath: SlotStack<Place> = []
    var noticesPath: SlotStack<Place> = []
    var morePath: SlotStack<Place> = []
    @Slot var composer: Composer.State?
    @Slot var deletion: Dialog<Post.ID>?

    var path: SlotStack<Place> {
      get { self[keyPath: tab.path] }
      set { self[keyPath: tab.path] = newValue }
    }
  }

  enum Action {
    case intent(Intent)
    case more(More.Output)
    case composer(Composer.Output)
    case marked(Post?)
    case deletionConfirmed(Post.ID)
    case deleted(Post.ID)
    case failed
    case ticked, noticesPicked
    case arrived(Arrival)
  }

  static let links = LinkTable<Link>("social://")
    .link("post/{id}", to: Link.post)
    .link("user/{name}", to: Link.user)
    .link("tag/{name}", to: Link.tag)

  var children: [Child<Self>] {
    Child(\.home, Home(), shown: .tab(\.tab, .home, title: "Home"), onOutput: Action.intent)
    Child(
      \.explore, Explore(), shown: .tab(\.tab, .explore, title: "Explore"), onOutput: Action.intent)
    Child(
      \.notices, Notices(), shown: .tab(\.tab, .notices, title: "Notices"), onOutput: Action.intent)
    Child(\.more, More(), shown: .tab(\.tab, .more, title: "More"), onOutput: Action.more)
    stack(in: .home)
    stack(in: .explore)
    stack(in: .notices)
    stack(in: .more)
    Child(\.$composer, Composer(), shown: .sheet, onOutput: Action.composer)
    Child(\.$deletion, onAnswer: Action.deletionConfirmed)
  }

  var rules: [Rule<Self>] {
    Rule.share(\.user, as: .user)
    Rule.share(\.pendingMarks, as: .pendingMarks)
    Rule.share(\.accounts, as: .accounts)
    Rule.share(\.drafts, as: .drafts)
    Rule.reaction(
      while: { $0.tickCount < 6 }, operation: { try await $0.every(.seconds(30), send: .ticked) })
    if Bug.social22.isOn {
      Rule.reaction(while: { $0.tab == .notices }, operation: { await $0.send(.noticesPicked) })
    }
  }

  func update(_ state: inout State, input link: Link, effects: inout Effects<Self>) {
    state.deletion = nil
    state.open(link)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    let viewer = state.user.id
    switch action {
    case .intent(let intent), .more(.intent(let intent)):
      follow(intent, &state, &effects)
    case .more(.switched(let user)):
      if !state.accounts.contains(user.id) { state.accounts.append(user.id) }
      activate(user, &state, &effects)
    case .more(.signedOut(next: let user)):
      state.accounts.set(viewer, included: false)
      activate(user, &state, &effects)
    case .composer(.published(let arrival)) where Bug.social24.isOn:
      effects.broadcast(News.updated(arrival.post))
    case .composer(.published(let arrival)), .arrived(let arrival):
      if arrival.viewer == viewer { effects.broadcast(News.arrived(arrival)) }
    case .composer(.edited):
      effects.broadcast(News.outdated)
    case .composer(.savedDraft(let text)):
      state.drafts.set(text, included: true)
    case .marked(let post):
      state.pendingMarks.removeFirst()
      if let post { effects.broadcast(News.updated(post)) }
    case .deletionConfirmed(let id):
      effects.request("delete", then: .deleted(id), else: .failed) { try $0.delete(id, as: viewer) }
    case .deleted(let id):
      effects.broadcast(News.deleted(id))
    case .failed:
      state.problem = "That could not be done."
    case .noticesPicked:
      state.notices.badge = 0
    case .ticked:
      state.tickCount += 1
      effects.run(key: "stream", .queue) { context in
        let connection = context[Connection<Instance>.self]
        let arrival = try await connection.request("stream", mayFail: false) {
          $0.tick(for: viewer)
        }
        await context.send(.arrived(arrival))
      }
    }
  }

  private func follow(_ intent: Intent, _ state: inout State, _ effects: inout Effects<Self>) {
    let viewer = state.user.id
    switch intent {
    case .open(let link):
      state.open(link)
    case .compose(let purpose):
      state.composer = Composer.State(purpose, user: state.user)
    case .mark(let pending):
      state.pendingMarks.append(pending)
      effects.request(
        "mark", .queue, call: { try $0.mark(pending.id, pending.mark, pending.isOn, as: viewer) },
        then: { .marked($0) }, else: .marked(nil))
    case .delete(let id):
      state.deletion = .alert("Delete the post?", buttons: [.cancel(), .destructive("Delete", id)])
    case .userChanged(let user):
      guard user.id == viewer else { return }
      let isQuiet =
        (Bug.social25.isOn && user.mutedWords != state.user.mutedWords)
        || (Bug.social29.isOn && user.blocked.count > state.user.blocked.count)
      state.user = user
      if !isQuiet { effects.broadcast(News.outdated) }
    }
  }

  private func activate(_ user: User, _ state: inout State, _ effects: inout Effects<Self>) {
    state.user = user
    state.pendingMarks = []
    if !Bug.social07.isOn {
      (state.homePath, state.explorePath, state.noticesPath, state.morePath) = ([], [], [], [])
    }
    if !Bug.social11.isOn { state.composer = nil }
    state.deletion = nil
    effects.cancel("mark")
    effects.cancel("stream")
    effects.broadcast(News.accountSwitched)
  }

  private func stack(in tab: Tab) -> Child<Self> {
    Child(tab.path) {
      Case(Place.posts, PostsScreen(), shown: .push(inTab: tab), onOutput: Action.intent) {
        $0.posts
      }
      Case(Place.profile, Profile(), shown: .push(inTab: tab), onOutput: Action.intent) {
        $0.profile
      }
      Case(Place.followers, Followers(), shown: .push(inTab: tab), onOutput: Action.intent) {
        $0.followers
      }
    }
  }
}

extension Shell.Tab {
  fileprivate var path: WritableKeyPath<Shell.State, SlotStack<Shell.Place>> {
    switch self {
    case .home: \.homePath
    case .explore: \.explorePath
    case .notices: \.noticesPath
    case .more: \.morePath
    }
  }
}

extension Shell.Place {
  var posts: PostsScreen.State? { if case .posts(let state) = self { state } else { nil } }
  var profile: Profile.State? { if case .profile(let state) = self { state } else { nil } }
  var followers: Followers.State? { if case .followers(let state) = self { state } else { nil } }

  var link: Link {
    switch self {
    case .posts(let screen): screen.link
    case .profile(let screen): .user(screen.id)
    case .followers(let screen): .followers(screen.id)
    }
  }
}

extension Shell.State {
  /// Pushes a place on the selected tab, unless it is already on top.
  fileprivate mutating func open(_ link: Link) {
    guard path.last?.link != link else { return }
    switch link {
    case .post(let id): path.push(.posts(.init(link: link, list: .init(source: .thread(id)))))
    case .tag(let tag): path.push(.posts(.init(link: link, list: .init(source: .tag(tag)))))
    case .bookmarks: path.push(.posts(.init(link: link, list: .init(source: .bookmarks))))
    case .user(let id): path.push(.profile(.init(id: id)))
    case .followers(let id): path.push(.followers(.init(id: id)))
    }
  }
}
