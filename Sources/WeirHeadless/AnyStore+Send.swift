import Foundation
import Weir

extension AnyStore {
  /// The names of the cases of the feature's actions.
  package var actionNames: [String] {
    func names<F: Feature>(of _: F.Type) -> [String] { enumCases(of: F.Action.self).map(\.name) }
    return names(of: featureType)
  }

  /// Sends the action with a case's name. One with a payload must be Decodable.
  ///
  /// - Parameter json: A lone value as it is, or an object keyed as Codable keys the case's values.
  package func send(action name: String, json: String?) throws(Mistake) {
    func send<F: Feature>(to type: F.Type) throws(Mistake) {
      typed(as: type)?.send(try makeCase(of: F.Action.self, named: name, json: json))
    }
    try send(to: featureType)
  }
}

private func makeCase<Action>(of type: Action.Type, named name: String, json: String?)
  throws(Mistake) -> Action
{
  let cases = enumCases(of: type)
  let loose = cases.first { $0.name.asName == name.asName }
  guard let (name, plain) = cases.first(where: { $0.name == name }) ?? loose else {
    throw Mistake(no: "action", named: name, among: cases.map(\.name))
  }
  if let plain {
    guard json == nil || json == "{}" else { throw Mistake("'\(name)' takes no JSON.") }
    return plain
  }
  guard let decodable = type as? any Decodable.Type else {
    throw Mistake("'\(name)' has a payload, so its Action must be Codable to be sent from here.")
  }
  func decode(_ payload: String) -> Result<Action?, any Error> {
    let data = Data("{\"\(name)\": \(payload)}".utf8)
    return Result { try JSONDecoder().decode(decodable, from: data) as? Action }
  }

  let bare = decode("{}")
  let whenBare = try? bare.get()
  guard let json else {
    if let whenBare { return whenBare }
    throw Mistake("'\(name)' has a payload. Write it as JSON after the name.")
  }
  guard
    (try? JSONSerialization.jsonObject(with: Data(json.utf8), options: .fragmentsAllowed)) != nil
  else { throw Mistake("What follows '\(name)' is not JSON. Put text in double quotes.") }

  var key = "_0"
  if case .failure(DecodingError.keyNotFound(let missing, _)) = bare { key = missing.stringValue }
  let attempts = [decode(json), decode("{\"\(key)\": \(json)}")]
  // Optional values decode from any object at all, which would drop the JSON without a word.
  let ignored = json == "null" || json == "{}" ? nil : whenBare.map { describeValue($0) }
  for case .success(let action?) in attempts where describeValue(action) != ignored {
    return action
  }
  let faults = attempts.compactMap { if case .failure(let error) = $0 { error } else { nil } }
  let fault = json.contains("\"\(key)\"") ? faults.first : faults.last
  throw Mistake("The JSON does not fit '\(name)': \(explain(fault)).")
}

private func explain(_ error: (any Error)?) -> String {
  switch error as? DecodingError {
  case .keyNotFound(let key, _): "it has no '\(key.stringValue)'"
  case .typeMismatch(let type, let context), .valueNotFound(let type, let context):
    "'\(context.codingPath.last?.stringValue ?? "")' must be of type \(type)"
  case .dataCorrupted(let context): context.debugDescription.trimmingCharacters(in: ["."])
  default: "none of its keys is one of the case's labels"
  }
}
