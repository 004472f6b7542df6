/// The columns of a split view, in order from the leading edge.
public enum SplitColumn: Int, Sendable, CaseIterable, Codable {
  /// The screen that declares the split view, and those that it pushes.
  case sidebar
  /// The screens shown with ``Presentation/showMiddle``, and those that they push.
  case middle
  /// The screens shown with ``Presentation/showDetail``, and those that they push.
  case detail
}

extension Rule {
  /// Makes this feature's screen a sidebar, with a detail column beside it while the width is
  /// regular. Otherwise all the columns' screens form one stack.
  ///
  /// It applies while the screen is the root, a tab or full screen.
  /// - Parameters:
  ///   - placeholder: What the detail column says while it has no screen.
  ///   - middlePlaceholder: Adds a middle column, which says this while it has no screen.
  public static func splitView(placeholder: DisplayText, middlePlaceholder: DisplayText? = nil)
    -> Self
  {
    let split = Indirect(SplitRule(placeholder: placeholder, middlePlaceholder: middlePlaceholder))
    return Self { $0.split = split }
  }
}

struct SplitRule: Equatable {
  let placeholder: DisplayText
  let middlePlaceholder: DisplayText?
}
