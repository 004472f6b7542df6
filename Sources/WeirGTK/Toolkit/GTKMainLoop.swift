#if GTK
  import CGTK

  /// Runs GTK's events and the main actor's work on the main thread.
  @MainActor
  public enum GTKMainLoop {
    /// GTK could not open a display.
    public struct NoDisplay: Error, CustomStringConvertible {
      /// The cause and a remedy.
      public var description: String {
        "GTK cannot open a display. Set DISPLAY or WAYLAND_DISPLAY, or run under xvfb-run."
      }
    }

    /// Opens the display, starts `main`, and serves GTK and the main actor until `main` returns.
    ///
    /// Call it from a synchronous `main`: inside a task, the main actor is already being served and
    /// cannot be served again. The thread sleeps while there is nothing to do. `RunLoop.main` does
    /// not run, so use `Task.sleep` in place of `Timer`.
    @available(*, noasync, message: "Call it from a synchronous main.")
    public static func run(_ main: @escaping @MainActor () async -> Void) throws(NoDisplay) {
      guard gtk_init_check() != 0 else { throw NoDisplay() }
      // Owned for good, so that g_main_context_invoke never runs anything on another thread.
      g_main_context_acquire(nil)
      // Below drawing, so that a busy main actor cannot freeze the window.
      let source = g_unix_fd_add_full(
        G_PRIORITY_DEFAULT_IDLE, _dispatch_get_main_queue_handle_4CF(), G_IO_IN, drainMainQueue,
        nil,
        nil)
      var isRunning = true
      Task {
        await main()
        isRunning = false
      }
      while isRunning { g_main_context_iteration(nil, 1) }
      g_source_remove(source)
    }
  }

  private func drainMainQueue(_ signal: gint, _: GIOCondition, _: gpointer?) -> gboolean {
    // Cleared first, so that work which arrives during the drain signals again.
    var count: UInt64 = 0
    _ = read(signal, &count, MemoryLayout<UInt64>.size)
    _dispatch_main_queue_callback_4CF(nil)
    return 1
  }
#endif
