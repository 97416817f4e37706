"""Each command that writes is killed, interrupted, and denied disk space or permission, and may open no connection.

POSESSL_BREAKS is the number of times that each command meets each fault, at a random threshold.
"""

import os
import random

import pytest

from posessl.project.directory import Project
from tests.fault_injection.faulty_command import Fault
from tests.fault_injection.workspace import create_workspace
from tests.support.files import snapshot_files
from tests.support.projects import QUICK_OVERRIDES

pytestmark = pytest.mark.slow

REPETITION_COUNT = int(os.environ.get("POSESSL_BREAKS", 1))
DEFAULT_FILE_SIZE = 300
"""The range of the file size limit, in bytes, for a command that creates no file."""
TRAINING_OPTIONS = "--steps 2 --method supervised --branches 1 --config scratch"
OVERRIDE_OPTIONS = " ".join(f"--set {key}={value}" for key, value in QUICK_OVERRIDES.items())
COMMANDS = {
    "init": "init new other.mp4 --keypoints nose,tail",
    "import": "import new labels.slp",
    "import-more": "import project labels.slp",
    "merge": "import project copy",
    "add": "add project other.mp4",
    "find": "find copy .",
    "setup": "setup project other.mp4 --rate 25",
    "suggest": "suggest copy --count 5",
    "train": f"train project {TRAINING_OPTIONS} {OVERRIDE_OPTIONS}",
    "label": "label project other.mp4 --out out",
    "render": "render project other.mp4 out/overlay.mp4",
    "export": "export project out --format deeplabcut --overwrite",
    "export-labels": "export project out/dlc --format deeplabcut --labels",
    "export-model": "export project out/model.posessl",
    "convert-csv": "convert results/clip.h5 out/clip.csv",
    "convert-analysis": "convert results/clip.h5 out/clip.h5 --format sleap-analysis",
    "convert-slp": "convert results/clip.h5 out/clip.slp",
    "convert-nwb": "convert results/clip.h5 out/clip.nwb",
    "status": "status project --csv out/videos.csv",
    "name": "runs name project run-1 first",
    "delete": "runs delete project run-1",
    "classify": f"classify train classes classifier {TRAINING_OPTIONS}",
}
READ_ONLY_COMMANDS = ("export-labels", "export-model", "status")


@pytest.fixture(scope="module")
def shared_workspace(shared_fake_project, scene, video_path, tmp_path_factory):
    return create_workspace(tmp_path_factory.mktemp("faults"), shared_fake_project, scene, video_path)


@pytest.fixture
def workspace(shared_workspace):
    shared_workspace.reset()
    return shared_workspace


def assert_recovers_from_faults(workspace, command_name):
    arguments = COMMANDS[command_name].split()
    labels_before = workspace.read_labels()
    duration = workspace.time_command(arguments)
    expected_state = workspace.read_state()
    max_file_size = max((path.stat().st_size for path in workspace.list_new_files()), default=DEFAULT_FILE_SIZE)
    max_thresholds = {Fault.KILL: duration, Fault.INTERRUPT: duration, Fault.DISK_FULL: max_file_size}
    rng = random.Random(command_name)
    for fault in list(max_thresholds) * REPETITION_COUNT:
        workspace.reset()
        threshold = max_thresholds[fault] * rng.uniform(0.01, 1)
        result = workspace.run_command(arguments, fault, threshold)
        description = f"{fault} at {threshold:.3f} of {max_thresholds[fault]:.3f}: {result.stderr}"
        if fault is Fault.DISK_FULL:
            assert result.exit_status in (0, 1, 2), description
            assert "Traceback" not in result.stderr, description
        state = workspace.read_state()
        assert labels_before <= state.labels, description
        for path, content in state.outputs.items():
            assert content == expected_state.outputs[path], description
        if state != expected_state:
            assert result.exit_status != 0, description
            workspace.time_command([*arguments, "--resume"] if workspace.has_unfinished_run() else arguments)
            assert workspace.read_state() == expected_state, description


def assert_handles_read_only_project(workspace, command_name):
    project_directory = workspace.directory / "project"
    paths = [project_directory, *project_directory.rglob("*")]
    files_before = snapshot_files(project_directory)
    for path in paths:
        path.chmod(0o555)
    result = workspace.run_command(COMMANDS[command_name].split(), Fault.READ_ONLY)
    for path in paths:
        path.chmod(0o755)
    assert snapshot_files(project_directory) == files_before
    assert "Traceback" not in result.stderr
    if command_name in READ_ONLY_COMMANDS:
        assert result.exit_status == 0, result.stderr
    else:
        assert result.exit_status == 2
        assert "Permission denied" in result.stderr
        assert "project" in result.stderr


def assert_concurrent_runs_equal_one_run(workspace, command_name):
    arguments = COMMANDS[command_name].split()
    workspace.time_command(arguments)
    expected_state = workspace.read_state()
    workspace.reset()
    commands = [workspace.start_command(arguments), workspace.start_command(arguments)]
    results = sorted(command.wait() for command in commands)
    expected_statuses = [0, 2] if command_name == "init" else [0, 0]
    assert [result.exit_status for result in results] == expected_statuses, results
    assert workspace.read_state() == expected_state


@pytest.mark.parametrize("command_name", COMMANDS)
def test_a_fault_loses_no_label_and_leaves_no_partial_output_and_a_rerun_recovers(workspace, command_name):
    assert_recovers_from_faults(workspace, command_name)


@pytest.mark.parametrize("command_name", [name for name, command in COMMANDS.items() if " project " in command])
def test_a_read_only_project_is_read_or_named_as_the_cause(workspace, command_name):
    assert_handles_read_only_project(workspace, command_name)


@pytest.mark.parametrize("command_name", ["init", "import", "import-more", "merge", "label", "export", "render"])
def test_a_command_run_twice_concurrently_equals_one_run(workspace, command_name):
    assert_concurrent_runs_equal_one_run(workspace, command_name)


def test_openvino_and_its_compilation_cache_meet_the_same_faults(shared_trained_project, scene, video_path, tmp_path):
    workspace = create_workspace(tmp_path, shared_trained_project, scene, video_path)
    for check in (assert_recovers_from_faults, assert_handles_read_only_project, assert_concurrent_runs_equal_one_run):
        workspace.reset()
        check(workspace, "label")


def test_different_concurrent_commands_all_take_effect(workspace):
    commands = [workspace.start_command(COMMANDS[name].split()) for name in ("merge", "setup", "name", "export-labels")]
    assert [command.wait().exit_status for command in commands] == [0, 0, 0, 0]
    settings = Project(workspace.directory / "project").settings
    assert settings.run_names == {"run-1": "first"}
    assert 25 in [entry.rate for entry in settings.media]
    assert sum(label.project_name == "project" for label in workspace.read_labels()) == 24 + 12
