#if canImport(SwiftUI)
  import SwiftUI
  import WeirViewModels

  extension FieldPort {
    /// A binding to the field, which keeps the animation that it is written with.
    public var binding: Binding<Value> { Bindable(self).value }
  }

  /// A button that triggers a command, and is disabled while the command is.
  public struct CommandButton<Label: View>: View {
    private let command: Command<Void>
    private let role: ButtonRole?
    private let label: Label

    /// Makes a button with a label of your own.
    public init(_ command: Command<Void>, role: ButtonRole? = nil, @ViewBuilder label: () -> Label)
    {
      (self.command, self.role, self.label) = (command, role, label())
    }

    /// Makes a button with the command's label, which is looked up in the app's string catalogue.
    public init(_ command: Command<Void>, role: ButtonRole? = nil) where Label == Text {
      self.init(command, role: role) { Text(LocalizedStringKey(command.label)) }
    }

    /// The button.
    public var body: some View {
      Button(role: role, action: { command.trigger() }, label: { label })
        .disabled(!command.isEnabled)
    }
  }
#endif
