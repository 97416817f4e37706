"""Several animals: flies, hands, synthetic animals that cross and leave, and the time for each additional animal.

    POSESSL_DATA=... python benchmarks/animals.py WORK_DIRECTORY [CASE...] [--on validation] [--peers ENVIRONMENTS]

Models in WORK_DIRECTORY are not trained again. With `--peers`, as for `peers.py`, sleap-nn is trained on the flies too.
All cases take about 35 minutes, and sleap-nn as long again.
"""

import json
import shutil
from itertools import combinations
from pathlib import Path

import numpy as np
from harness import add_split_option, clear_predictions, get_data_directory, make_parser, print_table, run_command
from held_out import load_split, score_in_project
from peers import run_driver
from study import record_scene

import posessl
from posessl.allocator import tune_allocator
from posessl.datasets.synthetic import DEFAULT_FUR_COLOR
from posessl.geometry.matching import compute_pose_distances, find_identity_switches
from posessl.geometry.poses import compute_bbox_center
from posessl.io.hdf5 import read_result
from posessl.io.sources import read_contents
from posessl.media.thumbnails import sample_evenly
from posessl.metrics.uncertainty import MIN_FRAME_GAP
from posessl.project.directory import Project
from posessl.project.runs import open_run
from posessl.review.queue import UncertaintyQueue
from posessl.structures.labels import Label
from posessl.structures.predictions import Predictions
from posessl.workflows.demo import create_labelled_project

HANDS_OVERRIDES = {
    "network.kind": "transformer",
    "views.crop": 440,
    "views.scale": 0.5,
    "views.light": 2,
    "views.rotation": 30,
    "training.branches": 1,
    "training.ubpl": False,
    "training.ema": 0.9,
    "training.ema_period": 3,
    "training.warm_up_steps": 100,
    "student.share": 0,
}
"""The default learns the three people, but finds no hand of the fourth, which is larger and on a dark table."""
HANDS_SPLIT = {"labelled": ["Pil01", "Pil02", "Pil03"], "validation": ["Pil05"], "test": ["Pil06", "VPers2"]}
HEADER = ["Case", "Error, px", "Median", "Found", "Extra", "Switches", "Note"]


def make_row(title, project_directory, points, truth, switches="", note=""):
    """Score predicted `points` against `truth`, both (frames, animals, keypoints, 2), as a row under `HEADER`."""
    predictions = Predictions(points, *np.full((3, *points.shape[:-1]), np.nan))
    labels = [Label.from_points(poses) for poses in truth]
    accuracy = score_in_project(Project(project_directory), predictions, labels)
    recall = 1 - accuracy.animals.missed / accuracy.animals.labelled
    errors = [f"{accuracy.overall.error_px:.2f}", f"{accuracy.overall.median_px:.2f}"]
    return [title, *errors, f"{recall:.2%}", accuracy.animals.extra, switches, note]


def time_label(project_directory, video_path):
    """Return the model's points for a video, and the seconds of the whole `label` command."""
    posessl.Predictor(project_directory)  # Fills the cache of compiled models.
    clear_predictions(project_directory)
    seconds = run_command("label", project_directory, video_path).seconds
    result_path = posessl.label(project_directory, video_path).files[video_path]
    return read_result(result_path).predictions.points, seconds


def import_flies(directory):
    """Create a project in `directory` with 30 labels from the flies' first 800 frames."""
    directory.mkdir(parents=True, exist_ok=True)
    image_names = [f"clip/img{frame_index:06}" for frame_index in sample_evenly(np.arange(800), 30)]
    split_path = directory / "split.json"
    split_path.write_text(json.dumps({"labelled": image_names}))
    posessl.import_labels(directory / "project", get_data_directory() / "flies/clip.slp", split=split_path)
    return directory / "project"


