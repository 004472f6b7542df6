public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation {
  let key: String
  public init(_ value: String) { key = value }
  public init(stringLiteral value: String) { key = value }
}

public struct Text: Equatable, Sendable {
  let string: String
  public init(verbatim content: String) { string = content }
  public init(_ key: LocalizedStringKey) { string = key.key }
  @_disfavoredOverload public init<S: StringProtocol>(_ content: S) { string = String(content) }
}

public struct Image: Equatable, Sendable {
  public init(systemName: String) {}
}

public struct Label<Title: View, Icon: View> {
  let title: Title
}

extension Label where Title == Text, Icon == Image {
  public init(_ titleKey: LocalizedStringKey, systemImage name: String) { title = Text(titleKey) }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, systemImage name: String) {
    self.title = Text(title)
  }
}

public struct ButtonRole: Equatable, Sendable {
  let name: String
  public static let destructive = ButtonRole(name: "destructive")
  public static let cancel = ButtonRole(name: "cancel")
}

public struct Button<Label: View> {
  let action: @MainActor () -> Void
  let label: Label

  @preconcurrency public init(
    action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
  ) {
    (self.action, self.label) = (action, label())
  }

  @preconcurrency public init(
    role: ButtonRole?, action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> Label
  ) {
    self.init(action: action, label: label)
  }
}

extension Button where Label == Text {
  @preconcurrency public init(
    _ titleKey: LocalizedStringKey, action: @escaping @MainActor () -> Void
  ) {
    self.init(action: action) { Text(titleKey) }
  }

  @preconcurrency @_disfavoredOverload
  public init<S: StringProtocol>(_ title: S, action: @escaping @MainActor () -> Void) {
    self.init(action: action) { Text(title) }
  }

  @preconcurrency public init(
    _ titleKey: LocalizedStringKey, role: ButtonRole?, action: @escaping @MainActor () -> Void
  ) {
    self.init(titleKey, action: action)
  }
}

public struct TextField<Label: View> {
  let label: Label
  let text: Binding<String>
}

extension TextField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>) {
    self.init(label: Text(titleKey), text: text)
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>) {
    self.init(label: Text(title), text: text)
  }
}

public struct SecureField<Label: View> {
  let label: Label
  let text: Binding<String>
}

extension SecureField where Label == Text {
  public init(_ titleKey: LocalizedStringKey, text: Binding<String>) {
    self.init(label: Text(titleKey), text: text)
  }

  @_disfavoredOverload public init<S: StringProtocol>(_ title: S, text: Binding<String>) {
    self.init(label: Text(title), text: text)
  }
}

public struct Toggle<Label: View> {
  let label: Label
  let isOn: Binding<Bool>
}

extension Toggle where Label == Text {
  public init(_ titleKey: LocalizedStringKey, isOn: Binding<Bool>) {
    self.init(label: Text(titleKey), isOn: isOn)
  }
}

public struct ProgressView<Label: View, CurrentValueLabel: View> {
  public init() where Label == EmptyView, CurrentValueLabel == EmptyView {}
}

extension Text: View { public var body: some View { Element("Text", string) } }
extension Image: View { public var body: some View { Element("Image") } }
extension Label: View { public var body: some View { Element("Label", nil, title) } }
extension Button: View { public var body: some View { Element("Button", action, label) } }
extension TextField: View { public var body: some View { Element("TextField", text, label) } }
extension SecureField: View { public var body: some View { Element("TextField", text, label) } }
extension Toggle: View { public var body: some View { Element("Toggle", isOn, label) } }
extension ProgressView: View { public var body: some View { Element("ProgressView") } }
