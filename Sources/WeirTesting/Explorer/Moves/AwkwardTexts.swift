/// The texts that a tester tries in a field, each list with the most telling first.
enum AwkwardTexts {
  static let numbers: [String] = [
    "0.00000001", "0", "-1", "1.2345678", "1,5", "0.123456789", "1000000", "0.5", "0.01",
    "9223372036854775807", "1", "1e300", "nan", "0.001", "inf", "2", "3", "4", "5", "10", "100",
  ]
  /// Numbers that use every decimal place of some common unit.
  static let preciseNumbers: [String] = ["1.23", "1.2345", "1.23456789", "0.00000001"]
  /// Over 100 bytes, so that a ``StateReading`` tells it from an ordinary text.
  static let rich: String =
    " Zoë's \"A&b\" 👩‍👩‍👧\n\n@ada @bo@example.com #Tag *Two*  <words> https://example.com/a?b=c "
  static let odd: [String] = [
    "", " ", String(repeating: "Long text. ", count: 100), "Two\nlines", "a", "👩‍👩‍👧 \"<&%",
    " \n ", "0", String(repeating: "Long text. ", count: 6), "Two words", "ab", "1111",
    "https://example.com:8080", "@ada #tag https://example.com/a?b=c",
  ]

  /// The slips that people make in a text that was right.
  static func slips(in text: String) -> [String] {
    let (padded, cut) = ([" \(text) ", text + " "], [String(text.dropLast()), text + "0"])
    guard Double(text) == nil else { return padded + cut }
    let isAddress = text.contains(".") && !text.contains(" ")
    return padded + (isAddress ? ["https://" + text, text + "/", "http://" + text] : [])
      + [text.uppercased(), "\(text) \(text)"] + cut
      + [text.lowercased(), String(text.prefix(2)), text + " more", "@" + text]
  }

  /// What to try in a field, besides slips. The rich text comes more than once, since what an app
  /// makes of it may show only on another screen.
  static func others(isNumber: Bool) -> [String] {
    var texts = isNumber ? numbers + odd.prefix(4) : odd
    for index in isNumber ? [2] : [2, 5, odd.count] { texts.insert(rich, at: index) }
    return texts
  }
}
