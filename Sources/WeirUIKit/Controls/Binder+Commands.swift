#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import WeirViewModels

  extension Binder {
    /// Triggers a command from a button, which is enabled while the command is.
    ///
    /// A button that has a configuration shows its activity indicator while the command runs.
    public func bind(_ command: Command<Void>, to button: UIButton) {
      let adapter = CommandAdapter<UIButton>(
        setEnabled: { $0.isEnabled = $1 },
        setRunning: { $0.configuration?.showsActivityIndicator = $1 },
        listen: listener(for: .primaryActionTriggered))
      bind(command, to: button, using: adapter)
    }

    /// Triggers a command from a bar item, which is enabled while the command is.
    public func bind(_ command: Command<Void>, to item: UIBarButtonItem) {
      let adapter = CommandAdapter<UIBarButtonItem>(
        setEnabled: { $0.isEnabled = $1 },
        listen: { item, handler in
          // An item takes its title and image from its action.
          let action = UIAction(title: item.title ?? "", image: item.image) { _ in handler() }
          item.primaryAction = action
          return { if $0.primaryAction?.identifier == action.identifier { $0.primaryAction = nil } }
        })
      bind(command, to: item, using: adapter)
    }

    /// Triggers a command when the user pulls to refresh. The control spins while the command runs.
    public func bind(_ command: Command<Void>, to control: UIRefreshControl) {
      let pull = Command<Void>(command.label) { [weak control] in
        command.trigger()
        if !command.isRunning { control?.endRefreshing() }
      }
      let adapter = CommandAdapter<UIRefreshControl>(
        setEnabled: { _, _ in }, listen: listener(for: .valueChanged))
      bind(pull, to: control, using: adapter)
      bind(ValuePort { command.isRunning }, to: control) { if !$1 { $0.endRefreshing() } }
    }

    /// Each use adds an action with an identifier of its own, so it replaces none of the app's.
    func listener<Control: UIControl>(for events: UIControl.Event) -> ControlListener<Control> {
      { control, handler in
        let action = UIAction { _ in handler() }
        control.addAction(action, for: events)
        return { $0.removeAction(action, for: events) }
      }
    }
  }
#endif
