/// First in, first out, in amortized O(1).
struct Queue<Element> {
  private var elements: [Element?] = []
  private var head: Int = 0

  var count: Int { elements.count - head }
  var isEmpty: Bool { head == elements.count }

  mutating func append(_ element: Element) { elements.append(element) }

  mutating func popFirst() -> Element? {
    guard !isEmpty else { return nil }
    let element = elements[head].take()
    head += 1
    if head * 2 >= elements.count {
      elements.removeFirst(head)
      head = 0
    }
    return element
  }

  mutating func swapFirst(with offset: Int) { elements.swapAt(head, head + offset) }
}

extension Queue: Sendable where Element: Sendable {}
