#if GTK
  import WeirViewModels

  /// What a ``GTKStage`` shows for one screen.
  @MainActor
  public struct GTKPage {
    let title: ValuePort<String>
    let content: GTKWidget
    let actions: [GTKWidget]
    let defaultButton: GTKButton?
    let anchors: [String: GTKWidget]

    /// Makes a page whose title may change.
    ///
    /// - Parameters:
    ///   - title: Shown in the header bar while the page is on top.
    ///   - content: The page's body.
    ///   - actions: Shown at the end of the header bar while the page is on top.
    ///   - defaultButton: What Return in an entry presses.
    ///   - anchors: The widgets that popovers and action sheets can point at, by name.
    public init(
      title: ValuePort<String>, content: GTKWidget, actions: [GTKWidget] = [],
      defaultButton: GTKButton? = nil, anchors: [String: GTKWidget] = [:]
    ) {
      self.title = title
      self.content = content
      self.actions = actions
      self.defaultButton = defaultButton
      self.anchors = anchors
    }

    /// Makes a page with a fixed title.
    public init(
      title: String, content: GTKWidget, actions: [GTKWidget] = [], defaultButton: GTKButton? = nil,
      anchors: [String: GTKWidget] = [:]
    ) {
      self.init(
        title: ValuePort { title }, content: content, actions: actions,
        defaultButton: defaultButton,
        anchors: anchors)
    }
  }
#endif
