import Weir

/// State saved by an earlier version still opens after a property is added.
extension Root.State: Defaultable {
  public static var defaultValue: Self { Self() }
}
