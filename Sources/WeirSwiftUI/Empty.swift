// WeirSwiftUI
