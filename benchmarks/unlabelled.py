"""The gain from unlabelled frames, and the quality of the radius, absence detection and smoothing.

    POSESSL_DATA=... python benchmarks/unlabelled.py WORK_DIRECTORY [CASE...] [--on validation]

Each finished run is a line of WORK_DIRECTORY/results.jsonl, and is not run again. All cases take about two hours.
"""

import json
from dataclasses import dataclass
from itertools import groupby

import h5py
import numpy as np
from harness import add_split_option, get_data_directory, make_parser, print_table
from held_out import load_split, predict_images, predict_revisions, score_in_project

import posessl
from posessl.allocator import tune_allocator
from posessl.datasets.synthetic import FRAME_RATE, Arena, SyntheticScene
from posessl.media.video_writer import write_video
from posessl.project.directory import Project
from posessl.structures.labels import Label, Visibility
from posessl.workflows.demo import create_labelled_project


@dataclass(frozen=True)
class Case:
    """An experiment. `arms` maps each arm's name to its recipe keys; with no data set, the scene is synthetic."""

    minutes: float
    seed_count: int
    arms: dict
    dataset_name: str | None = None
    split_name: str | None = None


SUPERVISED = {"training.method": "supervised"}
NO_STUDENT = {"student.share": 0}
"""Methods are compared by their ensembles, each with the whole budget."""
DEFAULT_ARM = {"default": {}}
BOTH_ARMS = {"default": {}, "supervised": SUPERVISED}
SMALL_HOURGLASS = {"network.kind": "hourglass", "network.width": 48, "network.stacks": 1, "views.input_size": 192}
HOURGLASS_ARMS = {
    "supervised": SMALL_HOURGLASS | SUPERVISED,
    "mean-teacher": SMALL_HOURGLASS | {"training.method": "mean-teacher", "training.ubpl": False},
    "mean-teacher + UBPL": SMALL_HOURGLASS | {"training.method": "mean-teacher", "training.ubpl": True},
    "dual-pose": SMALL_HOURGLASS | {"training.method": "dual-pose", "training.ubpl": False},
    "dual-pose + UBPL": SMALL_HOURGLASS | {"training.method": "dual-pose", "training.ubpl": True},
}
ABLATION_ARMS = {
    "no decorrelation": {"training.decorrelation_weight": 0},
    "no balancing": {"training.balance": False},
    "no mixture": {"training.ubpl_mixture": False},
    "no time": {"training.use_time": False},
}
CASES = {
    "mouse-30": Case(10, 3, DEFAULT_ARM, "mouse", "30-of-200"),
    "mouse-10": Case(5, 3, BOTH_ARMS, "mouse", "10-of-200"),
    "new-recording-short": Case(1.5, 1, BOTH_ARMS),
    "new-recording": Case(3, 3, BOTH_ARMS),
    "open-field-10": Case(2, 1, BOTH_ARMS, "openfield", "10"),
    "open-field-30": Case(2, 1, DEFAULT_ARM, "openfield", "30"),
    "mirror-mouse": Case(3, 1, BOTH_ARMS, "mirror-mouse", "20"),
    "lsp": Case(15, 1, DEFAULT_ARM, "lsp-extended", "100-of-500"),
    "hourglass": Case(1.5, 1, HOURGLASS_ARMS, "mouse", "30-of-200"),
    "ablations": Case(1.5, 1, ABLATION_ARMS),
}
NEW_SCENE_OPTIONS = {
    "validation": {"body_length": 66, "seed": 1, "arena": Arena((150, 165, 190), bedding_roughness=14, brightness=0.6)},
    "test": {"body_length": 120, "seed": 2, "arena": Arena((185, 150, 120), bedding_roughness=14, brightness=0.6)},
}
LARGE_ERROR_PX = 10


def compute_figures(project, predictions, labels):
    """Return the accuracy, and how well the radius and the presence flag describe the predictions."""
    accuracy = score_in_project(project, predictions, labels)
    is_visible = np.stack([label.visibility for label in labels]) == Visibility.VISIBLE
    errors = np.linalg.norm(predictions.points - np.stack([label.points for label in labels]), axis=-1)
    is_scored = is_visible & np.isfinite(errors)
    is_large_error = errors[is_scored] > LARGE_ERROR_PX
    radii = predictions.radius[is_scored]
    large_error_recall = None
    if is_large_error.any() and np.isfinite(radii).all():
        large_error_recall = float(np.mean(radii[is_large_error] >= np.quantile(radii, 0.95)))
    false_presence = accuracy.hidden_given_position
    return {
        "error, px": accuracy.overall.error_px,
        "PCK": accuracy.overall.pck,
        "within radius": accuracy.overall.within_radius,
        "large errors in widest 5%": large_error_recall,
        "visible present": 1 - accuracy.overall.missing,
        "hidden absent": None if false_presence is None else 1 - false_presence,
    }