def measure_flies(options):
    """Score later frames of the flies. Frames from 800 on are skipped in training, so that none enters the pool."""
    video_path = get_data_directory() / "flies/clip.mp4"
    project_directory = options.work_directory / "flies/project"
    truth = read_contents(video_path.with_suffix(".slp")).tables[0].predictions.points
    if not project_directory.exists():
        import_flies(project_directory.parent)
        posessl.setup(project_directory, video_path, skip="800-")
        posessl.train(project_directory, minutes=options.minutes or 10)
        posessl.setup(project_directory, video_path, clear=True)
    points, seconds = time_label(project_directory, video_path)
    scored = slice(1000, 1500) if options.split == "test" else slice(800, 1000)
    switch_count = len(find_identity_switches(truth[: scored.stop], points[: scored.stop]))
    note = f"{open_run(Project(project_directory)).model_kind}, {len(points) / seconds:.0f} frames/s"
    rows = [make_row("Flies", project_directory, points[scored], truth[scored], switch_count, note)]
    if options.peers:
        for mode in ("torch", "ONNX"):
            points, seconds = run_sleap_nn(options.work_directory / "sleap-nn", options.peers, video_path, mode)
            note = f"{len(points) / seconds:.1f} frames/s"
            rows.append(make_row(f"sleap-nn, {mode}", project_directory, points[scored], truth[scored], note=note))
    return rows


def run_sleap_nn(directory, environments, video_path, mode):
    """Train sleap-nn's top-down models, and return their points for the video and the seconds of predicting."""
    if not directory.exists():
        posessl.export(import_flies(directory), directory / "labels.slp", labels=True)
    for arguments in (("train", 1800), ("export",), ("label", video_path, mode)):
        _, seconds = run_driver(
            environments.resolve(), "sleap-nn", directory.resolve(), *arguments, variant="_top_down"
        )
    table = read_contents(directory / f"clip-{mode}.slp").tables[0].to_dense(1500)
    return table.predictions.points[:, :2], seconds


def import_hands(project_directory):
    """Create a project of the hands whose media are the labelled people's videos alone."""
    source = get_data_directory() / "hands"
    image_paths = sorted(source.glob("labeled-data/*/img*.png"))
    image_names_by_split = {
        split: [f"{path.parent.name}/{path.name}" for path in image_paths if path.parent.name in people]
        for split, people in HANDS_SPLIT.items()
    }
    split_path = project_directory.with_name("hands.json")
    split_path.write_text(json.dumps(image_names_by_split))
    posessl.import_labels(project_directory, source, split=split_path)
    with Project(project_directory).edit_settings() as settings:
        settings.media = [entry for entry in settings.media if Path(entry.path).stem in HANDS_SPLIT["labelled"]]


def measure_hands(options):
    """Score the hands of people who are not in the training data, with and without unlabelled frames."""
    for method in ("dual-pose", "supervised"):
        project_directory = options.work_directory / f"hands-{method}"
        if not project_directory.exists():
            import_hands(project_directory)
            posessl.train(project_directory, minutes=options.minutes or 3, method=method, overrides=HANDS_OVERRIDES)
        project = Project(project_directory)
        revisions = load_split(project, options.split)
        predictor = posessl.Predictor(project_directory)
        points = np.stack([predictor(project.read_image(revision.frame)).points for revision in revisions])
        truth = np.stack([revision.label.points for revision in revisions])
        distances = np.stack([compute_pose_distances(*poses) for poses in zip(truth, points, strict=True)])
        identity_accuracy = np.mean(np.nan_to_num(distances, nan=1e6).argmin(axis=2) == (0, 1))
        note = f"{identity_accuracy:.0%} by the right name"
        yield make_row(f"Hands, {method}", project_directory, points, truth, note=note)


def count_contacts(truth, body_length):
    """Count how often two animals' keypoints come within a quarter of `body_length`, after half a second apart."""
    contact_count = 0
    for first, second in combinations(range(truth.shape[1]), 2):
        distances = np.linalg.norm(truth[:, first, :, None] - truth[:, second, None], axis=-1)
        contact_frames = np.flatnonzero((distances < body_length / 4).any(axis=(1, 2)))
        contact_count += int((np.diff(contact_frames, prepend=-100) > 15).sum())
    return contact_count


def record_crowd(video_path, frame_count, seed, animal_count=4, **scene_options):
    """Return a scene of identical animals, and write its video unless that exists."""
    scene_options = {"leaves_arena": True, "body_length": 80} | scene_options
    fur_colors = [DEFAULT_FUR_COLOR] * animal_count
    return record_scene(video_path, frame_count, seed=seed, fur_colors=fur_colors, **scene_options)


def get_crowd_project(options):
    """Return a project that is trained on four identical animals."""
    project_directory = options.work_directory / "crowd"
    if not project_directory.exists():
        video_path = options.work_directory / "crowd.mp4"
        scene = record_crowd(video_path, 3000, seed=0)
        create_labelled_project(project_directory, video_path, scene, sample_evenly(np.arange(3000), 30))
        posessl.train(project_directory, minutes=options.minutes or 5)
    return project_directory


