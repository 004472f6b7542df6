#if GTK
  import CGTK

  /// A `GtkLabel`.
  public final class GTKLabel: GTKWidget {
    /// Makes a label.
    public init(_ text: String = "") { super.init(gtk_label_new(text)) }

    /// What it shows, as plain text and never as markup.
    public var text: String {
      get { String(cString: gtk_label_get_text(cast())) }
      set { gtk_label_set_text(cast(), newValue) }
    }
  }

  /// A `GtkButton`.
  public final class GTKButton: GTKWidget {
    /// Makes a button with a title.
    public init(_ title: String) { super.init(gtk_button_new_with_label(title)) }

    /// Makes a button with an icon from the theme. `title` is its tooltip.
    public init(_ title: String, icon: String) {
      super.init(gtk_button_new_from_icon_name(icon))
      gtk_widget_set_tooltip_text(pointer, title)
    }
  }

  /// A `GtkSwitch`.
  public final class GTKSwitch: GTKWidget {
    /// Makes a switch that is off.
    public init() { super.init(gtk_switch_new()) }

    /// Whether it is on.
    public var isOn: Bool {
      get { gtk_switch_get_active(cast()) != 0 }
      set { gtk_switch_set_active(cast(), newValue ? 1 : 0) }
    }
  }

  /// A horizontal `GtkScale`.
  public final class GTKScale: GTKWidget {
    /// Makes a scale over `range`, which an arrow key moves by `step`.
    public init(in range: ClosedRange<Double>, step: Double) {
      let values = gtk_adjustment_new(
        range.lowerBound, range.lowerBound, range.upperBound, step, 10 * step, 0)
      super.init(gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, values))
    }

    /// Where its slider is. A value outside the range is shown at the nearer end.
    public var value: Double {
      get { gtk_range_get_value(cast()) }
      set { gtk_range_set_value(cast(), newValue) }
    }
  }

  /// A `GtkSpinner`.
  public final class GTKSpinner: GTKWidget {
    /// Makes a spinner that is at rest, and so blank.
    public init() { super.init(gtk_spinner_new()) }

    /// Whether it spins.
    public var isSpinning: Bool {
      get { gtk_spinner_get_spinning(cast()) != 0 }
      set { gtk_spinner_set_spinning(cast(), newValue ? 1 : 0) }
    }
  }
#endif
