"""A directory in which commands run as child processes, and snapshots of what a user would find in it."""

import multiprocessing
import pkgutil
import shutil
import time
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import numpy as np

import posessl
import posessl.api
from posessl.io.sources import read_contents
from posessl.media.images import encode_image
from posessl.media.video import Video
from posessl.project.directory import LABEL_STORE_FILENAME, Project, is_project
from posessl.project.runs import load_finished_runs, open_run
from posessl.structures.frames import FrameRecord
from tests.fault_injection.faulty_command import run_faulty_command
from tests.support.projects import create_labelled_project
from tests.support.scenes import copy_video, record_scene

PRELOADED_MODULES = [
    *(module.name for module in pkgutil.iter_modules(posessl.api.__path__, "posessl.api.")),
    "posessl.classify.fitting",
    "posessl.training.pipeline",
    "matplotlib.figure",
    "pynwb",
    "sklearn.cluster",
    "tables",
    "tests.fault_injection.faulty_command",
    "tests.support.fake_backend",
]
"""Commands fork from a process that has imported these, so that a random fault hits their work, not their startup."""


class CommandResult(NamedTuple):
    exit_status: int
    stderr: str


class StoredLabel(NamedTuple):
    project_name: str
    frame: FrameRecord
    image_shape: tuple[int, ...]
    points: bytes


class WorkspaceState(NamedTuple):
    labels: set[StoredLabel]
    outputs: dict[Path, object]
    settings: list[dict]
    weights_hash: int


@dataclass
class RunningCommand:
    process: multiprocessing.Process
    stderr_connection: Connection

    def wait(self):
        with self.stderr_connection, open(self.stderr_connection.fileno(), closefd=False) as stream:
            stderr = stream.read()
        self.process.join()
        return CommandResult(self.process.exitcode, stderr)


@dataclass
class Workspace:
    """A directory with a `project` that has a run, a `copy` with other labels, exports, videos and images."""

    directory: Path
    template_directory: Path

    def reset(self):
        shutil.rmtree(self.directory)
        shutil.copytree(self.template_directory, self.directory)

    def start_command(self, arguments, fault=None, threshold=0):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED_MODULES)
        reader, writer = context.Pipe(duplex=False)
        process = context.Process(target=run_faulty_command, args=(self.directory, arguments, fault, threshold, writer))
        with writer:
            process.start()
        return RunningCommand(process, reader)

    def run_command(self, arguments, fault=None, threshold=0):
        return self.start_command(arguments, fault, threshold).wait()

    def time_command(self, arguments):
        """Run a command that must succeed, and return its duration in seconds."""
        start_time = time.monotonic()
        result = self.run_command(arguments)
        assert result.exit_status == 0, result.stderr
        return time.monotonic() - start_time

    def list_new_files(self):
        paths = [path for path in self.directory.rglob("*") if path.is_file()]
        return [path for path in paths if not (self.template_directory / path.relative_to(self.directory)).exists()]

    def has_unfinished_run(self):
        return any(not path.with_name("run.json").exists() for path in self.directory.rglob("start.json"))

    def read_labels(self):
        """Return the labels of every project. Reading each frame's image checks that it is intact."""
        labels = set()
        for store_path in self.directory.glob(f"*/{LABEL_STORE_FILENAME}"):
            project = Project(store_path.parent)
            with project.open_label_store() as store:
                revisions = store.get_latest_revisions()
            for revision in revisions:
                image_shape = project.read_image(revision.frame).shape
                points = revision.label.points.tobytes()
                labels.add(StoredLabel(project.directory.name, revision.frame, image_shape, points))
        return labels

    def read_outputs(self):
        """Return the content of each file below `out` that is not hidden."""
        outputs = {}
        for path in self.directory.glob("out/**/*"):
            relative_path = path.relative_to(self.directory)
            if path.is_file() and not any(part.startswith(".") for part in relative_path.parts):
                outputs[relative_path] = read_comparable_content(path)
        return outputs

    def read_state(self):
        projects = [Project(path) for path in sorted(self.directory.iterdir()) if is_project(path)]
        settings = [project.settings.model_dump(exclude={"active_run"}) for project in projects]
        weights_paths = [open_run(project).weights_path for project in projects if load_finished_runs(project)]
        if (self.directory / "classifier/run.json").exists():
            weights_paths.append(self.directory / "classifier/model.safetensors")
        weights_hash = hash(tuple(path.read_bytes() for path in weights_paths))
        return WorkspaceState(self.read_labels(), self.read_outputs(), settings, weights_hash)


def read_comparable_content(path):
    """Return a value that is equal for two complete copies of an output, whatever their timestamps."""
    match path.suffix:
        case ".mp4":
            return sum(1 for _ in Video(path).read_frames())
        case ".h5" | ".slp" | ".nwb":
            return [np.nan_to_num(table.predictions.points).tobytes() for table in read_contents(path).tables]
        case ".posessl":
            return path.stat().st_size
    return path.read_bytes()


def create_workspace(parent_directory, project_directory, scene, video_path):
    """Create a workspace in `parent_directory` around a copy of a project that has a run."""
    directory = parent_directory / "workspace"
    shutil.copytree(project_directory, directory / "project")
    create_labelled_project(directory / "copy", video_path, scene, range(5, 240, 20))
    posessl.export(directory / "copy", directory / "labels.slp", labels=True)
    posessl.label(shutil.copytree(project_directory, parent_directory / "scratch"), out=directory / "results")
    record_scene(directory / "other.mp4", 64)
    moved_path = copy_video(video_path, directory / "before-move.mp4")
    posessl.add(directory / "copy", moved_path)
    moved_path.rename(directory / "after-move.mp4")
    for frame_index in range(12):
        image_path = directory / f"classes/{frame_index % 2}/{frame_index}.png"
        image_path.parent.mkdir(parents=True, exist_ok=True)
        image_path.write_bytes(encode_image(scene.render_frame(frame_index)[::6, ::8]))
    workspace = Workspace(directory, shutil.copytree(directory, parent_directory / "template"))
    workspace.time_command(["--version"])  # This starts the fork server, so that no command's duration includes that.
    return workspace
