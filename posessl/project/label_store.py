"""The label store, `labels.sqlite`. It is append-only: a frame's label is its latest revision."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posessl.errors import InputError
from posessl.filesystem import atomic_write, check_format_version
from posessl.structures.frames import FrameRecord, SelectionReason, Split
from posessl.structures.labels import Label, Visibility

FORMAT_VERSION = 1
_BUSY_TIMEOUT_SECONDS = 30

# The column names are part of the file format. `_to_frame_columns` and `LabelStore.get_swaps` map them to field names.
_SCHEMA = f"""
CREATE TABLE frames (
    id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL,    -- of the pixels, which are in frames/DIGEST.png
    name TEXT NOT NULL,
    part TEXT NOT NULL,
    chosen TEXT NOT NULL,
    medium TEXT,             -- a recording's id
    number INTEGER,
    exact INTEGER NOT NULL   -- 1 if the pixels are known to be that frame of that medium
);
CREATE INDEX frames_by_digest ON frames (digest);
CREATE INDEX frames_by_place ON frames (medium, number);
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY,
    frame INTEGER NOT NULL REFERENCES frames,
    author TEXT NOT NULL,
    made TEXT NOT NULL,      -- UTC, to the millisecond: it tells like edits apart when copies are merged
    points TEXT NOT NULL,    -- JSON rows of [animal, keypoint id, x, y, state, source]
    rivals TEXT              -- after a merge with conflicts: JSON rows of [author, points]
);
CREATE INDEX revisions_by_frame ON revisions (frame, id);
CREATE TABLE swaps (
    id INTEGER PRIMARY KEY,
    medium TEXT NOT NULL,
    number INTEGER NOT NULL,
    one INTEGER NOT NULL,
    other INTEGER NOT NULL,
    earlier INTEGER NOT NULL,
    before TEXT NOT NULL,    -- as the points of a revision
    after TEXT NOT NULL
);
PRAGMA user_version = {FORMAT_VERSION};
"""


@dataclass(frozen=True)
class ConflictingLabel:
    """Another project copy's label for a frame, which conflicts with this copy's. The next revision resolves it."""

    author: str
    label: Label


@dataclass(frozen=True)
class LabelEdit:
    """One entry in a frame's history. It has no row id, so it compares equal in every copy of the project."""

    label: Label
    author: str
    timestamp: str = ""
    """UTC, to the millisecond. If it is empty, the store records the current time."""
    conflicts: tuple[ConflictingLabel, ...] = ()


@dataclass(frozen=True)
class IdentitySwap:
    """A correction by which two animals exchange identities, from one frame of a recording onward.

    The poses are predictions. They identify the tracks, and are not used for training.
    """

    recording_id: str
    frame_index: int
    animal_indices: tuple[int, int]
    reference_frame_index: int
    """An earlier frame, on which the identities are still correct."""
    poses_before: Label
    """Each animal's pose at `reference_frame_index`."""
    poses_after: Label
    """Each animal's pose at `frame_index`."""

    @property
    def permutation(self) -> np.ndarray:
        """The (animals,) permutation that exchanges the two animals."""
        first, second = self.animal_indices
        permutation = np.arange(len(self.poses_after.points))
        permutation[first] = second
        permutation[second] = first
        return permutation


@dataclass(frozen=True)
class Revision:
    """A stored frame with its label at one revision."""

    frame: FrameRecord
    label: Label
    id: int = 0
    """0 for a frame that has never had a label."""
    conflicts: tuple[ConflictingLabel, ...] = ()

    @property
    def is_unlabelled_image(self) -> bool:
        """Whether this is unlabelled training data: an imported image with no label, not selected for labelling."""
        return self.label.is_empty and self.frame.split == "train" and self.frame.selection_reason == "imported"


class _StoredPoint(NamedTuple):
    """One row of a JSON `points` column. The field order is part of the file format."""

    animal_index: int
    keypoint_id: int
    x: float | None
    y: float | None
    visibility: int
    source: int


