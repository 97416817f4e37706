import numpy as np

from posessl.tracking.identity_classifier import fit_identity_classifier

POSE = np.array([[8.0, 16], [16, 16], [24, 16]])
ANIMAL_INDICES = np.tile([0, 1], 10)


def make_crop(gray_level):
    return np.full((32, 32, 1), gray_level, np.uint8)


def fit_to_coats(gray_levels):
    crops = [make_crop(gray_levels[animal_index]) for animal_index in ANIMAL_INDICES]
    return fit_identity_classifier(crops, np.tile(POSE, (len(crops), 1, 1)), ANIMAL_INDICES, animal_count=2)


def test_animals_with_different_coats_are_identified():
    classifier = fit_to_coats([40, 200])
    assert np.exp(classifier.predict_log_probs(make_crop(45), POSE))[0] > 0.9
    assert np.exp(classifier.predict_log_probs(make_crop(195), POSE))[1] > 0.9


def test_identical_animals_give_no_classifier():
    assert fit_to_coats([90, 90]) is None
