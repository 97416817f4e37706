"""Running a frozen encoder once for each image, with a cache of the embeddings."""

import copy
import hashlib
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch

from posessl.classify.networks import ImageEncoder
from posessl.semisupervised.checkpoint import load_tensors, save_tensors
from posessl.semisupervised.device import supports_bf16

SAVE_INTERVAL_SECONDS = 20
BATCH_SIZE = 16

type ImageLoader = Callable[[int], np.ndarray]
"""A function from an index to a uint8 RGB image of the network's input size."""


class EmbeddingExtractor:
    """Computes embeddings, and skips every image whose digest it has seen before.

    Args:
        encoder: The frozen encoder. It is copied, and not modified.
        input_side: The side of the images, in pixels.
        device: The device to run the encoder on.
        cache_directory: The directory that keeps the embeddings, in one file for each encoder and input size. With
            None, they are kept in memory only.
    """

    def __init__(
        self, encoder: ImageEncoder, input_side: int, device: torch.device, cache_directory: Path | None
    ) -> None:
        self.device = device
        self._encoder = copy.deepcopy(encoder).eval().requires_grad_(False).to(device)
        if supports_bf16(device):  # Converting the weights is faster than autocast's conversions back and forth.
            self._encoder.to(torch.bfloat16)
        self._embeddings: dict[bytes, np.ndarray] = {}
        self._cache_path: Path | None = None
        if cache_directory is not None:
            self._cache_path = cache_directory / f"{_hash_weights(encoder)}-{input_side}.vectors"
            self._load_cache()

    def embed_batches(self, digests: Sequence[bytes], load_image: ImageLoader) -> Iterator[np.ndarray]:
        """Yield the embeddings of the images that have `digests`, in batches with shape (N, embedding size)."""
        last_save_time = time.monotonic()
        initial_count = len(self._embeddings)
        try:
            for start in range(0, len(digests), BATCH_SIZE):
                indices = range(start, min(start + BATCH_SIZE, len(digests)))
                missing_indices = [index for index in indices if digests[index] not in self._embeddings]
                if missing_indices:
                    images = torch.from_numpy(np.stack([load_image(index) for index in missing_indices]))
                    embeddings = self._encoder(images.to(self.device)).cpu().numpy()
                    # The digests are read after loading, because `load_image` may replace an unreadable image's.
                    for index, embedding in zip(missing_indices, embeddings, strict=True):
                        self._embeddings[digests[index]] = embedding
                if time.monotonic() - last_save_time > SAVE_INTERVAL_SECONDS:
                    self._save_cache()
                    last_save_time = time.monotonic()
                yield np.stack([self._embeddings[digests[index]] for index in indices])
        finally:
            if len(self._embeddings) > initial_count:
                self._save_cache()

    def _load_cache(self) -> None:
        if self._cache_path is not None and self._cache_path.exists():
            tensors, _ = load_tensors(self._cache_path)
            digests = [row.tobytes() for row in tensors["keys"].numpy()]
            self._embeddings = dict(zip(digests, tensors["vectors"].numpy(), strict=True))

    def _save_cache(self) -> None:
        if self._cache_path is not None:
            digests = np.stack([np.frombuffer(digest, np.uint8) for digest in self._embeddings])
            embeddings = np.stack(list(self._embeddings.values()))
            tensors = {"keys": torch.from_numpy(digests), "vectors": torch.from_numpy(embeddings)}
            save_tensors(self._cache_path, tensors, metadata={})


def _hash_weights(encoder: ImageEncoder) -> str:
    digest = hashlib.sha256()
    for tensor in encoder.state_dict().values():
        digest.update(tensor.cpu().numpy().tobytes())
    return digest.hexdigest()[:16]
