#if GTK
  import CGTK

  /// A popover. It hangs from the body of the layer below and only points at its anchor, so it can
  /// outlive that.
  @MainActor
  final class PopoverSurface: Surface {
    let window: GTKWidget
    let widget: GTKWidget = GTKWidget(gtk_popover_new())
    private let anchor: GTKWidget
    private let parent: GTKWidget
    private let earlierFocus: GTKWidget?
    private var painting: (clock: Object, connection: gulong)?
    private var target: GdkRectangle?
    /// Whether it is meant to be up, so that its closing is the user's doing.
    private var isUp: Bool = false

    init(at anchor: GTKWidget, in parent: GTKWidget, of window: GTKWidget) {
      self.anchor = anchor
      self.parent = parent
      self.window = window
      earlierFocus = gtk_root_get_focus(window.cast()).map { GTKWidget($0) }
      gtk_widget_set_parent(widget.pointer, parent.pointer)
      followAnchor()
      // The anchor may not have been laid out yet, and may move.
      if let clock = gtk_widget_get_frame_clock(window.pointer) {
        let clock = Object(sharing: UnsafeMutableRawPointer(clock))
        painting = (clock, clock.connect("after-paint") { [weak self] in self?.followAnchor() })
      }
    }

    func hold(header: GTKWidget?, body: GTKWidget, onClose: @escaping @MainActor (Bool) -> Void) {
      if let header {
        gtk_header_bar_set_show_title_buttons(header.cast(), 0)
        gtk_box_prepend(body.cast(), header.pointer)
      }
      gtk_popover_set_child(widget.cast(), body.pointer)
      widget.object.connect("closed") { [weak self] in
        guard let self, isUp else { return }
        // GTK is still hiding the popover, so it cannot be taken apart or shown again yet.
        GTKMainLoop.afterThisEvent { [weak self] in if self?.isUp == true { onClose(true) } }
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
      if let painting { painting.clock.disconnect(painting.connection) }
      appear(isUnderWindow: true)
      if let focus = earlierFocus?.pointer, gtk_widget_get_mapped(focus) != 0 {
        gtk_root_set_focus(window.cast(), focus)
      }
      gtk_widget_unparent(widget.pointer)
    }

    private func followAnchor() {
      var bounds = graphene_rect_t()
      guard gtk_widget_get_mapped(anchor.pointer) != 0,
        gtk_widget_compute_bounds(anchor.pointer, parent.pointer, &bounds) != 0
      else { return }
      var now = GdkRectangle(
        x: Int32(bounds.origin.x), y: Int32(bounds.origin.y), width: Int32(bounds.size.width),
        height: Int32(bounds.size.height))
      if var old = target, gdk_rectangle_equal(&old, &now) != 0 { return }
      target = now
      gtk_popover_set_pointing_to(widget.cast(), &now)
    }
  }
#endif
