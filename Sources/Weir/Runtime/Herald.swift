/// Collects who needs telling during a piece of work, and tells them once state is closed.
@MainActor
final class Herald {
  private struct Notice {
    let value: any Sendable
    let channel: ObserverToken.Channel
    let audience: Audience
  }

  /// The first changed audience is kept apart, since most steps have only one.
  private var first: Audience?
  private var others: [Audience] = []
  private var rechecks: [Audience] = []
  private var notices: [Notice] = []
  private var ended: [Audience] = []
  private var hasExtras: Bool = false
  private var lastSerial: Int = 0

  func nextSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  @inline(__always)
  func stateDidChange(for audience: Audience) {
    guard !audience.isDue else { return }
    audience.isDue = true
    if first == nil { first = audience } else { others.append(audience) }
  }

  func factsDidChange(for audience: Audience) {
    guard !audience.facts.isEmpty else { return }
    rechecks.append(audience)
    hasExtras = true
  }

  func announce(_ value: any Sendable, as channel: ObserverToken.Channel, to audience: Audience) {
    notices.append(Notice(value: value, channel: channel, audience: audience))
    hasExtras = true
  }

  func featureDidEnd(for audience: Audience) {
    factsDidChange(for: audience)
    ended.append(audience)
    hasExtras = true
  }

  @inline(__always)
  func publish() {
    if let first = first.take() {
      if others.isEmpty { first.tellChange() } else { tellChanges([first] + others.takeAll()) }
    }
    if hasExtras { publishExtras() }
  }

  /// Observers hear in the order in which they were added, across all features.
  private func tellChanges(_ audiences: [Audience]) {
    var due: [(serial: Int, entry: Audience.Entry, audience: Audience)] = []
    for audience in audiences {
      audience.isDue = false
      due += audience.entries.map { ($0.serial, $0, audience) }
    }
    for audience in audiences { audience.fireWatches() }
    for (_, entry, audience) in due.sorted(by: { $0.serial < $1.serial }) {
      if case .state(let hear) = entry.token?.handler { audience.node?.read(hear) }
    }
  }

  private func publishExtras() {
    hasExtras = false
    for audience in rechecks.takeAll() { audience.fireFacts() }
    for notice in notices.takeAll() { notice.audience.tell(notice.value, as: notice.channel) }
    for audience in ended.takeAll() { audience.end() }
  }
}
