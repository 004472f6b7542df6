import BenchmarkSupport
import Weir

protocol SocialFeature: ServerClient where Server == Instance {}

/// From the narrowest audience to the widest.
enum Audience: Comparable, CaseIterable { case direct, followers, unlisted, everyone }
enum Mark: CaseIterable { case favourite, boost, bookmark }

struct User: Identifiable, Equatable {
  let id: String
  var name: String
  var bio = ""
  var isLocked = false
  var defaultAudience = Audience.everyone
  var following: [String] = []
  var requested: [String] = []
  var blocked: [String] = []
  var mutedWords: [String] = []
  var lists: IdentifiedList<UserList> = []
  var marks: [Mark: [Post.ID]] = [:]
}

struct UserList: Identifiable, Equatable {
  let id: Int
  var title: String
  var members: [String] = []
}

/// What an author writes.
struct Content: Equatable {
  static let limit = 500

  var text = ""
  var warning = ""
  var audience = Audience.everyone
  var language = Language.english
  var photos: [Int] = []
  var replyTo: Post.ID?

  enum Language: CaseIterable { case english, french }

  var length: Int { text.count + warning.count }
  var mentions: [String] { words(startingWith: "@") }
  var tags: [String] { words(startingWith: "#") }

  private func words(startingWith sign: Character) -> [String] {
    text.split(separator: " ").filter { $0.first == sign }.map { String($0.dropFirst()) }
  }
}

struct Post: Identifiable, Equatable {
  let id: Int
  let author: String
  var content: Content
  /// The marks of whoever asked for the post.
  var marks: [Mark] = []
  var favouriteCount = 0
}

struct Notice: Identifiable, Equatable {
  enum Kind: CaseIterable { case mention, favourite, follow }

  let id: Int
  let recipient, sender: String
  let kind: Kind
}

/// Something that lists posts.
enum Source: Equatable {
  case home, local, bookmarks
  case list(UserList.ID)
  case tag(String)
  case author(String)
  case thread(Post.ID)
  case search(String)
}

/// A microblogging server. The app asks it for what it shows, a page at a time.
struct Instance: FakeServer {
  static let pageSize = 3

  var lastID = 100
  var ticks = 0
  var users: IdentifiedList<User> = [
    User(
      id: "ada", name: "Ada", bio: "Looms", following: ["bob", "cy"],
      lists: [UserList(id: 1, title: "Close", members: ["bob"])],
      marks: [.favourite: [7], .bookmark: [2]]),
    User(id: "lin", name: "Lin", defaultAudience: .followers, following: ["dee", "ada"]),
    User(id: "bob", name: "Bob", following: ["ada"], marks: [.favourite: [7, 8]]),
    User(id: "cy", name: "Cy"),
    User(id: "dee", name: "Dee", following: ["bob"]),
    User(id: "eve", name: "Eve", isLocked: true),
  ]
  var posts: IdentifiedList<Post> = [
    Post(id: 1, author: "bob", content: Content(text: "First frost #garden")),
    Post(id: 2, author: "cy", content: Content(text: "Rain again")),
    Post(id: 3, author: "dee", content: Content(text: "Beans are up #garden")),
    Post(id: 4, author: "bob", content: Content(text: "@ada a secret", audience: .direct)),
    Post(id: 5, author: "lin", content: Content(text: "Tea time")),
    Post(id: 6, author: "cy", content: Content(text: "Quiet day", audience: .followers)),
    Post(id: 7, author: "bob", content: Content(text: "@ada @cy rain or shine", warning: "Mud")),
    Post(
      id: 8, author: "ada",
      content: Content(
        text: "@bob @kim@far.example du soleil", warning: "Mud", audience: .unlisted,
        language: .french,
        photos: [1], replyTo: 7)),
    Post(id: 9, author: "cy", content: Content(text: "Seeds for sale #garden")),
  ]
  var notices = [
    Notice(id: 1, recipient: "ada", sender: "bob", kind: .follow),
    Notice(id: 2, recipient: "ada", sender: "bob", kind: .mention),
    Notice(id: 3, recipient: "lin", sender: "dee", kind: .favourite),
    Notice(id: 4, recipient: "ada", sender: "bob", kind: .favourite),
  ]

  subscript(user id: String) -> User {
    get { users[id: id] ?? User(id: id, name: id) }
    set { users[id: id] = newValue }
  }

  func post(_ id: Post.ID, for viewer: String) -> Post? {
    guard var post = posts[id: id] else { return nil }
    post.marks = Mark.allCases.filter { self[user: viewer].marks[$0]?.contains(id) == true }
    post.favouriteCount = users.count { $0.marks[.favourite]?.contains(id) == true }
    return post
  }

  /// All that a source lists for a viewer: newest first, except in a thread.
  func posts(in source: Source, for viewer: String) -> [Post] {
    let user = self[user: viewer]
    let listed = posts.filter { user.canSee($0) && lists($0, in: source, for: user) }
      .compactMap { post($0.id, for: viewer) }
    return source.isThread ? listed : listed.reversed()
  }

  func page(of source: Source, for viewer: String, before id: Post.ID?) -> [Post] {
    var instance = self
    if Bug.social32.isOn { instance[user: viewer].mutedWords = [] }
    let all = instance.posts(in: source, for: viewer)
    return source.isThread ? all : Array(all.filter { $0.id < id ?? .max }.prefix(Self.pageSize))
  }

  func notices(for viewer: String, of kind: Notice.Kind?) -> [Notice] {
    notices.filter { $0.recipient == viewer && (kind == nil || $0.kind == kind) }.reversed()
  }

  func people(matching query: String) -> [String] {
    query.isBlank ? [] : users.ids.filter { $0.matches(query) }
  }

  func followers(of id: String) -> [String] { users.filter { $0.following.contains(id) }.map(\.id) }

  private func lists(_ post: Post, in source: Source, for user: User) -> Bool {
    let isMuted = user.mutedWords.contains { post.content.text.matches($0) }
    let isPublic = post.content.audience == .everyone
    return switch source {
    case .home: !isMuted && (post.author == user.id || user.following.contains(post.author))
    case .local: !isMuted && isPublic
    case .bookmarks: user.marks[.bookmark]?.contains(post.id) == true
    case .list(let id): !isMuted && user.lists[id: id]?.members.contains(post.author) == true
    case .tag(let tag): isPublic && post.content.tags.contains(tag)
    case .author(let id): post.author == id
    case .thread(let id): post.id == id || post.content.replyTo == id
    case .search(let query): !query.isBlank && post.content.text.matches(query)
    }
  }
}

extension Source {
  var isThread: Bool { if case .thread = self { true } else { false } }
}

extension User {
  fileprivate func canSee(_ post: Post) -> Bool {
    guard !blocked.contains(post.author) else { return false }
    if post.author == id || post.content.mentions.contains(id) { return true }
    let audience = post.content.audience
    return audience >= .unlisted || (audience == .followers && following.contains(post.author))
  }
}
