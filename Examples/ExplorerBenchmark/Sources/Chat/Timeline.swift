import BenchmarkSupport
import Weir

struct Composer: Equatable {
  enum Mode: Equatable {
    case plain
    case reply(Message.ID)
    case edit(Message.ID)
  }

  var text = ""
  var mode = Mode.plain
  /// What was being typed before an edit began.
  var stash = ""

  var editing: Message.ID? { if case .edit(let id) = mode { id } else { nil } }
  var replyTo: Message.ID? { if case .reply(let id) = mode { id } else { nil } }

  /// Leaves a reply with its text, or an edit for the text that it replaced.
  mutating func cancelMode() { self = Composer(text: editing == nil ? text : stash) }
}

/// A message that the server has not accepted yet.
struct Outgoing: Identifiable, Equatable {
  let id: Int
  var composer: Composer
  var hasFailed = false
}

/// One room's messages, and the composer.
struct Timeline: ChatFeature {
  enum Choice: CaseIterable { case reply, edit, like, pin, forward, remove, vote, endPoll }

  struct State {
    var room: Room
    var composer: Composer
    var preferences = Preferences()
    var loadedCount = 4
    var isLoadingOlder = false
    var outbox: IdentifiedList<Outgoing> = []
    var sentCount = 0
    /// Receipts are sent once the room has more messages than this.
    var receiptsAfter = -1
    /// Receipts stop once the room has more messages than this.
    var receiptsUpTo = Int.max
    var syncedName: String?
    var problem: String?
    @Slot var details: RoomDetails.State?
    @Slot var pinned: PinnedMessages.State?
    @Slot var pollForm: PollForm.State?
    @Slot var forward: Forward.State?
    @Slot var removal: Dialog<Message.ID>?

    var messages: [Message] {
      room.messages.suffix(loadedCount).filter { !preferences.ignored.contains($0.sender) }
    }
    var canSend: Bool {
      room.canPost && !(Bug.chat26.isOn ? composer.text.isEmpty : composer.text.isBlank)
    }
    var canLoadOlder: Bool {
      (!isLoadingOlder || Bug.chat05.isOn) && loadedCount < room.messages.count
    }

    func offers(_ choice: Choice, on id: Message.ID) -> Bool {
      guard let message = room.messages[id: id], !message.isRemoved else { return false }
      let (isMine, isOpenPoll) = (message.sender == me, message.poll?.hasEnded == false)
      return switch choice {
      case .reply: room.canPost
      case .edit: isMine && (message.poll == nil || (isOpenPoll && message.poll?.myVote == nil))
      case .like: true
      case .pin: room.canModerate
      case .forward: message.poll == nil
      case .remove: isMine || room.canModerate
      case .vote: isOpenPoll
      case .endPoll: (isMine || Bug.chat15.isOn) && isOpenPoll
      }
    }

    mutating func closeScreens() {
      (details, pinned, pollForm, forward, removal) = (nil, nil, nil, nil, nil)
    }
  }

  enum Action {
    case sendTapped, cancelTapped
    case retryTapped(Outgoing.ID)
    case sent(Outgoing.ID)
    case sendFailed(Outgoing.ID)
    case olderTapped, olderLoaded, olderFailed
    case chose(Choice, Message.ID)
    case removalConfirmed(Message.ID)
    case targetRemoved, failed
    case detailsTapped, pinnedTapped, pollTapped
    case pinChosen(Message.ID)
    case roomChosen(Room)
  }

  /// Another room to go to.
  typealias Output = Room

  var children: [Child<Self>] {
    Child(\.$details, RoomDetails(), shown: .push, onOutput: Action.roomChosen)
    Child(\.$pinned, PinnedMessages(), shown: .sheet, onOutput: Action.pinChosen)
    Child(\.$pollForm, PollForm(), shown: .sheet)
    Child(\.$forward, Forward(), shown: .sheet, onOutput: Action.roomChosen)
    Child(\.$removal, onAnswer: Action.removalConfirmed)
  }

