"""Run every check: Python style, types, import layers, JavaScript style and unit tests, and the Python tests."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

REPOSITORY_DIRECTORY = Path(__file__).parents[1]
COMMANDS = [
    "ruff check .",
    "ruff format --check .",
    "mypy --num-workers 2",
    "lint-imports",
    "npm run check",
    "npm test",
    "pytest -n 2 --dist loadgroup",
]


def run_command(command: str) -> int:
    """Run `command` in the repository and return its exit status. This interpreter's scripts precede PATH."""
    print(f"== {command}", flush=True)
    program, *arguments = command.split()
    search_path = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    executable = shutil.which(program, path=search_path)
    if executable is None:
        print(f"{program} is not installed. README.md lists what the checks need.", file=sys.stderr)
        return 1
    return subprocess.run([executable, *arguments], cwd=REPOSITORY_DIRECTORY, check=False).returncode


def main() -> int:
    """Run the commands in order, and return the exit status of the first that fails."""
    commands = list(COMMANDS)
    if not (REPOSITORY_DIRECTORY / "node_modules").exists():
        commands.insert(commands.index("npm run check"), "npm ci")
    for command in commands:
        exit_status = run_command(command)
        if exit_status:
            return exit_status
    return 0


if __name__ == "__main__":
    sys.exit(main())
