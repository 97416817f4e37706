"""Installs the fake backend in the tests' subprocesses. `conftest.py` puts this directory on PYTHONPATH."""

from tests.support.backend_hook import install_backend_hook

install_backend_hook()
