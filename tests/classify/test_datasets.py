import os
import pickle

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat
from torchvision import datasets

from posessl import InputError
from posessl.classify.datasets import read_dataset


def write_pickle(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(pickle.dumps(content, protocol=2))


def write_images(directory, *relative_paths):
    for relative_path in relative_paths:
        path = directory / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.new("P", (9, 5)).save(path, "PNG")


@pytest.mark.parametrize("split", ["train", "test"])
@pytest.mark.parametrize(
    ("dataset_type", "classes_key"), [(datasets.CIFAR10, "labels"), (datasets.CIFAR100, "fine_labels")]
)
def test_cifar_matches_torchvision(tmp_path, monkeypatch, dataset_type, classes_key, split):
    rng = np.random.default_rng(0)
    directory = tmp_path / dataset_type.base_folder
    for file_name, _ in dataset_type.train_list + dataset_type.test_list:
        batch = {"data": rng.integers(0, 256, (4, 3072), np.uint8), classes_key: rng.integers(0, 3, 4).tolist()}
        write_pickle(directory / file_name, batch)
    write_pickle(directory / dataset_type.meta["filename"], {dataset_type.meta["key"]: ["cat", "dog", "eel"]})
    monkeypatch.setattr(datasets.cifar, "check_integrity", lambda *arguments: True)
    expected = dataset_type(tmp_path, train=split == "train")
    for source in (tmp_path, directory):
        dataset = read_dataset(source, split)
        assert np.array_equal(dataset.images, expected.data)
        assert dataset.classes.tolist() == expected.targets
        assert dataset.class_names == expected.classes
        assert dataset.allows_flips


def test_svhn_matches_torchvision_and_is_never_flipped(tmp_path, monkeypatch):
    pixels = np.random.default_rng(0).integers(0, 256, (32, 32, 3, 3), np.uint8)
    savemat(tmp_path / "train_32x32.mat", {"X": pixels, "y": [[10], [1], [9]]})
    monkeypatch.setattr(datasets.svhn, "check_integrity", lambda *arguments: True)
    dataset = read_dataset(tmp_path, "train")
    assert np.array_equal(dataset.images, [np.asarray(image) for image, _ in datasets.SVHN(tmp_path)])
    assert dataset.classes.tolist() == [0, 1, 9]
    assert not dataset.allows_flips


def test_pickled_code_is_refused_and_not_run(tmp_path):
    class DirectoryCreator:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "created"),)

    write_pickle(tmp_path / "cifar/batches.meta", {})
    write_pickle(tmp_path / "cifar/data_batch_1", DirectoryCreator())
    np.savez(tmp_path / "a.npz", x_train=np.array([DirectoryCreator()]), y_train=[0])
    for source in ("cifar", "a.npz"):
        with pytest.raises(InputError, match=source):
            read_dataset(tmp_path / source, "train")
    assert not (tmp_path / "created").exists()


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"x": 1}, "has no x_train"),
        ({"x_train": np.zeros((2, 8, 8, 3)), "y_train": [0, 1]}, "must be uint8"),
        ({"x_train": np.zeros((2, 8, 8), np.uint8), "y_train": [0]}, "2 images and 1 classes"),
        ({"x_train": np.zeros((2, 8, 8), np.uint8), "y_train": [0, 2], "class_names": ["a", "b"]}, "below 2"),
    ],
)
def test_an_invalid_archive_is_refused(tmp_path, arrays, message):
    np.savez(tmp_path / "a.npz", **arrays)
    with pytest.raises(InputError, match=message):
        read_dataset(tmp_path / "a.npz", "train")


def test_class_directories_skip_hidden_and_unrelated_files(tmp_path):
    write_images(tmp_path, "b/1.png", "a/deep/2.PNG", "Unlabeled/3.png")
    write_images(tmp_path, "a/._2.png", "a/Thumbs.db", ".git/4.png", "5.png")
    (tmp_path / "empty").mkdir()
    dataset = read_dataset(tmp_path, "train")
    assert dataset.class_names == ["a", "b"]
    assert dataset.classes.tolist() == [0, 1, -1]
    assert dataset.load_image(0, 16).shape == (16, 16, 3)


def test_train_and_test_directories_are_splits_and_not_classes(tmp_path):
    write_images(tmp_path, "train/a/1.png", "train/b/2.png", "test/b/3.png", "unlabelled/4.png")
    assert read_dataset(tmp_path, "train").classes.tolist() == [0, 1, -1]
    assert read_dataset(tmp_path, "test").class_names == ["b"]
