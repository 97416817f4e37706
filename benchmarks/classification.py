"""Classification on CIFAR: the default recipe, every method, and Wide ResNets from scratch.

    POSESSL_DATA=... python benchmarks/classification.py WORK_DIRECTORY [default] [methods] [scratch] [--held-out]

Runs share the frozen encoder's embeddings in WORK_DIRECTORY/cache, which changes no result. The first run of each case
finds the cache empty, so its time is a user's.
"""

import shutil
from dataclasses import dataclass

import numpy as np
from harness import get_data_directory, make_parser, print_table

import posessl
from posessl.allocator import tune_allocator


@dataclass(frozen=True)
class Case:
    """A data set and a label count. `imbalance` is the size of the largest class over that of the smallest."""

    title: str
    dataset_name: str
    label_count: int
    imbalance: int
    held_out_input_size: int


CIFAR10 = Case("CIFAR-10, 40 labels", "cifar10", 40, 1, 168)
CIFAR100 = Case("CIFAR-100, 400 labels", "cifar100", 400, 1, 224)
IMBALANCED = Case("CIFAR-10, 100 labels, 20:1", "cifar10", 100, 20, 168)
FROM_SCRATCH = Case("CIFAR-10, 1,000 labels, from scratch", "cifar10", 1000, 1, 32)
METHODS = {
    "Supervised": {"method": "supervised"},
    "Mean Teacher": {"method": "mean-teacher", "ubpl": False},
    "Mean Teacher + UBPL": {"method": "mean-teacher", "ubpl": True},
    "FixMatch": {"method": "fixmatch", "ubpl": False},
    "FixMatch + UBPL": {"method": "fixmatch", "ubpl": True},
    "BAPS": {"method": "baps"},
    "BAPS, no balancing": {"method": "baps", "overrides": {"training.balance": False, "training.reweigh": 0}},
    "BAPS, no mixture": {"method": "baps", "overrides": {"training.mixture": False}},
    "BAPS, no KL loss": {"method": "baps", "overrides": {"training.kl_weight": 0}},
}
SEEDS = (0, 1, 2)


def write_dataset(work_directory, case, use_held_out):
    """Write the case as an .npz file. With `use_held_out`, a sixth of the training images replace the test images."""
    suffix = "-held-out" if use_held_out else ""
    path = work_directory / f"{case.dataset_name}-{case.imbalance}{suffix}.npz"
    if path.exists():
        return path
    arrays = dict(np.load(get_data_directory() / f"{case.dataset_name}-subset.npz"))
    images = arrays["x_train"]
    classes = arrays["y_train"]
    rng = np.random.default_rng(0)
    indices_by_class = np.stack([rng.permutation(np.flatnonzero(classes == label)) for label in np.unique(classes)])
    if use_held_out:
        held_out_indices, indices_by_class = np.split(indices_by_class, [indices_by_class.shape[1] // 6], axis=1)
        arrays["x_test"] = images[held_out_indices.ravel()]
        arrays["y_test"] = classes[held_out_indices.ravel()]
    class_count, images_per_class = indices_by_class.shape
    labels_per_class = case.label_count // class_count
    unlabelled_counts = (images_per_class - labels_per_class) * np.geomspace(1, 1 / case.imbalance, class_count)
    class_sizes = labels_per_class + unlabelled_counts.round().astype(int)
    selected = np.concatenate([indices[:size] for indices, size in zip(indices_by_class, class_sizes, strict=True)])
    arrays["x_train"] = images[selected]
    arrays["y_train"] = classes[selected]
    np.savez(path, **arrays)
    return path


def measure_method(options, case, method_name, seeds=SEEDS, **train_options):
    """Return a table row with the balanced errors in %, which equal the plain errors on these test images."""
    dataset_path = write_dataset(options.work_directory, case, options.held_out)
    run_directory = options.work_directory / "run"
    cache_directory = options.work_directory / "cache"
    train_options |= METHODS.get(method_name, {})
    if options.held_out:
        train_options["overrides"] = {"views.input_size": case.held_out_input_size} | train_options.get("overrides", {})
    errors = []
    durations = []
    for seed in seeds:
        shutil.rmtree(run_directory, ignore_errors=True)
        result = posessl.classify.train(
            dataset_path, run_directory, labels=case.label_count, seed=seed, cache=cache_directory, **train_options
        )
        evaluation = posessl.classify.evaluate(run_directory, dataset_path, cache=cache_directory)
        errors.append(100 * evaluation.scores.balanced_error)
        durations.append(result.seconds)
    errors_by_seed = ", ".join(f"{error:.1f}" for error in errors)
    row = [case.title, method_name, f"{np.mean(errors):.1f}", errors_by_seed, f"{max(durations):.0f}", result.steps]
    print(row, train_options, result.choices[0], flush=True)
    return row


def measure_default(options):
    """Yield the default recipe beside its baselines."""
    for case in (CIFAR10, CIFAR100, IMBALANCED):
        yield measure_method(options, case, "Default")
        yield measure_method(options, case, "Supervised")
    yield measure_method(options, IMBALANCED, "FixMatch")


def measure_all_methods(options):
    """Yield every method on CIFAR-10."""
    for method_name in METHODS:
        yield measure_method(options, CIFAR10, method_name)


def measure_from_scratch(options):
    """Yield the main methods with no pretrained encoder."""
    for method_name in ("Supervised", "FixMatch", "FixMatch + UBPL", "BAPS"):
        yield measure_method(options, FROM_SCRATCH, method_name, seeds=[0], config="scratch", minutes=options.minutes)


CASES = {"default": measure_default, "methods": measure_all_methods, "scratch": measure_from_scratch}


def main():
    """Run the selected cases and print one table."""
    parser = make_parser(__doc__, CASES)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--minutes", type=float, default=1.5, help="The budget of each run from scratch.")
    options = parser.parse_args()
    options.work_directory.mkdir(exist_ok=True)
    tune_allocator()
    rows = [row for case in options.cases for row in CASES[case](options)]
    print_table(["Case", "Method", "Error, %", "By draw", "Longest run, s", "Steps"], rows)


if __name__ == "__main__":
    main()