  var rules: [Rule<Self>] {
    Rule.editable(\.composer.text)
    Rule.sync(Bug.chat27.isOn ? \.syncedRoom : \.room, withRowOf: .rooms)
    Rule.sync(\.preferences, with: .preferences)
    Rule.reaction(
      to: { $0.owesReceipt ? $0.room : nil },
      operation: { room, context in
        try? await context[Connection<Account>.self].request("receipt", mayFail: false) {
          try $0.change(room.id) { ($0.unreadCount, $0.isMarkedUnread) = (0, false) }
        }
      })
    Rule.reaction(while: \.isTargetRemoved) { await $0.send(.targetRemoved) }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    let roomID = state.room.id
    switch action {
    case .sendTapped:
      state.sentCount += 1
      if Bug.chat16.isOn, state.composer.replyTo != nil { state.composer.mode = .plain }
      let outgoing = Outgoing(id: state.sentCount, composer: state.composer)
      state.outbox.append(outgoing)
      if !Bug.chat20.isOn || state.composer.editing == nil {
        state.composer = Composer(text: state.composer.stash)
      }
      if Bug.chat23.isOn, let id = outgoing.composer.editing,
        !state.messages.contains(where: { $0.id == id })
      {
        state.outbox.remove(id: outgoing.id)
        return
      }
      send(outgoing, to: roomID, effects: &effects)
    case .cancelTapped, .targetRemoved:
      state.composer.cancelMode()
    case .retryTapped(let id):
      guard let outgoing = state.outbox[id: id], outgoing.hasFailed, state.room.canPost else {
        return
      }
      state.outbox[id: id]?.hasFailed = false
      send(outgoing, to: roomID, effects: &effects)
    case .sent(let id):
      state.outbox.remove(id: id)
    case .sendFailed(let id):
      state.outbox[id: id]?.hasFailed = true
    case .olderTapped:
      state.isLoadingOlder = true
      effects.request("older messages", then: .olderLoaded, else: .olderFailed) { _ in }
    case .olderLoaded:
      let shownCount = state.messages.count
      state.loadedCount += 4
      state.isLoadingOlder = Bug.chat09.isOn && state.messages.count == shownCount
    case .olderFailed:
      state.isLoadingOlder = false
    case .chose(let choice, let id):
      if let message = state.room.messages[id: id] { apply(choice, to: message, &state, &effects) }
    case .removalConfirmed(let id):
      guard state.offers(.remove, on: id) else { return }
      effects.request("remove", else: .failed) { try $0.change(roomID) { try $0.remove(id) } }
    case .failed:
      state.problem = "That could not be done."
    case .detailsTapped:
      state.details = RoomDetails.State(room: state.room)
    case .pinnedTapped:
      state.pinned = PinnedMessages.State(room: state.room)
    case .pollTapped:
      if Bug.chat30.isOn, state.composer.editing != nil {
        state.composer = Composer(text: state.composer.text)
      }
      state.pollForm = PollForm.State(room: state.room)
    case .pinChosen(let id):
      let age = state.room.messages.count - (state.room.messages.index(id: id) ?? 0)
      state.loadedCount = max(state.loadedCount, age)
    case .roomChosen(let room):
      effects.output(room)
    }
  }

  private func send(_ outgoing: Outgoing, to room: Room.ID, effects: inout Effects<Self>) {
    let composer = outgoing.composer
    effects.request("send", then: .sent(outgoing.id), else: .sendFailed(outgoing.id)) {
      if let id = composer.editing {
        try $0.change(room) { try $0.edit(id, text: composer.text.trimmed) }
      } else {
        try $0.post(composer.text.trimmed, replyTo: composer.replyTo, in: room)
      }
    }
  }

  private func apply(
    _ choice: Choice, to message: Message, _ state: inout State, _ effects: inout Effects<Self>
  ) {
    let (id, roomID) = (message.id, state.room.id)
    func request(_ name: String, _ edit: @escaping @Sendable (inout Room) throws -> Void) {
      effects.request(name, else: .failed) { try $0.change(roomID, edit) }
    }
    switch choice {
    case .reply:
      state.composer.cancelMode()
      state.composer.mode = .reply(id)
    case .edit where message.poll != nil:
      state.pollForm = PollForm.State(room: state.room, editing: message)
    case .edit:
      state.composer.cancelMode()
      state.composer = Composer(text: message.text, mode: .edit(id), stash: state.composer.text)
    case .like:
      request("react") { try $0.like(id, !message.isLiked) }
    case .pin:
      let isPinned = state.room.pinned.contains(id)
      request("pin") { try $0.pin(id, !isPinned) }
    case .forward:
      state.forward = Forward.State(text: message.text)
    case .remove:
      state.removal = .alert("Remove it?", buttons: [.cancel(), .destructive("Remove", id)])
    case .vote:
      request("vote") { try $0.vote(message.poll?.myVote == 0 ? 1 : 0, in: id) }
    case .endPoll:
      request("vote") { try $0.endPoll(id) }
    }
  }
}

extension Timeline.State {
  fileprivate var owesReceipt: Bool {
    room.isUnread && room.messages.count > receiptsAfter && room.messages.count <= receiptsUpTo
  }

  fileprivate var syncedRoom: Room {
    get {
      var synced = room
      synced.name = syncedName ?? room.name
      return synced
    }
    set {
      let name = room.name
      (room, syncedName) = (newValue, newValue.name)
      room.name = name
    }
  }

  fileprivate var isTargetRemoved: Bool {
    (composer.editing ?? composer.replyTo).map { !room.hasMessage($0) } ?? false
  }
}
