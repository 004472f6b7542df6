// swift-tools-version: 6.2

import PackageDescription

// New Xcode apps put everything on the main actor. Set MAIN_ACTOR_BY_DEFAULT=1 to build that way.
let isMainActorByDefault = Context.environment["MAIN_ACTOR_BY_DEFAULT"] == "1"

let package = Package(
  name: "Counter",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Weir", path: "../..")],
  targets: [
    .executableTarget(
      name: "Counter",
      dependencies: [
        .product(name: "Weir", package: "Weir"), .product(name: "WeirConsole", package: "Weir"),
      ],
      path: "Sources",
      swiftSettings: [.defaultIsolation(isMainActorByDefault ? MainActor.self : nil)])
  ]
)
