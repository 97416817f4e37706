"""Weak and strong augmentation, of images and of a frozen encoder's embeddings."""

from dataclasses import dataclass

import numpy as np
import torch
from PIL import Image
from torchvision.transforms import RandAugment

from posessl.classify.recipe import ClassViewConfig
from posessl.semisupervised.task import AugmentationStrength, AugmentedBatch

FILL_VALUE = 128
NEIGHBOR_SEARCH_BATCH_SIZE = 512
_RAND_AUGMENT = RandAugment(num_ops=2, magnitude=10, fill=[FILL_VALUE] * 3)


@dataclass(frozen=True)
class ImageAugmenter:
    """FixMatch's augmentation. A weak view is shifted and flipped, and a strong one also gets RandAugment and Cutout.

    As in FixMatch, labelled images always get the weak view.

    Attributes:
        images: The labelled and then the unlabelled images, as uint8 with shape (N, side, side, 3).
        labelled_count: The number of labelled images.
        allow_flips: Whether to flip half of the views horizontally.
        max_shift: The largest shift, as a fraction of the side.
    """

    images: np.ndarray
    labelled_count: int
    allow_flips: bool
    max_shift: float

    def augment(
        self, sample_indices: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> AugmentedBatch:
        """Return one random view of each sample, as uint8 with shape (N, side, side, 3)."""
        side = self.images.shape[1]
        padding = round(self.max_shift * side)
        pad_widths = ((0, 0), (padding, padding), (padding, padding), (0, 0))
        padded_images = np.pad(self.images[sample_indices], pad_widths, "reflect")
        views = []
        with torch.random.fork_rng([]):  # RandAugment draws from torch's global generator.
            torch.default_generator.manual_seed(int(rng.integers(2**62)))
            for sample_index, image in zip(sample_indices, padded_images, strict=True):
                top, left = rng.integers(2 * padding + 1, size=2)
                view = image[top : top + side, left : left + side]
                if self.allow_flips and rng.random() < 0.5:
                    view = view[:, ::-1]
                if strength == "strong" and sample_index >= self.labelled_count:
                    view = np.array(_RAND_AUGMENT(Image.fromarray(view)))
                    apply_cutout(view, rng)
                views.append(view)
        return AugmentedBatch(torch.from_numpy(np.stack(views)))


def apply_cutout(image: np.ndarray, rng: np.random.Generator) -> None:
    """Fill a random square of half the image's side with gray, in place. The square may extend past the edge."""
    half_size = len(image) // 4
    y, x = rng.integers(len(image), size=2)
    image[max(y - half_size, 0) : y + half_size, max(x - half_size, 0) : x + half_size] = FILL_VALUE


class EmbeddingAugmenter:
    """A weak view is the embedding itself. A strong view is one of its nearest neighbors, with dropout.

    Augmenting the image would mean running the encoder again. A neighbor is usually the same class under other
    conditions, which is the purpose of a strong view, and it propagates labels along the data's own clusters.

    Args:
        embeddings: Unit vectors of the labelled and then the unlabelled images, with shape (N, embedding size).
        labelled_count: The number of labelled images.
        config: The `[views]` table.
    """

    def __init__(self, embeddings: np.ndarray, labelled_count: int, config: ClassViewConfig) -> None:
        self.embeddings = embeddings
        self.dropout = config.dropout
        # In a pool that is hardly larger than the labelled set, a neighbor often belongs to another class.
        unlabelled_per_label = (len(embeddings) - labelled_count) // labelled_count
        neighbor_count = min(config.neighbor_count, unlabelled_per_label)
        self.neighbor_indices = _find_nearest(embeddings, 1 + neighbor_count)  # The nearest is the sample itself.

    def augment(
        self, sample_indices: np.ndarray, strength: AugmentationStrength, rng: np.random.Generator
    ) -> AugmentedBatch:
        """Return one view of each sample, with shape (N, embedding size)."""
        if strength == "weak":
            return AugmentedBatch(torch.from_numpy(self.embeddings[sample_indices]))
        neighbor_ranks = rng.integers(self.neighbor_indices.shape[1], size=len(sample_indices))
        embeddings = self.embeddings[self.neighbor_indices[sample_indices, neighbor_ranks]]
        keep_mask = rng.random(embeddings.shape, np.float32) >= self.dropout
        return AugmentedBatch(torch.from_numpy(embeddings * keep_mask))


def _find_nearest(embeddings: np.ndarray, count: int) -> np.ndarray:
    """Return the indices (N, count) of the embeddings with the highest cosine similarity to each embedding."""
    vectors = torch.from_numpy(embeddings)
    indices = [(batch @ vectors.T).topk(count).indices for batch in vectors.split(NEIGHBOR_SEARCH_BATCH_SIZE)]
    return torch.cat(indices).numpy()
