#include <glib-unix.h>
#include <gtk/gtk.h>

// How a run loop serves the main dispatch queue. libdispatch exports these for Foundation's
// RunLoop, but does not install the header that declares them.

/// An eventfd that becomes readable when the main queue has work.
int _dispatch_get_main_queue_handle_4CF(void);
/// Runs the work that is in the main queue. Call it on the main thread.
void _dispatch_main_queue_callback_4CF(void *unused);
