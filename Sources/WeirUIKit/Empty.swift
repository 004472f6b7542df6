// WeirUIKit
