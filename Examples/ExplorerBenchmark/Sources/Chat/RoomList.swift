import BenchmarkSupport
import Weir
import WeirViewModels

/// The signed-in app's first screen. It owns the mirror of the account, the drafts and the lock.
struct RoomList: ChatFeature {
  enum Filter: CaseIterable { case unread, people, groups, favourites, invitations }

  struct State {
    var account: Account
    var query = ""
    var filters: [Filter] = []
    var hasFiltered = false
    var hasSearched = false
    var lastQuery = ""
    var drafts: [Room.ID: Composer] = [:]
    var pin: String?
    var gate = LinkGate<Route>()
    var problem: String?
    @Slot var timeline: Timeline.State?
    @Slot var invitation: Invitation.State?
    @Slot var startChat: StartChat.State?
    @Slot var settings: Settings.State?
    @Slot var lock: Lock.State?
    @Slot var signingOut: Dialog<Bool>?

    /// A search looks through every room, whatever the filters.
    var rooms: [Room] {
      let query = query.isEmpty ? lastQuery : query
      return account.rooms.filter { room in
        let wasMember = Bug.chat02.isOn && room.members.contains(id: me)
        guard room.membership == .joined || room.membership == .invited || wasMember else {
          return false
        }
        if Bug.chat03.isOn, room.membership == .invited, !hasFiltered, query.isEmpty {
          return false
        }
        if hasSearched, query.isEmpty { return false }
        return query.isBlank ? filters.allSatisfy { $0.passes(room) } : room.name.matches(query)
      }
    }

    var badge: Int {
      account.rooms.count {
        if Bug.chat11.isOn, $0.alerts == .mentions { return false }
        return $0.membership == .invited
          || ($0.membership == .joined && $0.isUnread && $0.alerts != .mute)
      }
    }
  }

  enum Action {
    case synced(Account)
    case ticked, failed, queryEdited
    case filterTapped(Filter)
    case roomTapped(Room.ID)
    case favouriteTapped(Room.ID)
    case readTapped(Room.ID)
    case startChatTapped, settingsTapped
    case roomChosen(Room)
    case timelineClosed(Room.ID, Composer)
    case settings(Settings.Output)
    case lock(Lock.Output)
  }

  enum Output { case signedOut }

  var children: [Child<Self>] {
    Child(\.$timeline, Timeline(), shown: .push, onOutput: Action.roomChosen) { timeline, _ in
      .timelineClosed(timeline.room.id, timeline.composer)
    }
    Child(\.$invitation, Invitation(), shown: .push)
    Child(\.$startChat, StartChat(), shown: .sheet, onOutput: Action.roomChosen)
    Child(\.$settings, Settings(), shown: .sheet, onOutput: Action.settings)
    Child(\.$lock, Lock(), shown: .fullScreen, onOutput: Action.lock)
    Child(\.$signingOut, onAnswer: { _ in .lock(.signedOut) })
  }

  var rules: [Rule<Self>] {
    Rule.editable(\.query, then: .queryEdited)
    Rule.share(\.account.rooms, as: .rooms)
    Rule.share(\.account.preferences, as: .preferences)
    Rule.reaction(
      while: { _ in true },
      operation: {
        try await $0.forward($0[Connection<Account>.self].snapshots(), as: Action.synced)
      })
    Rule.reaction(
      while: { $0.account.ticks < 7 },
      operation: {
        try await $0.every(.seconds(30), send: .ticked)
      })
  }

  func update(_ state: inout State, input route: Route, effects: inout Effects<Self>) {
    if Bug.chat31.isOn, state.lock != nil { return }
    guard state.lock == nil else { return state.gate.hold(route) }
    switch route {
    case .room(let id):
      state.open(id, closingSheets: !Bug.chat22.isOn)
    case .details(let id):
      state.open(id)
      if let room = state.timeline?.room, room.id == id {
        state.timeline?.details = RoomDetails.State(room: room)
      }
    case .settings:
      state.startChat = nil
      state.timeline?.closeScreens()
      state.settings = Settings.State(hasPIN: state.pin != nil)
    }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .synced(let account):
      state.account = account
      state.followMembership()
    case .ticked:
      effects.simulate { $0.tick() }
    case .failed:
      state.problem = "That could not be saved."
    case .queryEdited:
      if Bug.chat18.isOn, !state.query.isEmpty { state.hasSearched = true }
      if Bug.chat34.isOn, !state.query.isEmpty { state.lastQuery = state.query }
    case .filterTapped(let filter):
      state.filters.removeAll { $0.excludes(filter) }
      state.filters.toggle(filter)
      if Bug.chat03.isOn { state.hasFiltered = true }
    case .roomTapped(let id):
      state.open(id)
    case .favouriteTapped(let id):
      let isFavourite = state.account.rooms[id: id]?.isFavourite != true
      effects.request("tag", else: .failed) { try $0.change(id) { $0.isFavourite = isFavourite } }
    case .readTapped(let id):
      let isUnread = state.account.rooms[id: id]?.isUnread != true
      effects.request("tag", else: .failed) {
        try $0.change(id) { ($0.unreadCount, $0.isMarkedUnread) = (0, isUnread) }
      }
    case .startChatTapped:
      state.startChat = StartChat.State()
    case .settingsTapped:
      state.settings = Settings.State(hasPIN: state.pin != nil)
    case .roomChosen(let room):
      if !state.account.rooms.contains(id: room.id) { state.account.rooms.append(room) }
      state.open(room.id)
    case .timelineClosed(let id, let composer):
      let isKept = state.account.rooms[id: id]?.membership == .joined && composer != Composer()
      state.drafts[id] = isKept ? composer : nil
    case .settings(.pinChanged(let pin)):
      state.pin = pin
    case .settings(.wantsLock):
      (state.settings, state.timeline, state.invitation) = (nil, nil, nil)
      state.lock = state.pin.map { Lock.State(pin: $0) }
    case .lock(.forgot):
      (state.lock, state.signingOut) = (nil, .signOut)
    case .lock(.unlocked):
      state.lock = nil
      if let route = state.gate.release() { update(&state, input: route, effects: &effects) }
    case .settings(.signedOut), .lock(.signedOut):
      effects.output(.signedOut)
    }
  }
}

