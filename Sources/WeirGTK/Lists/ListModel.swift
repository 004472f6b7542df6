#if GTK
  import CGTK

  /// A `GListModel` that is only a count. Its items are blank objects, made when GTK asks for them.
  @MainActor
  final class ListModel {
    private struct Instance {
      var parent: GObject
      var count: guint
    }

    let object: Object = Object(
      taking: OpaquePointer(g_object_new_with_properties(ListModel.type, 0, nil, nil)))

    /// Tells the list view that `removed` items at `position` have given way to `added` new ones.
    func splice(at position: Int, removed: Int, added: Int) {
      let instance = UnsafeMutablePointer<Instance>(object.opaque)
      instance.pointee.count = guint(Int(instance.pointee.count) - removed + added)
      g_list_model_items_changed(object.opaque, guint(position), guint(removed), guint(added))
    }

    private nonisolated static func count(of model: OpaquePointer?) -> guint {
      UnsafePointer<Instance>(model)?.pointee.count ?? 0
    }

    private nonisolated static let type: GType = {
      let type = g_type_register_static_simple(
        g_object_get_type(), "WeirListModel", guint(MemoryLayout<GObjectClass>.size), nil,
        guint(MemoryLayout<Instance>.size), nil, GTypeFlags(rawValue: 0))
      var interface = GInterfaceInfo()
      interface.interface_init = { table, _ in
        let table = table?.assumingMemoryBound(to: GListModelInterface.self)
        table?.pointee.get_item_type = { _ in g_object_get_type() }
        table?.pointee.get_n_items = { ListModel.count(of: $0) }
        table?.pointee.get_item = { model, position in
          guard position < ListModel.count(of: model) else { return nil }
          return UnsafeMutableRawPointer(
            g_object_new_with_properties(g_object_get_type(), 0, nil, nil))
        }
      }
      g_type_add_interface_static(type, g_list_model_get_type(), &interface)
      return type
    }()
  }
#endif
