// swift-tools-version: 6.2

import PackageDescription

let package = Package(
  name: "PlantedBugs",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Weir", path: "../.."), .package(path: "../Movies")],
  targets: [
    .target(
      name: "Apps",
      dependencies: [
        .product(name: "Weir", package: "Weir"),
        .product(name: "WeirViewModels", package: "Weir"),
        .product(name: "WeirTesting", package: "Weir"),
      ]),
    .executableTarget(
      name: "Explore", dependencies: ["Apps", .product(name: "Root", package: "Movies")]),
    .testTarget(name: "FindingTests", dependencies: ["Apps"]),
  ]
)
