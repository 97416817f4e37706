"""Join the original and the extended LSP in one directory, which is what the UBPL paper calls LSP.

    python data_tools/prepare_lsp.py lsp lspet joined
    python data_tools/draw_split.py joined split.json --complete --labelled 100 --unlabelled 400

The directory has the extended edition's layout, which has no flag for an occluded joint: those are flagged as visible.
FLIC needs no preparation. `posessl import` resizes the images of all three.
"""

import argparse
import shutil
import sys
from pathlib import Path

import numpy as np
from scipy.io import savemat

from posessl import InputError
from posessl.datasets import lsp
from posessl.filesystem import atomic_write
from posessl.structures.labels import Visibility


def join_editions(source_directories: list[Path], output_directory: Path) -> int:
    """Copy the labelled images of `source_directories` to a new directory, and return their number."""
    if output_directory.exists():
        raise InputError(f"{output_directory} already exists.")
    poses = []
    with atomic_write(output_directory) as partial_directory:
        image_directory = partial_directory / "images"
        image_directory.mkdir(parents=True)
        for source_directory in source_directories:
            points, visibility = lsp.read_joints(source_directory / lsp.ANNOTATION_FILE_NAME)
            for image_number, image_path in lsp.list_numbered_images(source_directory / "images").items():
                index = image_number - 1
                if 0 <= index < len(points):
                    poses.append(np.column_stack([points[index], visibility[index] >= Visibility.OCCLUDED]))
                    shutil.copyfile(image_path, image_directory / f"im{len(poses):05}{image_path.suffix}")
        if not poses:
            raise InputError("The sources have no images.")
        savemat(partial_directory / lsp.ANNOTATION_FILE_NAME, {"joints": np.dstack(poses)})
    return len(poses)


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sources", type=Path, nargs="+", help="Directories with joints.mat and images/.")
    parser.add_argument("out", type=Path, help="The directory to create.")
    options = parser.parse_args()
    try:
        image_count = join_editions(options.sources, options.out)
    except InputError as error:
        sys.exit(str(error))
    print(f"{image_count} images in {options.out}")


if __name__ == "__main__":
    main()
