"""COCO keypoints, as MMPose and CVAT write it. An annotation with a `score` is a prediction."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import read_text
from posessl.io.instances import UNTRACKED, Instances, assign_animals
from posessl.io.names import make_names_unique
from posessl.io.paths import locate_files
from posessl.io.read_errors import translate_read_errors
from posessl.structures.labels import Source
from posessl.structures.pose_table import FileContents, PoseTable, check_table_size
from posessl.structures.skeleton import Skeleton, merge_skeletons

type JsonObject = dict[str, Any]
type Category = tuple[str, Skeleton]
"""A category's name and skeleton, as in `PoseTable.animal_types`."""

MAX_FILE_BYTES = 2 << 30

# COCO's visibility flags.
_FLAG_UNLABELLED = 0
_FLAG_OCCLUDED = 1
_FLAG_VISIBLE = 2


def is_coco_file(path: Path) -> bool:
    """Return whether `path` is a JSON file. COCO is the only JSON format of poses."""
    return path.suffix.lower() == ".json" and path.is_file()


def read_coco(path: Path) -> FileContents:
    """Read one table with a row for each image and the keypoints of all categories."""
    with translate_read_errors(path, "a COCO keypoints file"):
        document = _load_document(path)
        images = document["images"]
        categories = {entry["id"]: (str(entry["name"]), _parse_skeleton(entry)) for entry in document["categories"]}
        rows_by_image_id = {image["id"]: row for row, image in enumerate(images)}
        if len(rows_by_image_id) < len(images) or len(categories) < len(document["categories"]):
            raise InputError("Two images, or two categories, have the same id.")
        annotations_by_category = _group_annotations(document["annotations"], rows_by_image_id, categories)
        categories = {
            category_id: (name, category_skeleton)
            for category_id, (name, category_skeleton) in categories.items()
            if category_skeleton.keypoints or category_id in annotations_by_category
        }
        skeleton = merge_skeletons([category_skeleton for _, category_skeleton in categories.values()])
        check_table_size(len(document["annotations"]), 1, len(skeleton.keypoints))

        instance_lists = []
        names: list[str] = []
        animal_categories: list[Category] = []
        for category_id, category in categories.items():
            annotations = annotations_by_category.get(category_id, [])
            instances, category_names = _parse_instances(annotations, rows_by_image_id, category, skeleton)
            instance_lists.append(replace(instances, animal_indices=instances.animal_indices + len(names)))
            names.extend(category_names)
            animal_categories.extend(category for _ in category_names)

        animal_names = tuple(make_names_unique(names))
        file_names = [str(image["file_name"]) for image in images]
        table = replace(
            Instances.concatenate(instance_lists).to_table(len(images), skeleton, animal_names),
            files=file_names,
            paths=locate_files(file_names, _list_image_directories(path)),
            image_sizes=[(int(image.get("width") or 0), int(image.get("height") or 0)) for image in images],
            animal_types=dict(zip(animal_names, animal_categories, strict=True)),
        )
    warnings = []
    ignored_count = len(document["annotations"]) - sum(map(len, annotations_by_category.values()))
    if ignored_count:
        warnings.append(f"{ignored_count} annotations of crowds, or without keypoints")
    return FileContents([table], warnings=warnings)


def _load_document(path: Path) -> JsonObject:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"The file is over the limit of {MAX_FILE_BYTES >> 30} GB.")
    document = json.loads(read_text(path))
    if isinstance(document, list):
        raise InputError("The file is a list of results, which names neither images nor keypoints.")
    return document


def _parse_skeleton(category: JsonObject) -> Skeleton:
    """Parse a category's skeleton. Edges number the keypoints from 1, but some of MMPose's files start at 0."""
    keypoint_names = tuple(str(name) for name in category.get("keypoints") or ())
    numbered_edges = category.get("skeleton") or []
    first_number = 0 if any(0 in edge for edge in numbered_edges) else 1
    names_by_number = dict(enumerate(keypoint_names, first_number))
    edges = tuple(
        (names_by_number.get(start, str(start)), names_by_number.get(end, str(end))) for start, end in numbered_edges
    )
    return Skeleton(keypoint_names, edges)


