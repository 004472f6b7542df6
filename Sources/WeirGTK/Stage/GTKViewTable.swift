#if GTK
  import Weir
  import WeirViewModels

  /// Says which page draws each feature. Dialogs, and features that only hold tabs, need none.
  public typealias GTKViewTable = ScreenTable<GTKView>

  /// One screen's page, with the bindings that end when the screen has left.
  @MainActor
  public struct GTKView {
    let page: GTKPage
    let binder: Binder

    init(_ makePage: (Binder) -> GTKPage) {
      binder = Binder()
      page = makePage(binder)
    }
  }

  extension Feature {
    /// A table entry that draws this feature from its store.
    ///
    /// - Parameters:
    ///   - variant: The name that a presentation asks for it by.
    ///   - page: Makes the widgets and binds them, once for each screen.
    @MainActor
    public static func gtkView(
      variant: String? = nil, _ page: @escaping @MainActor (Store<Self>, Binder) -> GTKPage
    ) -> GTKViewTable {
      GTKViewTable(Self.self, variant: variant) { store in GTKView { page(store, $0) } }
    }
  }

  extension FeatureViewModel {
    /// A table entry that draws a feature from this view model, which lasts as long as the bindings.
    public static func gtkView(
      variant: String? = nil, _ page: @escaping @MainActor (Self, Binder) -> GTKPage
    ) -> GTKViewTable {
      Subject.gtkView(variant: variant) { store, binder in
        let model = Self(store: store)
        binder.keep(model)
        return page(model, binder)
      }
    }
  }

  extension GTKViewTable {
    /// Makes a screen's view. One that the table lacks gets a page that says so.
    func view(for screen: Screen) -> GTKView {
      if let dialog = screen.dialog { return GTKView { GTKPage(dialog, of: screen, binder: $0) } }
      return content(for: screen)
        ?? GTKView { _ in
          GTKPage(title: screen.name, content: GTKLabel("\(screen.name) has no GTK view."))
        }
    }
  }
#endif
