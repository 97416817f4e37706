import numpy as np

from posessl.geometry.pose_clusters import PoseClusters


def test_a_cluster_is_invariant_to_position_heading_and_size():
    straight = np.array([[0, 0], [1, 0], [2, 0.0]])
    bent = np.array([[0, 0], [1, 0], [0, 0.3]])
    clusters = PoseClusters.from_labels(np.stack([straight, straight, straight, bent]))
    transformed = np.stack([5 * straight[:, ::-1] + 9, -3 * bent])
    assert clusters.assign_poses(transformed).tolist() == [0, 1]
