"""The versioned JSON files of a run, and the lock on its directory during training.

A run is finished once its directory has `run.json`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from posessl.errors import InputError
from posessl.filesystem import PARTIAL_MARKER, check_format_version, read_text, remove_path, write_text

FORMAT_VERSION = 1
RUN_SPEC_FILE = "start.json"
RUN_METADATA_FILE = "run.json"


def stored_as(key: str) -> Any:
    """Return the `Annotated` metadata that stores a field of an `AliasedModel` under the JSON key `key`."""
    return Field(alias=key)


class AliasedModel(BaseModel):
    """A model that is constructed by field name, and is read and written by stored key."""

    model_config = ConfigDict(validate_by_name=True, validate_by_alias=True, serialize_by_alias=True)


class StoredModel(AliasedModel):
    """The base of the contents of each versioned JSON file."""

    format_version: int = FORMAT_VERSION


def read_json_model[Model: StoredModel](model_type: type[Model], path: Path) -> Model:
    """Read `path` as a `model_type`. Raise `InputError` if it is invalid or has a newer format version."""
    text = read_text(path)
    try:
        check_format_version(path, StoredModel.model_validate_json(text).format_version, FORMAT_VERSION)
        return model_type.model_validate_json(text)
    except ValidationError as error:
        reason = error.errors()[0]["msg"]
        raise InputError(f"{path} is damaged, or belongs to another kind of run: {reason}.") from error


def write_json_model(path: Path, model: StoredModel) -> None:
    """Write `model` to `path` atomically."""
    write_text(path, model.model_dump_json(indent=1))


@contextmanager
def lock_run_for_training(run_directory: Path, spec: StoredModel) -> Iterator[None]:
    """Lock `run_directory` against other processes and store `spec`, from which an interrupted run resumes.

    If the block succeeds, the files that only resuming needs are removed.
    """
    try:
        with FileLock(run_directory / ".lock", timeout=0):
            write_json_model(run_directory / RUN_SPEC_FILE, spec)
            yield
            checkpoints = list(run_directory.glob("*.checkpoint"))
            partial_files = list(run_directory.glob(f".*{PARTIAL_MARKER}*"))
            for path in [*checkpoints, *partial_files, run_directory / RUN_SPEC_FILE]:
                remove_path(path)
    except Timeout as error:
        raise InputError(f"{run_directory.name} is still being trained by another process.") from error
