// WeirConsole
