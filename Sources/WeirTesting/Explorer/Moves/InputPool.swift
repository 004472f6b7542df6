import Foundation
import Weir
import WeirHeadless
import WeirViewModels

/// The values that the explorer types and the links that it opens.
@MainActor
final class InputPool {
  /// What the session can lend to a value.
  struct Context {
    /// What was typed earlier, newest last.
    var typed: [String] = []
    /// What the field held when its screen appeared.
    var original: String?
    /// The texts and numbers in state.
    var shown: () -> [String] = { [] }
  }

  /// What kind of value is wanted.
  enum Aim {
    case anything
    /// One like those that the field has accepted.
    case valid
    /// One of the app's samples, or what the field's name suggests.
    case sample
    /// A text or a number with much in it that an app could lose or mangle.
    case rich
    /// The next in turn of the values that a tester tries in such a field.
    case edge
  }

  /// Words in a field's name, and a text that such a field is likely to accept.
  private static let hints: [(words: [String], text: String)] = [
    (["mail", "user", "login"], "ada@example.com"), (["phone", "mobile"], "5550100123"),
    (["code", "pin", "otp"], "123456"), (["pin"], "7391"),
    (["password", "secret"], "Correct horse 9"), (["url", "website"], "https://example.com"),
    (["name", "title"], "Zoë"), (["amount", "price", "count", "quantity", "age", "number"], "42"),
  ]
  private static let dates: [String] = [
    "1970-01-01T00:00:00Z", "1969-12-31T23:59:59Z", "2024-02-29T23:59:59Z", "2100-01-01T00:00:00Z",
  ]

  let links: [String]
  private let own: [String]
  private let now: Date
  private let tries: Tally = Tally(bits: 14)
  private var pools: [TypeName: [Move.Value]] = [:]
  private var hinted: [String: [String]] = [:]
  /// For each field, the latest distinct values that led on to another screen.
  private var proven: [Key: [Move.Value]] = [:]
  /// For each field, the latest values that enabled a control.
  private var promising: [Key: [Move.Value]] = [:]

  init(samples: [ExplorerSample], root: any Feature.Type, now: Date) {
    func links<F: DeepLinking>(of _: F.Type) -> [String] {
      let filled = F.links.patterns.flatMap { pattern in
        (["1", "2", "3", "999999", "a"] + samples.texts.prefix(8)).map {
          pattern.replacing(/\{\w*\}/, with: $0)
        }
      }
      return filled.filter { (try? F.links.route(for: $0)) != nil }
    }
    (own, self.now) = (samples.texts, now)
    let made = (root as? any DeepLinking.Type).map { links(of: $0) } ?? []
    // The app's own links are the likeliest to lead somewhere, so they are a third of all.
    let copies = made.uniqued().count / max(1, 2 * samples.links.count)
    self.links = (0...copies).flatMap { _ in samples.links } + made.uniqued()
  }

  /// Remembers that a field's value did some good.
  func credit(_ move: Move, isProven: Bool) {
    guard let value = move.fieldValue else { return }
    if isProven {
      proven[move.key] = (proven[move.key] ?? []).filter { $0 != value }.suffix(7) + [value]
    } else {
      promising[move.key] = (promising[move.key] ?? []).suffix(7) + [value]
    }
  }

  /// The texts that a field is likeliest to accept.
  func samples(forField name: String) -> [String] {
    let texts = own + hinted(by: name)
    return texts.isEmpty ? Self.hints.map(\.text) + ["1"] : texts
  }

  /// A value for a field or an argument, or nil if no text can stand for its type.
  func value(
    for input: FieldInput, aim: Aim, context: Context,
    using generator: inout SeededGenerator
  ) -> Move.Value? {
    if aim == .sample, input.type == String.self,
      let text = generator.pick(from: (generator.chance(0.3) ? [] : own) + hinted(by: input.name))
    {
      return Self.value(text, as: input.type)
    }
    if aim == .rich, input.type == String.self {
      let isNumber = input.text.flatMap(Double.init) != nil
      let number = isNumber ? generator.pick(from: AwkwardTexts.preciseNumbers) : nil
      return Self.value(number ?? AwkwardTexts.rich, as: input.type)
    }
    if aim == .edge, input.type == String.self {
      return Self.value(nextEdge(for: input, context, &generator), as: input.type)
    }
    let (key, wantsValid) = (input.key, aim != .anything)
    if generator.chance(aim == .valid ? 0.75 : 0.15) {
      let known = (generator.chance(0.7) ? proven[key] : nil) ?? promising[key] ?? []
      if let value = generator.pick(from: known) { return value }
    }
    let current = input.current.map(displayText)
    var value: Move.Value?
    // Of a few draws, the first that this field has not had.
    for attempt in 0..<3 {
      let text = text(for: input, holding: current, wantsValid, context, &generator)
      value = text.flatMap { Self.value($0, as: input.type) }
      if value == nil { value = generator.pick(from: pool(for: input.type)) }
      guard let value else { return nil }
      guard value.text != current else { continue }
      if tries.add(key.with(value.text)) == 1 || attempt > 0 || generator.chance(0.5) { break }
    }
    return value
  }

