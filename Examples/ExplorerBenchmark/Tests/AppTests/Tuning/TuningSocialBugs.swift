import BenchmarkSupport
import WeirTesting

@testable import Social

@MainActor let tuningSocialProofs: [Proof] = [
  // The home tab keeps its own copy of the user's lists, which does not follow an edit to them.
  // https://github.com/Dimillian/IceCubesApp/commit/13e87b41e9c0
  Proof(.social01, in: SocialApp.self, breaks: "Every screen has the current user") { app in
    app.selectTab("More")
    app.tap(\MoreModel.lists)
    app.tap(.row("Close", of: \ListsModel.lists))
    app.tap(.row("cy", of: \ListMembersModel.people))
  },

  // The composer's guard against a swipe is the wrong way round: it protects an empty post and
  // lets a written one go.
  // https://github.com/Dimillian/IceCubesApp/commit/263ecbb71529
  Proof(.social02, in: SocialApp.self, breaks: "What was written is posted") { app in
    app.tap(\HomeModel.compose)
    app.type("Hello", into: \ComposerModel.text)
    app.swipeAway()
  },

  // The send button stays live while a post is on its way. The original was in a conversation.
  // https://github.com/Dimillian/IceCubesApp/commit/379d2f36fb8f
  Proof(.social03, in: SocialApp.self, breaks: "counter and button follow") { app in
    app.hold("publish")
    app.post("Hello")
  },

  // The badge adds two counts of the same notices, so each new one counts twice.
  // https://github.com/Dimillian/IceCubesApp/commit/385012023020
  Proof(.social04, in: SocialApp.self, breaks: "The badge is clear") { app in
    app.advance(by: .seconds(90))
  },

  // A profile shows the wrong one of its two counts, of followers and of people followed.
  // https://github.com/Dimillian/IceCubesApp/commit/3850dab3409c
  Proof(.social05, in: SocialApp.self, breaks: "Profiles and followers are the server's") { app in
    app.open("social://user/cy")
  },

  // Muted words are applied to a fetched page, but not when the stream updates the timeline.
  // https://github.com/Dimillian/IceCubesApp/commit/3a3cae21b077
  Proof(.social06, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.selectTab("More")
    app.tap(\MoreModel.mutedWords)
    app.type("sun", into: \MutedWordsModel.word)
    app.tap(\MutedWordsModel.add)
    app.advance(by: .seconds(60))
  },

  // Switching accounts leaves the last account's screens on the tabs' stacks.
  // https://github.com/Dimillian/IceCubesApp/commit/3d29c9e600a0
  Proof(.social07, in: SocialApp.self, breaks: "Nothing of one account stays") { app in
    app.tap(.row(1, of: \PostListModel.posts))
    app.addLin()
  },

  // A post's own screen stays up after the post has gone.
  // https://github.com/Dimillian/IceCubesApp/commit/4f6f98271a86
  Proof(.social08, in: SocialApp.self, breaks: "A thread closes") { app in
    app.open("social://post/8")
    app.tap(\PostRow.delete, in: .row(1, of: \PostListModel.posts))
    app.answer("Delete")
  },

  // Editing a post drops the server from its mention of someone on another server.
  // https://github.com/Dimillian/IceCubesApp/commit/4fc69443600c
  Proof(.social09, in: SocialApp.self, breaks: "The composer opens as") { app in
    app.tap(\PostRow.edit, in: .row(2, of: \PostListModel.posts))
  },

  // Two posts with one id count as equal, so an edited post keeps its old text on screen.
  // https://github.com/Dimillian/IceCubesApp/commit/5d3b378373c9
  Proof(.social10, in: SocialApp.self, breaks: "A post is shown as the server has it") { app in
    app.tap(\PostRow.edit, in: .row(2, of: \PostListModel.posts))
    app.type("Changed", into: \ComposerModel.text)
    app.tap(\ComposerModel.send)
  },

  // A composer that is open when the account changes would still post as the old one. The original
  // switched from inside the composer; here a slow switch lands under it.
  // https://github.com/Dimillian/IceCubesApp/commit/5ff0330fb702
  Proof(.social11, in: SocialApp.self, breaks: "Nothing of one account stays") { app in
    app.addLin()
    app.hold("switch")
    app.tap(.row("ada", of: \MoreModel.accounts))
    app.selectTab("Home")
    app.tap(\HomeModel.compose)
    app.release("switch")
  },

  // The user's new post is added to their own lists whatever those show, here their bookmarks.
  // https://github.com/Dimillian/IceCubesApp/commit/6d12f2528d62
  Proof(.social12, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.selectTab("More")
    app.tap(\MoreModel.bookmarks)
    app.selectTab("Home")
    app.post("Hello")
  },

  // Editing a post loses its line breaks.
  // https://github.com/Dimillian/IceCubesApp/commit/86937e65feca
  Proof(.social13, in: SocialApp.self, breaks: "The composer opens as") { app in
    app.post("Two\nlines")
    app.tap(\PostRow.edit, in: .row(1, of: \PostListModel.posts))
  },

  // On a switch of accounts a tab starts afresh too early, and loads the old account's notices.
  // https://github.com/Dimillian/IceCubesApp/commit/875d89c18eb5
  Proof(.social14, in: SocialApp.self, breaks: "Notices are the current user's") { app in
    app.addLin()
  },
  // A post with no text can be sent only if a photo was picked in this composer, not if it came
  // with one. The original's came from another app; this one is in a post that is being edited.
  // https://github.com/Dimillian/IceCubesApp/commit/96344e2815c6
  Proof(.social15, in: SocialApp.self, breaks: "counter and button follow") { app in
    app.tap(\PostRow.edit, in: .row(2, of: \PostListModel.posts))
    app.type("", into: \ComposerModel.text)
  },

  // Each account caches a post's marks and counts, and a fresh copy of the post does not update
  // them.
  // https://github.com/Dimillian/IceCubesApp/commit/9ad9b2d93ab7
  Proof(.social16, in: SocialApp.self, breaks: "A post is shown as the server has it") { app in
    app.addLin()
    app.selectTab("Home")
    app.tap(\PostRow.favourite, in: .row(1, of: \PostListModel.posts))
    app.selectTab("More")
    app.tap(.row("ada", of: \MoreModel.accounts))
  },

  // The home tab tells its timelines apart by title, so two with one title collide. The original's
  // were a list and a group of tags.
  // https://github.com/Dimillian/IceCubesApp/commit/a0e022b8deef
  Proof(.social17, in: SocialApp.self, breaks: "given id 1 twice") { app in
    app.selectTab("More")
    app.tap(\MoreModel.lists)
    app.type("Close", into: \ListsModel.title)
    app.tap(\ListsModel.create)
    app.swipeAway()
    app.selectTab("Home")
  },

  // A refresh adds the newer notices without checking whether the stream has delivered them
  // meanwhile.
  // https://github.com/Dimillian/IceCubesApp/commit/e69fcee9fb1b
  Proof(.social18, in: SocialApp.self, breaks: "given id 103 twice") { app in
    app.selectTab("Notices")
    app.hold("notices")
    app.tap(\NoticesModel.refresh)
    app.advance(by: .seconds(90))
    app.release("notices")
  },

  // A notice from the stream is dropped while any filter is on, even one that it fits.
  // https://github.com/Dimillian/IceCubesApp/commit/e81ea4ee8103
  Proof(.social19, in: SocialApp.self, breaks: "Notices are the current user's") { app in
    app.selectTab("Notices")
    app.tap(\NoticesModel.only, with: .mention)
    app.advance(by: .seconds(90))
  },

  // Choosing a kind of notice keeps those that were loaded, and asks only for newer ones.
  // https://github.com/Dimillian/IceCubesApp/commit/ef1960f8dc6f
  Proof(.social20, in: SocialApp.self, breaks: "Notices are the current user's") { app in
    app.selectTab("Notices")
    app.tap(\NoticesModel.only, with: .follow)
  },

  // A post that is not public offers to be boosted.
  // https://github.com/Dimillian/IceCubesApp/commit/f04c15b8fe2c
  Proof(.social21, in: SocialApp.self, breaks: "no request that the app could tell is bad") { app in
    app.tap(\PostListModel.more)
    if app[\PostRow.boost, in: .row("Quiet day", of: \PostListModel.posts)]?.isEnabled == true {
      app.tap(\PostRow.boost, in: .row("Quiet day", of: \PostListModel.posts))
    }
  },

  // The badge is cleared when its tab is picked, but not when the notices come into sight in
  // another way.
  // https://github.com/Dimillian/IceCubesApp/commit/f3a48118f0ec
  Proof(.social22, in: SocialApp.self, breaks: "The badge is clear") { app in
    app.selectTab("Notices")
    app.open("social://user/eve")
    app.advance(by: .seconds(90))
    app.goBack()
  },

  // When a newer post is added, a list that shows less than a page is taken to have no more. The
  // original's was short after filtering; this one is after deleting.
  // https://github.com/Dimillian/IceCubesApp/commit/f610c3f04711
  Proof(.social23, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.post("One")
    app.tap(\PostListModel.refresh)
    for row in [3, 1] {
      app.tap(\PostRow.delete, in: .row(row, of: \PostListModel.posts))
      app.answer("Delete")
    }
    app.advance(by: .seconds(60))
  },

  // A new post is announced as an edit, so no list adds it.
  // https://github.com/Dimillian/IceCubesApp/commit/f758b672f1cd
  Proof(.social24, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.post("Hello")
  },

  // Timelines are not loaded again when the muted words change.
  // https://github.com/tuskyapp/Tusky/commit/1badf685310f
  Proof(.social25, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.selectTab("More")
    app.tap(\MoreModel.mutedWords)
    app.type("rain", into: \MutedWordsModel.word)
    app.tap(\MutedWordsModel.add)
  },

  // The profile form opens with the bio as it is displayed, and not as it was written.
  // https://github.com/tuskyapp/Tusky/commit/21344866d389
  Proof(.social26, in: SocialApp.self, breaks: "The profile form opens with what is saved") { app in
    app.selectTab("More")
    app.tap(\MoreModel.editProfile)
    app.type("Also @ada@far.example", into: \EditProfileModel.bio)
    app.tap(\EditProfileModel.save)
    app.tap(\MoreModel.editProfile)
  },

  // Posts are put in order by their ids as text, so a longer id can count as an older one.
  // https://github.com/tuskyapp/Tusky/commit/22ee1dc5df79
  Proof(.social27, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.advance(by: .seconds(60))
  },

  // The composer takes the user's default audience before it reads the one that it was asked to
  // open with.
  // https://github.com/tuskyapp/Tusky/commit/2994af709163
  Proof(.social28, in: SocialApp.self, breaks: "The composer opens as") { app in
    app.open("social://user/eve")
    app.tap(\ProfileModel.message)
  },
]