def _group_annotations(
    annotations: list[JsonObject], rows_by_image_id: dict[Any, int], categories: dict[Any, Category]
) -> dict[Any, list[JsonObject]]:
    """Group the annotations that have keypoints and are not crowds by category id."""
    annotations_by_category = defaultdict(list)
    for annotation in annotations:
        if not annotation.get("keypoints") or annotation.get("iscrowd"):
            continue
        if annotation["image_id"] not in rows_by_image_id or annotation["category_id"] not in categories:
            raise InputError(f"Annotation {annotation.get('id')} refers to an image or category that is not listed.")
        annotations_by_category[annotation["category_id"]].append(annotation)
    if not annotations_by_category:
        raise InputError("The file has no annotation with keypoints.")
    return annotations_by_category


def _parse_instances(
    annotations: list[JsonObject], rows_by_image_id: dict[Any, int], category: Category, skeleton: Skeleton
) -> tuple[Instances, list[str]]:
    """Return one category's instances, with the keypoints of the merged `skeleton`, and its animals' names."""
    category_name, category_skeleton = category
    keypoint_count = len(category_skeleton.keypoints)
    for annotation in annotations:
        if np.size(annotation["keypoints"]) != 3 * keypoint_count:
            raise InputError(
                f"Annotation {annotation.get('id')} does not have x, y and a flag for each of "
                f"{keypoint_count} keypoints."
            )
    triples = np.array([annotation["keypoints"] for annotation in annotations], float)
    triples = triples.reshape(len(annotations), keypoint_count, 3)
    flags = triples[..., 2]
    has_position = (flags > _FLAG_UNLABELLED) & np.isfinite(triples).all(axis=-1)
    is_predicted = np.array(["score" in annotation for annotation in annotations], bool).reshape(-1, 1)
    is_predicted |= (flags != flags.round()).any()  # Some models write scores instead of flags.
    score_rows = [annotation.get("keypoint_scores", row) for annotation, row in zip(annotations, flags, strict=True)]
    scores = np.array(score_rows, float).reshape(flags.shape)

    shape = (len(annotations), len(skeleton.keypoints))
    points = np.full((*shape, 2), np.nan)
    confidence = np.zeros(shape)
    source = np.zeros(shape, np.uint8)
    keypoint_indices = skeleton.get_indices(category_skeleton.keypoints)
    points[:, keypoint_indices] = np.where(has_position[..., None], triples[..., :2], np.nan)
    confidence[:, keypoint_indices] = np.where(is_predicted, scores.clip(0, 1), flags >= _FLAG_VISIBLE)
    source[:, keypoint_indices] = has_position * np.where(is_predicted, Source.MODEL, Source.PLACED)

    rows = np.array([rows_by_image_id[annotation["image_id"]] for annotation in annotations], int)
    track_indices, track_names = _parse_tracks(annotations, category_name)
    animal_indices, animal_names = assign_animals(rows, track_indices, track_names, category_name)
    return Instances(rows, animal_indices, points, confidence, source), animal_names


def _parse_tracks(annotations: list[JsonObject], category_name: str) -> tuple[np.ndarray, list[str]]:
    """Return each annotation's track index, and the names of the tracks in order of their ids."""
    track_ids = []
    names_by_id = {}
    for annotation in annotations:
        attributes = {**annotation.get("attributes", {}), **annotation}
        track_id = attributes.get("track_id", attributes.get("object_id"))
        track_ids.append(track_id)
        if track_id is not None:
            names_by_id[track_id] = str(attributes.get("animal", f"{category_name}{track_id}"))
    indices_by_id = {track_id: index for index, track_id in enumerate(sorted(names_by_id))}
    track_indices = np.array([indices_by_id.get(track_id, UNTRACKED) for track_id in track_ids], int)
    return track_indices, [names_by_id[track_id] for track_id in indices_by_id]


