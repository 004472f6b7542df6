import Foundation

/// What was entered into a converted field, kept while the value behind it stays the same.
@MainActor
final class Draft<Value: Equatable, Input> {
  struct Entry {
    let input: Input
    /// The value that the input stands for or, if it did not convert, stands in front of.
    let value: Value
    let problem: String?
  }

  private let source: FieldPort<Value>
  private let entry = StoredValue<Entry?>(nil)
  private let tracker = Tracker()

  init(over source: FieldPort<Value>) {
    self.source = source
    tracker.onChange = { [weak self] in self?.dropIfOvertaken() }
  }

  var current: Entry? { entry.value.flatMap { $0.value == source.value ? $0 : nil } }

  func enter(_ input: Input, revert: @MainActor (Input) throws -> Value) {
    do {
      let value = try revert(input)
      source.value = value
      entry.value = Entry(input: input, value: value, problem: nil)
    } catch {
      entry.value = Entry(input: input, value: source.value, problem: message(of: error))
    }
    dropIfOvertaken()
  }

  func drop() { entry.value = nil }

  /// Without this, old input would come back if the value changed and then changed back.
  private func dropIfOvertaken() {
    guard let value = entry.value?.value else { return }
    if tracker.read({ source.value }) != value { drop() }
  }
}

/// What to tell a user about an error.
func message(of error: any Error) -> String {
  if type(of: error) is NSError.Type { return error.localizedDescription }
  return (error as? any LocalizedError)?.errorDescription ?? String(describing: error)
}
