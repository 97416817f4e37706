"""The exception that reports invalid input to users."""


class InputError(Exception):
    """Invalid input. The message names the cause and the remedy; the CLI prints it and exits with status 2."""
