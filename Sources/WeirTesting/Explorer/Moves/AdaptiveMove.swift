import Weir
import WeirHeadless

/// A gesture on a column, a toast, a sheet's height or the keyboard.
enum AdaptiveMove: Hashable, Codable {
  case goBack(in: SplitColumn)
  case tapToastButton, dismissToast
  case dragSheet(to: SheetDetent)
  case clearFocus

  /// A word for it on the explorer's map.
  var cause: String {
    switch self {
    case .goBack: "back"
    case .tapToastButton, .dismissToast: "toast"
    case .dragSheet: "detent"
    case .clearFocus: "focus"
    }
  }

  /// The call on the driver, without `app.`.
  var code: String {
    switch self {
    case .goBack(let column): "goBack(in: .\(column))"
    case .tapToastButton: "tapToastButton()"
    case .dismissToast: "dismissToast()"
    case .dragSheet(let detent): "dragSheet(to: .\(detent))"
    case .clearFocus: "clearFocus()"
    }
  }

  /// The move in words, or nil if it cannot be made now.
  @MainActor
  func words(in session: AppSession) -> String? {
    let harness = session.harness
    switch self {
    case .goBack(let column):
      return harness.backColumns.contains(column) ? "Go back in the \(column) column" : nil
    case .tapToastButton:
      return harness.toast?.button.map { "Tap \($0.string.quoted) on the toast" }
    case .dismissToast: return harness.toast.map { _ in "Close the toast" }
    case .dragSheet(let detent):
      return harness.detents.contains(detent) ? "Drag the sheet to \(detent.name)" : nil
    case .clearFocus: return "Put the keyboard away"
    }
  }

  @MainActor
  func make(in session: AppSession) throws {
    let harness = session.harness
    switch self {
    case .goBack(let column): try session.dismiss { try $0.goBack(in: column) }
    case .tapToastButton: try session.step { try harness.pressToastButton() }
    case .dismissToast: try session.step { try harness.dismissToast() }
    case .dragSheet(let detent): try session.step { try harness.drag(to: detent) }
    case .clearFocus:
      try session.step { try session.reader.model(ofScreensOn: harness.stage)?.focus(nil) }
    }
  }
}
