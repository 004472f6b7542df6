// WeirViewModels
