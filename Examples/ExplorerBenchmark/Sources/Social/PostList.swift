import BenchmarkSupport
import Weir
import WeirViewModels

/// The pages of one source, embedded in each screen that lists posts.
struct PostList: SocialFeature, Startable {
  enum Phase { case idle, loading, loadingMore, failed }

  struct State {
    var source: Source
    var user = User.nobody
    var pendingMarks: [PendingMark] = []
    var posts: [Post] = []
    var phase = Phase.loading
    var hasMore = false
    /// The posts that have arrived since the user last caught up.
    var unseen: [Post.ID] = []
    var isPulled = false
    var hasChangedSource = false
    var cache: [User.ID: [Post.ID: Post]] = [:]

    /// The posts as the user sees them, with the marks that are on their way.
    var shown: [Post] {
      posts.map { post in
        var post = post
        for pending in pendingMarks
        where pending.id == post.id && post.marks.contains(pending.mark) != pending.isOn {
          post.marks.toggle(pending.mark)
          if pending.mark == .favourite { post.favouriteCount += pending.isOn ? 1 : -1 }
        }
        return post
      }
    }
  }

  enum Action {
    case refreshed, moreTapped, caughtUp
    case loaded([Post])
    case loadedMore([Post])
    case failed, moreFailed
    case markTapped(Post.ID, Mark)
    case intent(Intent)
    case heard(News)
  }

  /// Another source to list.
  typealias Input = Source
  typealias Output = Intent

  var rules: [Rule<Self>] {
    Rule.sync(\.user, with: .user)
    Rule.sync(\.pendingMarks, with: .pendingMarks)
    Rule.on(News.self) { .heard($0) }
  }

  func start(_ state: inout State, effects: inout Effects<Self>) { reload(&state, &effects) }

  func update(_ state: inout State, input source: Source, effects: inout Effects<Self>) {
    if Bug.social35.isOn, source != state.source { state.hasChangedSource = true }
    state.source = source
    (state.posts, state.unseen) = ([], [])
    reload(&state, &effects)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .refreshed:
      if Bug.social31.isOn, case .author = state.source { state.isPulled = true }
      if Bug.social35.isOn, state.source == .search(""), !state.hasChangedSource {
        state.source = .search(String(describing: String?.none))
      }
      reload(&state, &effects)
    case .heard(.outdated):
      reload(&state, &effects, before: Bug.social33.isOn ? state.nextPageKey : nil)
    case .heard(.accountSwitched):
      update(&state, input: state.source, effects: &effects)
    case .moreTapped:
      state.phase = .loadingMore
      effects.request(
        "posts", .latest,
        call: { [state] in
          $0.page(of: state.source, for: state.user.id, before: state.posts.last?.id)
        }, then: Action.loadedMore, else: .moreFailed)
    case .caughtUp:
      state.unseen = []
    case .loaded(let page):
      let kept = Bug.social10.isOn ? state.posts : []
      state.posts = state.caching(page).map { post in kept.first { $0.id == post.id } ?? post }
      (state.unseen, state.phase) = ([], state.isPulled ? .loading : .idle)
      state.hasMore = page.count == Instance.pageSize && !state.source.isThread
    case .loadedMore(let page):
      let posts = state.caching(page)
      state.posts += posts
      (state.hasMore, state.phase) = (page.count == Instance.pageSize, .idle)
    case .failed:
      (state.posts, state.unseen, state.hasMore, state.phase) = ([], [], false, .failed)
      if state.isPulled { state.phase = .loading }
    case .moreFailed:
      state.phase = .idle
    case .markTapped(let id, let mark):
      guard let post = state.shown.first(where: { $0.id == id }) else { return }
      effects.output(.mark(PendingMark(id: id, mark: mark, isOn: !post.marks.contains(mark))))
    case .intent(let intent):
      effects.output(intent)
    case .heard(.arrived(let arrival)):
      let post = arrival.post
      var sources = arrival.sources
      if Bug.social06.isOn, state.user.following.contains(post.author) { sources.append(.home) }
      if Bug.social12.isOn, post.author == state.user.id { sources.append(.bookmarks) }
      guard sources.contains(state.source), state.phase != .failed,
        !state.posts.contains(where: { $0.id == post.id })
      else { return }
      state.posts.append(post)
      state.posts.sort { Bug.social27.isOn ? "\($0.id)" < "\($1.id)" : $0.id < $1.id }
      if !state.source.isThread { state.posts.reverse() }
      if post.author != state.user.id { state.unseen.append(post.id) }
      if Bug.social23.isOn, !state.source.isThread {
        state.hasMore = state.posts.count >= Instance.pageSize
      }
    case .heard(.updated(let post)):
      state.posts = state.posts.map { $0.id == post.id ? post : $0 }
      if Bug.social16.isOn { state.cache[state.user.id, default: [:]][post.id] = post }
      if state.source == .bookmarks { reload(&state, &effects) }
    case .heard(.deleted(let id)):
      state.posts.removeAll { $0.id == id }
      state.unseen.set(id, included: false)
    }
  }

  private func reload(
    _ state: inout State, _ effects: inout Effects<Self>, before id: Post.ID? = nil
  ) {
    state.phase = .loading
    effects.request(
      "posts", .latest,
      call: { [state] in $0.page(of: state.source, for: state.user.id, before: id) },
      then: Action.loaded, else: .failed)
  }
}

