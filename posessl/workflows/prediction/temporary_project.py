"""A temporary project around a model file, in which batch prediction stores its journals and predictions."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from posessl.artifacts.model_file import TEMPORARY_DIRECTORY_PREFIX, extract_model_file, is_model_file
from posessl.filesystem import PathLike, expand_path
from posessl.project.directory import Project, open_or_create_project
from posessl.project.runs import RUNS_DIRECTORY
from posessl.project.settings import Keypoint


@contextmanager
def open_project_or_model_file(path: PathLike, shared_directory: Path | None = None) -> Iterator[Project]:
    """Yield the project at `path` or, for a model file, a temporary project that has only that run.

    Args:
        path: A project directory or a model file.
        shared_directory: Where to create the temporary project, if other machines must be able to read it.
    """
    if not is_model_file(path):
        yield Project(path)
        return
    if shared_directory:
        shared_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(
        prefix=TEMPORARY_DIRECTORY_PREFIX, dir=shared_directory, ignore_cleanup_errors=True
    ) as temporary_name:
        extracted_directory = Path(temporary_name, "extracted")
        manifest = extract_model_file(expand_path(path), extracted_directory)
        skeleton = manifest.metadata.skeleton
        project_directory = Path(temporary_name, Path(path).name)
        with open_or_create_project(project_directory) as project, project.edit_settings() as settings:
            settings.keypoints = [
                Keypoint(id=keypoint_id, name=name, unique=name in skeleton.unique)
                for keypoint_id, name in zip(manifest.metadata.keypoint_ids, skeleton.keypoints, strict=True)
            ]
            settings.edges = list(skeleton.edges)
            settings.animals = manifest.animals
            settings.active_run = manifest.run_name
            (project.directory / RUNS_DIRECTORY).mkdir()
            shutil.move(extracted_directory, project.directory / RUNS_DIRECTORY / manifest.run_name)
        yield project
