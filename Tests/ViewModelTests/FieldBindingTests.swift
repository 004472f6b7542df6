import Foundation
import Testing
import WeirViewModels

@MainActor
struct FieldBindingTests {
  let binder = Binder()
  let control = TextControl()
  let number = FormatConverter(IntegerFormatStyle<Int>(locale: Locale(identifier: "en_US")))

  func bind(_ field: FieldPort<String>) {
    binder.bind(field, to: control, using: TextControl.adapter)
  }

  func limited(_ text: StoredValue<String>) -> FieldPort<String> {
    FieldPort(get: { text.value }, set: { if $0.count <= 5 { text.value = $0 } })
  }

  @Test(arguments: ["b", "👩‍👩‍👧", "e\u{301}"])
  func anEchoLeavesTheCaretAlone(typed: String) {
    let field = FieldPort("😀c")
    bind(field)
    control.caret = 2
    control.type(typed)
    #expect(field.value == "😀\(typed)c")
    #expect(control.caret == 2 + typed.utf16.count)
    #expect(control.writes == 1)
  }

  @Test func aWriteDuringCompositionWaitsForTheCommit() {
    let field = FieldPort("")
    bind(field)
    control.compose("ni")
    field.value = "from state"
    control.compose("nihao")
    #expect(control.text == "nihao" && control.composing != nil && control.writes == 0)
    control.type("你好")
    #expect(control.text == "from state" && field.value == "from state")
    control.type("!")
    #expect(field.value == "from state!")
  }

  @Test func aChangeUndoneDuringCompositionCostsNoText() {
    let field = FieldPort("")
    bind(field)
    control.compose("ni")
    field.value = "x"
    field.value = ""
    control.type("你")
    #expect(field.value == "你")
  }

  @Test func onlyCommittedTextMeetsALimit() {
    let text = StoredValue("")
    bind(limited(text))
    control.compose("zhongguo")
    #expect(control.text == "zhongguo" && text.value == "")
    control.type("中国")
    #expect(text.value == "中国" && control.writes == 0)
  }

  @Test(arguments: [false, true])
  func aRefusedSixthCharacterIsUndone(reportsWrites: Bool) {
    let text = StoredValue("abcde")
    let field = limited(text)
    control.reportsWrites = reportsWrites
    bind(field)
    #expect(wakes({ field.value }, on: { control.type("f") }))
    #expect(text.value == "abcde" && control.text == "abcde")
  }

  @Test func twoControlsOnOneFieldAgree() {
    let (field, other) = (FieldPort(""), TextControl())
    bind(field)
    binder.bind(field, to: other, using: TextControl.adapter)
    control.type("a")
    other.type("b")
    #expect(control.text == "ab" && other.text == "ab")
  }

  @Test(arguments: ["12x", "-", ""])
  func textThatDoesNotConvertStaysAndShowsAsInvalid(typed: String) {
    let age = FieldPort(7)
    let field = age.converted(by: number)
    bind(field)
    control.replaceAll(with: typed)
    #expect(control.text == typed && control.problem == "Enter a whole number.")
    #expect(age.value == 7 && !field.isValid)
    control.replaceAll(with: "-3")
    #expect(age.value == -3 && control.problem == nil)
  }

  @Test func inputIsNotReformattedUnderTheCaret() {
    let count = FieldPort(0)
    bind(count.converted(by: number))
    control.replaceAll(with: "01234")
    #expect(control.text == "01234" && count.value == 1_234)
    count.value = 5_000
    #expect(control.text == "5,000")
  }

  @Test func aClampedNumberIsShownAsClamped() {
    let count = StoredValue(10)
    bind(FieldPort(get: { count.value }, set: { count.value = min($0, 10) }).converted(by: number))
    control.type("0")
    #expect(control.text == "10")
  }

  @Test func badInputEndsWhenTheValueChangesOrItIsDiscarded() {
    let age = FieldPort(7)
    let field = age.converted(by: number).validated { _ in nil }
    field.value = "7x"
    age.value = 8
    age.value = 7
    #expect(field.value == "7" && field.isValid)
    field.value = "7x"
    field.discardInput()
    #expect(field.value == "7" && field.isValid)
  }

  @Test func aRuleMarksAValueAndStillWritesIt() {
    let age = FieldPort(20)
    bind(age.validated { $0 < 18 ? "Too young." : nil }.converted(by: number))
    control.replaceAll(with: "9")
    #expect(age.value == 9 && control.problem == "Too young.")
    control.type("x")
    #expect(control.problem == "Enter a whole number.")
  }
}