  /// Goes through the slips in a text that the field may take, and the awkward values of its kind.
  private func nextEdge(
    for input: FieldInput, _ context: Context,
    _ generator: inout SeededGenerator
  ) -> String {
    var text = input.text ?? ""
    // What was typed last is often wrong already, unless it is a number.
    if Double(text) == nil, generator.chance(0.6) { text = context.original ?? "" }
    if text.isEmpty || text.utf8.count > 100 {
      text = generator.pick(from: samples(forField: input.name)) ?? ""
    }
    let edges = AwkwardTexts.slips(in: text) + AwkwardTexts.others(isNumber: Double(text) != nil)
    return edges[tries.add(input.key.with(edges.count)) % edges.count]
  }

  /// Nil leaves the choice to the type's own pool.
  private func text(
    for input: FieldInput, holding current: String?, _ wantsValid: Bool,
    _ context: Context, _ generator: inout SeededGenerator
  ) -> String? {
    if input.type == Bool.self { return current.map { $0 == "true" ? "false" : "true" } }
    guard input.type == String.self || input.type == String?.self else {
      return generator.chance(0.3) ? generator.pick(from: context.shown()) : nil
    }
    let (hints, accepted) = (hinted(by: input.name), proven[input.key]?.last?.text)
    if (hints + [accepted ?? "", current ?? ""]).contains(where: { Double($0) != nil }),
      generator.chance(0.35)
    {
      let amounts = generator.chance(0.4) ? context.shown().compactMap { Int($0) }.uniqued() : []
      return generator.pick(from: amounts).map { Self.vary($0, &generator) }
        ?? generator.pick(from: AwkwardTexts.numbers)
    }
    let odd: Double = wantsValid ? 0.3 : 1
    // With no sample and a name that says nothing, the usual kinds of text are the best guess.
    let usual: Double = hints.isEmpty ? (own.isEmpty ? 3 : 0.3) : 2
    switch generator.index(weightedBy: [3, usual, 1.2, 2, 1.5 * odd, 3 * odd]) {
    case 0: return generator.pick(from: own) ?? generator.pick(from: hints)
    case 1: return generator.pick(from: hints) ?? generator.pick(from: Self.hints)?.text
    case 2: return generator.chance(0.6) ? context.typed.last : generator.pick(from: context.typed)
    case 3:
      let shown = generator.pick(from: context.shown().filter { Int($0) == nil }.uniqued())
      guard let shown, generator.chance(0.5) else { return shown }
      return generator.pick(from: shown.split(separator: " ")).map(String.init)
    case 4:
      let bases = [current, accepted, generator.pick(from: own)].compactMap { $0 }
      return generator.pick(from: bases.filter { !$0.isEmpty }).map { Self.vary($0, &generator) }
    default: return generator.pick(from: AwkwardTexts.odd)
    }
  }

  /// A near miss: the slips that people make in a text that was right.
  private static func vary(_ text: String, _ generator: inout SeededGenerator) -> String {
    generator.pick(from: AwkwardTexts.slips(in: text)) ?? text
  }

  /// A limit is often a number in state, which may be kept in a smaller unit than it is typed in.
  private static func vary(_ number: Int, _ generator: inout SeededGenerator) -> String {
    let near = number &+ [0, 0, 1, -1][generator.number(below: 4)]
    let unit = generator.pick(
      from: [1, 100, 1_000, 1_000_000, 100_000_000].filter { $0 <= number })
    return "\(Decimal(near) / Decimal(unit ?? 1))"
  }

  private func hinted(by name: String) -> [String] {
    if let texts = hinted[name] { return texts }
    let lowercased = name.lowercased()
    let texts = Self.hints.filter { $0.words.contains(where: lowercased.contains) }.map(\.text)
    hinted[name] = texts
    return texts
  }

  private func pool(for type: Any.Type) -> [Move.Value] {
    if let pool = pools[TypeName(type)] { return pool }
    let inner = (type as? any AnyOptionalType.Type)?.wrappedType ?? type
    let cases = _openExistential(inner, do: namedCases).map(\.name)
    let nearby = [-86_400, 0, 86_400].map { (now + $0).formatted(.iso8601) }
    let texts =
      if inner == Bool.self {
        ["true", "false"]
      } else if inner == Date.self {
        nearby + Self.dates
      } else if !cases.isEmpty {
        cases
      } else {
        own + AwkwardTexts.odd + AwkwardTexts.numbers + Self.hints.map(\.text)
      }
    let pool = (texts + [""]).uniqued().compactMap { Self.value($0, as: type) }
    pools[TypeName(type)] = pool
    return pool
  }

  private static func value(_ text: String, as type: Any.Type) -> Move.Value? {
    let code = type == String.self ? text.quoted : sourceCode(reading: text, as: type)
    return code.map { Move.Value(text: text, code: $0) }
  }
}

private protocol AnyOptionalType {
  static var wrappedType: Any.Type { get }
}

extension Optional: AnyOptionalType {
  fileprivate static var wrappedType: Any.Type { Wrapped.self }
}
