import torch
from torch import nn

from posessl.training.weight_transfer import ParentWeights, transfer_weights


def build_network(value, keypoint_count=2, embedding_size=4):
    network = nn.ModuleDict(
        {
            "trunk": nn.Linear(3, 3),
            "embedding": nn.Embedding(embedding_size, 3),
            "heatmaps": nn.Conv2d(1, keypoint_count, 1, bias=False),
        }
    )
    for parameter in network.parameters():
        nn.init.constant_(parameter, value)
    return network


def test_heatmaps_follow_their_keypoints_and_tensors_of_another_shape_are_not_copied():
    source = build_network(1)
    source["heatmaps"].weight.data = torch.tensor([10.0, 20.0]).reshape(2, 1, 1, 1)
    target = build_network(0, keypoint_count=3, embedding_size=5)
    transfer_weights(source, target, [1, None, 0])
    assert target["heatmaps"].weight.flatten().tolist() == [20, 0, 10]
    assert (target["trunk"].weight == 1).all()
    assert (target["embedding"].weight == 0).all()


def test_branches_start_from_the_parents_networks_in_rotation():
    network_factory = ParentWeights([build_network(1), build_network(2)]).wrap_factory(lambda: build_network(0))
    assert [network_factory()["trunk"].weight[0, 0].item() for _ in range(3)] == [1, 2, 1]
