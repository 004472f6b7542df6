// WeirGTK
