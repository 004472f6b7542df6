import Foundation
import Weir

/// A stage with no toolkit, on which the console or a test makes the user's gestures.
@MainActor
package protocol HeadlessStage: Stage {
  var decorations: StageDecorations { get }
  var events: StageEvents? { get }
}

extension HeadlessStage {
  /// Every screen that has a view, covered or not.
  package var allScreens: [Screen] {
    var screens = layout.screens
    for layer in layout.layers {
      if let accessory = decorations.tabAccessories[layer.id] { screens.append(accessory) }
    }
    return screens
  }

  /// The screens that take touches: the top one of each column, and then the tab accessory.
  package var usableScreens: [Screen] { layout.layers.last.map(decorations.screensInView) ?? [] }

  /// The columns of the top layer, or none unless they are side by side.
  package var columns: [StageLayout.Column] {
    layout.layers.last?.selectedStack.flatMap { $0.isExpanded ? $0.columns : nil } ?? []
  }

  /// The heights to which the top sheet can be dragged.
  package var detents: [SheetDetent] { layout.layers.last?.owner.detents ?? [] }

  /// Where the top sheet rests, if it has detents.
  package var detent: SheetDetent? { layout.layers.last.flatMap { decorations.detents[$0.id] } }

  package func dragSheet(to detent: SheetDetent) throws(Mistake) {
    guard let sheet = layout.layers.last, !detents.isEmpty else {
      throw Mistake("There is no sheet with detents on top.")
    }
    guard detents.contains(detent) else {
      let names = detents.map(\.name).joined(separator: ", ")
      throw Mistake("\(sheet.owner.name) has no detent \(detent.name). It has \(names).")
    }
    events?.userSelected(detent, ofSheet: sheet.id)
  }

  package func pressToastButton() throws(Mistake) {
    let toast = try requireToast()
    guard toast.button != nil else {
      throw Mistake("The toast '\(toast.text.string.clipped)' has no button.")
    }
    events?.userPressedButton(ofToast: toast.id)
  }

  package func dismissToast() throws(Mistake) {
    let toast = try requireToast()
    events?.userDismissed(toast: toast.id)
  }

  private func requireToast() throws(Mistake) -> ToastContent {
    guard let toast = decorations.toast else { throw Mistake("There is no toast.") }
    return toast
  }
}

extension SheetDetent {
  /// As the console reads and writes it: `medium`, `large`, `25%` or `120pt`.
  package var name: String {
    func number(_ value: Double) -> String { String(format: "%g", value) }
    return switch self {
    case .medium: "medium"
    case .large: "large"
    case .fraction(let fraction): "\(number(fraction * 100))%"
    case .height(let points): "\(number(points))pt"
    }
  }
}

extension ProgressOverlay {
  /// Its text and its percentage.
  package var summary: String {
    let parts = [text?.string, fraction.map { "\(Int(($0 * 100).rounded()))%" }].compactMap { $0 }
    return parts.isEmpty ? "…" : parts.joined(separator: " ")
  }
}
