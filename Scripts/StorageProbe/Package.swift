// swift-tools-version: 6.2

import PackageDescription

// The process that Scripts/test-storage kills and starves, and that records for test-inspector.
let package = Package(
  name: "StorageProbe",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Weir", path: "../..")],
  targets: [
    .executableTarget(
      name: "probe",
      dependencies: [
        .product(name: "Weir", package: "Weir"), .product(name: "WeirStorage", package: "Weir"),
      ])
  ]
)
