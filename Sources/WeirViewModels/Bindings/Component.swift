/// A view paired with the type of view model that it shows.
@MainActor
public protocol Component: AnyObject {
  /// The view model that it shows.
  associatedtype Model: ViewModel

  /// Owns the bindings to the mounted model. Declare it as `let binder = Binder()`.
  var binder: Binder { get }

  /// Connects the view to a model through ``binder``. It runs once each time a model is mounted.
  func didMount(_ model: Model)

  /// Runs once for a mounted model, after its bindings have ended. Freeing the view does not run
  /// it; ``Binder/onUnbind(_:)`` covers that too.
  func didUnmount(_ model: Model)
}

extension Component {
  /// Does nothing.
  public func didUnmount(_ model: Model) {}

  /// Shows a model, or with nil none. The last model's bindings end first.
  ///
  /// Mounting the model that is already mounted does nothing.
  public func mount(_ model: Model?) {
    guard binder.mounted?.model !== model else { return }
    binder.unbindAll()
    guard let model else { return }
    binder.mounted = Mount(model: model)
    binder.onUnbind { [weak self, weak model] in if let model { self?.didUnmount(model) } }
    didMount(model)
  }
}

/// One stay of a model in a component.
final class Mount {
  let model: AnyObject

  init(model: AnyObject) { self.model = model }
}

extension Binder {
  /// Mounts a model in a weakly held component until these bindings end.
  public func mount<Child: Component>(_ model: Child.Model, in component: Child) {
    component.mount(model)
    // By then the component may show something else, which is not this binder's to end.
    onUnbind { [weak component, weak stay = component.binder.mounted] in
      if stay != nil, component?.binder.mounted === stay { component?.mount(nil) }
    }
  }

  /// Keeps a port's current model mounted in a weakly held component until these bindings end.
  public func mount<Child: Component>(_ port: ModelPort<Child.Model>, in component: Child) {
    let inner = nested()
    var current: Child.Model?
    follow {
      port.model
    } apply: { [weak component] model in
      guard model !== current else { return }
      current = model
      inner.unbindAll()
      if let model, let component { inner.mount(model, in: component) }
    }
  }
}
