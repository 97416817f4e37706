"""`posessl.classify`, on images that are told apart by their color."""

import csv
import json
import shutil

import numpy as np
import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

from posessl import InputError, classify
from posessl.classify.metrics import compute_class_scores
from posessl.semisupervised import callbacks
from tests.support.reporters import RecordingReporter

CLASS_COLORS = {"=red": (200, 40, 40), "green": (40, 200, 40), "rare": (40, 40, 200)}
FROZEN_OVERRIDES = {"network.encoder": "resnet10t", "network.pretrained": False, "views.input_size": 32}
"""Random weights need no download, and are enough to tell colors apart."""
TINY_ENCODER_OVERRIDES = FROZEN_OVERRIDES | {"network.encoder": "test_resnet"}
SMALL_BATCH_OVERRIDES = {"training.labelled_batch": 4, "training.unlabelled_batch": 4, "views.input_size": 16}


def write_class_images(directory, class_name, count, rng):
    directory.mkdir(parents=True, exist_ok=True)
    for index in range(count):
        height, width = rng.integers(20, 50, 2)
        pixels = (CLASS_COLORS[class_name] + rng.normal(0, 25, (height, width, 3))).clip(0, 255).astype(np.uint8)
        mode = ["RGB", "RGBA", "P"][index % 3]
        Image.fromarray(pixels).convert(mode).save(directory / f"{class_name}{index}.png")


def read_last_metrics(run_directory):
    return json.loads((run_directory / "model.metrics.jsonl").read_text().splitlines()[-1])


@pytest.fixture(scope="module")
def image_directory(tmp_path_factory):
    """Noisy patches in mixed sizes and modes. One class has a twentieth of the others' unlabelled images."""
    directory = tmp_path_factory.mktemp("images")
    rng = np.random.default_rng(0)
    for class_name, unlabelled_count in zip(CLASS_COLORS, (60, 60, 3), strict=True):
        write_class_images(directory / "train" / class_name, class_name, 2, rng)
        write_class_images(directory / "train/unlabelled", class_name, unlabelled_count, rng)
        write_class_images(directory / "test" / class_name, class_name, 6, rng)
    return directory


@pytest.fixture(scope="module")
def run_directory(image_directory):
    return classify.train(image_directory / "train", image_directory / "run", steps=150, overrides=FROZEN_OVERRIDES).run


def test_the_default_recipe_learns_a_rare_class(run_directory, image_directory):
    scores = classify.evaluate(run_directory, image_directory / "test").scores
    assert scores.confusion == [[6, 0, 0], [0, 6, 0], [0, 0, 6]]
    red_count, green_count, rare_count = read_last_metrics(run_directory)["class_counts"]
    assert min(red_count, green_count) > 6  # The classes' pseudo-label counts were not forced to be equal.
    assert rare_count <= 3


def test_the_csv_escapes_formulas_and_keeps_the_row_of_an_unreadable_image(run_directory, image_directory, tmp_path):
    new_images = shutil.copytree(image_directory / "test/=red", tmp_path / "new")
    (new_images / "broken.png").write_bytes(b"broken")
    for _ in range(2):  # The second call reads the cache, which must not hide the error.
        result = classify.predict(run_directory, new_images, out=tmp_path / "out.csv", cache=tmp_path / "cache")
        [error_message] = result.failed
        assert "broken.png" in error_message
    with (tmp_path / "out.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["file"], rows[0]["label"]) == ("'=red0.png", "'=red")
    assert 0.5 < float(rows[0]["confidence"]) <= 1
    assert rows[-1] == {"file": "broken.png", "label": "", "confidence": ""}


def test_predict_does_not_overwrite_another_kind_of_file(run_directory, image_directory):
    with pytest.raises(InputError, match="not a table of predictions"):
        classify.predict(run_directory, image_directory / "test", out=image_directory / "test/=red/=red0.png")


def test_evaluating_on_the_training_images_is_refused(run_directory, image_directory):
    with pytest.raises(InputError, match="not accuracy"):
        classify.evaluate(run_directory, image_directory / "train")


def test_labels_are_drawn_evenly_and_the_other_classes_only_score_pseudo_labels(image_directory, tmp_path):
    result = classify.train(image_directory / "test", tmp_path / "run", labels=3, steps=60, overrides=FROZEN_OVERRIDES)
    assert "3 labelled images and 15 unlabelled" in result.choices[1]
    assert read_last_metrics(result.run)["pseudo_label_accuracy"] == 1


def test_an_unreadable_training_image_is_named_and_no_run_is_left(image_directory, tmp_path):
    dataset = shutil.copytree(image_directory / "train", tmp_path / "train")
    (dataset / "unlabelled/bad.jpg").write_bytes(b"broken")
    with pytest.raises(InputError, match=r"bad\.jpg"):
        classify.train(dataset, tmp_path / "runs/a", steps=1, overrides=TINY_ENCODER_OVERRIDES)
    assert not (tmp_path / "runs").exists()


def test_a_run_is_never_replaced(run_directory, image_directory):
    with pytest.raises(InputError, match="never replaced"):
        classify.train(image_directory / "train", run_directory)


@pytest.mark.parametrize(
    "options",
    [
        {"overrides": TINY_ENCODER_OVERRIDES},
        pytest.param(
            {"config": "scratch", "method": "fixmatch", "ubpl": True, "overrides": SMALL_BATCH_OVERRIDES},
            marks=pytest.mark.slow,
        ),
        pytest.param(
            {"config": "fine-tuned", "overrides": SMALL_BATCH_OVERRIDES | TINY_ENCODER_OVERRIDES},
            marks=pytest.mark.slow,
        ),
    ],
    ids=["frozen", "scratch", "fine-tuned"],
)
def test_a_resumed_run_equals_an_uninterrupted_one(image_directory, tmp_path, monkeypatch, options):
    dataset = image_directory / "train"
    classify.train(dataset, tmp_path / "uninterrupted", steps=10, **options)
    reporter = RecordingReporter(interrupt_at=0.6, stage="Training")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(callbacks, "CHECKPOINT_INTERVAL_SECONDS", 0)
        classify.train(dataset, tmp_path / "resumed", steps=10, report=reporter, **options)
    with pytest.raises(InputError, match="not the data"):
        classify.train(image_directory / "test", tmp_path / "resumed", resume=True)
    classify.train(dataset, tmp_path / "resumed", resume=True)

    expected_weights = load_file(tmp_path / "uninterrupted/model.safetensors")
    torch.testing.assert_close(load_file(tmp_path / "resumed/model.safetensors"), expected_weights, rtol=0, atol=0)
    assert classify.evaluate(tmp_path / "resumed", image_directory / "test").scores.images == 18


def test_the_balanced_error_weights_classes_equally():
    scores = compute_class_scores(np.array([0, 0, 0, 0]), np.array([0, 0, 0, 1]), ["a", "b", "unseen"])
    assert scores.error == 0.25
    assert scores.balanced_error == 0.5
    assert scores.confusion == [[3, 0, 0], [1, 0, 0], [0, 0, 0]]
