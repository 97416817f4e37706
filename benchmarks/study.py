"""A whole study: flagging videos from another rig, adapting to one, and the commands on a thousand videos.

    POSESSL_DATA=... python benchmarks/study.py WORK_DIRECTORY [CASE...] [--on validation]

Models in WORK_DIRECTORY are not trained again. All cases take about twenty minutes.
"""

import shutil

import numpy as np
from harness import (
    OPEN_FIELD_VIDEO,
    add_split_option,
    get_data_directory,
    get_trained_project,
    make_parser,
    print_table,
    run_command,
)

import posessl
from posessl.allocator import tune_allocator
from posessl.datasets.synthetic import SKELETON, Arena, SyntheticScene
from posessl.io.hdf5 import read_result
from posessl.metrics.accuracy import compute_accuracy
from posessl.project.directory import Project
from posessl.project.prediction_store import read_summaries
from posessl.project.runs import open_run
from posessl.structures.labels import Label
from posessl.workflows.demo import create_labelled_project

CHANGED_RIGS = {
    "validation": [
        {"body_length": 66, "arena": Arena((150, 165, 190), bedding_roughness=14, brightness=0.6)},
        {"arena": Arena(brightness=0.7)},
        {"arena": Arena(bedding_roughness=10)},
        {"body_length": 60},
    ],
    "test": [
        {"body_length": 110, "arena": Arena((185, 150, 120), bedding_roughness=14, brightness=0.6)},
        {"arena": Arena((225, 190, 200), brightness=0.9)},
        {"arena": Arena((200, 200, 200), bedding_roughness=8)},
        {"body_length": 62, "arena": Arena(brightness=0.95)},
    ],
}
"""The scene options of four changed rigs. The model is adapted to the first."""
SPLIT_SEEDS = {"validation": 10, "test": 4}
SAME_RIG_VIDEO_COUNT = 16


def record_scene(video_path, frame_count, **scene_options):
    """Return a synthetic scene, and write its video unless that exists."""
    scene = SyntheticScene(frame_count, **scene_options)
    if not video_path.exists():
        scene.write_video(video_path)
    return scene


def get_synthetic_project(work_directory):
    """Return a project that is trained on the default rig."""
    project_directory = work_directory / "project"
    if not project_directory.exists():
        video_path = work_directory / "old.mp4"
        scene = record_scene(video_path, 900)
        create_labelled_project(project_directory, video_path, scene, list(range(15, 900, 30)))
        posessl.train(project_directory, minutes=3)
    return project_directory


def compute_domain_shifts(project_directory, video_paths):
    """Label the videos and return the domain shift of each. Above 1, `status` flags it."""
    posessl.label(project_directory, video_paths)
    project = Project(project_directory)
    summaries = read_summaries(project, open_run(project)).values()
    shifts_by_path = {summary.media_path: summary.domain_shift for summary in summaries}
    return [shifts_by_path[str(path.resolve())] for path in video_paths]


def measure_flags(work_directory, split):
    """Count flagged videos. Those of the same rig differ in shading and stains, and slightly in light and size."""
    rng = np.random.default_rng(SPLIT_SEEDS[split])
    same_rigs = [
        {"body_length": rng.uniform(82, 98), "arena": Arena(brightness=rng.uniform(0.94, 1.04))}
        for _ in range(SAME_RIG_VIDEO_COUNT)
    ]
    video_paths = []
    for index, scene_options in enumerate(same_rigs + CHANGED_RIGS[split]):
        video_path = work_directory / split / f"{index}.mp4"
        record_scene(video_path, 240, seed=1000 * SPLIT_SEEDS[split] + index, **scene_options)
        video_paths.append(video_path)
    all_shifts = compute_domain_shifts(get_synthetic_project(work_directory), video_paths)
    groups = {"The same rig": all_shifts[:SAME_RIG_VIDEO_COUNT], "A changed rig": all_shifts[SAME_RIG_VIDEO_COUNT:]}
    return [
        [name, f"{sum(shift > 1 for shift in shifts)} of {len(shifts)}", f"{min(shifts)} to {max(shifts)}"]
        for name, shifts in groups.items()
    ]


def measure_real_flags(work_directory, _split):
    """Show the open field's model its own video and the mirror mouse's."""
    video_paths = [get_data_directory() / OPEN_FIELD_VIDEO, get_data_directory() / "mirror-mouse/videos/test_vid.mp4"]
    shifts = compute_domain_shifts(get_trained_project(work_directory, "openfield"), video_paths)
    return [[path.name, shift > 1, shift] for path, shift in zip(video_paths, shifts, strict=True)]


