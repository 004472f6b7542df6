import Synchronization
import WeirTesting

/// The failures that `body` would have shown, with their lines.
func failuresWithLines(
  isolation: isolated (any Actor)? = #isolation, of body: () async throws -> Void
) async -> [(message: String, line: UInt)] {
  let caught = Mutex<[(message: String, line: UInt)]>([])
  try? await Caller.$interceptor.withValue(
    { message, line in caught.withLock { $0.append((message, line)) } }, operation: body)
  return caught.withLock { $0 }
}

/// The failures that `body` would have shown, with each `(File.swift:12)` cut down to `(…)`.
func failures(isolation: isolated (any Actor)? = #isolation, of body: () async throws -> Void) async
  -> [String]
{
  await failuresWithLines(of: body).map {
    $0.message.replacing(/\(\w+\/\w+\.swift:\d+\)/, with: "(…)")
  }
}
