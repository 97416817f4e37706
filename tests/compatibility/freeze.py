"""Store what this version writes, for every later version to open. Run it once for each new format version.

    python -m tests.compatibility.freeze NEW_DIRECTORY

It writes NEW_DIRECTORY and NEW_DIRECTORY-full, like `1` and `1-full`, which commit c0ba122 wrote.
"""

import json
import re
import shutil
import sys
from contextlib import chdir, suppress
from pathlib import Path
from unittest.mock import patch

import numpy as np

import posessl
from posessl.datasets.synthetic import DEFAULT_FUR_COLOR, SyntheticScene
from posessl.filesystem import remove_path
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey
from posessl.project.label_store import ConflictingLabel, IdentitySwap, LabelEdit
from posessl.review.session import ReviewSession
from posessl.semisupervised import callbacks
from posessl.structures.labels import Label
from posessl.workflows.demo import create_labelled_project
from tests.support.reporters import RecordingReporter

HOURGLASS = {"network.kind": "hourglass", "network.stacks": 1, "views.crop": 0, "views.input_size": 64}
SMALL_RESNET = {"network.encoder": "test_resnet", "network.pretrained": False, "network.width": 16}
SMALL_RESNET |= {"views.input_size": 64}
SCALE = ((0, 0), (60, 0), 30, "cm")
DERIVED_FILES = re.compile(r"\.(lock|openvino|html)$|^cache$")


def create_project(name, video_name, scene, frame_indices):
    scene.write_video(Path(video_name))
    create_labelled_project(Path(name), Path(video_name), scene, list(frame_indices))


def write_hourglass_study():
    """One animal: labels with a history, a removed keypoint, units, a named run and its result."""
    scene = SyntheticScene(40, (64, 64), body_length=28)
    create_project("study", "clip.mp4", scene, range(0, 40, 2))
    with Project("study").open_label_store(write=True) as store:
        store.add_revision(1, Label.from_points(scene.truth[0] + 0.25), "a correction")
    posessl.remove_keypoint("study", "tail_tip")
    posessl.setup("study", "clip.mp4", skip="37-39", scale=SCALE, rate=25)
    overrides = HOURGLASS | {"network.width": 16}
    posessl.train("study", steps=400, branches=1, method="supervised", overrides=overrides, name="paper")
    posessl.pin_run("study")
    posessl.label("study", out=".", smooth=True, device="reference")
    posessl.export("study", "model.posessl")
    Path("truth.json").write_text(json.dumps(np.round(scene.truth[::2, 0].tolist(), 2).tolist()))


def write_conflicting_pair():
    """Two animals in a region, with a swap and a conflict."""
    scene = SyntheticScene(4, (64, 64), body_length=20, fur_colors=[DEFAULT_FUR_COLOR] * 2)
    create_project("pair", "pair.mp4", scene, [1])
    posessl.setup("pair", "pair.mp4", regions={"cage": (0, 0, 64, 64)})
    ours, theirs = (Label.from_points(np.full((2, 6, 2), value, np.float32)) for value in (10, 20))
    project = Project("pair")
    with project.open_label_store(write=True) as store:
        store.add_edit(1, LabelEdit(ours, "one copy", conflicts=(ConflictingLabel("another copy", theirs),)))
        store.add_swap(IdentitySwap(project.settings.recordings[0].id, 2, (0, 1), 1, ours, theirs))


def write_distilled_study():
    """The default recipe with a detector and a student; a region with a label; an interrupted prediction and run."""
    scene = SyntheticScene(120, (128, 96), body_length=28)
    np.save("truth.npy", scene.truth.astype(np.float32))
    create_project("study", "arena.mp4", scene, range(0, 120, 6))
    posessl.train("study", steps=400, overrides=SMALL_RESNET | {"student.tolerance": 10}, name="paper")
    posessl.label("study", out="whole")
    posessl.export("study", "model.posessl")
    posessl.setup("study", "arena.mp4", regions={"cage": (2, 2, 124, 92)}, skip="110-119", scale=SCALE, rate=25)
    settings = Project("study").settings
    correction = Label.from_points(scene.truth[3] + 0.25)
    ReviewSession(Path("study")).save_label(
        FrameKey(settings.recordings[0].id, 3), correction, settings.keypoint_ids, 0
    )
    posessl.label("study", out="results")
    posessl.label("study", out="smoothed", smooth=True)
    posessl.label("study", out="ensemble", ensemble=True, device="reference")
    shutil.rmtree(next(Path("study/predictions/run-1").glob("*-*/ensemble")))
    with suppress(KeyboardInterrupt):
        posessl.label("study", ensemble=True, device="reference", report=RecordingReporter(interrupt_at=0.4))

    create_labelled_project(Path("interrupted"), Path("arena.mp4"), scene, list(range(0, 120, 12)))
    overrides = HOURGLASS | {"network.width": 8, "training.warm_up_steps": 0}
    with patch.object(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0), suppress(KeyboardInterrupt):
        posessl.train("interrupted", steps=24, overrides=overrides, report=RecordingReporter(0.5, stage="Training"))


def write_trained_pair():
    """Two animals that look different, with an identity classifier and a swap."""
    scene = SyntheticScene(40, (128, 96), body_length=28, fur_colors=[DEFAULT_FUR_COLOR, (140, 95, 55)])
    create_project("pair", "pair.mp4", scene, range(1, 40, 4))
    posessl.train("pair", steps=150, method="supervised", branches=1, overrides=SMALL_RESNET)
    project = Project("pair")
    poses_before = Label.from_points(scene.truth[37])
    poses_after = Label.from_points(scene.truth[38, ::-1])
    with project.open_label_store(write=True) as store:
        store.add_swap(IdentitySwap(project.settings.recordings[0].id, 38, (0, 1), 37, poses_before, poses_after))
    posessl.label("pair", out="results")


def write_classifier():
    """A Wide ResNet that tells dark images from red ones."""
    rng = np.random.default_rng(0)
    arrays = {"class_names": np.array(["dark", "red"])}
    for split, image_count in (("train", 24), ("test", 8)):
        classes = np.arange(image_count) % 2
        images = rng.integers(0, 100, (image_count, 16, 16, 3)).astype(np.uint8)
        images[classes == 1, :, :, 0] += 120
        arrays |= {f"x_{split}": images, f"y_{split}": classes}
    np.savez_compressed("classes.npz", **arrays)
    options = {"labels": 4, "steps": 30, "config": "scratch", "branches": 1, "method": "fixmatch"}
    posessl.classify.train(
        "classes.npz", "classifier", overrides={"network.widen": 1, "views.input_size": 16}, **options
    )


def write_directory(directory, writers):
    directory.mkdir()
    with chdir(directory):
        for write_files in writers:
            write_files()
    for path in list(directory.rglob("*")):
        if DERIVED_FILES.search(path.name):
            remove_path(path)


if __name__ == "__main__":
    write_directory(Path(sys.argv[1]), [write_hourglass_study, write_conflicting_pair])
    write_directory(Path(f"{sys.argv[1]}-full"), [write_distilled_study, write_trained_pair, write_classifier])