extension RoomList.State {
  fileprivate mutating func open(_ id: Room.ID, closingSheets: Bool = true) {
    guard let room = account.rooms[id: id],
      room.membership == .joined || room.membership == .invited || room.isPublic
    else {
      problem = "That room cannot be opened."
      return
    }
    problem = nil
    if closingSheets { (startChat, settings) = (nil, nil) }
    if Bug.chat33.isOn, room.members[id: me]?.membership == .left {
      (timeline, invitation) = (nil, nil)
    } else if room.membership != .joined {
      timeline = nil
      if invitation?.room.id != id { invitation = Invitation.State(room: room) }
    } else if timeline?.room.id == id, !Bug.chat21.isOn {
      if Bug.chat19.isOn { timeline?.details = nil } else { timeline?.closeScreens() }
    } else {
      invitation = nil
      let isReplacing = timeline != nil
      timeline = Timeline.State(room: room, composer: drafts[id] ?? Composer())
      if Bug.chat08.isOn, isReplacing { timeline?.receiptsAfter = .max }
      if Bug.chat13.isOn { timeline?.receiptsAfter = room.messages.count }
      if Bug.chat28.isOn { timeline?.receiptsUpTo = room.messages.count }
    }
  }

  /// Closes a room that the user has left, and opens one that they have just joined.
  fileprivate mutating func followMembership() {
    if let id = timeline?.room.id, account.rooms[id: id]?.membership != .joined {
      if !Bug.chat07.isOn || timeline?.details?.isLeaving == true { timeline = nil }
    }
    drafts = drafts.filter { account.rooms[id: $0.key]?.membership == .joined }
    guard let id = invitation?.room.id, let room = account.rooms[id: id] else { return }
    if room.membership == .joined {
      if Bug.chat25.isOn { invitation = nil } else { open(id) }
    } else if room.membership != .invited && !room.isPublic {
      invitation = nil
    }
  }
}

extension RoomList.Filter {
  fileprivate func passes(_ room: Room) -> Bool {
    switch self {
    case .unread: room.isUnread
    case .people: room.isDirect
    case .groups: !room.isDirect
    case .favourites: room.isFavourite
    case .invitations: room.membership == .invited
    }
  }

  fileprivate func excludes(_ other: Self) -> Bool {
    switch (self, other) {
    case (.people, .groups), (.groups, .people): true
    default: (self == .invitations) != (other == .invitations)
    }
  }
}

final class RoomListModel: FeatureViewModel {
  let query: FieldPort<String>
  let badge: ValuePort<Int>
  let problem: ValuePort<String?>
  let filter: Command<RoomList.Filter>
  let startChat, settings: Command<Void>
  let rooms: RowsPort<Room, RoomRow>

  init(store: Store<RoomList>) {
    query = FieldPort(store, \.query)
    badge = ValuePort(store, \.badge)
    problem = ValuePort(store, \.problem)
    filter = Command("Filter", action: { store.send(.filterTapped($0)) })
    startChat = Command("New chat", store, .startChatTapped)
    settings = Command("Settings", store, .settingsTapped)
    rooms = RowsPort(
      items: { store.state.rooms }, text: { $0.name },
      select: Command("Open", action: { store.send(.roomTapped($0)) }),
      row: { RoomRow($0.value.id, store: store) })
  }
}

final class RoomRow: ViewModel {
  let favourite, read: Command<Void>

  init(_ id: Room.ID, store: Store<RoomList>) {
    let isJoined: @Sendable (RoomList.State) -> Bool = {
      $0.account.rooms[id: id]?.membership == .joined
    }
    favourite = Command("Favourite", store, .favouriteTapped(id), when: isJoined)
    read = Command("Read or unread", store, .readTapped(id), when: isJoined)
  }
}
