"""The command line. Each command parses its arguments, calls one function of the API, and prints the result."""
