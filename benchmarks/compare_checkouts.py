"""Whether this checkout behaves as another does: the same weights, the same stored files, and no more time.

    git worktree add ../released c0ba122
    POSESSL_DATA=... python benchmarks/compare_checkouts.py WORK_DIRECTORY ../released [weights] [files] [speed]

Both run on this environment's libraries. Runs in WORK_DIRECTORY are not trained again. Over an hour without bf16.
"""

import json
import shutil
import statistics
from pathlib import Path

import h5py
import numpy as np
from harness import (
    OPEN_FIELD_VIDEO,
    clear_predictions,
    get_data_directory,
    loop_video,
    make_parser,
    print_table,
    run_command,
)
from safetensors.numpy import load_file

THIS_CHECKOUT = Path(__file__).resolve().parents[1]
FLIES_OPTIONS = "--steps 60 --set training.warm_up_steps=20 --set training.bank_steps=20"
"""A short run that still has pseudo-labels and several bank refreshes."""
CIFAR_OPTIONS = "--labels 40 --steps 200 --set data.pool=500 --set views.input_size=112"
SETUP_OPTIONS = "--region arena=10,10,620,460 --scale 20,30,420,30,40cm --skip 0-99"


def train_all(directory, checkout):
    """Train the default, several animals and the classifier with `checkout`, unless `directory` has them."""
    directory.mkdir(parents=True, exist_ok=True)
    data_directory = get_data_directory()
    if not (directory / "field").exists():
        run_command("import", directory / "field", data_directory / "openfield", checkout=checkout)
        run_command("train", directory / "field", "--steps", 400, checkout=checkout)
    if not (directory / "flies").exists():
        split_path = directory / "flies.json"
        split_path.write_text(json.dumps({"labelled": [f"img{index:06}" for index in range(0, 1500, 50)]}))
        labels_path = data_directory / "flies/clip.slp"
        run_command("import", directory / "flies", labels_path, "--split", split_path, checkout=checkout)
        run_command("train", directory / "flies", *FLIES_OPTIONS.split(), checkout=checkout)
    if not (directory / "cifar").exists():
        dataset_path = data_directory / "cifar10-subset.npz"
        run_command("classify", "train", dataset_path, directory / "cifar", *CIFAR_OPTIONS.split(), checkout=checkout)
    return directory


def describe_difference(expected_arrays, actual_arrays):
    """Describe how far the arrays of `actual_arrays` are from those of the same names in `expected_arrays`."""
    differing_names = [
        name
        for name, expected in expected_arrays.items()
        if not np.array_equal(expected, actual_arrays[name], equal_nan=expected.dtype.kind == "f")
    ]
    if not differing_names:
        return f"all {len(expected_arrays)} arrays are equal"
    max_difference = max(np.nanmax(np.abs(expected_arrays[name] - actual_arrays[name])) for name in differing_names)
    return f"{len(differing_names)} differ, by up to {max_difference:.2g}: {', '.join(differing_names[:3])}"


def read_datasets(path):
    """Return every dataset of an HDF5 file by name."""
    with h5py.File(path) as file:
        return {name: dataset[()] for name, dataset in file.items()}


def compare_weights(work_directory, other_checkout):
    """Yield the difference of each weights file."""
    other_directory = train_all(work_directory / "old", other_checkout)
    this_directory = train_all(work_directory / "new", THIS_CHECKOUT)
    for other_path in sorted(other_directory.rglob("*.safetensors")):
        relative_path = other_path.relative_to(other_directory)
        yield relative_path, describe_difference(load_file(other_path), load_file(this_directory / relative_path))


def compare_files(work_directory, other_checkout):
    """Yield what this checkout does with a project, a result and a model file that the other one made."""
    directory = work_directory / "files"
    shutil.rmtree(directory, ignore_errors=True)
    trained_project = train_all(work_directory / "old", other_checkout) / "field"
    project_directory = shutil.copytree(trained_project, directory / "field")
    video_path = get_data_directory() / OPEN_FIELD_VIDEO
    model_path = directory / "model.posessl"
    run_command("setup", project_directory, video_path, *SETUP_OPTIONS.split(), checkout=other_checkout)
    run_command("export", project_directory, model_path, checkout=other_checkout)

    for source_path in (project_directory, model_path):
        old_results = directory / f"{source_path.stem}-old"
        run_command("label", source_path, video_path, "--out", old_results, checkout=other_checkout)
        (result_path,) = old_results.glob("*.h5")
        modification_time = result_path.stat().st_mtime_ns
        run_command("label", source_path, video_path, "--out", old_results, checkout=THIS_CHECKOUT)
        is_untouched = result_path.stat().st_mtime_ns == modification_time
        yield f"{source_path.name}: `label --out` on its result", "rewrites nothing" if is_untouched else "REWRITES IT"

        clear_predictions(project_directory)
        new_results = directory / f"{source_path.stem}-new"
        run_command("label", source_path, video_path, "--out", new_results, checkout=THIS_CHECKOUT)
        difference = describe_difference(read_datasets(result_path), read_datasets(new_results / result_path.name))
        yield f"{source_path.name}: predicting again", difference


def compare_speed(work_directory, other_checkout):
    """Yield the median seconds of `--help` and `label`, with the two checkouts alternating."""
    trained_directory = train_all(work_directory / "old", other_checkout)
    video_path = get_data_directory() / OPEN_FIELD_VIDEO
    long_video_path = loop_video(video_path, work_directory / "20000.mp4", 20_000)
    flies_video_path = get_data_directory() / "flies/clip.mp4"
    cases = {
        "--help": (["--help"], 30),
        "label, 2,330 frames": (["label", trained_directory / "field", video_path], 9),
        "label, 20,000 frames": (["label", trained_directory / "field", long_video_path], 3),
        "label, two flies": (["label", trained_directory / "flies", flies_video_path], 3),
    }
    for case, (arguments, repeat_count) in cases.items():
        durations = {other_checkout: [], THIS_CHECKOUT: []}
        for _ in range(repeat_count):
            for checkout, seconds in durations.items():
                clear_predictions(trained_directory / "field")
                clear_predictions(trained_directory / "flies")
                seconds.append(run_command(*arguments, checkout=checkout).seconds)
        other_median, this_median = map(statistics.median, durations.values())
        yield case, f"{this_median:.3f} s here, {other_median:.3f} s there"


CASES = {"weights": compare_weights, "files": compare_files, "speed": compare_speed}


def main():
    """Run the selected comparisons and print one table."""
    parser = make_parser(__doc__)
    parser.add_argument("other_checkout", type=Path)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    options = parser.parse_args()
    work_directory = options.work_directory.resolve()
    other_checkout = options.other_checkout.resolve()
    rows = [row for case in options.cases for row in CASES[case](work_directory, other_checkout)]
    print_table(["Case", "Result"], rows)


if __name__ == "__main__":
    main()
