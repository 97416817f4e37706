"""The append-only file that holds a recording's estimates during inference, which bounds memory and allows resuming."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from posessl.filesystem import atomic_write
from posessl.inference.estimates import PoseEstimates
from posessl.inference.pipeline import BLOCK_FRAME_COUNT, PredictedBlock

SYNC_INTERVAL_SECONDS = 1.0
_RECORDS_PER_READ = 1000


class Journal:
    """A file with one fixed-size record for each frame and no header. A truncated last record is ignored.

    Args:
        path: The file, which need not exist yet.
        animal_count: The number of poses in each frame.
        keypoint_count: The number of keypoints in each pose.
    """

    def __init__(self, path: Path, animal_count: int, keypoint_count: int) -> None:
        self.path = path
        shape = (animal_count, keypoint_count)
        # This is a stored binary layout. Version 1 had the calibrated radius where `error_scale` is.
        self._record_dtype = np.dtype(
            [
                ("is_decoded", "?"),
                ("points", "<f4", (*shape, 2)),
                ("confidence", "<f4", shape),
                ("disagreement", "<f4", shape),
                ("error_scale", "<f4", shape),
                ("identity_log_probs", "<f4", (animal_count, animal_count)),
            ]
        )

    def count_completed_frames(self) -> int:
        """Return the number of frames in the whole blocks up to the last decoded frame.

        Records after that frame do not count, because a power failure can leave zeros at the end of the file.
        """
        stop = self.path.stat().st_size // self._record_dtype.itemsize if self.path.exists() else 0
        while stop:
            start = max(0, stop - _RECORDS_PER_READ)
            _, is_decoded = self.read(slice(start, stop))
            if is_decoded.any():
                frame_count = start + int(np.flatnonzero(is_decoded)[-1]) + 1
                return frame_count // BLOCK_FRAME_COUNT * BLOCK_FRAME_COUNT
            stop = start
        return 0

    def append_blocks(self, blocks: Iterable[PredictedBlock], start_row: int, row_count: int) -> Iterator[int]:
        """Write `blocks`, with an empty record for each frame that they omit, and yield the row count after each.

        Args:
            blocks: The estimates in increasing order of frame index. A frame index is a row of the journal.
            start_row: The number of existing records to keep.
            row_count: The number of records that the journal has once the iterator is exhausted.
        """
        next_row = start_row
        last_sync_time = time.monotonic()
        with self.path.open("ab") as file:
            file.truncate(start_row * self._record_dtype.itemsize)
            for block in blocks:
                file.write(self._encode_block(block, next_row))
                file.flush()
                next_row = block.frame_indices[-1] + 1
                if time.monotonic() - last_sync_time > SYNC_INTERVAL_SECONDS:
                    os.fsync(file.fileno())
                    last_sync_time = time.monotonic()
                yield next_row
            file.write(self._create_empty_records(row_count - next_row).tobytes())

    def read(self, rows: slice) -> tuple[PoseEstimates, np.ndarray]:
        """Return the estimates in `rows`, and a mask of the frames among them that were decoded."""
        offset = rows.start * self._record_dtype.itemsize
        records = np.fromfile(self.path, self._record_dtype, rows.stop - rows.start, offset=offset)
        estimates = PoseEstimates(
            points=records["points"],
            confidence=records["confidence"],
            disagreement=records["disagreement"],
            error_scale=records["error_scale"],
            identity_log_probs=records["identity_log_probs"],
        )
        return estimates, records["is_decoded"]

    def rename(self, path: Path) -> None:
        """Move the file atomically to `path`, whose existence then shows that it is complete."""
        with atomic_write(path) as partial_path:
            self.path.rename(partial_path)

    def concatenate(self, paths: Iterable[Path]) -> None:
        """Replace the contents with those of the journals at `paths`, in order."""
        with self.path.open("wb") as file:
            file.writelines(path.read_bytes() for path in paths)

    def migrate_from_version_1(self, old_path: Path, radius_factor: float | None) -> None:
        """Create this journal from the version 1 journal at `old_path`, if that exists and this one does not.

        Args:
            old_path: The old file. It is left in place, because another machine may be migrating it too.
            radius_factor: The factor that the old file's radii include. Without one they are all NaN.
        """
        if self.path.exists() or not old_path.exists():
            return
        record_size = self._record_dtype.itemsize
        # Another machine may finish the recording and remove the old file at any time.
        with (
            suppress(FileNotFoundError),
            old_path.open("rb") as old_file,
            atomic_write(self.path) as partial_path,
            partial_path.open("wb") as new_file,
        ):
            while content := old_file.read(_RECORDS_PER_READ * record_size):
                records = np.frombuffer(content, self._record_dtype, len(content) // record_size).copy()
                if radius_factor:
                    records["error_scale"] /= np.float32(radius_factor)
                new_file.write(records.tobytes())

    def _encode_block(self, block: PredictedBlock, first_row: int) -> bytes:
        """Return the records from `first_row` to the last frame of `block`."""
        rows = np.array(block.frame_indices) - first_row
        records = self._create_empty_records(rows[-1] + 1)
        records["is_decoded"][rows] = True
        records["points"][rows] = block.estimates.points
        records["confidence"][rows] = block.estimates.confidence
        records["disagreement"][rows] = block.estimates.disagreement
        records["error_scale"][rows] = block.estimates.error_scale
        records["identity_log_probs"][rows] = block.estimates.identity_log_probs
        return records.tobytes()

    def _create_empty_records(self, count: int) -> np.ndarray:
        records = np.zeros(count, self._record_dtype)
        records["points"] = np.nan
        records["disagreement"] = np.nan
        records["error_scale"] = np.nan
        return records
