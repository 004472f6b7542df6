#if canImport(SwiftUI)
  import Weir

  extension Store {
    /// A started store for a preview, with preview services.
    ///
    /// - Parameters:
    ///   - feature: The feature, which can be one that is normally a child.
    ///   - state: What the preview shows.
    ///   - services: What its effects use.
    ///   - shared: The values that its ancestors would have shared with it.
    ///   - runsEffects: When false, no effect runs, so a state such as "loading" stays as it is.
    public static func preview(
      _ feature: F, state: F.State, services: Services = .preview, shared: [SharedValue] = [],
      runsEffects: Bool = true, fileID: StaticString = #fileID, line: UInt = #line
    ) -> Store {
      var options = StoreOptions()
      (options.services, options.shared, options.runsEffects) = (services, shared, runsEffects)
      let store = Store(feature, state: state, options: options, site: CallSite(fileID, line))
      store.start()
      return store
    }
  }
#endif
