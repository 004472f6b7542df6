// TestingTests
