"""Draw a random split of a source's labelled images, for `posessl import --split`.

    python data_tools/draw_split.py SOURCE split.json --labelled 30 --unlabelled 170 --validation 100

The remaining images are the test frames. `--complete` draws only from images on which every keypoint has a position,
as the UBPL paper does for people.
"""

import argparse
import json
import random
import sys
from pathlib import Path

import numpy as np

from posessl import InputError
from posessl.io.sources import read_label_set


def draw_split(source: Path, counts: dict[str, int], seed: int, complete: bool = False) -> dict[str, list[str]]:
    """Return the image names of each split in `counts`, and the remaining names under "test".

    Args:
        source: Any file or project that `posessl import` reads.
        counts: The number of images in each split.
        seed: The seed of the shuffle.
        complete: Whether to use only images on which every keypoint has a position.
    """
    images = [image for image in read_label_set(source).images if not image.label.is_empty]
    if complete:
        images = [image for image in images if np.isfinite(image.label.points).all()]
    names = sorted({f"{image.path.parent.name}/{image.path.name}" for image in images})
    if min(counts.values()) < 0 or sum(counts.values()) > len(names):
        raise InputError(f"{source} has {len(names)} labelled images, from which {counts} can't be drawn.")
    random.Random(seed).shuffle(names)
    names_by_split = {split: [names.pop() for _ in range(count)] for split, count in counts.items()}
    return {**names_by_split, "test": names}


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("source", type=Path, help="A file or project with labelled images.")
    parser.add_argument("out", type=Path, help="The JSON file to write.")
    parser.add_argument("--labelled", type=int, default=30, help="The number of labelled training images.")
    parser.add_argument("--unlabelled", type=int, default=0, help="The number of images to use without their labels.")
    parser.add_argument("--validation", type=int, default=0, help="The number of validation images.")
    parser.add_argument("--seed", type=int, default=0, help="The seed of the shuffle.")
    parser.add_argument("--complete", action="store_true", help="Use only images with a position for every keypoint.")
    options = parser.parse_args()
    counts = {"labelled": options.labelled, "unlabelled": options.unlabelled, "validation": options.validation}
    try:
        names_by_split = draw_split(options.source, counts, options.seed, options.complete)
    except InputError as error:
        sys.exit(str(error))
    options.out.write_text(json.dumps(names_by_split, indent=1), encoding="utf-8")


if __name__ == "__main__":
    main()
