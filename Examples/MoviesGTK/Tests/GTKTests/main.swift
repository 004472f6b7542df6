import Glibc
import Testing
import WeirGTK

let mainThread = pthread_self()

// The entry point that `swift test` calls, here inside GTK's loop. It reads the same options.
try GTKMainLoop.run { exit(await Testing.__swiftPMEntryPoint()) }
