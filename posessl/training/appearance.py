"""What a run stores about the appearance of its labelled frames and of the individual animals on them."""

from collections import defaultdict

import numpy as np

from posessl.geometry import affine
from posessl.geometry.crops import CropGeometry
from posessl.geometry.poses import has_keypoints
from posessl.media.thumbnails import sample_items
from posessl.metrics.domain_shift import compute_appearance_features
from posessl.tracking.identity_classifier import IdentityClassifier, fit_identity_classifier
from posessl.training.data import LabelledFrame, TrainingData
from posessl.training.samples import NO_ANIMAL, crop_animals, iterate_labelled_images

MAX_APPEARANCE_FRAMES = 100
MIN_APPEARANCE_FRAMES_PER_SOURCE = 3


def collect_appearance_features(data: TrainingData, geometry: CropGeometry) -> list[list[float]]:
    """Return the features by which domain shift is measured, for a sample of the poses in each recording."""
    frames_by_source: dict[str, list[LabelledFrame]] = defaultdict(list)
    for labelled in data.labels + data.holdout:
        if labelled.has_position:
            image_directory = labelled.frame.name.rpartition("/")[0]
            frames_by_source[labelled.frame.recording_id or image_directory].append(labelled)
    count_per_source = max(MIN_APPEARANCE_FRAMES_PER_SOURCE, MAX_APPEARANCE_FRAMES // len(frames_by_source))
    selected_frames = [
        labelled for frames in frames_by_source.values() for labelled in sample_items(frames, count_per_source)
    ]
    features = []
    for annotated in iterate_labelled_images(data, selected_frames, geometry.grayscale):
        poses = annotated.label.points[has_keypoints(annotated.label.points)]
        features += [compute_appearance_features(annotated.image, pose, geometry) for pose in poses]
    return features


def train_identity_classifier(data: TrainingData, geometry: CropGeometry) -> IdentityClassifier | None:
    """Return a classifier of the animals' identities, or None for one animal and for animals that look alike."""
    if geometry.animal_count == 1:
        return None
    crops = crop_animals(iterate_labelled_images(data, data.labels, geometry.grayscale), geometry)
    crops = [crop for crop in crops if crop.animal_index != NO_ANIMAL]
    images = [crop.sample.render_input(geometry.input_size) for crop in crops]
    poses = np.array([affine.transform_points(crop.sample.frame_to_input, crop.points) for crop in crops])
    animal_indices = np.array([crop.animal_index for crop in crops])
    return fit_identity_classifier(images, poses, animal_indices, geometry.animal_count)
