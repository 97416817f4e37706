"""Whether labelling the most uncertain frames removes more large errors than labelling random ones.

    POSESSL_DATA=... python benchmarks/worst_first.py WORK_DIRECTORY [--on validation]

On Mouse 10-of-200: train, label 20 more frames from the truth, train again, and count the errors above 10 px.
"""

import shutil

import numpy as np
from harness import add_split_option, get_data_directory, make_parser, print_table
from held_out import load_split, predict_revisions

import posessl
from posessl.allocator import tune_allocator
from posessl.io.sources import read_label_set
from posessl.metrics.accuracy import compute_errors
from posessl.project.directory import Project
from posessl.project.frame_keys import FrameKey
from posessl.review.prediction import predict_all_frames
from posessl.review.queue import UncertaintyQueue
from posessl.review.session import ReviewSession

EXTRA_LABEL_COUNT = 20
LARGE_ERROR_PX = 10


def count_large_errors(project_directory, split):
    """Return the number of large errors of each keypoint."""
    project = Project(project_directory)
    revisions = load_split(project, split)
    truth = np.stack([revision.label.points for revision in revisions])
    errors = compute_errors(predict_revisions(project, revisions).points, truth)
    return (errors > LARGE_ERROR_PX).sum(axis=(0, 1))


def measure_seed(options, seed, source, labels_by_name):
    """Yield each arm's name and large-error counts for one seed."""
    base_directory = options.work_directory / f"seed{seed}"
    posessl.import_labels(base_directory, source, split=source / "splits/10-of-200.json")
    posessl.train(base_directory, steps=options.steps * 3 // 5, seed=seed)
    yield "10 labels", count_large_errors(base_directory, options.split)

    predict_all_frames(base_directory)
    project = Project(base_directory)
    names_by_key = {
        FrameKey.from_record(revision.frame): revision.frame.name
        for revision in load_split(project, "train")
        if revision.is_unlabelled_image
    }
    unlabelled_keys = list(names_by_key)
    random_indices = np.random.default_rng(seed).permutation(len(unlabelled_keys))[:EXTRA_LABEL_COUNT]
    uncertain_frames = UncertaintyQueue().list_uncertain_frames(project, EXTRA_LABEL_COUNT)
    keys_by_arm = {
        "+ 20 at random": [unlabelled_keys[index] for index in random_indices],
        "+ 20 from the queue": [frame.key for frame in uncertain_frames],
    }
    for arm, keys in keys_by_arm.items():
        arm_directory = shutil.copytree(base_directory, options.work_directory / f"seed{seed}-{arm.split()[-1]}")
        session = ReviewSession(arm_directory)
        for key in keys:
            label = labels_by_name[names_by_key[key]]
            session.save_label(key, label, project.settings.keypoint_ids, base_revision_id=0)
        posessl.train(arm_directory, steps=options.steps, seed=seed)
        yield arm, count_large_errors(arm_directory, options.split)


def main():
    """Run every seed and print the totals of each arm."""
    parser = make_parser(__doc__)
    add_split_option(parser)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=200)
    options = parser.parse_args()
    tune_allocator()
    source = get_data_directory() / "mouse"
    label_set = read_label_set(source)
    labels_by_name = {f"images/{image.path.name}": image.label for image in label_set.images}

    counts_by_arm = {}
    for seed in range(options.seeds):
        for arm, counts in measure_seed(options, seed, source, labels_by_name):
            counts_by_arm.setdefault(arm, []).append(counts)
            print(seed, arm, counts, flush=True)

    tail_middle_index = label_set.skeleton.keypoints.index("tail_middle")
    rows = [
        [arm, np.sum(counts, axis=1).tolist(), np.sum(counts), np.sum(counts, axis=0)[tail_middle_index]]
        for arm, counts in counts_by_arm.items()
    ]
    print_table([f"{options.split} errors above {LARGE_ERROR_PX} px", "By seed", "All", "Of them on tail_middle"], rows)


if __name__ == "__main__":
    main()
