"""A trained classifier, and its weights file."""

from collections.abc import Iterator, Sequence
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from torch import nn

from posessl.classify.embeddings import EmbeddingExtractor, ImageLoader
from posessl.classify.networks import ClassifierSpec, ImageEncoder, Whitening, build_network
from posessl.classify.recipe import ClassNetworkConfig
from posessl.semisupervised.checkpoint import load_tensors, save_tensors
from posessl.semisupervised.device import mixed_precision, select_device

IMAGE_BATCH_SIZE = 64


class Classifier(nn.Module):
    """The teacher of each branch, and the frozen encoder with its whitening if the branches share one."""

    def __init__(self, spec: ClassifierSpec, encoder: ImageEncoder | None, teachers: Sequence[nn.Module]) -> None:
        super().__init__()
        self.spec = spec
        self.encoder = encoder
        self.teachers = nn.ModuleList(teachers)
        self.whitening = nn.Identity() if encoder is None else Whitening(encoder.embedding_size)
        self.eval()

    def fit_whitening(self, embeddings: np.ndarray, labelled_classes: np.ndarray) -> np.ndarray:
        """Fit the whitening, and return the whitened embeddings.

        The center is the mean of the class means. The mean of all embeddings would lie inside a large class, and
        split it.

        Args:
            embeddings: The labelled and then the unlabelled embeddings, with shape (N, embedding size).
            labelled_classes: The class of each labelled embedding.
        """
        assert isinstance(self.whitening, Whitening)
        labelled = embeddings[: len(labelled_classes)]
        class_means = [labelled[labelled_classes == index].mean(axis=0) for index in np.unique(labelled_classes)]
        center = np.mean(class_means, axis=0)
        self.whitening.fit(torch.from_numpy(embeddings), torch.from_numpy(center), self.spec.network.whitening)
        return self.whitening(torch.from_numpy(embeddings)).numpy()

    def predict_probabilities(
        self, digests: Sequence[bytes], load_image: ImageLoader, cache_directory: Path | None = None
    ) -> Iterator[np.ndarray]:
        """Yield the softmax of the teachers' mean logits, in batches with shape (N, classes).

        Args:
            digests: The digest of each image.
            load_image: A function that loads the image with an index into `digests`.
            cache_directory: The cache of a frozen encoder's embeddings.
        """
        device = select_device()
        self.teachers.to(device)
        if self.encoder is not None:
            extractor = EmbeddingExtractor(self.encoder, self.spec.input_side, device, cache_directory)
            batches = extractor.embed_batches(digests, load_image)
        else:
            batches = _load_image_batches(len(digests), load_image)
        for batch in batches:
            inputs = self.whitening(torch.from_numpy(batch)).to(device)
            with torch.no_grad(), mixed_precision(device):
                logits = [teacher(inputs).prediction for teacher in self.teachers]
            yield torch.stack(logits).mean(0).softmax(-1).cpu().numpy()


def save_classifier(classifier: Classifier, path: Path) -> None:
    """Write the weights and the spec of `classifier` to `path`."""
    spec = classifier.spec
    stored_spec = {"network": spec.network.model_dump(), "side": spec.input_side, "classes": spec.class_count}
    save_tensors(path, classifier.state_dict(), {"spec": stored_spec, "branches": len(classifier.teachers)})


def load_classifier(path: Path) -> Classifier:
    """Load a classifier onto the CPU."""
    tensors, metadata = load_tensors(path)
    stored_spec = metadata["spec"]
    spec = ClassifierSpec(
        network=ClassNetworkConfig.model_validate(stored_spec["network"]),
        input_side=stored_spec["side"],
        class_count=stored_spec["classes"],
    )
    encoder = ImageEncoder(spec, weights_path=None) if spec.network.kind == "frozen" else None
    embedding_size = 0 if encoder is None else encoder.embedding_size
    classifier = Classifier(spec, encoder, [build_network(spec, embedding_size) for _ in range(metadata["branches"])])
    classifier.load_state_dict(tensors)
    return classifier


def _load_image_batches(image_count: int, load_image: ImageLoader) -> Iterator[np.ndarray]:
    for indices in batched(range(image_count), IMAGE_BATCH_SIZE, strict=False):
        yield np.stack([load_image(index) for index in indices])
