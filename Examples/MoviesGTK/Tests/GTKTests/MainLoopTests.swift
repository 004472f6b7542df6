import CGTK
import Foundation
import Synchronization
import Testing
import WeirGTK

private let polls = Atomic(0)

@MainActor
struct MainLoopTests {
  @Test func theMainActorRunsOnTheThreadThatOwnsGLib() async {
    await Task.detached {}.value
    #expect(pthread_self() == mainThread)
    #expect(g_main_context_is_owner(g_main_context_default()) != 0)
  }

  @Test func neitherDrawingNorTheMainActorStarvesTheOther() async throws {
    let label = GTKLabel("Busy")
    try await withWindow(showing: label) {
      // For 200 frames, each takes so long that the next is already due.
      gtk_widget_add_tick_callback(
        label.pointer,
        { _, clock, _ in
          usleep(40_000)
          return gdk_frame_clock_get_frame_counter(clock) < 200 ? 1 : 0
        }, nil, nil)
      let clock = gtk_widget_get_frame_clock(label.pointer)
      let (first, deadline) = (
        gdk_frame_clock_get_frame_counter(clock), ContinuousClock.now + patience
      )
      var frames = 0
      while frames < 10, ContinuousClock.now < deadline {
        await Task.yield()
        frames = Int(gdk_frame_clock_get_frame_counter(clock) - first)
      }
      #expect((10..<100).contains(frames))
    }
  }

  @Test func anIdleWindowSleeps() async throws {
    g_main_context_set_poll_func(nil) { descriptors, count, timeout in
      polls.add(1, ordering: .relaxed)
      return g_poll(descriptors, count, timeout)
    }
    defer { g_main_context_set_poll_func(nil, nil) }
    try await withWindow(showing: GTKLabel("Idle")) {
      // The window's arrival takes some turns to die down. A loop that spun or ticked never would.
      var turns = Int.max
      for _ in 0..<100 where turns > 3 {
        let before = polls.load(ordering: .relaxed)
        try await Task.sleep(for: .milliseconds(500))
        turns = polls.load(ordering: .relaxed) - before
      }
      #expect((1...3).contains(turns))
    }
  }
}
