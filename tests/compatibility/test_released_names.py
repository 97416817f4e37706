"""Every name and key that commit c0ba122 released still exists. `snapshots.py` says how `golden/` was made."""

from functools import partial

import pytest
from safetensors.numpy import load_file

import posessl
from posessl.classify.classifier import Classifier, save_classifier
from posessl.classify.networks import ClassifierSpec, build_frozen_encoder, build_network
from posessl.classify.recipe import ClassNetworkConfig
from posessl.models.estimators import build_estimator
from posessl.models.serialization import save_estimator
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import NetworkConfig
from tests.compatibility import snapshots


def test_public_functions_keep_their_arguments_and_defaults():
    assert snapshots.find_missing_entries("signatures", snapshots.describe_signatures()) == []


def test_public_names_are_listed_for_completion():
    assert {"InputError", "Predictor", "__version__", "classify", "label", "train"} <= set(dir(posessl))


def test_commands_keep_their_options_and_defaults():
    assert snapshots.find_missing_entries("commands", snapshots.describe_commands()) == []


@pytest.mark.usefixtures("full_release_files")
def test_json_outputs_keep_their_keys():
    assert snapshots.find_missing_entries("json_outputs", snapshots.describe_json_outputs()) == []


@pytest.mark.usefixtures("full_release_files")
def test_results_keep_their_attributes():
    assert snapshots.find_missing_entries("results", snapshots.describe_results()) == []


@pytest.mark.slow
@pytest.mark.usefixtures("full_release_files")
def test_written_files_keep_their_keys():
    assert snapshots.find_missing_entries("written_files", snapshots.describe_written_files()) == []


def save_pose_model(path, kind, channel_fraction=None):
    network_config = NetworkConfig(kind=kind, stacks=2).resolve_defaults(has_varied_scenes=False)
    spec = ModelSpec(network_config, (64, 64), True, 5, None, channel_fraction)
    save_estimator(build_estimator(spec, [spec.build_network()]), path)


def save_class_model(path, kind):
    spec = ClassifierSpec(ClassNetworkConfig(kind=kind, encoder="test_resnet", depth=10), 32, 3)
    encoder = build_frozen_encoder(spec, None) if kind == "frozen" else None
    network = build_network(spec, encoder.embedding_size if encoder else 0)
    save_classifier(Classifier(spec, encoder, [network]), path)


MODEL_WRITERS = {
    "fast": partial(save_pose_model, kind="fast"),
    "transformer": partial(save_pose_model, kind="transformer"),
    "hourglass": partial(save_pose_model, kind="hourglass"),
    "student": partial(save_pose_model, kind="fast", channel_fraction=0.25),
    "classifier frozen": partial(save_class_model, kind="frozen"),
    "classifier fine-tuned": partial(save_class_model, kind="fine-tuned"),
    "classifier wide-resnet": partial(save_class_model, kind="wide-resnet"),
}


@pytest.mark.parametrize("model_name", MODEL_WRITERS)
def test_weights_files_keep_their_keys_and_shapes(model_name, tmp_path):
    MODEL_WRITERS[model_name](tmp_path / "model.safetensors")
    entries = {f"{key} {list(array.shape)}" for key, array in load_file(tmp_path / "model.safetensors").items()}
    # A stored file that lacks a new key would fail to load too, so here nothing may be added.
    assert entries == set(snapshots.read_golden("weight_keys")[model_name])
