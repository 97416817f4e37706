import math
from dataclasses import replace

import pytest
import torch
from torch import nn

from posessl.errors import InputError
from posessl.models.estimators import build_estimator
from posessl.models.export import pack_columns
from posessl.models.networks.preprocessing import InputNormalization, PreprocessedNetwork
from posessl.models.pruning import initialize_student_by_pruning
from posessl.models.serialization import load_estimator, save_estimator
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import NetworkConfig
from posessl.semisupervised.checkpoint import load_tensors, save_tensors
from posessl.semisupervised.task import NetworkOutput

TINY_NETWORK = NetworkConfig(encoder="test_resnet", pretrained=False, width=48).resolve_defaults(False)
SPEC = ModelSpec(TINY_NETWORK, input_size=(64, 64), grayscale=True, keypoint_count=2, flip_permutation=None)
IMAGES = torch.randint(256, (1, 64, 64, 1), dtype=torch.uint8, generator=torch.Generator().manual_seed(0))


class ConstantNetwork(nn.Module):
    """A network that ignores its input, and returns one stack of the given 16×16 maps."""

    def __init__(self, *maps):
        super().__init__()
        self.logits = torch.stack(maps)[None, None]

    def forward(self, images):
        return NetworkOutput(self.logits, [])


def make_logits(peaks):
    """Return a 16×16 map that has the logit `peaks[x, y]` in those cells, and is far below 0 elsewhere."""
    logits = torch.full((16, 16), -30.0)
    for (x, y), logit in peaks.items():
        logits[y, x] = logit
    return logits


def test_the_hourglass_has_the_papers_output_shapes():
    config = NetworkConfig(kind="hourglass", width=256, stacks=3, head="gaussian")
    with torch.device("meta"):
        network = ModelSpec(config, (256, 256), False, 9, None).build_network().eval()
        output = network(torch.zeros(1, 256, 256, 3, dtype=torch.uint8))
    assert output.prediction.shape == (1, 3, 9, 64, 64)
    assert [features.shape for features in output.features] == [(1, 256, 64, 64)] * 3


def test_the_transformer_predicts_at_stride_4():
    config = NetworkConfig(kind="transformer", encoder="test_vit", width=8).resolve_defaults(False)
    network = replace(SPEC, network=config, input_size=(96, 64)).build_network()
    assert network(torch.zeros(2, 64, 96, 1, dtype=torch.uint8)).prediction.shape == (2, 1, 2, 16, 24)


def test_an_ensemble_returns_the_more_confident_branchs_position_and_the_disagreement():
    confident = ConstantNetwork(make_logits({(2, 3): 20}), make_logits({}))
    uncertain = ConstantNetwork(make_logits({(12, 3): 0}), make_logits({}))  # Absence has probability 0.5.
    output = build_estimator(SPEC, [confident, uncertain])(IMAGES)
    assert output.xy[0, 0].tolist() == pytest.approx([9.5, 13.5])
    assert output.is_present.tolist() == [[True, False]]
    assert output.confidence[0, 0].item() == pytest.approx(0.5)
    assert output.disagreement[0, 0].item() == pytest.approx((0 + 40) / 2)
    assert pack_columns(output)[0, 0].tolist() == pytest.approx([9.5, 13.5, 1, 0.5, 20])


def test_the_second_branch_is_flipped_back_with_left_and_right_swapped():
    direct = ConstantNetwork(make_logits({(2, 3): 20}), make_logits({(9, 7): 20}))
    mirrored = ConstantNetwork(make_logits({(15 - 9, 7): 20}), make_logits({(15 - 2, 3): 20}))
    output = build_estimator(replace(SPEC, flip_permutation=(1, 0)), [direct, mirrored])(IMAGES)
    torch.testing.assert_close(output.xy, torch.tensor([[[9.5, 13.5], [37.5, 29.5]]]))
    assert output.disagreement[0].tolist() == pytest.approx([0, 0], abs=1e-4)


