"""The tests. This is a regular package because sleap-io installs a `tests` package that would shadow a namespace."""
