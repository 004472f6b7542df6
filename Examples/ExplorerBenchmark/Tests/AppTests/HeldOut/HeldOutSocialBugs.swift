import BenchmarkSupport
import WeirTesting

@testable import Social

@MainActor let heldOutSocialProofs: [Proof] = [
  // A block (from a profile here, from a report in the original) is saved but not announced, so
  // lists keep that person's posts.
  // https://github.com/tuskyapp/Tusky/commit/387c8b043ce9
  Proof(.social29, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.open("social://user/dee")
    app.tap(\ProfileModel.block)
  },

  // Uploads are told apart by the time at which they began, so of two that begin together the
  // first to end stands for both.
  // https://github.com/tuskyapp/Tusky/commit/444e7365c972
  Proof(.social30, in: SocialApp.self, breaks: "counter and button follow") { app in
    app.tap(\HomeModel.compose)
    app.hold("upload")
    app.tap(\ComposerModel.addPhoto)
    app.tap(\ComposerModel.addPhoto)
    app.release("upload")
  },

  // The end of a profile's refresh never reaches its spinner, which stays on for good.
  // https://github.com/tuskyapp/Tusky/commit/5343766886fe
  Proof(.social31, in: SocialApp.self, breaks: "Nothing is shown as in progress") { app in
    app.open("social://user/cy")
    app.tap(\PostListModel.refresh)
  },

  // Muted words are applied to a copy of each fetched page, and the page is shown whole.
  // https://github.com/tuskyapp/Tusky/commit/59b977c57ca6
  Proof(.social32, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.selectTab("More")
    app.tap(\MoreModel.mutedWords)
    app.type("rain", into: \MutedWordsModel.word)
    app.tap(\MutedWordsModel.add)
  },

  // A timeline that is loaded afresh keeps the key of its next page, so it starts from there and
  // not from the top.
  // https://github.com/tuskyapp/Tusky/commit/72bb34bf27d8
  Proof(.social33, in: SocialApp.self, breaks: "A list holds its source's first posts") { app in
    app.selectTab("More")
    app.tap(\MoreModel.editProfile)
    app.tap(\EditProfileModel.save)
  },

  // A blank field of the profile is left out of what is saved, so it cannot be cleared.
  // https://github.com/tuskyapp/Tusky/commit/7442f5bca8d7
  Proof(.social34, in: SocialApp.self, breaks: "saves what it shows") { app in
    app.selectTab("More")
    app.tap(\MoreModel.editProfile)
    app.type("Ada L", into: \EditProfileModel.name)
    app.type("", into: \EditProfileModel.bio)
    app.tap(\EditProfileModel.save)
  },

  // Refreshing before anything has been searched for turns the missing query into text, and
  // searches for that.
  // https://github.com/tuskyapp/Tusky/commit/7bccf23f6950
  Proof(.social35, in: SocialApp.self, breaks: "Search results are for the query") { app in
    app.selectTab("Explore")
    app.tap(\PostListModel.refresh)
  },
]
