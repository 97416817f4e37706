"""Pretrained timm encoders, from the Hugging Face hub or from a local directory."""

import json
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import timm
from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
from safetensors import SafetensorError
from torch import Tensor, nn

from posessl.errors import InputError
from posessl.filesystem import expand_path, read_text
from posessl.geometry.affine import Size

WEIGHTS_FILE = "model.safetensors"
PATCH_SIZE = 16
MAX_HUB_TIMEOUT_SECONDS = 24 * 3600
"""Users of a slow mirror set the hub's timeouts to years, and its HTTP client fails on any above 24 days."""
_HUB_TIMEOUT_LOCK = threading.Lock()
_ALTERNATIVES = (
    f"Give a directory that holds a timm model's config.json and {WEIGHTS_FILE} (--set network.encoder=DIRECTORY), "
    "or train from scratch with --config scratch."
)


class EncoderSource(NamedTuple):
    """The timm name of an encoder, and the file of its pretrained weights, if it uses any."""

    name: str
    weights_path: Path | None


class Backbone(NamedTuple):
    """A module that returns a list of feature maps, from the finest to the coarsest, and their channel counts."""

    encoder: nn.Module
    channel_counts: list[int]


class PatchFeatureEncoder(nn.Module):
    """A timm vision transformer that returns its last block's normalized patch tokens as one feature map."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.block_indices = model.prune_intermediate_layers(1, prune_norm=False)
        self.model = model

    def forward(self, images: Tensor) -> list[Tensor]:
        """Return a list of one map, with shape (N, embedding size, height / 16, width / 16)."""
        return self.model.forward_intermediates(images, indices=self.block_indices, norm=True, intermediates_only=True)


def resolve_encoder(encoder: str, pretrained: bool) -> EncoderSource:
    """Find an encoder's weights, and download them if they are not in the hub's cache.

    Args:
        encoder: A timm model's name, or a directory with its config.json and weights.
        pretrained: Whether the weights are needed.
    """
    source = _read_encoder_directory(encoder) if expand_path(encoder).is_dir() else EncoderSource(encoder, None)
    if not _is_timm_name(source.name):
        raise InputError(f"The encoder {source.name!r} is neither a timm model nor a directory. {_ALTERNATIVES}")
    if not pretrained:
        return EncoderSource(source.name, None)
    return EncoderSource(source.name, source.weights_path or _download_weights(source.name))


def build_convolutional_backbone(
    name: str, weights_path: Path | None, channel_count: int, strides: Sequence[int]
) -> Backbone:
    """Build an encoder for images with `channel_count` channels that returns one feature map for each of `strides`."""
    options: dict[str, Any] = {"features_only": True, "in_chans": channel_count}
    try:
        available_strides = _create_timm_model(name, None, device="meta", **options).feature_info.reduction()
        options["out_indices"] = [available_strides.index(stride) for stride in strides]
    except (RuntimeError, ValueError) as error:
        raise InputError(
            f"The encoder {name!r} has no feature maps at strides {list(strides)}. Use a convolutional one."
        ) from error
    encoder = _create_timm_model(name, weights_path, **options)
    return Backbone(encoder, encoder.feature_info.channels())


def build_transformer_backbone(name: str, weights_path: Path | None, channel_count: int, input_size: Size) -> Backbone:
    """Build a vision transformer that returns one feature map, at stride 16.

    The first half of a pretrained one is frozen, which saves a third of each step.
    """
    if not (_is_timm_name(name) and timm.models.is_model_in_modules(name, ["vision_transformer"])):
        raise InputError(f"The encoder {name!r} is not one of timm's vision transformers.")
    width, height = input_size
    model = _create_timm_model(
        name, weights_path, num_classes=0, in_chans=channel_count, img_size=(height, width), patch_size=PATCH_SIZE
    )
    if weights_path is not None:
        model.requires_grad_(False)
        model.blocks[len(model.blocks) // 2 :].requires_grad_(True)
    return Backbone(PatchFeatureEncoder(model), [model.embed_dim])


def build_embedding_model(name: str, weights_path: Path | None, input_side: int) -> Any:
    """Build a timm model from normalized, square RGB images of `input_side` pixels to one vector each."""
    options = {"num_classes": 0}
    if _is_timm_name(name) and timm.get_pretrained_cfg_value(name, "fixed_input_size"):
        options["img_size"] = input_side
    return _create_timm_model(name, weights_path, **options)


def _read_encoder_directory(encoder: str) -> EncoderSource:
    directory = expand_path(encoder)
    try:
        name = str(json.loads(read_text(directory / "config.json"))["architecture"])
    except (InputError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{encoder} has no config.json that names an architecture. {_ALTERNATIVES}") from error
    if not (directory / WEIGHTS_FILE).is_file():
        raise InputError(f"{encoder} has no {WEIGHTS_FILE}. {_ALTERNATIVES}")
    return EncoderSource(name, directory / WEIGHTS_FILE)


def _create_timm_model(name: str, weights_path: Path | None, **options: Any) -> Any:
    if not _is_timm_name(name):
        raise InputError(f"The encoder {name!r} is not a timm model.")
    if weights_path is None:
        return timm.create_model(name, **options)
    try:
        return timm.create_model(name, pretrained=True, pretrained_cfg_overlay={"file": str(weights_path)}, **options)
    except (RuntimeError, SafetensorError) as error:
        raise InputError(f"{weights_path} does not hold the weights of {name}. {_ALTERNATIVES}") from error


def _is_timm_name(name: str) -> bool:
    # timm treats a name with a colon as a source to download from, which a stored run must not be able to request.
    return ":" not in name and timm.is_model(name)


def _download_weights(name: str) -> Path:
    try:
        repository = timm.get_pretrained_cfg(name).hf_hub_id or ""  # type: ignore[union-attr]
        cached_path = try_to_load_from_cache(repository, WEIGHTS_FILE)
        if isinstance(cached_path, str):
            return Path(cached_path)
        with _limit_hub_timeouts():
            return Path(hf_hub_download(repository, WEIGHTS_FILE))
    except Exception as error:  # The hub client raises the errors of several libraries.
        raise InputError(
            f"The pretrained encoder {name} is not on this machine and could not be downloaded from "
            f"huggingface.co ({type(error).__name__}). {_ALTERNATIVES}"
        ) from error


@contextmanager
def _limit_hub_timeouts() -> Iterator[None]:
    """Cap the hub's process-wide timeouts at `MAX_HUB_TIMEOUT_SECONDS` inside the block, and then restore them."""
    with _HUB_TIMEOUT_LOCK:
        etag_timeout = constants.HF_HUB_ETAG_TIMEOUT
        download_timeout = constants.HF_HUB_DOWNLOAD_TIMEOUT
        constants.HF_HUB_ETAG_TIMEOUT = min(etag_timeout, MAX_HUB_TIMEOUT_SECONDS)
        constants.HF_HUB_DOWNLOAD_TIMEOUT = min(download_timeout, MAX_HUB_TIMEOUT_SECONDS)
        try:
            yield
        finally:
            constants.HF_HUB_ETAG_TIMEOUT = etag_timeout
            constants.HF_HUB_DOWNLOAD_TIMEOUT = download_timeout
