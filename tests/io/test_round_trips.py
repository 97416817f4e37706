"""Each registered format reads back what it wrote."""

import csv

import numpy as np
import pytest

from posessl.io.registry import FORMATS
from posessl.io.sources import read_contents
from posessl.structures.labels import Visibility

SEEDS = range(8)
FORMAT_SUFFIX_PAIRS = [
    (file_format.name, suffix) for file_format in FORMATS for suffix in file_format.suffixes if suffix != ".hdf5"
]
PREDICTION_ONLY_FORMATS = ("nwb", "sleap-analysis", "sleap-csv")
SINGLE_ANIMAL_FORMAT = "lightning-pose"


def sample_tables(make_table, format_name):
    """Return the random tables that the format can store."""
    tables = [make_table(seed) for seed in SEEDS]
    if format_name == SINGLE_ANIMAL_FORMAT:
        tables = [table for table in tables if len(table.animals) == 1]
    assert len(tables) > 1
    return tables


@pytest.mark.parametrize(("format_name", "suffix"), FORMAT_SUFFIX_PAIRS)
def test_predictions_keep_names_positions_gaps_and_identities(make_prediction_table, write_table, format_name, suffix):
    for index, expected in enumerate(sample_tables(make_prediction_table, format_name)):
        (table,) = read_contents(write_table(expected, f"{index}{suffix}", format_name)).tables
        assert table.skeleton.keypoints == expected.skeleton.keypoints
        assert set(table.animals) == set(expected.animals)

        actual = table.to_dense()
        animal_order = [actual.animals.index(name) for name in expected.animals]  # SLEAP's CSV stores no order.
        points = actual.predictions.points[:, animal_order].astype(np.float32)
        confidence = actual.predictions.confidence[:, animal_order]
        is_predicted = expected.is_predicted
        np.testing.assert_array_equal(points, expected.predictions.points)
        np.testing.assert_array_equal(actual.source[:, animal_order], expected.source)
        np.testing.assert_allclose(confidence[is_predicted], expected.predictions.confidence[is_predicted], rtol=1e-6)


@pytest.mark.parametrize(
    ("format_name", "suffix"),
    [(name, suffix) for name, suffix in FORMAT_SUFFIX_PAIRS if name not in PREDICTION_ONLY_FORMATS],
)
def test_labels_remain_labels_of_the_same_images(make_label_table, write_table, format_name, suffix):
    for index, expected in enumerate(sample_tables(make_label_table, format_name)):
        (actual,) = read_contents(write_table(expected, f"{index}{suffix}", format_name)).tables
        assert actual.skeleton.keypoints == expected.skeleton.keypoints
        assert actual.animals == expected.animals

        rows = [expected.files.index(file_name) for file_name in actual.files]
        labelled_rows = np.flatnonzero(expected.source.any(axis=(1, 2)))
        assert set(labelled_rows) <= set(rows)
        np.testing.assert_array_equal(actual.predictions.points.astype(np.float32), expected.predictions.points[rows])

        expected_visibility = expected.get_visibility(rows)
        if format_name == "coco":  # COCO has no flag for an absent keypoint.
            expected_visibility[expected_visibility == Visibility.ABSENT] = Visibility.UNLABELLED
        np.testing.assert_array_equal(actual.get_visibility(), expected_visibility)


@pytest.mark.parametrize("format_name", [name for name, suffix in FORMAT_SUFFIX_PAIRS if suffix == ".csv"])
def test_no_name_becomes_a_spreadsheet_formula(make_prediction_table, write_table, format_name):
    for index, table in enumerate(sample_tables(make_prediction_table, format_name)):
        lines = write_table(table, f"{index}.csv", format_name).read_text(encoding="utf-8").splitlines()
        cells = [cell for delimiter in ",;" for row in csv.reader(lines, delimiter=delimiter) for cell in row]
        assert [cell for cell in cells if cell.startswith("=") or cell == "-"] == []
