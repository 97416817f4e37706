"""The package version, which the build backend reads and stored files record."""

__version__ = "0.2.0"
