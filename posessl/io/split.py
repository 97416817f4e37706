"""Split files: JSON objects that list image names under `labelled`, `unlabelled`, `validation` and `test`."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from posessl.errors import InputError
from posessl.filesystem import read_text

SPLIT_NAMES = ("labelled", "unlabelled", "validation", "test")


def read_split(path: Path, image_paths: Sequence[Path]) -> dict[Path, str]:
    """Return the name of the split for each of `image_paths` that the file at `path` lists.

    The file names an image by its file name. The suffix and the name of the parent directory are optional.
    """
    names_by_key = _read_split_file(path)
    images_by_name = _index_images(image_paths)
    splits: dict[Path, str] = {}
    for key, names in names_by_key.items():
        split = key.lower().replace("labeled", "labelled")
        if split not in SPLIT_NAMES:
            raise InputError(f"The split {path} has the unknown key {key!r}. The keys are: {', '.join(SPLIT_NAMES)}.")
        for name in map(str, names):
            matches = images_by_name.get(_normalize_name(name))
            if not matches:
                raise InputError(f"The split {path} lists {name!r}, but the source has no such image.")
            if len(matches) > 1:
                example = f"{min(matches).parent.name}/{name}"
                raise InputError(f"{name!r} in {path} matches several images. Add its directory, as in {example!r}.")
            (image_path,) = matches
            previous_split = splits.setdefault(image_path, split)
            if previous_split != split:
                raise InputError(f"The split {path} lists {name!r} under both {previous_split} and {split}.")
    return splits


def _read_split_file(path: Path) -> dict[str, list[object]]:
    try:
        document = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The split {path} is not valid JSON: {error}.") from error
    if not isinstance(document, dict) or not all(isinstance(names, list) for names in document.values()):
        raise InputError(f"The split {path} must map each of {', '.join(SPLIT_NAMES)} to a list of image names.")
    return document


def _index_images(image_paths: Sequence[Path]) -> dict[str, set[Path]]:
    """Map each name by which a split file may refer to an image to the images that it matches."""
    images_by_name: dict[str, set[Path]] = defaultdict(set)
    for image_path in image_paths:
        for name in (image_path.stem, image_path.name):
            images_by_name[_normalize_name(name)].add(image_path)
            images_by_name[_normalize_name(f"{image_path.parent.name}/{name}")].add(image_path)
    return images_by_name


def _normalize_name(name: str) -> str:
    """Remove the differences between operating systems in accents and path separators."""
    return unicodedata.normalize("NFC", name).replace("\\", "/")