def _list_image_directories(path: Path) -> list[Path]:
    """List where images may be: next to the file or its `annotations` directory, or in a subset's subdirectory."""
    directory = path.absolute().parent
    roots = [directory]
    if directory.name.lower() == "annotations":
        roots.append(directory.parent)
    subset = path.stem.rpartition("_")[2]  # CVAT and COCO name the file after the subset.
    return [root / subdirectory for root in roots for subdirectory in (".", f"images/{subset}", "images", subset)]


def write_coco(path: Path, tables: list[PoseTable]) -> None:
    """Write tables that have the same skeleton and animals to one file."""
    skeleton = tables[0].skeleton
    animal_names = tables[0].animals
    animal_categories = [tables[0].animal_types.get(name, ("animal", skeleton)) for name in animal_names]
    category_ids = {category: index + 1 for index, category in enumerate(dict.fromkeys(animal_categories))}
    keypoint_indices_by_animal = [
        skeleton.get_indices(category_skeleton.keypoints) for _, category_skeleton in animal_categories
    ]

    images: list[JsonObject] = []
    annotations: list[JsonObject] = []
    for table in tables:
        first_image_id = len(images) + 1
        image_sizes = table.image_sizes or [(0, 0)] * len(table)
        for file_name, (width, height) in zip(table.image_names, image_sizes, strict=True):
            images.append({"id": len(images) + 1, "file_name": file_name, "width": width, "height": height})

        instances = Instances.from_table(table)
        flags = _compute_flags(instances)
        is_labelled = instances.is_labelled
        scores = instances.compute_scores()
        for index in np.flatnonzero(flags.any(axis=1)):
            animal_index = int(instances.animal_indices[index])
            keypoint_indices = keypoint_indices_by_animal[animal_index]
            annotation = {
                "id": len(annotations) + 1,
                "image_id": first_image_id + int(instances.rows[index]),
                "category_id": category_ids[animal_categories[animal_index]],
                "track_id": animal_index + 1,
                "animal": animal_names[animal_index],
                **_encode_pose(instances.points[index, keypoint_indices], flags[index, keypoint_indices]),
            }
            if not is_labelled[index]:
                annotation["score"] = float(np.nan_to_num(scores[index]))
                annotation["keypoint_scores"] = np.nan_to_num(instances.confidence[index, keypoint_indices]).tolist()
            annotations.append(annotation)

    categories = [_encode_category(category_id, category) for category, category_id in category_ids.items()]
    document = {"info": {}, "images": images, "annotations": annotations, "categories": categories}
    path.write_text(json.dumps(document, allow_nan=False), encoding="utf-8")


def _compute_flags(instances: Instances) -> np.ndarray:
    is_occluded = (instances.source >= Source.ACCEPTED) & (instances.confidence == 0)
    flags = np.where(is_occluded, _FLAG_OCCLUDED, _FLAG_VISIBLE)
    return np.where(np.isfinite(instances.points[..., 0]), flags, _FLAG_UNLABELLED)


def _encode_category(category_id: int, category: Category) -> JsonObject:
    name, skeleton = category
    edges = [[start + 1, end + 1] for start, end in skeleton.get_edge_indices()]
    return {"id": category_id, "name": name, "keypoints": skeleton.keypoints, "skeleton": edges}


def _encode_pose(points: np.ndarray, flags: np.ndarray) -> JsonObject:
    top_left = np.fmin.reduce(points)
    box_size = np.maximum(np.fmax.reduce(points) - top_left, 1)
    left, top, width, height = np.nan_to_num([*top_left, *box_size]).tolist()
    keypoints: list[float] = []
    for (x, y), flag in zip(np.nan_to_num(points).tolist(), flags.tolist(), strict=True):
        keypoints.extend((x, y, flag))
    return {
        "keypoints": keypoints,
        "num_keypoints": int((flags > _FLAG_UNLABELLED).sum()),
        "bbox": [left, top, width, height],
        "area": width * height,
        "iscrowd": 0,
    }
