"""A timm encoder up to stride 16, under a light feature pyramid (FPN) decoder to stride 4."""

from pathlib import Path

from torch import Tensor, nn
from torch.nn import functional

from posessl.geometry.affine import Size
from posessl.models.backbones import Backbone, build_convolutional_backbone, build_transformer_backbone
from posessl.models.heads import build_head
from posessl.recipes.keypoints import NetworkConfig
from posessl.semisupervised.task import NetworkOutput

PYRAMID_STRIDES = (4, 8, 16)


class FpnHeatmapNetwork(nn.Module):
    """A top-down decoder on a backbone whose feature maps are at strides 4, 8 and 16, or at stride 16 alone."""

    def __init__(self, backbone: Backbone, keypoint_count: int, config: NetworkConfig) -> None:
        super().__init__()
        width = config.width
        self.encoder = backbone.encoder
        self.encoder.lr_scale = config.encoder_lr_scale  # type: ignore[assignment]
        self.lateral = nn.ModuleList(nn.Conv2d(channels, width, 1) for channels in backbone.channel_counts)
        self.blend = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(width, width, 3, padding=1, bias=False), nn.BatchNorm2d(width), nn.ReLU(inplace=True)
            )
            for _ in range(len(PYRAMID_STRIDES) - 1)
        )
        self.heatmaps = nn.Conv2d(width, keypoint_count, 1, bias=False)
        self.logit_bias = build_head(config).initial_bias

    def forward(self, images: Tensor) -> NetworkOutput:
        """Return one stack of logits, and the decoder's last feature map."""
        levels = [lateral(level) for lateral, level in zip(self.lateral, self.encoder(images), strict=True)]
        features = levels.pop()
        for blend in self.blend:
            if levels:
                features = blend(functional.interpolate(features, scale_factor=2.0) + levels.pop())
            else:
                features = blend(functional.interpolate(features, scale_factor=2.0, mode="bilinear"))
        logits = self.heatmaps(features).float()[:, None] + self.logit_bias
        return NetworkOutput(logits, [features])


def build_convolutional_fpn(
    config: NetworkConfig, input_size: Size, channel_count: int, keypoint_count: int, encoder_weights: Path | None
) -> FpnHeatmapNetwork:
    """Build the architecture "fast": the decoder on a convolutional encoder, by default a ResNet-18."""
    backbone = build_convolutional_backbone(str(config.encoder), encoder_weights, channel_count, PYRAMID_STRIDES)
    return FpnHeatmapNetwork(backbone, keypoint_count, config)


def build_transformer_fpn(
    config: NetworkConfig, input_size: Size, channel_count: int, keypoint_count: int, encoder_weights: Path | None
) -> FpnHeatmapNetwork:
    """Build the architecture "transformer": the decoder on a vision transformer's patches, by default DINOv2's."""
    backbone = build_transformer_backbone(str(config.encoder), encoder_weights, channel_count, input_size)
    return FpnHeatmapNetwork(backbone, keypoint_count, config)
