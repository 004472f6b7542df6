import BenchmarkSupport
import Weir
import WeirViewModels

/// A room that the user may join. The room list closes it when their membership changes.
struct Invitation: ChatFeature {
  struct State {
    var room: Room
    var isBusy = false
  }

  enum Action {
    case answered(accepting: Bool)
    case ended
  }

  var rules: [Rule<Self>] {
    if !Bug.chat24.isOn { Rule.sync(\.room, withRowOf: .rooms) }
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .answered(let accepting):
      state.isBusy = true
      effects.request("join", then: .ended, else: .ended) { [id = state.room.id] in
        try $0.answerInvitation(to: id, accepting: accepting)
      }
    case .ended:
      state.isBusy = false
    }
  }
}

final class InvitationModel: FeatureViewModel {
  let join, decline: Command<Void>

  init(store: Store<Invitation>) {
    join = Command("Join", store, .answered(accepting: true)) { !$0.isBusy }
    decline = Command("Decline", store, .answered(accepting: false)) {
      !$0.isBusy && $0.room.membership == .invited
    }
  }
}

struct RoomDetails: ChatFeature {
  struct State {
    var room: Room
    var isLeaving = false
    @Slot var editor: EditRoom.State?
    @Slot var members: Members.State?
    @Slot var alerts: RoomAlerts.State?
    @Slot var leaving: Dialog<Bool>?

    var memberCount: Int {
      room.members.count { Bug.chat14.isOn ? $0.isPresent : $0.membership == .joined }
    }
    var canEdit: Bool { room.canModerate && !room.isDirect }
  }

  enum Action {
    case editTapped, membersTapped, alertsTapped, leaveTapped, leaveConfirmed, leaveFailed
    case roomChosen(Room)
  }

  typealias Output = Room

  var children: [Child<Self>] {
    Child(\.$editor, EditRoom(), shown: .sheet)
    Child(\.$members, Members(), shown: .push, onOutput: Action.roomChosen)
    Child(\.$alerts, RoomAlerts(), shown: .push)
    Child(\.$leaving, onAnswer: { _ in .leaveConfirmed })
  }

  var rules: [Rule<Self>] { Rule.sync(\.room, withRowOf: .rooms) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .editTapped:
      state.editor = EditRoom.State(room: state.room)
    case .membersTapped:
      state.members = Members.State(room: state.room)
    case .alertsTapped:
      state.alerts = RoomAlerts.State(room: state.room)
    case .leaveTapped:
      state.leaving = .alert("Leave the room?", buttons: [.cancel(), .destructive("Leave", true)])
    case .leaveConfirmed:
      state.isLeaving = true
      effects.request("leave", else: .leaveFailed) { [id = state.room.id] in
        try $0.change(id) { $0.members[id: me]?.membership = .left }
      }
    case .leaveFailed:
      state.isLeaving = false
    case .roomChosen(let room):
      effects.output(room)
    }
  }
}

final class RoomDetailsModel: FeatureViewModel {
  let name, topic: ValuePort<String>
  let memberCount: ValuePort<Int>
  let edit, members, alerts, leave: Command<Void>

  init(store: Store<RoomDetails>) {
    name = ValuePort(store, \.room.name)
    topic = ValuePort(store, \.room.topic)
    memberCount = ValuePort(store, \.memberCount)
    edit = Command("Edit", store, .editTapped, when: \.canEdit)
    members = Command("People", store, .membersTapped)
    alerts = Command("Notifications", store, .alertsTapped)
    leave = Command("Leave", store, .leaveTapped) { !$0.isLeaving }
  }
}

struct EditRoom: ChatFeature {
  struct State {
    var room: Room
    var name, topic: String
    var isBusy = false
    @Slot var discarding: Dialog<Bool>?

    init(room: Room) { (self.room, name, topic) = (room, room.name, room.topic) }

    var hasChanges: Bool { name != room.name || topic != room.topic }
    var canSave: Bool { hasChanges && !name.isBlank && !isBusy && room.canModerate }
  }

  enum Action { case saveTapped, dismissalAttempted, closed, failed }

  var children: [Child<Self>] { Child(\.$discarding, onAnswer: { _ in .closed }) }

  var rules: [Rule<Self>] {
    Rule.editable(\.name, \.topic)
    Rule.sync(\.room, withRowOf: .rooms)
    Rule.preventDismissal(while: \.hasChanges, onAttempt: .dismissalAttempted)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .saveTapped:
      state.isBusy = true
      let name = state.name == state.room.name ? nil : state.name
      let topic = state.topic == state.room.topic ? nil : state.topic
      effects.request("edit room", then: .closed, else: .failed) { [id = state.room.id] in
        try $0.change(id) { try $0.describe(name: name, topic: topic) }
      }
    case .dismissalAttempted:
      state.discarding = .alert("Discard?", buttons: [.cancel(), .destructive("Discard", true)])
    case .closed:
      effects.dismiss()
    case .failed:
      state.isBusy = false
    }
  }
}

final class EditRoomModel: FeatureViewModel {
  let name, topic: FieldPort<String>
  let save: Command<Void>

  init(store: Store<EditRoom>) {
    name = FieldPort(store, \.name)
    topic = FieldPort(store, \.topic)
    save = Command("Save", store, .saveTapped, when: \.canSave)
  }
}

/// A room's own notification setting. A choice shows at once, and is undone if it is not saved.
struct RoomAlerts: ChatFeature {
  struct State {
    var room: Room
    var preferences = Preferences()
    var pending: Alerts??

    var custom: Alerts? { pending ?? room.alerts }
    var shown: Alerts { custom ?? preferences.defaultAlerts }
  }

  enum Action {
    case customToggled(Bool)
    case picked(Alerts?)
    case ended
  }

  var rules: [Rule<Self>] {
    if !Bug.chat32.isOn { Rule.sync(\.room, withRowOf: .rooms) }
    Rule.sync(\.preferences, with: .preferences)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .customToggled(let isCustom):
      update(&state, on: .picked(isCustom ? state.shown : nil), effects: &effects)
    case .picked(let alerts):
      state.pending = .some(alerts)
      effects.request("alerts", .latest, then: .ended, else: .ended) { [id = state.room.id] in
        try $0.change(id) { $0.alerts = alerts }
      }
    case .ended:
      state.pending = .none
    }
  }
}

final class RoomAlertsModel: FeatureViewModel {
  let isCustom: FieldPort<Bool>
  let alerts: FieldPort<Alerts>

  init(store: Store<RoomAlerts>) {
    isCustom = FieldPort(get: { store.custom != nil }, set: { store.send(.customToggled($0)) })
    alerts = FieldPort(store, \.shown, send: { .picked($0) })
  }
}
