#if GTK
  import CGTK
  import Weir
  import WeirViewModels

  extension GTKPage {
    /// The page for an alert or an action sheet.
    init(_ dialog: DialogContent, of screen: Screen, binder: Binder) {
      let heading = Self.paragraph(dialog.title)
      heading.setStyle("title-4")
      let entries = dialog.fields.map { field in
        let entry = GTKEntry(field.placeholder, isSecure: field.isSecure)
        entry.text = field.text
        return entry
      }
      let buttons = dialog.buttons.enumerated().map { index, label in
        let button = GTKButton(label.title)
        button.setStyle("destructive-action", label.role == .destructive)
        binder.on("clicked", from: button) {
          screen.pressDialogButton(at: index, texts: entries.map(\.text))
        }
        return (role: label.role, widget: button)
      }
      // In a row, Cancel comes first, and so has the focus. In a column it comes last.
      let isRow = dialog.kind == .alert && buttons.count <= 2
      let cancel = buttons.filter { $0.role == .cancel }
      let others = buttons.filter { $0.role != .cancel }
      let choices = GTKWidget.box(
        isRow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, spacing: 8,
        (isRow ? cancel + others : others + cancel).map(\.widget))
      gtk_box_set_homogeneous(choices.cast(), 1)

      // A long list of choices scrolls, so that the dialog stays on the screen.
      let message = dialog.message.map { [Self.paragraph($0)] } ?? []
      let body = GTKWidget.box(
        GTK_ORIENTATION_VERTICAL, spacing: 16, [heading] + message + entries + [choices])
      let margins = [
        gtk_widget_set_margin_top, gtk_widget_set_margin_bottom, gtk_widget_set_margin_start,
        gtk_widget_set_margin_end,
      ]
      for set in margins { set(body.pointer, 20) }
      gtk_widget_set_size_request(body.pointer, 300, -1)
      let content = GTKWidget(gtk_scrolled_window_new())
      gtk_scrolled_window_set_policy(content.cast(), GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC)
      gtk_scrolled_window_set_propagate_natural_height(content.cast(), 1)
      gtk_scrolled_window_set_max_content_height(content.cast(), 560)
      gtk_scrolled_window_set_child(content.cast(), body.pointer)
      self.init(
        title: dialog.title, content: content,
        defaultButton: others.first { $0.role == .normal }?.widget)
    }

    private static func paragraph(_ text: String) -> GTKLabel {
      let label = GTKLabel(text)
      gtk_label_set_wrap(label.cast(), 1)
      gtk_label_set_wrap_mode(label.cast(), PANGO_WRAP_WORD_CHAR)
      gtk_label_set_max_width_chars(label.cast(), 30)
      gtk_label_set_justify(label.cast(), GTK_JUSTIFY_CENTER)
      return label
    }
  }
#endif
