#if GTK
  import CGTK
  import Weir

  /// The window or the popover that a layer is in.
  @MainActor
  protocol Surface: AnyObject {
    /// The window that it is, or is in.
    var window: GTKWidget { get }
    /// The window or the popover.
    var widget: GTKWidget { get }

    /// Puts the layer's widgets in it.
    ///
    /// - Parameter onClose: Called when the user closes it, with whether it has already gone.
    func hold(header: GTKWidget?, body: GTKWidget, onClose: @escaping @MainActor (Bool) -> Void)
    /// Takes over the top page's title and default button.
    func show(title: String, defaultButton: GTKButton?)
    /// Shows it, or while another window is above it, makes way for that.
    func appear(isUnderWindow: Bool)
    func destroy()
  }

  @MainActor
  final class WindowSurface: Surface {
    let window: GTKWidget = GTKWidget(gtk_window_new())
    var widget: GTKWidget { window }

    /// The main window.
    init(width: Int, height: Int) {
      gtk_window_set_default_size(window.cast(), Int32(clamping: width), Int32(clamping: height))
    }

    /// A modal window.
    init(_ style: Presentation.Style, over parent: GTKWidget) {
      gtk_window_set_transient_for(window.cast(), parent.cast())
      gtk_window_set_modal(window.cast(), 1)
      switch style {
      case .fullScreen:
        gtk_window_set_default_size(
          window.cast(), gtk_widget_get_width(parent.pointer), gtk_widget_get_height(parent.pointer)
        )
      case .dialog: gtk_window_set_resizable(window.cast(), 0)
      case .custom(let name): window.setStyle(name)
      default: break
      }
    }

    func hold(header: GTKWidget?, body: GTKWidget, onClose: @escaping @MainActor (Bool) -> Void) {
      // A hidden title bar keeps the window manager from drawing one.
      let bar = header ?? .box(GTK_ORIENTATION_HORIZONTAL, spacing: 0)
      bar.isVisible = header != nil
      gtk_window_set_titlebar(window.cast(), bar.pointer)
      gtk_window_set_child(window.cast(), body.pointer)
      window.object.connect(
        "close-request",
        answering: { _ in
          onClose(false)
          return true
        })
    }

    func show(title: String, defaultButton: GTKButton?) {
      gtk_window_set_title(window.cast(), title)
      gtk_window_set_default_widget(window.cast(), defaultButton?.pointer)
    }

    func appear(isUnderWindow: Bool) { if !window.isVisible { gtk_window_present(window.cast()) } }

    func destroy() { gtk_window_destroy(window.cast()) }
  }

  @MainActor
  final class PopoverSurface: Surface {
    let window: GTKWidget
    let widget: GTKWidget = GTKWidget(gtk_popover_new())
    /// Whether it is meant to be up, so that its closing is the user's doing.
    private var isUp: Bool = false

    /// It hangs from the layer's body and only points at the anchor, so it can outlive that.
    init(at anchor: GTKWidget, in body: GTKWidget, of window: GTKWidget) {
      self.window = window
      gtk_widget_set_parent(widget.pointer, body.pointer)
      var bounds = graphene_rect_t()
      guard gtk_widget_compute_bounds(anchor.pointer, body.pointer, &bounds) != 0 else { return }
      var target = GdkRectangle(
        x: Int32(bounds.origin.x), y: Int32(bounds.origin.y), width: Int32(bounds.size.width),
        height: Int32(bounds.size.height))
      gtk_popover_set_pointing_to(widget.cast(), &target)
    }

    func hold(header: GTKWidget?, body: GTKWidget, onClose: @escaping @MainActor (Bool) -> Void) {
      if let header {
        gtk_header_bar_set_show_title_buttons(header.cast(), 0)
        gtk_box_prepend(body.cast(), header.pointer)
      }
      gtk_popover_set_child(widget.cast(), body.pointer)
      widget.object.connect("closed") { [weak self] in
        // GTK is still hiding the popover, so it cannot be taken apart or shown again yet.
        guard let self, isUp else { return }
        Task { [weak self] in if self?.isUp == true { onClose(true) } }
      }
    }

    func show(title: String, defaultButton: GTKButton?) {
      gtk_popover_set_default_widget(widget.cast(), defaultButton?.pointer)
    }

    /// An open popover takes every click and key, so it hides while a window is above it.
    func appear(isUnderWindow: Bool) {
      guard isUp == isUnderWindow else { return }
      isUp = !isUnderWindow
      widget.isVisible = isUp
    }

    func destroy() {
      appear(isUnderWindow: true)
      gtk_widget_unparent(widget.pointer)
    }
  }
#endif
