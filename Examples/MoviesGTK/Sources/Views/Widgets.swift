import CGTK
import WeirGTK
import WeirViewModels

/// Puts widgets side by side.
@MainActor
func row(_ style: String, _ children: GTKWidget...) -> GTKWidget {
  box(GTK_ORIENTATION_HORIZONTAL, children).styled(style)
}

/// Puts widgets one below another.
@MainActor
func column(_ style: String, _ children: GTKWidget...) -> GTKWidget {
  box(GTK_ORIENTATION_VERTICAL, children).styled(style)
}

@MainActor
private func box(_ orientation: GtkOrientation, _ children: [GTKWidget]) -> GTKWidget {
  let box = GTKWidget(gtk_box_new(orientation, 0))
  for child in children { gtk_box_append(box.cast(), child.pointer) }
  return box
}

@MainActor
func icon(_ name: String) -> GTKWidget { GTKWidget(gtk_image_new_from_icon_name(name)) }

extension GTKWidget {
  func styled(_ names: String...) -> Self {
    for name in names { setStyle(name) }
    return self
  }

  func aligned(_ across: GtkAlign = GTK_ALIGN_FILL, _ down: GtkAlign = GTK_ALIGN_FILL) -> Self {
    gtk_widget_set_halign(pointer, across)
    gtk_widget_set_valign(pointer, down)
    return self
  }

  /// Takes the room that is left in its row.
  func widened() -> Self {
    gtk_widget_set_hexpand(pointer, 1)
    return self
  }
}

extension GTKLabel {
  /// Keeps to one line, from the leading edge.
  func clipped() -> Self {
    gtk_label_set_xalign(cast(), 0)
    gtk_label_set_ellipsize(cast(), PANGO_ELLIPSIZE_END)
    return self
  }

  /// Wraps, from the leading edge or around the middle.
  func wrapped(isCentred: Bool = false) -> Self {
    gtk_label_set_xalign(cast(), isCentred ? 0.5 : 0)
    gtk_label_set_justify(cast(), isCentred ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT)
    gtk_label_set_wrap(cast(), 1)
    gtk_label_set_wrap_mode(cast(), PANGO_WRAP_WORD_CHAR)
    gtk_label_set_max_width_chars(cast(), 40)
    return self
  }
}

/// Controls that are made and bound in one step.
extension Binder {
  func label(_ text: ValuePort<String>) -> GTKLabel {
    let label = GTKLabel()
    bind(text, to: label)
    return label
  }

  func label(_ text: ValuePort<String?>) -> GTKLabel {
    let label = GTKLabel()
    bind(text, to: label)
    return label
  }

  func button(_ command: Command<Void>) -> GTKButton {
    let button = GTKButton(command.label)
    bind(command, to: button)
    return button
  }

  /// A button that is there only while its command can run, or is running.
  func offer(_ command: Command<Void>) -> GTKButton {
    let button = button(command)
    bind(ValuePort { command.isEnabled || command.isRunning }, toVisibilityOf: button)
    return button
  }

  func spinner(_ command: Command<Void>) -> GTKSpinner {
    let spinner = GTKSpinner()
    bind(ValuePort { command.isRunning }, to: spinner)
    return spinner
  }
}
