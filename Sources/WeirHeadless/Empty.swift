// WeirHeadless
