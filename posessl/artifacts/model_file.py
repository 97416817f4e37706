"""A run as one file: an uncompressed zip of its metadata, weights and int8 graphs, with no code, frames or labels."""

import re
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from posessl.artifacts.bundle import ModelBundle
from posessl.artifacts.json_files import RUN_METADATA_FILE, StoredModel, read_json_model, stored_as, write_json_model
from posessl.artifacts.run_metadata import RunMetadata
from posessl.errors import InputError
from posessl.filesystem import PathLike, atomic_write
from posessl.structures.skeleton import Skeleton

MODEL_FILE_SUFFIX = ".posessl"
MANIFEST_FILE = "model.json"
MAX_MODEL_BYTES = 4 << 30
TEMPORARY_DIRECTORY_PREFIX = ".posessl-"
_WEIGHTS_MEMBER_PATTERN = re.compile(r"(finder|ensemble|student)\.(safetensors|int8/model\.(xml|bin))")


class ModelManifest(StoredModel):
    """The contents of a model file's `model.json`."""

    run_name: Annotated[str, stored_as("run")]
    animals: list[str]
    metadata: Annotated[RunMetadata, stored_as("record")]


def is_model_file(path: PathLike) -> bool:
    """Return whether `path` has the suffix of a model file and is not a directory. It need not exist."""
    return Path(path).suffix.lower() == MODEL_FILE_SUFFIX and not Path(path).is_dir()


def write_model_file(bundle: ModelBundle, skeleton: Skeleton, animals: list[str], output_path: Path) -> None:
    """Write all models of `bundle` to one file.

    Args:
        bundle: The run to write.
        skeleton: The run's keypoints under their current names.
        animals: The animals' names.
        output_path: The file to write or replace.
    """
    # The recipe's encoder may be a local directory, whereas the resolved network names none.
    recipe = bundle.metadata.recipe.model_copy(update={"network": bundle.metadata.network})
    metadata = bundle.metadata.model_copy(update={"skeleton": skeleton, "recipe": recipe})
    manifest = ModelManifest(run_name=bundle.name, animals=animals, metadata=metadata)
    with (
        atomic_write(output_path) as partial_path,
        zipfile.ZipFile(partial_path, "w", strict_timestamps=False) as archive,
    ):
        archive.writestr(MANIFEST_FILE, manifest.model_dump_json(indent=1))
        for path in sorted(bundle.directory.rglob("*")):
            member_name = path.relative_to(bundle.directory).as_posix()
            if _WEIGHTS_MEMBER_PATTERN.fullmatch(member_name):
                archive.write(path, member_name)


def extract_model_file(path: Path, run_directory: Path) -> ModelManifest:
    """Validate the model file `path`, and extract it to the new `run_directory` in the layout of a finished run."""
    _extract_members(path, run_directory)
    manifest_path = run_directory / MANIFEST_FILE
    try:
        manifest = read_json_model(ModelManifest, manifest_path)
    except InputError as error:
        raise InputError(str(error).replace(str(manifest_path), f"{MANIFEST_FILE} in {path}")) from error
    metadata = manifest.metadata
    is_complete = (
        ModelBundle(run_directory, metadata).weights_path.exists()
        and len(metadata.keypoint_ids) == len(metadata.skeleton.keypoints)
        and re.fullmatch("run-[0-9]{1,9}", manifest.run_name)
        and manifest.animals
    )
    if not is_complete:
        raise InputError(f"{path} is damaged: it lacks a part of its model.")
    write_json_model(run_directory / RUN_METADATA_FILE, metadata)
    return manifest


@contextmanager
def open_model_file(path: Path, use_ensemble: bool = False) -> Iterator[ModelBundle]:
    """Yield the bundle in the model file `path`, extracted to a directory that is removed after the block."""
    with tempfile.TemporaryDirectory(prefix=TEMPORARY_DIRECTORY_PREFIX, ignore_cleanup_errors=True) as temporary_name:
        extracted_directory = Path(temporary_name, "extracted")
        manifest = extract_model_file(path, extracted_directory)
        run_directory = extracted_directory.rename(Path(temporary_name, manifest.run_name))
        yield ModelBundle(run_directory, manifest.metadata, use_ensemble)


def _extract_members(path: Path, directory: Path) -> None:
    """Extract the manifest and the weights, and ignore every other member of the archive."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename == MANIFEST_FILE or _WEIGHTS_MEMBER_PATTERN.fullmatch(member.filename)
            ]
            if sum(member.file_size for member in members) > MAX_MODEL_BYTES:
                raise InputError(f"{path} is over the limit of {MAX_MODEL_BYTES >> 30} GB for a model file.")
            archive.extractall(directory, members)
    except FileNotFoundError as error:
        raise InputError(f"{path} does not exist.") from error
    except (zipfile.BadZipFile, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{path} is damaged or is not a posessl model file ({error}).") from error