def test_a_student_reads_the_disagreement_from_its_second_map():
    distance_map = torch.full((16, 16), math.log(3) - 5)  # The network adds the head's bias of −5 to every map.
    network = ConstantNetwork(make_logits({(2, 3): 20}), distance_map)
    output = build_estimator(replace(SPEC, keypoint_count=1, channel_fraction=0.25), [network])(IMAGES)
    assert pack_columns(output)[0, 0].tolist() == pytest.approx([9.5, 13.5, 1, 1, 3])


def test_the_centroid_detector_returns_the_highest_peaks_first():
    network = ConstantNetwork(make_logits({(2, 3): 1, (12, 8): 3, (7, 14): -1}))
    output = build_estimator(replace(SPEC, keypoint_count=1, peak_count=3), [network])(IMAGES)
    torch.testing.assert_close(output.xy, torch.tensor([[[49.5, 33.5], [9.5, 13.5], [29.5, 57.5]]]))
    torch.testing.assert_close(output.confidence, torch.tensor([[3.0, 1, -1]]).sigmoid())
    assert output.is_present.tolist() == [[True, True, False]]


def test_a_network_sees_normalized_pixels_and_the_center_marker():
    network = PreprocessedNetwork(nn.Identity(), (65, 33), InputNormalization(100, 50), has_center_marker=True)
    inputs = network(torch.full((1, 33, 65, 1), 200, dtype=torch.uint8))
    assert [inputs[0, 0, 0, 0].item(), inputs[0, 0, 16, 32].item()] == pytest.approx([2, 4])


@pytest.mark.parametrize(
    "spec",
    [
        replace(SPEC, flip_permutation=(1, 0), has_center_marker=True),
        replace(SPEC, channel_fraction=0.25),
        replace(SPEC, keypoint_count=1, peak_count=2),
        replace(SPEC, normalization=InputNormalization(mean=0, std=255)),
    ],
    ids=["ensemble", "student", "detector", "normalization"],
)
def test_a_saved_estimator_loads_with_the_same_spec_and_output(tmp_path, spec):
    estimator = build_estimator(spec, [spec.build_network()])
    save_estimator(estimator, tmp_path / "model.safetensors")
    loaded = load_estimator(tmp_path / "model.safetensors")
    assert loaded.spec == spec
    torch.testing.assert_close(loaded(IMAGES), estimator(IMAGES), rtol=0, atol=0)


@pytest.mark.parametrize(
    ("spec_changes", "branch_count"), [({"keypoints": 3}, 1), ({"unknown": 1}, 1), ({}, 2), ({}, 17)]
)
def test_weights_that_do_not_fit_their_metadata_are_refused(tmp_path, spec_changes, branch_count):
    path = tmp_path / "model.safetensors"
    save_estimator(build_estimator(SPEC, [SPEC.build_network()]), path)
    tensors, metadata = load_tensors(path)
    save_tensors(path, tensors, {"spec": metadata["spec"] | spec_changes, "branches": branch_count})
    with pytest.raises(InputError, match="does not hold the network that it describes"):
        load_estimator(path)


def test_pruning_removes_inactive_channels_without_changing_the_heatmaps():
    teacher = SPEC.build_network().eval()
    with torch.no_grad():
        for layer in (*teacher.body.lateral, *(blend[1] for blend in teacher.body.blend)):
            layer.weight[::3] = 0  # This leaves 32 of the decoder's 48 channels active.
            layer.bias[::3] = 0
    student = initialize_student_by_pruning(teacher, channel_fraction=1)
    assert student.body.heatmaps.weight.shape == (2 * 2, 32, 1, 1)
    torch.testing.assert_close(student(IMAGES).prediction[:, :, :2], teacher(IMAGES).prediction)


def test_a_pruned_student_has_the_shape_of_its_spec_and_a_frozen_stem():
    student = initialize_student_by_pruning(SPEC.build_network().requires_grad_(False), channel_fraction=0.25)
    replace(SPEC, channel_fraction=0.25).build_network().load_state_dict(student.state_dict())
    frozen_layers = {name.split(".")[2] for name, weight in student.named_parameters() if not weight.requires_grad}
    assert frozen_layers == {"conv1", "bn1"}
