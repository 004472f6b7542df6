import Weir

/// A command-line option of an app's own, which changes the services that it runs with.
public struct ConsoleOption {
  let name: String
  let value: String
  let help: String
  let apply: (String, inout Services) throws -> Void

  /// Declares `--name VALUE`.
  ///
  /// - Parameters:
  ///   - name: The option without its dashes.
  ///   - value: What `--help` calls its value, such as `FILE`.
  ///   - help: What `--help` says of it.
  ///   - apply: Called with the value before the store is made. If it throws, the error is printed
  ///     and the app does not start.
  public init(
    _ name: String, value: String, help: String,
    apply: @escaping (_ value: String, _ services: inout Services) throws -> Void
  ) {
    self.name = name
    self.value = value
    self.help = help
    self.apply = apply
  }
}
