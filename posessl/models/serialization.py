"""An estimator as a safetensors file, with its `ModelSpec` in the metadata."""

from pathlib import Path
from typing import Any

import torch
from pydantic import TypeAdapter

from posessl.errors import InputError
from posessl.models.estimators import Estimator, build_estimator
from posessl.models.networks.preprocessing import DEFAULT_NORMALIZATION, InputNormalization
from posessl.models.spec import ModelSpec
from posessl.recipes.keypoints import NetworkConfig
from posessl.recipes.training import BranchCount
from posessl.semisupervised.checkpoint import load_tensors, save_tensors

_WEIGHTS_PREFIX = "teachers."
_SPEC_KEYS = {"network", "size", "grey", "keypoints", "mirror", "channels", "marked", "peaks", "normalization"}


def save_estimator(estimator: Estimator, path: Path) -> None:
    """Write the weights and the spec of `estimator` to `path`."""
    metadata = {"spec": _serialize_spec(estimator.spec), "branches": len(estimator.networks)}
    save_tensors(path, estimator.networks.state_dict(prefix=_WEIGHTS_PREFIX), metadata)


def load_estimator(path: Path) -> Estimator:
    """Load an estimator onto the CPU. Raise InputError if the file is damaged or its weights do not fit its spec."""
    tensors, metadata = load_tensors(path)
    try:
        spec = _deserialize_spec(metadata["spec"])
        branch_count = TypeAdapter(BranchCount).validate_python(metadata["branches"])
        with torch.random.fork_rng([]):  # The discarded initial weights must not advance the caller's random state.
            estimator = build_estimator(spec, [spec.build_network() for _ in range(branch_count)])
        weights = {key.removeprefix(_WEIGHTS_PREFIX): tensor for key, tensor in tensors.items()}
        estimator.networks.load_state_dict(weights)
    except (LookupError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{path.name} does not hold the network that it describes.") from error
    return estimator


def _serialize_spec(spec: ModelSpec) -> dict[str, Any]:
    stored: dict[str, Any] = {
        "network": spec.network.model_dump(),
        "size": spec.input_size,
        "grey": spec.grayscale,
        "keypoints": spec.keypoint_count,
        "mirror": spec.flip_permutation,
        "channels": spec.channel_fraction,
        "marked": spec.has_center_marker,
        "peaks": spec.peak_count,
    }
    # The default is omitted, so that releases without this key can read the file.
    if spec.normalization != DEFAULT_NORMALIZATION:
        stored["normalization"] = {"mean": spec.normalization.mean, "std": spec.normalization.std}
    return stored


def _deserialize_spec(stored: dict[str, Any]) -> ModelSpec:
    unknown_keys = set(stored) - _SPEC_KEYS
    if unknown_keys:
        raise ValueError(f"The model spec has unknown keys: {sorted(unknown_keys)}.")
    normalization = DEFAULT_NORMALIZATION
    if "normalization" in stored:
        normalization = InputNormalization(
            float(stored["normalization"]["mean"]), float(stored["normalization"]["std"])
        )
    return ModelSpec(
        network=NetworkConfig.model_validate(stored["network"]),
        input_size=tuple(stored["size"]),
        grayscale=stored["grey"],
        keypoint_count=stored["keypoints"],
        flip_permutation=tuple(stored["mirror"]) if stored["mirror"] else None,
        channel_fraction=stored.get("channels"),
        has_center_marker=stored.get("marked", False),
        peak_count=stored.get("peaks", 0),
        normalization=normalization,
    )
