import Observation

/// A nested view model that comes and goes. One that is always there is just a stored property.
@MainActor
public final class ModelPort<Model: ViewModel>: Observable, ViewModelPort {
  private let read: @MainActor () -> Model?

  /// Makes a view model for whatever `source` gives, and keeps it while the source's id stays.
  ///
  /// - Parameters:
  ///   - source: Reads a child's store, or any other identifiable value, under Observation.
  ///   - make: Makes the view model, when it is first read.
  public init<Source: Identifiable>(
    _ source: @escaping @MainActor () -> Source?, make: @escaping @MainActor (Source) -> Model
  ) {
    // The source is kept too, since an object's id is its address, which could be used again.
    var kept: (source: Source, model: Model)?
    read = {
      let source = source()
      if source?.id != kept?.source.id { kept = source.map { ($0, make($0)) } }
      return kept?.model
    }
  }

  /// The current view model. It takes part in Observation.
  public var model: Model? { read() }
}
