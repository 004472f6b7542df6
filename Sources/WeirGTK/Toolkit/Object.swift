#if GTK
  import CGTK

  /// One reference to a GObject.
  @MainActor
  final class Object {
    // Unsafe only to `deinit`, which passes it to the main thread without using it.
    nonisolated(unsafe) let raw: UnsafeMutableRawPointer

    /// Adds a reference, or takes the floating one of a new widget.
    init(sharing pointer: UnsafeMutableRawPointer) { raw = g_object_ref_sink(pointer) }

    /// Takes over a reference that the caller owns.
    init(taking pointer: OpaquePointer) { raw = UnsafeMutableRawPointer(pointer) }

    deinit {
      g_main_context_invoke(
        nil,
        { object in
          g_object_unref(object)
          return 0
        }, raw)
    }

    var opaque: OpaquePointer { OpaquePointer(raw) }

    /// Calls `handler` with each emission's arguments, the emitter first, until the object is freed.
    /// Its result is the answer to a signal that asks whether it was handled.
    @discardableResult
    func connect(_ signal: String, answering handler: @escaping SignalHandler.Body) -> gulong {
      let data = SignalHandler.retain(handler)
      // The callback is never called. A marshal takes its place, which gets the arguments as values
      // and so serves signals of every signature.
      let closure = g_cclosure_new({}, data, { data, _ in SignalHandler.release(data) })
      g_closure_set_meta_marshal(closure, data) { _, result, count, values, _, data in
        let arguments = Array(UnsafeBufferPointer(start: values, count: Int(count)))
        let isHandled = SignalHandler.call(data, with: arguments)
        if let result, result.pointee.g_type == g_type_from_name("gboolean") {
          g_value_set_boolean(result, isHandled ? 1 : 0)
        }
      }
      return g_signal_connect_closure(raw, signal, closure, 0)
    }

    /// Calls `handler` for each emission, and leaves the signal to other handlers too.
    @discardableResult
    func connect(_ signal: String, _ handler: @escaping @MainActor () -> Void) -> gulong {
      connect(
        signal,
        answering: { _ in
          handler()
          return false
        })
    }

    /// Ends a connection, unless GTK has done so in destroying the object.
    func disconnect(_ connection: gulong) {
      if g_signal_handler_is_connected(raw, connection) != 0 {
        g_signal_handler_disconnect(raw, connection)
      }
    }
  }

  /// A Swift closure that C code holds as user data.
  final class SignalHandler: Sendable {
    typealias Body = @MainActor ([GValue]) -> Bool

    private let body: Body

    private init(_ body: @escaping Body) { self.body = body }

    static func retain(_ body: @escaping Body) -> gpointer {
      Unmanaged.passRetained(SignalHandler(body)).toOpaque()
    }

    static func release(_ data: gpointer?) {
      if let data { Unmanaged<SignalHandler>.fromOpaque(data).release() }
    }

    static func call(_ data: gpointer?, with arguments: [GValue]) -> Bool {
      guard let data else { return false }
      let handler = Unmanaged<SignalHandler>.fromOpaque(data).takeUnretainedValue()
      return MainActor.assumeIsolated { handler.body(arguments) }
    }
  }

  extension GValue {
    var object: gpointer { withUnsafePointer(to: self) { g_value_get_object($0) } }
    var unsigned: Int { Int(withUnsafePointer(to: self) { g_value_get_uint($0) }) }
  }
#endif
