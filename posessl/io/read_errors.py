"""Translation of a parser's exceptions into errors that name the input file."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from posessl.errors import InputError

_PARSER_ERRORS = (OSError, LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError)


@contextmanager
def translate_read_errors(path: Path, format_description: str) -> Iterator[None]:
    """Turn any exception that a malformed file causes in the block into an `InputError` that names `path`.

    Args:
        path: The file that the block reads.
        format_description: The expected format with its article, such as "a SLEAP file".
    """
    try:
        yield
    except InputError as error:
        if str(path) in str(error):
            raise
        raise InputError(f"{path}: {error}") from error.__cause__
    except _PARSER_ERRORS as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(f"{path} is damaged or is not {format_description} ({cause}).") from error
