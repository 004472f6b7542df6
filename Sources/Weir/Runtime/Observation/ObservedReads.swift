/// Something about a feature that changes with no write to its state.
enum StatusFlag: Hashable {
  case busy(EffectKey?)
  case isMounted
}

/// What Observation scopes have read from one node.
struct ObservedReads {
  /// All of the state, a stored property, or which children a property holds.
  struct Subject {
    var keyPath: AnyKeyPath?
    var isChildren: Bool = false
  }

  /// There are no more of these than the state has properties, so they are kept and armed again.
  fileprivate(set) var stored: ShortList<(subject: Subject, read: ObservedRead)> = ShortList()
  /// Subscripts make these without number, so each is dropped once it fires or has no reader.
  fileprivate(set) var computed: [AnyKeyPath: ComputedRead] = Dictionary()
  fileprivate var computedAtLastSweep: Int = 16
  fileprivate(set) var flags: [StatusFlag: PredicateRead] = Dictionary()
  /// Whether any code has read ``StatusFlag/isMounted``, in a scope or not, and so expects an end.
  fileprivate(set) var wasAskedIfMounted: Bool = false

  var hasStateReads: Bool { !stored.isEmpty || !computed.isEmpty }
}

// MARK: - Reading

extension Node {
  /// Joins the current Observation scope to a read of the whole state.
  func trackState(_ order: ReadOrder) {
    _ = join(storedRead(of: ObservedReads.Subject(), make: { ObservedRead() }), order)
  }

  /// Joins the current Observation scope to a read of one property, which gave `value`.
  @inline(__always)
  func track<State, Value>(_ keyPath: KeyPath<State, Value>, value: ValueRef, _ order: ReadOrder) {
    // A key path literal is usually one object, and comparing key paths is slow.
    guard let read = knownRead(at: keyPath) ?? storedRead(at: keyPath) else {
      return trackComputed(keyPath, value, order)
    }
    if join(read, order) { read.remember(value) }
  }

  /// Joins the current Observation scope to a read of which children a property holds.
  ///
  /// - Parameter makeTest: Makes the test for "has it changed?", if the read is not armed yet.
  func trackChildren(at keyPath: AnyKeyPath, _ order: ReadOrder, makeTest: () -> () -> Bool) {
    let subject = ObservedReads.Subject(keyPath: keyPath, isChildren: true)
    guard let read = storedRead(of: subject, make: { PredicateRead() }) as? PredicateRead else {
      return
    }
    join(read, order, makeTest)
  }

  /// Joins the current Observation scope to a read of a flag, and gives its value.
  func track(_ flag: StatusFlag, _ order: ReadOrder) -> Bool {
    let value = self[flag]
    if case .isMounted = flag { reads.wasAskedIfMounted = true }
    guard let read = reads.flags[flag] ?? order.readIfInScope(PredicateRead.init(signal:)) else {
      return value
    }
    if !read.isArmed { reads.flags[flag] = read }
    join(read, order) { { [unowned self] in self[flag] != value } }
    return value
  }

  private subscript(flag: StatusFlag) -> Bool {
    switch flag {
    case .isMounted: isMounted
    case .busy(nil): isBusy
    case .busy(let key): effects?.byKey.index(forKey: key) != nil
    }
  }

  /// Returns true if this armed the read.
  @inline(__always)
  private func join(_ read: ObservedRead, _ order: ReadOrder) -> Bool {
    read.access()
    guard read.isArmed else {
      order.arm(read)
      return true
    }
    // This reader saw a value from the middle of a turn, which a later step may change back.
    if notification.readsAreDue { read.isOutdated = true }
    return false
  }

  private func join(_ read: PredicateRead, _ order: ReadOrder, _ makeTest: () -> () -> Bool) {
    read.access()
    if !read.isArmed {
      order.arm(read)
      read.test = makeTest()
    } else if read.test?() == true {
      read.isOutdated = true
    }
  }

  @inline(__always)
  private func knownRead(at keyPath: AnyKeyPath) -> ObservedRead? {
    for (subject, read) in reads.stored where subject.keyPath === keyPath && !subject.isChildren {
      return read
    }
    return nil
  }

  @inline(never)
  private func storedRead<State, Value>(at keyPath: KeyPath<State, Value>) -> ObservedRead? {
    MemoryLayout<State>.offset(of: keyPath).map { offset in
      storedRead(of: ObservedReads.Subject(keyPath: keyPath)) { .stored(Value.self, at: offset) }
    }
  }

  private func storedRead(of subject: ObservedReads.Subject, make: () -> ObservedRead)
    -> ObservedRead
  {
    for (other, read) in reads.stored where other.isChildren == subject.isChildren {
      if other.keyPath === subject.keyPath || other.keyPath == subject.keyPath { return read }
    }
    let read = make()
    reads.stored.append((subject, read))
    notification.isObserved = true
    if !subject.isChildren { notification.observesState = true }
    return read
  }

  @inline(never)
  private func trackComputed<State, Value>(
    _ keyPath: KeyPath<State, Value>, _ value: ValueRef, _ order: ReadOrder
  ) {
    guard isMounted else { return }
    if let read = reads.computed[keyPath] {
      if read.hasReaders {
        _ = join(read, order)
        return
      }
      drop(read, order)
    }
    guard let read = order.readIfInScope({ ComputedRead.make(keyPath, signal: $0) }) else { return }
    if reads.computed.count >= 2 * reads.computedAtLastSweep { sweepComputedReads(order) }
    read.remember(value)
    order.arm(computed: read)
    reads.computed[keyPath] = read
    (notification.isObserved, notification.observesState) = (true, true)
  }
}

// MARK: - Checking

extension Node {
  @inline(__always)
  func takeChangedStoredReads(into changed: inout ShortList<ObservedRead>, _ order: ReadOrder) {
    guard reads.stored.contains(where: \.read.isArmed) else { return }
    let stored = reads.stored
    read { state in
      for (_, read) in stored where read.isArmed && order.hasChanged(read, in: state) {
        order.disarm(read)
        changed.append(read)
      }
    }
  }

  func takeIfChanged(
    _ read: ComputedRead, into changed: inout ShortList<ObservedRead>, _ order: ReadOrder
  ) {
    guard read.isArmed else { return }
    guard read.hasReaders else { return drop(read, order) }
    guard read.isOutdated || get({ order.hasChanged(read, in: $0) }) else { return }
    drop(read, order)
    changed.append(read)
  }

  func takeChangedFlag(
    _ flag: StatusFlag, into changed: inout ShortList<ObservedRead>, _ order: ReadOrder
  ) {
    guard let read = reads.flags[flag], read.isOutdated || read.test?() == true else { return }
    reads.flags[flag] = nil
    order.disarm(read)
    changed.append(read)
  }

  func removeAllReads(_ order: ReadOrder) {
    for read in reads.computed.values { order.disarm(read) }
    reads = ObservedReads()
  }

  private func drop(_ read: ComputedRead, _ order: ReadOrder) {
    order.disarm(read)
    reads.computed[read.keyPath] = nil
  }

  private func sweepComputedReads(_ order: ReadOrder) {
    for read in reads.computed.values where !read.hasReaders { drop(read, order) }
    reads.computedAtLastSweep = max(16, reads.computed.count)
  }
}
