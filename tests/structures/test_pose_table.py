from dataclasses import replace

import numpy as np

from posessl.structures.labels import Label, Visibility
from posessl.structures.pose_table import PoseTable
from posessl.structures.skeleton import Skeleton


def test_a_label_with_every_visibility_survives_a_round_trip():
    label = Label.from_points(np.arange(8.0).reshape(1, 4, 2), np.array([list(Visibility)]))
    table = PoseTable.from_labels([label], Skeleton(("a", "b", "c", "d")), ("mouse",))
    assert table.get_visibility(0).tolist() == [[0, 1, 2, 3]]
    assert table.get_label(0) == label


def test_a_dense_table_has_empty_rows_with_interpolated_times():
    table = PoseTable.from_predictions(np.ones((2, 1, 1, 2)), np.ones((2, 1, 1)), Skeleton(("a",)), ("mouse",))
    sparse = replace(table, sparse_frame_indices=np.array([1, 3]), timestamps=np.array([0.5, 1.5]))
    dense = sparse.to_dense(min_frame_count=5)
    assert dense.is_predicted.ravel().tolist() == [False, True, False, True, False]
    assert dense.times.tolist() == [0, 0.5, 1, 1.5, 2]
    assert dense.timestamps_assumed
