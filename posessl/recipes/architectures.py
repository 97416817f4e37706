"""The properties of each keypoint architecture that are needed before torch is imported.

To add an architecture, list it here and in `posessl.models.networks.NETWORK_BUILDERS`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Architecture:
    """The defaults and input limits of one value of `network.kind`.

    Attributes:
        default_encoder: The timm model that the network starts from, or None if it has no encoder.
        encoder_lr_scale: The learning rate of a pretrained encoder, as a fraction of the base rate.
        size_multiple: The input's width and height are multiples of this many pixels.
        max_input_size: The longest input side that is chosen automatically, in pixels.
    """

    default_encoder: str | None = None
    encoder_lr_scale: float = 1.0
    size_multiple: int = 32
    max_input_size: int = 2048


ARCHITECTURES = {
    "fast": Architecture("resnet18.a1_in1k"),
    "transformer": Architecture("vit_small_patch14_dinov2.lvd142m", encoder_lr_scale=0.012, max_input_size=192),
    "hourglass": Architecture(size_multiple=64),
}