extension PostList.State {
  fileprivate var nextPageKey: Post.ID? {
    if case .search = source { return nil }
    return hasMore ? posts.last?.id : nil
  }

  fileprivate mutating func caching(_ page: [Post]) -> [Post] {
    guard Bug.social16.isOn else { return page }
    return page.map { post in
      var cached = cache[user.id]?[post.id] ?? post
      cached.content = post.content
      cache[user.id, default: [:]][post.id] = cached
      return cached
    }
  }
}

final class PostListModel: ViewModel {
  let phase: ValuePort<PostList.Phase>
  let unseen: ValuePort<Int>
  let refresh, more, catchUp: Command<Void>
  let posts: RowsPort<Post, PostRow>

  init(store: Store<PostList>) {
    phase = ValuePort(store, \.phase)
    unseen = ValuePort(store, \.unseen.count)
    refresh = Command("Refresh", store, .refreshed)
    more = Command("More", store, .moreTapped) { $0.hasMore && $0.phase == .idle }
    catchUp = Command("Catch up", store, .caughtUp) { !$0.unseen.isEmpty }
    posts = RowsPort(
      items: { store.state.shown }, text: { $0.content.text },
      select: Command("Open", action: { store.send(.intent(.open(.post($0)))) }),
      row: { PostRow($0, store: store) })
  }
}

final class PostRow: ViewModel {
  let favouriteCount: ValuePort<Int>
  let favourite, boost, bookmark, reply, author, edit, delete: Command<Void>

  init(_ post: ValuePort<Post>, store: Store<PostList>) {
    let (id, name, audience) = (post.value.id, post.value.author, post.value.content.audience)
    favouriteCount = post.map { $0.favouriteCount }
    favourite = Command("Favourite", store, .markTapped(id, .favourite))
    boost = Command("Boost", store, .markTapped(id, .boost)) { _ in
      audience >= .unlisted || Bug.social21.isOn
    }
    bookmark = Command("Bookmark", store, .markTapped(id, .bookmark))
    reply = Command("Reply", action: { store.send(.intent(.compose(.reply(post.value)))) })
    author = Command("Author", store, .intent(.open(.user(name))))
    edit = Command(
      "Edit", isEnabled: { store.user.id == name },
      action: { store.send(.intent(.compose(.edit(post.value)))) })
    delete = Command("Delete", store, .intent(.delete(id))) { $0.user.id == name }
  }
}
