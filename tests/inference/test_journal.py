"""The journal's binary layout, its recovery after a crash, and its migration from version 1."""

import struct

import numpy as np
import pytest

from posessl.inference.estimates import PoseEstimates
from posessl.inference.journal import Journal
from posessl.inference.pipeline import PredictedBlock

RECORD = struct.Struct("<?6f")
"""One animal with one keypoint: is_decoded, x, y, confidence, disagreement, error scale, identity log probability."""


@pytest.fixture
def journal(tmp_path):
    return Journal(tmp_path / "test.journal", animal_count=1, keypoint_count=1)


def pack_records(count, error_scale=4.0):
    return b"".join(RECORD.pack(True, row, 2, 0.5, 3, error_scale, -1) for row in range(count))


def test_a_record_has_the_stored_layout_and_omitted_frames_get_empty_records(journal):
    estimates = PoseEstimates(
        points=np.array([[[[1, 2]]]]),
        confidence=np.array([[[0.5]]]),
        disagreement=np.array([[[3]]]),
        error_scale=np.array([[[4]]]),
        identity_log_probs=np.array([[[-1]]]),
    )
    assert list(journal.append_blocks([PredictedBlock([1], estimates)], start_row=0, row_count=3)) == [2]
    empty_record = (False, np.nan, np.nan, 0, np.nan, np.nan, 0)
    records = list(RECORD.iter_unpack(journal.path.read_bytes()))
    np.testing.assert_array_equal(records, [empty_record, (True, 1, 2, 0.5, 3, 4, -1), empty_record])


@pytest.mark.parametrize("tail", [b"", b"\1\2\3", bytes(2500 * RECORD.size)], ids=["none", "truncated", "zeros"])
def test_only_whole_blocks_before_a_damaged_tail_count_as_completed(journal, tail):
    assert journal.count_completed_frames() == 0
    journal.path.write_bytes(pack_records(47) + tail)
    assert journal.count_completed_frames() == 32


def test_migration_divides_the_radius_by_its_factor_and_drops_a_truncated_record(journal, tmp_path):
    old_path = tmp_path / "old.journal"
    old_path.write_bytes(pack_records(2100, error_scale=6.0) + b"\1\2\3")
    journal.migrate_from_version_1(old_path, radius_factor=1.5)
    assert journal.path.read_bytes() == pack_records(2100, error_scale=4.0)


def test_migration_never_replaces_a_newer_journal(journal, tmp_path):
    old_path = tmp_path / "old.journal"
    journal.migrate_from_version_1(old_path, radius_factor=1.5)
    assert not journal.path.exists()
    old_path.write_bytes(pack_records(16))
    journal.path.write_bytes(pack_records(32))
    journal.migrate_from_version_1(old_path, radius_factor=1.5)
    assert journal.path.read_bytes() == pack_records(32)
