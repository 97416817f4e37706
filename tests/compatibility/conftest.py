"""The numbered directories hold what a release stored. They come from `freeze.py` and never change."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def enter_stored_files(tmp_path, monkeypatch):
    """Returns a function that makes a copy of a numbered directory the working directory."""

    def enter_copy(name):
        monkeypatch.chdir(shutil.copytree(Path(__file__).with_name(name), tmp_path / name))

    return enter_copy


@pytest.fixture
def full_release_files(enter_stored_files):
    """The default architecture with a detector, a student and int8 graphs; two animals; a classifier; interruptions."""
    enter_stored_files("1-full")
