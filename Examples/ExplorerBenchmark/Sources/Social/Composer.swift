import BenchmarkSupport
import Foundation
import Weir
import WeirViewModels

extension SharedKey<[String]> {
  static var drafts: Self { Self("drafts") }
}

struct Composer: SocialFeature {
  enum Purpose: Equatable {
    case new
    case reply(Post)
    case edit(Post)
    case message(String)
  }

  enum Leaving { case saveDraft, discard }

  struct State {
    let purpose: Purpose
    let author: String
    let initial: Content
    var content: Content
    var uploadCount = 0
    var uploadKeys: [Date] = []
    var lastPhoto = 1
    var isSending = false
    var problem: String?
    @Slot var drafts: Drafts.State?
    @Slot var leaving: Dialog<Leaving>?

    init(_ purpose: Purpose, user: User) {
      var content = Content(audience: user.defaultAudience)
      switch purpose {
      case .new:
        break
      case .reply(let post):
        var names = [post.author]
        for name in post.content.mentions where !names.contains(name) { names.append(name) }
        content.text = names.filter { $0 != user.id }.map { "@\($0) " }.joined()
        content.audience = min(user.defaultAudience, post.content.audience)
        (content.warning, content.replyTo) = (post.content.warning, post.id)
      case .edit(let post):
        content = post.content
        if Bug.social09.isOn { content.text.replace(/(@\w+)@\S+/) { $0.1 } }
        if Bug.social13.isOn { content.text.replace("\n", with: " ") }
        if Bug.social28.isOn { content.audience = user.defaultAudience }
      case .message(let name):
        content = Content(text: "@\(name) ", audience: .direct)
        if Bug.social28.isOn { content.audience = user.defaultAudience }
      }
      (self.purpose, author, initial, self.content) = (purpose, user.id, content, content)
      lastPhoto = content.photos.max() ?? 0
    }

    var editing: Post.ID? { if case .edit(let post) = purpose { post.id } else { nil } }
    var remaining: Int { Content.limit - content.length }
    var canAddPhoto: Bool { content.photos.count + uploadCount < 4 && !isSending }
    var canSend: Bool {
      let photos = content.photos.filter { !Bug.social15.isOn || !initial.photos.contains($0) }
      return (!content.text.isBlank || !photos.isEmpty) && remaining >= 0 && uploadCount == 0
        && (!isSending || Bug.social03.isOn)
    }
  }

  enum Action {
    case audiencePicked(Audience)
    case photoTapped
    case uploaded(Int?)
    case uploadEnded(Date, Int?)
    case removePhotoTapped
    case draftsTapped
    case draftChosen(String)
    case sendTapped
    case sent(Output)
    case failed
    case dismissalAttempted
    case left(Leaving)
  }

  enum Output {
    case published(Arrival)
    case edited
    case savedDraft(String)
  }

  var children: [Child<Self>] {
    Child(\.$drafts, Drafts(), shown: .push, onOutput: Action.draftChosen)
    Child(\.$leaving, onAnswer: Action.left)
  }

  var rules: [Rule<Self>] {
    Rule.editable(\.content.text, \.content.warning, \.content.language)
    Rule.preventDismissal(
      while: { ($0.content != $0.initial) != Bug.social02.isOn || $0.isSending },
      onAttempt: .dismissalAttempted)
  }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .audiencePicked(let audience):
      if state.editing == nil { state.content.audience = audience }
    case .photoTapped where Bug.social30.isOn:
      let key = effects.now
      state.uploadKeys.append(key)
      state.uploadCount += 1
      state.lastPhoto += 1
      effects.request(
        "upload", then: .uploadEnded(key, state.lastPhoto), else: .uploadEnded(key, nil)
      ) { _ in }
    case .uploadEnded(let key, let photo):
      for other in state.uploadKeys where other == key {
        update(&state, on: .uploaded(photo), effects: &effects)
      }
      state.uploadKeys.removeAll { $0 == key }
    case .photoTapped:
      state.uploadCount += 1
      state.lastPhoto += 1
      effects.request("upload", then: .uploaded(state.lastPhoto), else: .uploaded(nil)) { _ in }
    case .uploaded(let photo):
      state.uploadCount -= 1
      if let photo { state.content.photos.append(photo) }
    case .removePhotoTapped:
      state.content.photos.removeLast()
    case .draftsTapped:
      state.drafts = Drafts.State()
    case .draftChosen(let text):
      state.content.text = text
    case .sendTapped:
      (state.isSending, state.problem) = (true, nil)
      effects.request(
        "publish",
        call: { [content = state.content, author = state.author, id = state.editing] server in
          guard let id else { return Output.published(try server.publish(content, as: author)) }
          try server.edit(id, to: content, as: author)
          return Output.edited
        }, then: Action.sent, else: .failed)
    case .sent(let output):
      effects.finish(with: output)
    case .failed:
      (state.isSending, state.problem) = (false, "The post was not sent.")
    case .dismissalAttempted:
      guard !state.isSending else { return }
      state.leaving = .actionSheet(
        "Keep it?",
        buttons: [.button("Save draft", .saveDraft), .destructive("Discard", .discard), .cancel()])
    case .left(.saveDraft) where !state.content.text.isBlank:
      effects.finish(with: .savedDraft(state.content.text))
    case .left:
      effects.dismiss()
    }
  }
}

final class ComposerModel: FeatureViewModel {
  let text, warning: FieldPort<String>
  let audience: FieldPort<Audience>
  let language: FieldPort<Content.Language>
  let remaining: ValuePort<Int>
  let problem: ValuePort<String?>
  let addPhoto, removePhoto, drafts, send: Command<Void>

  init(store: Store<Composer>) {
    text = FieldPort(store, \.content.text)
    warning = FieldPort(store, \.content.warning)
    audience = FieldPort(store, \.content.audience, send: { .audiencePicked($0) })
    language = FieldPort(store, \.content.language)
    remaining = ValuePort(store, \.remaining)
    problem = ValuePort(store, \.problem)
    addPhoto = Command("Add a photo", store, .photoTapped, when: \.canAddPhoto)
    removePhoto = Command("Remove a photo", store, .removePhotoTapped) {
      !$0.content.photos.isEmpty
    }
    drafts = Command("Drafts", store, .draftsTapped)
    send = Command("Post", store, .sendTapped, when: \.canSend)
  }
}

/// Lists saved drafts, and finishes with the text of one.
struct Drafts: Feature {
  struct State { var drafts: [String] = [] }
  enum Action {
    case tapped(String)
    case deleted(String)
  }
  typealias Output = String

  var rules: [Rule<Self>] { Rule.sync(\.drafts, with: .drafts, writable: true) }

  func update(_ state: inout State, on action: Action, effects: inout Effects<Self>) {
    switch action {
    case .tapped(let text): effects.finish(with: text)
    case .deleted(let text): state.drafts.set(text, included: false)
    }
  }
}

final class DraftsModel: FeatureViewModel {
  let drafts: TextRows<Name>

  init(store: Store<Drafts>) {
    drafts = RowsPort(
      items: { store.drafts.map(Name.init) }, text: { $0.id },
      select: Command("Use", action: { store.send(.tapped($0)) }),
      delete: Command("Delete", action: { store.send(.deleted($0)) }), row: { $0.map(\.id) })
  }
}
