import Foundation

/// Converts with one of Foundation's locale-aware format styles, such as `.number`.
///
/// Foundation's own parsing is lenient: it reads "12x" as 12, "1.5" as the integer 1, and February
/// 30 as a day in March. This converter refuses all of those.
public struct FormatConverter<Style: FormatStyle>: Converter where Style.FormatOutput == String {
  private let style: Style
  private let problem: String?

  /// Makes a converter.
  ///
  /// - Parameter problem: What to tell the user about text that does not convert. The default is
  ///   in English.
  public init(_ style: Style, problem: String? = nil) {
    self.style = style
    self.problem = problem
  }

  /// Formats a value.
  public func convert(_ input: Style.FormatInput) -> String { style.format(input) }
}

extension FormatConverter: ReversibleConverter
where Style: ParseableFormatStyle & CustomConsumingRegexComponent {
  /// Parses text, all of which must count. Space around it is ignored, and a number may leave out
  /// its currency or percent sign.
  public func revert(_ output: String) throws -> Style.FormatInput {
    let text = output.trimmingCharacters(in: .whitespacesAndNewlines)
    guard let value = try? style.parseStrategy.parse(text), isFaithful(value, to: text) else {
      throw ConversionError(problem ?? defaultProblem)
    }
    return value
  }

  private func isFaithful(_ value: Style.FormatInput, to text: String) -> Bool {
    let formatted = style.format(value)
    if style is Date.FormatStyle {
      // A date that rolled over has other numbers. A year may be typed as its last two digits.
      return isConsumed(text)
        && digitRuns(in: text).elementsEqual(digitRuns(in: formatted)) { typed, read in
          typed.drop { $0 == 0 } == read.drop { $0 == 0 }
            || typed.count == 2 && read.count == 4 && typed[...] == read.suffix(2)
        }
    }
    guard value is any Numeric else { return isConsumed(text) }
    // NaN and infinity have no digits, and an integer that lost a fraction has too few.
    guard text.contains(where: \.isNumber), let first = formatted.firstIndex(where: \.isNumber),
      let last = formatted.lastIndex(where: \.isNumber)
    else { return false }
    if value is any BinaryInteger, significantDigits(in: text) != significantDigits(in: "\(value)")
    {
      return false
    }
    let unsigned = text.dropFirst(text.first.map("+-−".contains) == true ? 1 : 0)
    return isConsumed(text)
      || isConsumed(formatted.replacingCharacters(in: first...last, with: unsigned))
  }

  private func isConsumed(_ text: String) -> Bool {
    let all = text.startIndex..<text.endIndex
    return (try? style.consuming(text, startingAt: all.lowerBound, in: all))?.upperBound
      == all.upperBound
  }

  private var defaultProblem: String {
    // Late in a month and a day, so that the example shows the order of its parts.
    if let sample = Date(timeIntervalSince1970: 1_700_926_200) as? Style.FormatInput {
      return "Enter a date like \(style.format(sample))."
    }
    if Style.FormatInput.self is any BinaryInteger.Type { return "Enter a whole number." }
    return Style.FormatInput.self is any Numeric.Type ? "Enter a number." : "Enter a valid value."
  }
}

/// The values of the digits in each run of them, in any script.
private func digitRuns(in text: String) -> [[Int]] {
  text.split { $0.wholeNumberValue == nil }.map { $0.compactMap(\.wholeNumberValue) }
}

private func significantDigits(in text: String) -> [Int] {
  digitRuns(in: text).joined().drop { $0 == 0 }.reversed().drop { $0 == 0 }.reversed()
}