def find_lasting_switches(scene, points, switch_frames):
    """Return those of `switch_frames` that still hold once the animals have separated."""
    centers = compute_bbox_center(scene.truth)
    distances = np.linalg.norm(centers[:, :, None] - centers[:, None], axis=-1) + 1e3 * np.eye(centers.shape[1])
    is_in_contact = (distances < 0.75 * scene.body_length).any(axis=2)
    isolated_truth = np.where(is_in_contact[..., None, None], np.nan, scene.truth)
    isolated_switch_frames = find_identity_switches(isolated_truth, points)
    return switch_frames[np.searchsorted(switch_frames, isolated_switch_frames, "right") - 1]


def measure_crowd(options):
    """Score a long video that is not in the training data, and check that the review queue lists its switches."""
    frame_count = 10_000 if options.split == "test" else 4000
    seed = 1 if options.split == "test" else 2
    project_directory = get_crowd_project(options)
    video_path = options.work_directory / f"{options.split}.mp4"
    scene = record_crowd(video_path, frame_count, seed)
    points, seconds = time_label(project_directory, video_path)
    all_switches = np.array(find_identity_switches(scene.truth, points))
    lasting_switches = find_lasting_switches(scene, points, all_switches)

    queue_directory = options.work_directory / "queue"
    shutil.rmtree(queue_directory, ignore_errors=True)
    shutil.copytree(project_directory, queue_directory)
    posessl.add(queue_directory, video_path)
    project = Project(queue_directory)
    queue = UncertaintyQueue().list_uncertain_frames(project, frame_count // 50, project.settings.recordings[-1].id)
    queued_indices = [frame.key.frame_index for frame in queue]
    queued_switch_counts = [
        int((np.abs(switches[:, None] - queued_indices) < MIN_FRAME_GAP).any(axis=1).sum())
        for switches in (lasting_switches, all_switches)
    ]

    contact_count = count_contacts(scene.truth, scene.body_length)
    note = f"{contact_count} contacts; {queued_switch_counts} in the first 2%; {len(points) / seconds:.0f} frames/s"
    switch_counts = f"{len(lasting_switches)} that outlast a contact; {len(all_switches)} frame by frame"
    title = f"Four identical animals, {open_run(project).model_kind}"
    yield make_row(title, project_directory, points, scene.truth, switch_counts, note)


def measure_scaling(options):
    """Time a frame, without start-up, by animal count. Each model is the crowd's, briefly fine-tuned."""
    scene_options = {"size": (960, 720), "leaves_arena": False}
    model_path = options.work_directory / "crowd.posessl"
    for animal_count in (2, 4, 10):
        long_video_path = options.work_directory / f"{animal_count}.mp4"
        short_video_path = options.work_directory / f"{animal_count}-short.mp4"
        scene = record_crowd(long_video_path, 480, 3, animal_count, **scene_options)
        record_crowd(short_video_path, 16, 3, animal_count, **scene_options)
        project_directory = options.work_directory / f"of-{animal_count}"
        if not project_directory.exists():
            posessl.export(get_crowd_project(options), model_path, overwrite=True)
            create_labelled_project(project_directory, long_video_path, scene, sample_evenly(np.arange(480), 8))
            overrides = {"training.learning_rate": 5e-4, "views.input_size": 128}
            posessl.train(project_directory, start_from=model_path, steps=30, method="supervised", overrides=overrides)
        time_label(project_directory, short_video_path)  # Warms the caches.
        _, short_seconds = time_label(project_directory, short_video_path)
        points, long_seconds = time_label(project_directory, long_video_path)
        note = f"{1000 * (long_seconds - short_seconds) / (480 - 16):.1f} ms a frame"
        yield make_row(f"{animal_count} animals", project_directory, points, scene.truth, note=note)


CASES = {"flies": measure_flies, "hands": measure_hands, "synthetic": measure_crowd, "scaling": measure_scaling}


def main():
    """Print a table for each selected case."""
    parser = make_parser(__doc__, CASES)
    add_split_option(parser)
    parser.add_argument("--minutes", type=float, help="A shorter training budget, for tuning.")
    parser.add_argument("--peers", type=Path)
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)
    tune_allocator()
    for case in options.cases:
        print_table(HEADER, list(CASES[case](options)))


if __name__ == "__main__":
    main()
