"""Running the command line in the test's own process."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest import mock

from posessl.cli.main import main


@dataclass(frozen=True)
class CommandOutput:
    """What a command wrote to its two streams."""

    stdout: str
    stderr: str


def run_cli(*arguments: object, expected_status: int = 0) -> CommandOutput:
    """Run `posessl ARGUMENTS`, assert that it exits with `expected_status`, and return its output."""
    stdout = io.StringIO()
    stderr = io.StringIO()
    exit_status = 0
    with (
        mock.patch.object(sys, "argv", ["posessl", *map(str, arguments)]),
        redirect_stdout(stdout),
        redirect_stderr(stderr),
    ):
        try:
            main()
        except SystemExit as system_exit:
            exit_status = system_exit.code or 0
    assert exit_status == expected_status, f"{arguments} exited with {exit_status}: {stderr.getvalue()}"
    return CommandOutput(stdout.getvalue(), stderr.getvalue())