class LabelStore:
    """One transaction on the label store. Labels have the shape (`animal_count`, len(`keypoint_ids`))."""

    def __init__(self, connection: sqlite3.Connection, animal_count: int, keypoint_ids: list[int]) -> None:
        self._connection = connection
        self._animal_count = animal_count
        self._keypoint_ids = keypoint_ids
        self._keypoint_indices = {keypoint_id: index for index, keypoint_id in enumerate(keypoint_ids)}

    def get_latest_revisions(
        self,
        *,
        max_revision_id: int | None = None,
        frame_id: int | None = None,
        digest: str | None = None,
        name: str | None = None,
        split: Split | None = None,
        selection_reason: SelectionReason | None = None,
        recording_id: str | None = None,
        frame_index: int | None = None,
        is_exact: bool | None = None,
    ) -> list[Revision]:
        """Return the latest revision of each frame that matches the filters, in order of frame id.

        A filter that is None matches every frame. With `max_revision_id`, later revisions are ignored.
        """
        filters = {
            "id": frame_id,
            "digest": digest,
            "name": name,
            "part": split,
            "chosen": selection_reason,
            "medium": recording_id,
            "number": frame_index,
            "exact": is_exact,
        }
        conditions = "".join(
            f" AND frames.{column} = :{column}" for column, value in filters.items() if value is not None
        )
        cursor = self._connection.cursor()
        cursor.row_factory = sqlite3.Row
        cursor.execute(
            f"""SELECT digest, name, part, chosen, medium, number, exact, frames.id AS frame_id,
                revisions.id AS revision_id, points, rivals
            FROM frames LEFT JOIN revisions ON revisions.id = (
                SELECT max(id) FROM revisions
                WHERE frame = frames.id AND (:max_revision_id IS NULL OR id <= :max_revision_id))
            WHERE 1 {conditions} ORDER BY frames.id""",
            {"max_revision_id": max_revision_id, **filters},
        )
        return [
            Revision(
                frame=_from_frame_columns(row),
                label=self._decode_label(row["points"]),
                id=row["revision_id"] or 0,
                conflicts=self._decode_conflicts(row["rivals"]),
            )
            for row in cursor
        ]

    def find_matching_frame(self, frame: FrameRecord) -> Revision | None:
        """Find the stored frame at the same position in the same recording, or else one with the same pixels.

        Equal pixels do not match if both frames are known to be at different positions.
        """
        if frame.is_exact:
            at_same_position = self.get_latest_revisions(
                recording_id=frame.recording_id or "", frame_index=frame.frame_index or 0, is_exact=True
            )
            if at_same_position:
                return at_same_position[0]
        for revision in self.get_latest_revisions(digest=frame.digest):
            if not (frame.is_exact and revision.frame.is_exact):
                return revision
        return None

    def get_history(self, frame_id: int) -> list[LabelEdit]:
        """Return a frame's edits, oldest first."""
        rows = self._connection.execute(
            "SELECT points, author, made, rivals FROM revisions WHERE frame = ? ORDER BY id", (frame_id,)
        )
        return [
            LabelEdit(self._decode_label(points), author, timestamp, self._decode_conflicts(conflicts))
            for points, author, timestamp, conflicts in rows
        ]

    def get_shared_keypoint_ids(self, other: LabelStore) -> set[int]:
        """Return the keypoint ids in the revisions that were made before two copies of a project diverged."""
        query = "SELECT digest, author, made, points FROM revisions JOIN frames ON frame = frames.id"
        shared_rows = set(self._connection.execute(query)) & set(other._connection.execute(query))
        return {point.keypoint_id for *_, points in shared_rows for point in _parse_points(points)}

    def get_swaps(self) -> list[IdentitySwap]:
        """Return the identity swaps in the order in which they were made."""
        rows = self._connection.execute(
            "SELECT medium, number, one, other, earlier, before, after FROM swaps ORDER BY id"
        )
        return [
            IdentitySwap(
                recording_id=recording_id,
                frame_index=frame_index,
                animal_indices=(first_animal, second_animal),
                reference_frame_index=reference_frame_index,
                poses_before=self._decode_label(before),
                poses_after=self._decode_label(after),
            )
            for recording_id, frame_index, first_animal, second_animal, reference_frame_index, before, after in rows
            if max(first_animal, second_animal) < self._animal_count
        ]

    def add_swap(self, swap: IdentitySwap) -> int:
        """Store an identity swap and return its id."""
        cursor = self._connection.execute(
            """INSERT INTO swaps (medium, number, one, other, earlier, before, after)
            VALUES (:medium, :number, :one, :other, :earlier, :before, :after)""",
            {
                "medium": swap.recording_id,
                "number": swap.frame_index,
                "one": swap.animal_indices[0],
                "other": swap.animal_indices[1],
                "earlier": swap.reference_frame_index,
                "before": self._encode_label(swap.poses_before),
                "after": self._encode_label(swap.poses_after),
            },
        )
        return cursor.lastrowid or 0

    def remove_swap(self, swap_id: int) -> None:
        """Delete the identity swap that `add_swap` stored as `swap_id`."""
        self._connection.execute("DELETE FROM swaps WHERE id = ?", (swap_id,))

    def add_frame(self, frame: FrameRecord) -> int:
        """Store a new frame and return its id. `frame.id` is ignored."""
        cursor = self._connection.execute(
            """INSERT INTO frames (digest, name, part, chosen, medium, number, exact)
            VALUES (:digest, :name, :part, :chosen, :medium, :number, :exact)""",
            _to_frame_columns(frame),
        )
        return cursor.lastrowid or 0

    def update_frame(self, frame: FrameRecord) -> None:
        """Update the stored frame `frame.id`. Its digest and name do not change."""
        self._connection.execute(
            """UPDATE frames SET part = :part, chosen = :chosen, medium = :medium, number = :number, exact = :exact
            WHERE id = :id""",
            _to_frame_columns(frame),
        )

    def add_revision(self, frame_id: int, label: Label, author: str) -> int:
        """Store a frame's new label with the current time and no conflicts, and return the revision id."""
        return self.add_edit(frame_id, LabelEdit(label, author))

    def add_edit(self, frame_id: int, edit: LabelEdit) -> int:
        """Store a frame's new label and return the revision id.

        Points of keypoints that this transaction does not cover, such as removed ones, are copied from the previous
        revision.
        """
        previous_row = self._connection.execute(
            "SELECT points FROM revisions WHERE frame = ? ORDER BY id DESC", (frame_id,)
        ).fetchone()
        previous_points = _parse_points(previous_row[0]) if previous_row else []
        retained_points = [point for point in previous_points if point.keypoint_id not in self._keypoint_indices]
        cursor = self._connection.execute(
            """INSERT INTO revisions (frame, author, made, points, rivals)
            VALUES (:frame, :author, coalesce(:made, strftime('%Y-%m-%d %H:%M:%f')), :points, :rivals)""",
            {
                "frame": frame_id,
                "author": edit.author,
                "made": edit.timestamp or None,
                "points": self._encode_label(edit.label, retained_points),
                "rivals": self._encode_conflicts(edit.conflicts),
            },
        )
        return cursor.lastrowid or 0

    def _encode_label(self, label: Label, retained_points: Sequence[_StoredPoint] = ()) -> str:
        points = list(retained_points)
        for animal_index, keypoint_index in np.argwhere(label.visibility).tolist():
            index = animal_index, keypoint_index
            visibility = int(label.visibility[index])
            x, y = label.points[index].tolist() if visibility >= Visibility.OCCLUDED else (None, None)
            keypoint_id = self._keypoint_ids[keypoint_index]
            points.append(_StoredPoint(animal_index, keypoint_id, x, y, visibility, int(label.sources[index])))
        return json.dumps(points, allow_nan=False)

    def _decode_label(self, text: str | None) -> Label:
        label = Label.create_empty(self._animal_count, len(self._keypoint_ids))
        for animal_index, keypoint_id, x, y, visibility, source in json.loads(text or "[]"):
            if keypoint_id in self._keypoint_indices and animal_index < self._animal_count:
                index = animal_index, self._keypoint_indices[keypoint_id]
                label.points[index] = (x, y)
                label.visibility[index] = visibility
                label.sources[index] = source
        return label

    def _encode_conflicts(self, conflicts: tuple[ConflictingLabel, ...]) -> str | None:
        if not conflicts:
            return None
        return json.dumps([[conflict.author, self._encode_label(conflict.label)] for conflict in conflicts])

    def _decode_conflicts(self, text: str | None) -> tuple[ConflictingLabel, ...]:
        rows = json.loads(text or "[]")
        return tuple(ConflictingLabel(author, self._decode_label(points)) for author, points in rows)


