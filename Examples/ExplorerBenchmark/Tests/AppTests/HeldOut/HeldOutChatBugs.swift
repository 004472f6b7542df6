import BenchmarkSupport
import WeirTesting

@testable import Chat

@MainActor let heldOutChatProofs: [Proof] = [
  // A new PIN may be made of any four characters, and not only of digits.
  // https://github.com/element-hq/element-x-android/commit/42ab0e1395e5
  Proof(.chat29, in: ChatApp.self, breaks: "A PIN is four digits") { app in
    app.signIn(opening: "settings")
    app.tap(\SettingsModel.setPIN)
    for _ in 1...2 {
      app.type("pass", into: \PINSetupModel.entry)
      if app[\PINSetupModel.next]?.isEnabled == true { app.tap(\PINSetupModel.next) }
    }
  },

  // Starting an attachment (a poll here, a picture in the original) ends an edit, and leaves its
  // text to go out as a new message.
  // https://github.com/element-hq/element-x-android/commit/55f3a1acfbfc
  Proof(.chat30, in: ChatApp.self, breaks: "gives back what was being typed") { app in
    app.signIn(opening: "room/1")
    app.tap(\MessageRow.edit, in: .row("Row 16", of: \TimelineModel.messages))
    app.tap(\TimelineModel.poll)
  },

  // A link that arrives while the user is signed in but kept from the room list (by the lock here,
  // by onboarding in the original) is dropped, and not held.
  // https://github.com/element-hq/element-x-android/commit/83506e519138
  Proof(.chat31, in: ChatApp.self, breaks: "A link leads where it says") { app in
    app.signIn(opening: "settings")
    app.tap(\SettingsModel.setPIN)
    for _ in 1...2 {
      app.type("2580", into: \PINSetupModel.entry)
      app.tap(\PINSetupModel.next)
    }
    app.tap(\SettingsModel.lock)
    app.open("chat://room/1")
  },

  // A room's notification screen does not hear of changes, so it goes back to the old setting once
  // a new one is saved.
  // https://github.com/element-hq/element-x-android/commit/a61176647684
  Proof(.chat32, in: ChatApp.self, breaks: "Every screen shows the account") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.alerts)
    app.set(\RoomAlertsModel.alerts, to: .mentions)
  },

  // A room closes whenever the user has left it, and not just as they leave, so a public one
  // cannot be opened to join it again.
  // https://github.com/element-hq/element-x-android/commit/aa1a1514aaab
  Proof(.chat33, in: ChatApp.self, breaks: "A link leads where it says") { app in
    app.signIn(opening: "room/3/details")
    app.tap(\RoomDetailsModel.leave)
    app.answer("Leave")
    app.open("chat://room/3")
  },

  // Ending a search (by emptying its field here, with Back in the original) leaves the room list
  // narrowed by its last query.
  // https://github.com/element-hq/element-x-android/commit/ae6b6fe1f3ec
  Proof(.chat34, in: ChatApp.self, breaks: "The room list holds") { app in
    app.signIn()
    app.type("bob", into: \RoomListModel.query)
    app.type("", into: \RoomListModel.query)
  },

  // A new room's choices of public and private are each bound to the other's value.
  // https://github.com/element-hq/element-x-android/commit/b59fab03e1fa
  Proof(.chat35, in: ChatApp.self, breaks: "What a form saves is what it showed") { app in
    app.signIn()
    app.tap(\RoomListModel.startChat)
    app.tap(\StartChatModel.newRoom)
    app.type("Choir", into: \CreateRoomModel.name)
    app.tap(\CreateRoomModel.create)
  },
]