def measure_adaptation(work_directory, split):
    """Label five suggested frames from the truth, adapt, and score other videos of both rigs."""
    project_directory = work_directory / "adapted"
    shutil.rmtree(project_directory, ignore_errors=True)
    shutil.copytree(get_synthetic_project(work_directory), project_directory)
    new_rig = CHANGED_RIGS[split][0]
    new_video_path = work_directory / split / "new.mp4"
    new_scene = record_scene(new_video_path, 900, seed=SPLIT_SEEDS[split], **new_rig)
    posessl.suggest(project_directory, new_video_path, count=5)
    with Project(project_directory).open_label_store(write=True) as store:
        for revision in store.get_latest_revisions(selection_reason="worst"):
            label = Label.from_points(new_scene.truth[revision.frame.frame_index])
            store.add_revision(revision.frame.id, label, "synthetic truth")
    training_seconds = run_command("train", project_directory, "--adapt", new_video_path).seconds

    rows = []
    for rig_name, scene_options in (("old", {}), ("new", new_rig)):
        video_path = work_directory / split / f"later-{rig_name}.mp4"
        scene = record_scene(video_path, 900, seed=50 + SPLIT_SEEDS[split], **scene_options)
        for run_name in ("run-1", "run-2"):
            result_path = posessl.label(project_directory, video_path, run=run_name).files[video_path]
            predictions = read_result(result_path).predictions
            is_visible = np.ones(predictions.confidence.shape, bool)
            score = compute_accuracy(
                predictions.points, scene.truth, is_visible, ~is_visible, SKELETON.keypoints, radius=predictions.radius
            ).overall
            model_kind = open_run(Project(project_directory), run_name).model_kind
            rows.append([rig_name, run_name, model_kind, f"{score.error_px:.3f}", f"{score.within_radius or 0:.0%}"])
    (shift,) = compute_domain_shifts(project_directory, [work_directory / split / "later-new.mp4"])
    return [*rows, ["still flagged", shift > 1, "seconds", f"{training_seconds:.0f}", ""]]


def measure_many_videos(work_directory, _split):
    """Time commands on many videos of 8 frames, each padded by 1 MB so that its fingerprint has a realistic cost."""
    clip_path = work_directory / "clip.mp4"
    record_scene(clip_path, 8)
    rows = []
    for video_count in (100, 1000):
        study_directory = work_directory / f"study-{video_count}"
        project_directory = study_directory / "project"
        shutil.rmtree(study_directory, ignore_errors=True)
        for index in range(video_count):
            video_path = study_directory / f"videos/day{index // 10}/mouse{index % 10}.mp4"
            video_path.parent.mkdir(parents=True, exist_ok=True)
            padding = b"\0\x10\0\x08free" + np.random.default_rng(index).bytes(1 << 20)
            video_path.write_bytes(clip_path.read_bytes() + padding)
        keypoint_names = ",".join(SKELETON.keypoints)
        results = [run_command("init", project_directory, study_directory / "videos", "--keypoints", keypoint_names)]
        shutil.copytree(get_synthetic_project(work_directory) / "runs", project_directory / "runs")
        posessl.pin_run(project_directory, "run-1")
        for _ in range(2):
            results.append(run_command("label", project_directory, "--out", study_directory / "out"))
        results.append(run_command("label", project_directory))
        results.append(run_command("status", project_directory))
        (project_directory / "cache/fingerprints.json").unlink()
        results.append(run_command("status", project_directory))
        rows.append([video_count, *(f"{result.seconds:.2f}" for result in results)])
    return rows


CASES = {
    "flags": (measure_flags, ["Videos", "Flagged", "Domain shift"]),
    "real-flags": (measure_real_flags, ["Video", "Flagged", "Domain shift"]),
    "adapting": (measure_adaptation, ["Rig", "Run", "Model", "Error, px", "Within radius"]),
    "many-videos": (
        measure_many_videos,
        ["Videos", "init", "label --out", "again", "label", "status", "status, no cache"],
    ),
}


def main():
    """Print a table for each selected case."""
    parser = make_parser(__doc__, CASES)
    add_split_option(parser)
    options = parser.parse_args()
    tune_allocator()
    for case in options.cases:
        measure_case, header = CASES[case]
        print_table(header, measure_case(options.work_directory, options.split))


if __name__ == "__main__":
    main()
