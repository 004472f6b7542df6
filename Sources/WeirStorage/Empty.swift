// WeirStorage
