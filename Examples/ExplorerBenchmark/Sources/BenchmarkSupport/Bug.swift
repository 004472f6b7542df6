import Synchronization

/// A switch for one bug, with the commit that fixed the original. A name says nothing of the bug.
package enum Bug: String, CaseIterable, Sendable {
  case chat01 = "0087b5a4e5c6295feb11a848fb6868a0102a6cca"
  case chat02 = "026afed54aa6c4c97ecc710feaa0028b1ed0b6b2"
  case chat03 = "0893f3926b86590bd5570100660d9fd16385d945"
  case chat04 = "20a84dd8964424da955c8b224e5e75391e6b9f3e"
  case chat05 = "261cb366a7466a33888e4c9bacc7f60b0f352403"
  case chat06 = "2baeb13ebc624a4e15c3a33b2bd9a42f26798e46"
  case chat07 = "35f615ddd134d38a0026350fd01ca5eeaf967afc"
  case chat08 = "3775569f48f63db2224dc2b98c2d8de0fd332bde"
  case chat09 = "461895e8dfc312ff946465f7918844d82d9f1c30"
  case chat10 = "534860b149326297eb7cb5d1e749a676596594ad"
  case chat11 = "550db5e37708b6f3a413becff55f5a17915e53b1"
  case chat12 = "590655197d0dbe2ea709a8766f2957b1a1a7f2bd"
  case chat13 = "5cb5862e5e72ed3024cfff0a65bbf0194088c516"
  case chat14 = "5d785b38aea5cd7c64f21ac86ccbcaa2c1332237"
  case chat15 = "606eb0a30ab7fcb2ee87457fef573bc20916af84"
  case chat16 = "60f0f1605b90ebac88ad8c81724dc7cb918972f0"
  case chat17 = "7fd053146df7b75c2df98c2d59e4228ebd57606d"
  case chat18 = "8d20cbfc68a65552ad0d6ba3bfb6bf0976acfff6"
  case chat19 = "a73502a14678cbc0577b92d03e5f25eaa097d1c2"
  case chat20 = "a89445edaebe552f3be754545f18a6d6380223e5"
  case chat21 = "d949b174485403f3ea07b4badf7b78db7b0ea783"
  case chat22 = "f02a5c7ac022e7c7ac289e50e5a36bdf524417a6"
  case chat23 = "ff33c07596e7620512b22253317b96e7767e0bfe"
  case chat24 = "0817da9691d4ae87cf86a42ae1c1b2c7ea61f8d6"
  case chat25 = "106a0bf2dfe98c8d11d4a377bc590860c5fed488"
  case chat26 = "34537383441eb91f193ca936f1c8afd195500095"
  case chat27 = "354374ed49a854820f993535fc197255963820de"
  case chat28 = "3603ed68304168bbaf5e635bc5b951d06197cfbe"
  case chat29 = "42ab0e1395e5e31d089d6b4dda630607fed6c060"
  case chat30 = "55f3a1acfbfcffee27f7db303ea8e3a3720ad4e4"
  case chat31 = "83506e51913899a775475214f63f3bee0ec059df"
  case chat32 = "a61176647684d4840a1830081c7e61d6fa483f0a"
  case chat33 = "aa1a1514aaabe0f18d0ebe16e8c206c86f57ebc4"
  case chat34 = "ae6b6fe1f3eccc3826e89e4d09a5446e896f3747"
  case chat35 = "b59fab03e1fa8829c781b0891f4a20b3ddfe6b8e"
  case social01 = "13e87b41e9c02e685fc670585718f27f16a90dcf"
  case social02 = "263ecbb7152982501affcb3daaa9dd2675af6dc4"
  case social03 = "379d2f36fb8f94cec3e0186ae476ac741ac49ff3"
  case social04 = "385012023020da60cd5f7d9c3b57a61edbf1ee27"
  case social05 = "3850dab3409cfb0eda3f06b38128c98441095576"
  case social06 = "3a3cae21b077a7382bf3013543f74fe168786410"
  case social07 = "3d29c9e600a01493886e9be8bf32a1c1da0cec18"
  case social08 = "4f6f98271a86ac9b0a500f124c7b6c469a91dcc6"
  case social09 = "4fc69443600c63a191e5d51f6caa7ca3ada9d46d"
  case social10 = "5d3b378373c9e419c43066ce2832b7ba21452a34"
  case social11 = "5ff0330fb7024c3e246803dcae75b782be08b501"
  case social12 = "6d12f2528d62b43ed5beec3042f9c36ce1fe328e"
  case social13 = "86937e65fecaa2f25a356bd4ce891952e97d7fcd"
  case social14 = "875d89c18eb5bf8cd0b41541c12b4ad480c3f04c"
  case social15 = "96344e2815c6e8e6da7471dc32f3549ae493bda3"
  case social16 = "9ad9b2d93ab72cfc865998d628736ebb27e98118"
  case social17 = "a0e022b8deefb09a3a60f7e13c36bf69dbf85273"
  case social18 = "e69fcee9fb1beb4e4ebfb215019ba6fdd634954c"
  case social19 = "e81ea4ee8103863160447387a3af19f1d9eac249"
  case social20 = "ef1960f8dc6f683ad41aa6e9779787f4bfc44c18"
  case social21 = "f04c15b8fe2c53372b9822212b7f1529a7dfb11d"
  case social22 = "f3a48118f0eca87064565fc0a79c473f8e31d2ce"
  case social23 = "f610c3f047115eb7381db618070ee3e610ac184d"
  case social24 = "f758b672f1cd16ce969e31608477e99d06abbfa8"
  case social25 = "1badf685310faa2242b0e2507d88fd3a041890cb"
  case social26 = "21344866d3899aee07e229a27cf3829102522a78"
  case social27 = "22ee1dc5df79b4a2143bb2e735b8fd1a8f5bc9f7"
  case social28 = "2994af70916343765097b0d39597172177fd62d8"
  case social29 = "387c8b043ce92404fe2ace76ac14f1a9be9a8dd4"
  case social30 = "444e7365c972d79f54553b841d4a212a52f44a4e"
  case social31 = "5343766886fec9bd1812c28d4383c1c7955b961a"
  case social32 = "59b977c57ca67a2332640282a3d097fa28d9325a"
  case social33 = "72bb34bf27d8d94955a2f90bc75e479ea8b5c7fa"
  case social34 = "7442f5bca8d7caa221d1d33725871d597b894754"
  case social35 = "7bccf23f6950a930441c262a9a683e3bab1f4428"
  case wallet01 = "1027a06ecd3427a9da9bbf6203e229357e61b55b"
  case wallet02 = "11e8e5c7b5b8a994bb9c4a8197b50fe015013072"
  case wallet03 = "12f4a1948ef7b9a016999e7d9cb613c6dd08b58b"
  case wallet04 = "157d02d58039f03ac6e487a3bc43515d323f299f"
  case wallet05 = "1d7d5426d4bbf0d99f9c1a30b3197277fcaeebf5"
  case wallet06 = "26de9e250b59e764f9281b12befe6b0f3862f3fc"
  case wallet07 = "2e4b19c09a8152f948a0321ccc622bfd0cd2f089"
  case wallet08 = "38c01f42342b81738a434b910b19f38f9d67b743"
  case wallet09 = "59ad8f4c7bd938c830c1b73f328097320d784a44"
  case wallet10 = "5c1898f5a7d516a8af1e636fb46aec4bd456f550"
  case wallet11 = "73faf21d22bec026f30a6025773707674b5cfdf5"
  case wallet12 = "7eb18dfead423b52bc8a79e095b35a4c14ce8987"
  case wallet13 = "9f4243b4752585bb7d7a24d9fd4d8d6dbf3f2403"
  case wallet14 = "a0a17c6d49266080859da42c104e7aac0179f914"
  case wallet15 = "a7cd5d327f2ace2f7b679483b6149716d6b9fec3"
  case wallet16 = "a8847abae664b629469d2c2a5b8cb5c7da12c9cd"
  case wallet17 = "b67c61f802ea84614e194ab0f6f711d8245d2401"
  case wallet18 = "e23fd18bd19e2d09d42409673886d567d12779c7"
  case wallet19 = "fe1e7b758c6ee368e0ca19091f9e56b01acb3b63"
  case wallet20 = "31b470ca3d8492b852bedb54ad1da1b8359d9e8f"
  case wallet21 = "5e67324d098cb31eeb304aad05cee33444ea895e"
  case wallet22 = "6c4986e7294276ace0d3ab1e789e2d0fb44a739e"
  case wallet23 = "b0ccdef6e3746c2fc9a4f426101adede98433560"
  case wallet24 = "e27ccecf5ee8ef29c56b14104c7b517c1a886e8e"
  case wallet25 = "e2c1b359db2a97aa1ea208864b28118fed487f7a"
  case wallet26 = "0ac17ef9e0bb897b6578b3580d0b509edf105eee"
  case wallet27 = "2c91ade551023c68acf00d77f06f1210e45d76b7"
  case wallet28 = "325f33ec81a5175a33d76a056f0b7e3d5f05bb30"
  case wallet29 = "52fbc3993b5b505886ab5fa29fda376980abdec1"
  case wallet30 = "5d0e5d70be3d455eeeb9904245a04d3892119b6e"
  case wallet31 = "60fbb2b58c8086f8a41dcf46da5b6e1a7d0ece83"
  case wallet32 = "63231e0c61f32b8285df768fb699670233f49ec4"
  case wallet33 = "6402ec065679dbd293d8378f777c69bcc0b86fd4"
  case wallet34 = "6c09dc8c37e59cea976ac6004fa3dd6e0c01732d"
  case wallet35 = "6c8cc9e40189201c8096896d33cdc8d37667a636"

  package enum Half: Sendable { case tuning, heldOut }

  private static let current = Mutex<Bug?>(nil)

  package var isOn: Bool { Self.current.withLock { $0 == self } }

  /// The name of the app that the bug is in.
  package var app: String { String("\(self)".prefix(while: \.isLetter)) }

  /// The set that RULE.md puts the bug in.
  package var half: Half {
    let earlier = Self.allCases.prefix { $0 != self }.count { $0.app == app }
    return earlier < 28 ? .tuning : .heldOut
  }

  /// Switches this bug on, and no other, while `body` runs.
  @MainActor package func whileOn<Result>(_ body: () -> Result) -> Result {
    Self.current.withLock { $0 = self }
    defer { Self.current.withLock { $0 = nil } }
    return body()
  }
}
