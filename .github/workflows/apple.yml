# Builds the package with Xcode, against Apple's own UIKit and SwiftUI.
name: Apple

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: apple-${{ github.ref }}
  cancel-in-progress: true

jobs:
  libraries:
    name: Build for ${{ matrix.platform }}
    runs-on: macos-26
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        platform: [iOS, macOS, tvOS, watchOS, visionOS]
    steps:
      - uses: actions/checkout@v4
      - run: |
          for scheme in WeirUIKit WeirSwiftUI WeirStorage; do
            xcodebuild build -quiet -scheme "$scheme" -destination "generic/platform=$PLATFORM"
          done
        env:
          PLATFORM: ${{ matrix.platform }}

  simulator:
    name: Test on an iPhone simulator
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: |
          device=$(xcrun simctl list devices available --json |
            jq -er '[.devices[][] | select(.name | startswith("iPhone"))] | last | .udid')
          xcodebuild test -quiet -scheme Weir-Package -destination "id=$device" \
            -skip-testing:CLITests

  mac:
    name: Test on macOS
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: swift test
      - run: swift test --package-path Examples/Movies

  movies:
    name: Build the Movies apps
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: |
          for scheme in MoviesApp MoviesUIKitApp; do
            xcodebuild build -quiet -project Examples/Movies/App/Movies.xcodeproj \
              -scheme "$scheme" -destination "generic/platform=iOS Simulator"
          done
