import CGTK

/// Movies' spacing and colours, over the desktop's own theme.
@MainActor
enum Theme {
  /// The top and bottom colours of each kind of poster.
  static let tints: [(String, String)] = [
    ("#3f7fd9", "#1d3f7a"), ("#2b9e78", "#14523f"), ("#e0822b", "#96400f"),
    ("#cf4a5a", "#74202f"), ("#9160c9", "#48286f"), ("#4f8a9c", "#223f4a"),
  ]

  private static let rules: String = """
    window { font-family: Cantarell, sans-serif; }
    .search { padding: 12px 16px; border-spacing: 16px; border-bottom: 1px solid @borders; }
    .films row { padding: 0; }
    .section-header { padding: 16px 16px 6px; font-weight: 800; opacity: 0.6; }
    .film { padding: 7px 16px; border-spacing: 14px; }
    .lines { border-spacing: 2px; }
    .poster { min-width: 34px; min-height: 48px; border-radius: 5px; color: white;
              font-size: 18px; font-weight: 800; }
    .empty { border-spacing: 16px; padding: 24px; }
    .empty > image { -gtk-icon-size: 72px; opacity: 0.25; }
    .card { border-spacing: 36px; padding: 32px; }
    .card .poster { min-width: 200px; min-height: 290px; border-radius: 14px; font-size: 110px;
                    box-shadow: 0 6px 18px alpha(black, 0.3); }
    .facts { border-spacing: 8px; min-width: 260px; }
    .badge { border-spacing: 6px; color: #a86a00; font-weight: bold; }
    .choices { margin-top: 16px; }
    .form { padding: 24px 32px; border-spacing: 10px; min-width: 340px; }
    .form > image { -gtk-icon-size: 48px; color: #3f7fd9; }
    .form > .dim-label { margin-bottom: 10px; }
    .field { border-spacing: 4px; }
    .notice { padding: 8px; border-radius: 6px; background: alpha(#e0822b, 0.18); }
    """

  private static var isInstalled: Bool = false

  static func install() {
    guard !isInstalled else { return }
    isInstalled = true
    let posters = tints.enumerated().map { index, tint in
      ".tint-\(index) { background: linear-gradient(160deg, \(tint.0), \(tint.1)); }"
    }
    let provider = gtk_css_provider_new()
    gtk_css_provider_load_from_data(provider, rules + posters.joined(), -1)
    gtk_style_context_add_provider_for_display(
      gdk_display_get_default(), OpaquePointer(provider),
      guint(GTK_STYLE_PROVIDER_PRIORITY_APPLICATION))
    g_object_unref(provider)
  }
}
