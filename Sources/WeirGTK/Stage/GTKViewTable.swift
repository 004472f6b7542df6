#if GTK
  import Weir
  import WeirViewModels

  /// Says how to draw one feature's screens.
  ///
  /// The page is made once for each screen. Its binder's bindings end when the screen has left.
  @MainActor
  public struct GTKView {
    struct Key: Hashable {
      let feature: ObjectIdentifier
      let variant: String?

      init(_ feature: any Feature.Type, _ variant: String?) {
        self.feature = ObjectIdentifier(feature)
        self.variant = variant
      }
    }

    let key: Key
    let makePage: @MainActor (Screen, Binder) -> GTKPage?

    /// Draws a feature from its store.
    ///
    /// - Parameters:
    ///   - feature: The feature's type.
    ///   - variant: The name by which a presentation asks for this view in place of the usual one.
    ///   - page: Makes the widgets and binds them.
    public init<F: Feature>(
      _ feature: F.Type, variant: String? = nil,
      page: @escaping @MainActor (Store<F>, Binder) -> GTKPage
    ) {
      key = Key(feature, variant)
      makePage = { screen, binder in screen.store(of: feature).map { page($0, binder) } }
    }

    /// Draws a feature from its view model, which lives as long as the bindings do.
    public init<Model: FeatureViewModel>(
      _ model: Model.Type, variant: String? = nil,
      page: @escaping @MainActor (Model, Binder) -> GTKPage
    ) {
      self.init(Model.Subject.self, variant: variant) { store, binder in
        let model = Model(store: store)
        binder.keep(model)
        return page(model, binder)
      }
    }
  }

  /// Says which view draws each feature. Dialogs, and features that only hold tabs, need none.
  @MainActor
  public struct GTKViewTable {
    private var views: [GTKView.Key: GTKView]

    private init(_ views: [GTKView.Key: GTKView]) { self.views = views }

    /// Makes a table from views and other tables. For a feature named twice, the later line wins.
    public init(@Builder _ lines: () -> GTKViewTable) { self = lines() }

    /// The names of the screens that `root`'s state can show and that have no view here.
    ///
    /// Screens that only flows show cannot be found this way.
    public func missingViews(for root: some Feature) -> [String] {
      let missing = DeclaredScreen.all(in: root).filter {
        !$0.isContainer && $0.style != .dialog
          && views[GTKView.Key($0.featureType, $0.variant)] == nil
      }
      return Set(missing.map { Self.name($0.name, $0.variant) }).sorted()
    }

    /// Makes a screen's page. One with no view is reported, and gets a page that says so.
    func makePage(for screen: Screen, binder: Binder) -> GTKPage {
      if let dialog = screen.dialog { return GTKPage(dialog, of: screen, binder: binder) }
      let view = views[GTKView.Key(screen.featureType, screen.variant)]
      if let page = view?.makePage(screen, binder) { return page }
      let problem = "\(Self.name(screen.name, screen.variant)) has no GTK view."
      Report.raise("\(problem) Add one to the stage's GTKViewTable.")
      return GTKPage(title: screen.name, content: GTKLabel(problem))
    }

    private static func name(_ feature: String, _ variant: String?) -> String {
      variant.map { "\(feature) (\($0))" } ?? feature
    }

    /// Collects the lines of a table.
    @MainActor @resultBuilder
    public enum Builder {
      /// Takes a view.
      public static func buildExpression(_ view: GTKView) -> GTKViewTable {
        GTKViewTable([view.key: view])
      }

      /// Takes another table.
      public static func buildExpression(_ table: GTKViewTable) -> GTKViewTable { table }

      /// Joins the lines.
      public static func buildBlock(_ lines: GTKViewTable...) -> GTKViewTable {
        GTKViewTable(Dictionary(lines.flatMap(\.views).map { ($0, $1) }) { _, later in later })
      }
    }
  }
#endif
