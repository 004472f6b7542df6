import BenchmarkSupport
import Weir
import WeirViewModels

/// Finds or makes a room, and outputs it.
struct StartChat: ChatFeature {
  struct State {
    var rooms: IdentifiedList<Room> = []
    var search = PeopleSearch.State()
    var isBusy = false
    @Slot var form: CreateRoom.State?
  }

  enum Action {
    case tapped(Person.ID)
    case newRoomTapped
    case opened(Room)
    case failed
  }
  typealias Output = Room

  var children: [Child<Self>] {
    Child(\.search, PeopleSearch())
    Child(\.$form, CreateRoom(), shown: .push, onOutput: Action.opened)
  }

  var rules: [Rule<Self>] { Rule.sync(\.rooms, with: .rooms) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .tapped(let id):
      guard !state.isBusy else { return }
      if let room = Account(rooms: state.rooms).directRoom(with: id) { return effects.output(room) }
      state.isBusy = true
      effects.request(
        "create room", call: { try $0.createDirectRoom(with: id) }, then: Action.opened,
        else: .failed)
    case .newRoomTapped:
      state.form = CreateRoom.State()
    case .opened(let room):
      effects.output(room)
    case .failed:
      state.isBusy = false
    }
  }
}

final class StartChatModel: FeatureViewModel {
  let query: FieldPort<String>
  let people: TextRows<Person>
  let newRoom: Command<Void>

  init(store: Store<StartChat>) {
    query = FieldPort(
      store.child(PeopleSearch.self, at: \.search), \.query, send: { .queryEdited($0) })
    people = store.textRows(\.search.people, text: \.id) { .tapped($0) }
    newRoom = Command("New room", store, .newRoomTapped) { !$0.isBusy }
  }
}

struct CreateRoom: ChatFeature {
  struct State {
    var name = ""
    var topic = ""
    var isPublic = false
    var isBusy = false

    var canCreate: Bool { !name.isBlank && !isBusy }
  }

  enum Action {
    case createTapped
    case created(Room)
    case failed
  }
  typealias Output = Room

  var rules: [Rule<Self>] { Rule.editable(\.name, \.topic, \.isPublic) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .createTapped:
      state.isBusy = true
      effects.request(
        "create room",
        call: { [state] in
          try $0.createRoom(
            named: state.name, topic: state.topic, isPublic: state.isPublic != Bug.chat35.isOn,
            with: [])
        }, then: Action.created, else: .failed)
    case .created(let room):
      effects.output(room)
    case .failed:
      state.isBusy = false
    }
  }
}

final class CreateRoomModel: FeatureViewModel {
  let name, topic: FieldPort<String>
  let isPublic: FieldPort<Bool>
  let create: Command<Void>

  init(store: Store<CreateRoom>) {
    name = FieldPort(store, \.name)
    topic = FieldPort(store, \.topic)
    isPublic = FieldPort(store, \.isPublic)
    create = Command("Create", store, .createTapped, when: \.canCreate)
  }
}