def measure_real_data(work_directory, case, split, overrides):
    """Train on a public data set, and score its frames of `split`."""
    project_directory = work_directory / f"{case.dataset_name}-{case.split_name}"
    if not project_directory.exists():
        source = get_data_directory() / case.dataset_name
        posessl.import_labels(project_directory, source, split=source / f"splits/{case.split_name}.json")
    result = posessl.train(project_directory, overrides=overrides)
    project = Project(project_directory)
    revisions = load_split(project, split)
    labels = [revision.label for revision in revisions]
    return compute_figures(project, predict_revisions(project, revisions), labels) | {"steps": result.steps}


def write_scene_part(path, scene, first_frame_index):
    """Write 900 frames of `scene`, from `first_frame_index` on."""
    frames = ((index / float(FRAME_RATE), scene.render_frame(first_frame_index + index)) for index in range(900))
    write_video(path, frames, FRAME_RATE)


def measure_new_recording(directory, split, overrides):
    """Train on 30 labels from one rig and 30 s of video from another, and score the 30 s that follow."""
    project_directory = directory / "project"
    new_scene = SyntheticScene(1800, **NEW_SCENE_OPTIONS[split])
    if not directory.exists():
        old_scene = SyntheticScene()
        old_scene.write_video(directory / "old.mp4")
        write_scene_part(directory / "new.mp4", new_scene, 0)
        write_scene_part(directory / "later.mp4", new_scene, 900)
        create_labelled_project(project_directory, directory / "old.mp4", old_scene, list(range(15, 900, 30)))
        posessl.add(project_directory, directory / "new.mp4")
    result = posessl.train(project_directory, overrides=overrides)
    project = Project(project_directory)
    frames = project.open_frame_source(directory / "later.mp4").read_frames(range(0, 900, 3))
    predictions = predict_images(project, (image for _, image in frames))
    labels = [Label.from_points(points) for points in new_scene.truth[900::3]]
    return compute_figures(project, predictions, labels) | {"steps": result.steps}


def measure_smoothing(directory, split):
    """Return the errors before and after smoothing on a darting animal: of all points, and of the fastest tenth."""
    scene = SyntheticScene(darts=True, seed=NEW_SCENE_OPTIONS[split]["seed"])
    video_path = directory / "darts.mp4"
    if not video_path.exists():
        scene.write_video(video_path)
    posessl.label(directory / "project", video_path, out=directory, overwrite=True, smooth=True)
    with h5py.File(directory / "darts.h5") as file:
        raw_errors = np.linalg.norm(file["keypoints"][:] - scene.truth, axis=-1)
        smoothed_errors = np.linalg.norm(file["smoothed"][:] - scene.truth, axis=-1)
    speed = np.linalg.norm(np.gradient(scene.truth, axis=0), axis=-1)
    is_predicted = np.isfinite(raw_errors)
    is_fast = speed > np.quantile(speed, 0.9)
    return [
        [round(float(errors[mask].mean()), 3) for errors in (raw_errors, smoothed_errors)]
        for mask in (is_predicted, is_predicted & is_fast)
    ]


def measure_run(work_directory, split, case, arm, seed):
    """Train and score one arm with one seed."""
    overrides = case.arms[arm] | NO_STUDENT | {"minutes": case.minutes, "training.seed": seed}
    if case.dataset_name:
        return measure_real_data(work_directory, case, split, overrides)
    directory = work_directory / f"rigs-{split}"
    figures = measure_new_recording(directory, split, overrides)
    if arm == "default":
        figures["smoothing"] = measure_smoothing(directory, split)
    return figures


def print_results(figures_by_run, split):
    """Print a row for each case and arm of `split`, with each seed's figure in its cells."""
    columns = list(dict.fromkeys(column for figures in figures_by_run.values() for column in figures))
    run_keys = sorted(run_key for run_key in figures_by_run if run_key[0] == split)
    rows = []
    for (_, case_name, arm), seed_keys in groupby(run_keys, key=lambda run_key: run_key[:3]):
        figures_by_seed = [figures_by_run[run_key] for run_key in seed_keys]
        row = [case_name, arm]
        for column in columns:
            values = [figures[column] for figures in figures_by_seed if figures.get(column) is not None]
            row.append(", ".join(str(np.round(value, 3).tolist()) for value in values))
        rows.append(row)
    print_table(["Case", "Arm", *columns], rows)


def main():
    """Run what the log lacks of the selected cases, and print all results."""
    parser = make_parser(__doc__, CASES)
    add_split_option(parser)
    parser.add_argument("--seeds", type=int, default=3, help="The maximum number of seeds for a case.")
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)
    tune_allocator()
    log_path = options.work_directory / "results.jsonl"
    log_path.touch()
    records = [json.loads(line) for line in log_path.read_text().splitlines()]
    figures_by_run = {tuple(record["run"]): record["figures"] for record in records}

    for case_name in options.cases:
        case = CASES[case_name]
        for seed in range(min(case.seed_count, options.seeds)):
            for arm in case.arms:
                run_key = (options.split, case_name, arm, seed)
                if run_key in figures_by_run:
                    continue
                figures_by_run[run_key] = measure_run(options.work_directory, options.split, case, arm, seed)
                with log_path.open("a") as log_file:
                    print(json.dumps({"run": run_key, "figures": figures_by_run[run_key]}), file=log_file)
    print_results(figures_by_run, options.split)


if __name__ == "__main__":
    main()
