import BenchmarkSupport
import WeirTesting

@testable import Chat

@MainActor let tuningChatProofs: [Proof] = [
  // Asking to sign out from the lock takes the lock down to show the question, so cancelling lets
  // the user in. The original lost its onboarding screens in the same way.
  // https://github.com/element-hq/element-x-ios/commit/0087b5a4e5c6
  Proof(.chat01, in: ChatApp.self, breaks: "Only the PIN opens the lock") { app in
    app.signIn()
    app.tap(\RoomListModel.settings)
    app.tap(\SettingsModel.setPIN)
    for _ in 1...2 {
      app.type("2580", into: \PINSetupModel.entry)
      app.tap(\PINSetupModel.next)
    }
    app.tap(\SettingsModel.lock)
    app.tap(\LockModel.forgot)
    app.answer("Cancel")
  },

  // A room that the user has left stays in the room list.
  // https://github.com/element-hq/element-x-ios/commit/026afed54aa6
  Proof(.chat02, in: ChatApp.self, breaks: "The room list holds") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.leave)
    app.answer("Leave")
  },

  // Invitations are missing from the list until a filter or a search has been applied.
  // https://github.com/element-hq/element-x-ios/commit/0893f3926b86
  Proof(.chat03, in: ChatApp.self, breaks: "The room list holds") { app in
    app.signIn()
  },

  // The sign-in form is not marked as busy when it is submitted, so a second tap sends a second
  // request.
  // https://github.com/element-hq/element-x-ios/commit/20a84dd89644
  Proof(.chat04, in: ChatApp.self, breaks: "not requested twice") { app in
    app.hold("sign in")
    app.signIn()
    if app[\SignInModel.submit]?.isEnabled == true { app.tap(\SignInModel.submit) }
  },

  // The next page can be requested while it is already loading. The original was in the room
  // directory.
  // https://github.com/element-hq/element-x-ios/commit/261cb366a746
  Proof(.chat05, in: ChatApp.self, breaks: "not requested twice") { app in
    app.signIn(opening: "room/1")
    app.hold("older messages")
    app.tap(\TimelineModel.older)
    if app[\TimelineModel.older]?.isEnabled == true { app.tap(\TimelineModel.older) }
  },

  // Ignoring someone updates their own screen but not the list of members, which reopens them as
  // they were.
  // https://github.com/element-hq/element-x-ios/commit/2baeb13ebc62
  Proof(.chat06, in: ChatApp.self, breaks: "Every screen shows the account") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.members)
    app.tap(.row("cy", of: \MembersModel.members))
    app.tap(\MemberDetailsModel.ignore)
    app.goBack()
    app.tap(.row("cy", of: \MembersModel.members))
  },

  // A room closes when the user leaves it on this device, but not when their membership ends
  // elsewhere.
  // https://github.com/element-hq/element-x-ios/commit/35f615ddd134
  Proof(.chat07, in: ChatApp.self, breaks: "A timeline is for a joined room") { app in
    app.signIn(opening: "room/3")
    app.advance(by: .seconds(210))
  },

  // A room that takes another's place directly is not marked as read. The original was in a split
  // view.
  // https://github.com/element-hq/element-x-ios/commit/3775569f48f6
  Proof(.chat08, in: ChatApp.self, breaks: "The room that is open has been read") { app in
    app.signIn(opening: "room/2")
    app.open("chat://room/1")
  },

  // Only a change to the visible messages ends the paging spinner, so a page of hidden ones leaves
  // it on for good. The original's were membership events; these are from an ignored person.
  // https://github.com/element-hq/element-x-ios/commit/461895e8dfc3
  Proof(.chat09, in: ChatApp.self, breaks: "Nothing is shown as in progress") { app in
    app.signIn(opening: "room/2/details")
    app.tap(\RoomDetailsModel.members)
    app.tap(.row("bob", of: \MembersModel.members))
    app.tap(\MemberDetailsModel.ignore)
    app.tap(\MemberDetailsModel.message)
    for text in ["One", "Two", "Three"] {
      app.type(text, into: \TimelineModel.text)
      app.tap(\TimelineModel.send)
    }
    app.tap(\TimelineModel.older)
  },

  // Searching a room's people leaves all of them listed.
  // https://github.com/element-hq/element-x-ios/commit/534860b14932
  Proof(.chat10, in: ChatApp.self, breaks: "A room's people are counted and listed") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.members)
    app.type("bob", into: \MembersModel.query)
  },

  // Unread messages count only if they would notify, so a room set to mentions never looks unread.
  // https://github.com/element-hq/element-x-ios/commit/550db5e37708
  Proof(.chat11, in: ChatApp.self, breaks: "The badge counts") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.alerts)
    app.set(\RoomAlertsModel.alerts, to: .mentions)
    app.open("chat://room/2")
    app.advance(by: .seconds(30))
  },

  // A link that waited for the session is followed before the rooms have loaded, and finds
  // nothing.
  // https://github.com/element-hq/element-x-ios/commit/590655197d0d
  Proof(.chat12, in: ChatApp.self, breaks: "A link leads where it says") { app in
    app.open("chat://room/1")
    app.signIn()
  },

  // Receipts are sent as messages arrive, but not for those that were waiting when the room
  // opened.
  // https://github.com/element-hq/element-x-ios/commit/5cb5862e5e72
  Proof(.chat13, in: ChatApp.self, breaks: "The room that is open has been read") { app in
    app.signIn(opening: "room/1")
  },

  // A room's count of members includes those who are only invited.
  // https://github.com/element-hq/element-x-ios/commit/5d785b38aea5
  Proof(.chat14, in: ChatApp.self, breaks: "A room's people are counted and listed") { app in
    app.signIn()
    app.tap(\RoomListModel.startChat)
    app.type("dee", into: \StartChatModel.query)
    app.advance(by: .seconds(1))
    app.tap(.row("dee", of: \StartChatModel.people))
    app.tap(\TimelineModel.details)
  },
  // A poll offers to be ended whoever made it. The original offered to remove the caption of
  // someone else's picture.
  // https://github.com/element-hq/element-x-ios/commit/606eb0a30ab7
  Proof(.chat15, in: ChatApp.self, breaks: "no request that the app could tell is bad") { app in
    app.signIn(opening: "room/2")
    if app[\MessageRow.endPoll, in: .row("Lunch?", of: \TimelineModel.messages)]?.isEnabled == true
    {
      app.tap(\MessageRow.endPoll, in: .row("Lunch?", of: \TimelineModel.messages))
    }
  },

  // The composer's mode is reset before it is read, so a reply goes out as a plain message.
  // https://github.com/element-hq/element-x-ios/commit/60f0f1605b90
  Proof(.chat16, in: ChatApp.self, breaks: "A message goes out as composed") { app in
    app.signIn(opening: "room/1")
    app.tap(\MessageRow.reply, in: .row("Row 17", of: \TimelineModel.messages))
    app.type("Yes", into: \TimelineModel.text)
    app.tap(\TimelineModel.send)
  },

  // The list of members is refreshed when someone comes or goes, but not when a role changes.
  // https://github.com/element-hq/element-x-ios/commit/7fd053146df7
  Proof(.chat17, in: ChatApp.self, breaks: "Every screen shows the account") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.members)
    app.tap(.row("cy", of: \MembersModel.members))
    app.tap(\MemberDetailsModel.role, with: .moderator)
  },

  // After a search is cleared the room list still takes it to be open, and stays empty.
  // https://github.com/element-hq/element-x-ios/commit/8d20cbfc68a6
  Proof(.chat18, in: ChatApp.self, breaks: "The room list holds") { app in
    app.signIn()
    app.type("bob", into: \RoomListModel.query)
    app.type("", into: \RoomListModel.query)
  },

  // A link to the open room pops what was pushed on it, but leaves its sheets up.
  // https://github.com/element-hq/element-x-ios/commit/a73502a14678
  Proof(.chat19, in: ChatApp.self, breaks: "A link leads where it says") { app in
    app.signIn(opening: "room/1")
    app.tap(\TimelineModel.pinned)
    app.open("chat://room/1")
  },

  // The composer is cleared after a new message, but not after an edit.
  // https://github.com/element-hq/element-x-ios/commit/a89445edaebe
  Proof(.chat20, in: ChatApp.self, breaks: "A message goes out as composed") { app in
    app.signIn(opening: "room/1")
    app.tap(\MessageRow.edit, in: .row("Row 16", of: \TimelineModel.messages))
    app.tap(\TimelineModel.send)
  },

  // Going to the room that is already open builds it a second time, and what the first held is
  // lost.
  // https://github.com/element-hq/element-x-ios/commit/d949b1744854
  Proof(.chat21, in: ChatApp.self, breaks: "gives back what was being typed") { app in
    app.signIn(opening: "room/1")
    app.type("Hello", into: \TimelineModel.text)
    app.tap(\MessageRow.edit, in: .row("Row 16", of: \TimelineModel.messages))
    app.open("chat://room/1")
  },

  // A link to a room does not close the sheet that is over the room list.
  // https://github.com/element-hq/element-x-ios/commit/f02a5c7ac022
  Proof(.chat22, in: ChatApp.self, breaks: "A link leads where it says") { app in
    app.signIn(opening: "settings")
    app.open("chat://room/1")
  },

  // An edit looks for its message among those that are loaded, and is lost if it is not there, as
  // when it comes back from a draft.
  // https://github.com/element-hq/element-x-ios/commit/ff33c07596e7
  Proof(.chat23, in: ChatApp.self, breaks: "A message goes out as composed") { app in
    app.signIn(opening: "room/1")
    app.tap(\TimelineModel.older)
    app.tap(\MessageRow.edit, in: .row("Row 12", of: \TimelineModel.messages))
    app.type("Changed", into: \TimelineModel.text)
    app.goBack()
    app.open("chat://room/1")
    app.tap(\TimelineModel.send)
  },

  // Only a joined room is kept up to date. Any other stays as it was when it was opened.
  // https://github.com/element-hq/element-x-android/commit/0817da9691d4
  Proof(.chat24, in: ChatApp.self, breaks: "Every screen shows the account") { app in
    app.signIn(opening: "room/3/details")
    app.tap(\RoomDetailsModel.leave)
    app.answer("Leave")
    app.open("chat://room/3")
    app.advance(by: .seconds(90))
  },

  // Joining a room goes back to the list, and not into the room.
  // https://github.com/element-hq/element-x-android/commit/106a0bf2dfe9
  Proof(.chat25, in: ChatApp.self, breaks: "Joining or making a room opens it") { app in
    app.signIn(opening: "room/4")
    app.tap(\InvitationModel.join)
  },

  // The composer checks that its text is not empty, so it sends one that is only spaces.
  // https://github.com/element-hq/element-x-android/commit/34537383441e
  Proof(.chat26, in: ChatApp.self, breaks: "no request that the app could tell is bad") { app in
    app.signIn(opening: "room/1")
    app.type(" ", into: \TimelineModel.text)
    if app[\TimelineModel.send]?.isEnabled == true { app.tap(\TimelineModel.send) }
  },

  // A timeline reads its room's name once, and misses a later one. The original's came just after
  // the room was made; this one is from an edit.
  // https://github.com/element-hq/element-x-android/commit/354374ed49a8
  Proof(.chat27, in: ChatApp.self, breaks: "Every screen shows the account") { app in
    app.signIn(opening: "room/1/details")
    app.tap(\RoomDetailsModel.edit)
    app.type("Orchard", into: \EditRoomModel.name)
    app.tap(\EditRoomModel.save)
  },

  // A room is marked as read when it opens, but a message that arrives in it goes unnoticed.
  // https://github.com/element-hq/element-x-android/commit/3603ed683041
  Proof(.chat28, in: ChatApp.self, breaks: "The room that is open has been read") { app in
    app.signIn(opening: "room/1")
    app.advance(by: .seconds(30))
  },
]
