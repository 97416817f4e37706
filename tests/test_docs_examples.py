"""The examples in the docs run unmodified, on a synthetic animal and with fake training."""

import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import typer
import xarray

import posessl
from posessl.cli.main import app
from posessl.datasets.synthetic import SKELETON
from tests.support.cli import run_cli
from tests.support.fake_training import patch_training
from tests.support.projects import label_pending_frames
from tests.support.scenes import copy_video

REPOSITORY_DIRECTORY = Path(__file__).parents[1]
DOCS_DIRECTORY = REPOSITORY_DIRECTORY / "docs"
PAGE_PATHS = [REPOSITORY_DIRECTORY / "README.md", *sorted(DOCS_DIRECTORY.glob("*.md"))]


def read_code_blocks(page_path, language):
    return re.findall(rf"```{language}\n(.*?)```", page_path.read_text(encoding="utf-8"), re.DOTALL)


def read_commands(page_path):
    """Return the arguments of each `posessl` command in the page's shell blocks."""
    script = "\n".join(read_code_blocks(page_path, "sh"))
    lines = re.findall(r"(?:^|&& |\.\.\. |-m )posessl ([^&\n]+)", script, re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines]


@pytest.fixture
def working_directory(tmp_path, monkeypatch):
    """An empty working directory, in which training writes a fake run."""
    monkeypatch.chdir(tmp_path)
    patch_training(monkeypatch)
    return tmp_path


@pytest.mark.parametrize("page_path", [path for path in PAGE_PATHS if read_commands(path)], ids=lambda path: path.stem)
def test_the_cli_parses_every_command_line(page_path):
    for arguments in read_commands(page_path):
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        assert not command.make_context("posessl", arguments).args


@pytest.mark.slow
def test_the_tutorial_leads_from_videos_to_the_true_speed(working_directory, scene, video_path):
    for day in ("day1", "day2"):
        copy_video(video_path, working_directory / "recordings" / day / "mouse1.mp4", day.encode())
    page_path = DOCS_DIRECTORY / "tutorial.md"
    for arguments in read_commands(page_path):
        if arguments[0] == "review":
            label_pending_frames(working_directory / "study", scene)
        else:
            run_cli(*arguments)
    namespace = {}
    with xarray.set_options(use_numbagg=False):  # Compiling numbagg's median takes 20 seconds.
        exec(read_code_blocks(page_path, "python")[0], namespace)

    back_positions = scene.truth[:, 0, SKELETON.keypoints.index("back")]
    true_speeds = 30 * np.linalg.norm(np.gradient(back_positions, axis=0), axis=-1)
    assert np.nanmedian(namespace["speed"].values) == pytest.approx(np.median(true_speeds), rel=0.15)


def test_switching_from_deeplabcut(working_directory, make_dlc_project):
    make_dlc_project(range(0, 240, 20), "my-deeplabcut-project")
    for arguments in read_commands(DOCS_DIRECTORY / "switching.md"):
        run_cli(*arguments)
    assert [path.name for path in working_directory.glob("results/*")] == ["clip.h5"]


def test_the_python_examples(working_directory, make_dlc_project, scene):
    make_dlc_project(range(0, 240, 20), "openfield")
    namespace = {"frame": scene.render_frame(0)}
    for page_name in ("commands.md", "files.md"):
        for code in read_code_blocks(DOCS_DIRECTORY / page_name, "python"):
            exec(code, namespace)
    assert isinstance(namespace["predictor"], posessl.Predictor)
    np.testing.assert_allclose((namespace["x"], namespace["y"]), scene.truth[0, 0, 0], atol=1.5)
    np.testing.assert_allclose(namespace["nose"], scene.truth[:, 0, 0], atol=1.5)
