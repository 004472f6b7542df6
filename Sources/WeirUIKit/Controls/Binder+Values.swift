#if canImport(UIKit) && !os(tvOS) && !os(watchOS)
  import UIKit
  import WeirViewModels

  extension Binder {
    /// Shows text in a label.
    public func bind(_ text: ValuePort<String>, to label: UILabel) {
      bind(text, to: label) { $0.text = $1 }
    }

    /// Shows text in a label, which is hidden while there is none.
    public func bind(_ text: ValuePort<String?>, to label: UILabel) {
      bind(text, to: label) { ($0.text, $0.isHidden) = ($1, $1 == nil) }
    }

    /// Shows text as a button's title.
    public func bind(_ title: ValuePort<String>, to button: UIButton) {
      bind(title, to: button) { $0.setTitle($1, for: .normal) }
    }

    /// Spins an indicator while the value is true.
    public func bind(_ isActive: ValuePort<Bool>, to indicator: UIActivityIndicatorView) {
      bind(isActive, to: indicator) { if $1 { $0.startAnimating() } else { $0.stopAnimating() } }
    }
  }
#endif