def create_label_store(path: Path) -> None:
    """Create an empty label store at `path`, atomically."""
    with (
        _translate_database_errors(path),
        atomic_write(path) as partial_path,
        closing(sqlite3.connect(partial_path)) as connection,
    ):
        connection.executescript(_SCHEMA)


@contextmanager
def open_label_store(path: Path, animal_count: int, keypoint_ids: list[int], write: bool) -> Iterator[LabelStore]:
    """Open one transaction, which is committed if the block succeeds and rolled back otherwise.

    Args:
        path: The SQLite file.
        animal_count: The length of the labels' first axis.
        keypoint_ids: The keypoint at each index of the labels' second axis.
        write: Whether to take the write lock at once.
    """
    if not path.is_file():
        raise InputError(f"The label store {path} is missing. Restore it from a copy of the project.")
    with (
        _translate_database_errors(path),
        closing(sqlite3.connect(path, timeout=_BUSY_TIMEOUT_SECONDS)) as connection,
        connection,
    ):
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        check_format_version(path, connection.execute("PRAGMA user_version").fetchone()[0], FORMAT_VERSION)
        yield LabelStore(connection, animal_count, keypoint_ids)


@contextmanager
def _translate_database_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise InputError(f"Can't use the label store {path}: {error}.") from error


def _parse_points(text: str) -> list[_StoredPoint]:
    return [_StoredPoint(*row) for row in json.loads(text)]


def _to_frame_columns(frame: FrameRecord) -> dict[str, object]:
    return {
        "id": frame.id,
        "digest": frame.digest,
        "name": frame.name,
        "part": frame.split,
        "chosen": frame.selection_reason,
        "medium": frame.recording_id,
        "number": frame.frame_index,
        "exact": frame.is_exact,
    }


def _from_frame_columns(row: sqlite3.Row) -> FrameRecord:
    return FrameRecord(
        id=row["frame_id"],
        digest=row["digest"],
        name=row["name"],
        split=row["part"],
        selection_reason=row["chosen"],
        recording_id=row["medium"],
        frame_index=row["number"],
        is_exact=bool(row["exact"]),
    )
