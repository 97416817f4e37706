import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.io import loadmat, savemat

import posessl
from posessl import InputError
from posessl.io.label_extraction import load_labelled_image
from posessl.io.sources import read_label_set
from posessl.project.directory import Project
from posessl.structures.labels import Visibility

JOINTS = np.stack([np.linspace(10, 50, 14), np.linspace(100, 20, 14), np.arange(14) != 3], axis=1)
"""The x, y and flag of each joint. Only joint 3 has the flag 0."""


def write_lsp_directory(directory, joints):
    """Write two images of 64×128 pixels, each with a white pixel at the first joint."""
    (directory / "images").mkdir(parents=True)
    savemat(directory / "joints.mat", {"joints": joints})
    for image_number in (1, 2):
        image = np.full((128, 64), image_number, np.uint8)
        image[100, 10] = 255
        Image.fromarray(image).save(directory / f"images/im{image_number:04}.png")
    return directory


@pytest.fixture
def original_lsp(tmp_path):
    return write_lsp_directory(tmp_path / "original", np.dstack([JOINTS.T, JOINTS.T]))


@pytest.fixture
def extended_lsp(tmp_path):
    return write_lsp_directory(tmp_path / "extended", np.dstack([JOINTS, JOINTS]))


def test_flag_means_occluded_in_original_lsp(original_lsp):
    visibility = read_label_set(original_lsp).images[0].label.visibility[0]
    assert visibility[0] == Visibility.OCCLUDED
    assert visibility[3] == Visibility.VISIBLE


def test_flag_means_visible_in_extended_lsp(extended_lsp):
    visibility = read_label_set(extended_lsp).images[0].label.visibility[0]
    assert visibility[0] == Visibility.VISIBLE
    assert visibility[3] == Visibility.UNLABELLED


def test_points_are_resized_with_their_image(extended_lsp):
    image = read_label_set(extended_lsp).images[0]
    weights = load_labelled_image(image)[..., 0] - 1.0  # The background of image 1 has the value 1.
    y, x = np.mgrid[:256, :256]
    centroid = [np.average(x, weights=weights), np.average(y, weights=weights)]
    assert centroid == pytest.approx([41.5, 200.5], abs=0.01)
    assert image.label.points[0, 0].tolist() == [41.5, 200.5]


def test_import_adopts_the_pck_rule_of_the_paper(extended_lsp, tmp_path):
    assert posessl.import_labels(tmp_path / "project", extended_lsp).frames["labelled"] == 2
    settings = Project(tmp_path / "project").settings
    assert settings.pck_reference == ("neck", "head_top")
    assert settings.pck_fraction == 0.5


def test_prepare_lsp_joins_the_two_editions(original_lsp, extended_lsp, tmp_path):
    script_path = Path(__file__).parents[2] / "data_tools/prepare_lsp.py"
    subprocess.run([sys.executable, script_path, original_lsp, extended_lsp, tmp_path / "joined"], check=True)
    images = read_label_set(tmp_path / "joined").images
    assert [np.isfinite(image.label.points).all() for image in images] == [True, True, False, False]


@pytest.mark.parametrize("file_name", ["joints.mat", "examples.mat"])
@pytest.mark.parametrize("variables", [None, {"other": 1}, {"joints": np.ones((2, 2)), "examples": np.ones(3)}])
def test_error_names_the_invalid_annotation_file(tmp_path, file_name, variables):
    if variables is None:
        (tmp_path / file_name).write_text("not a MATLAB file")
    else:
        savemat(tmp_path / file_name, variables)
    with pytest.raises(InputError, match=file_name):
        read_label_set(tmp_path)


@pytest.mark.realdata
def test_real_flic_annotations_are_read_for_single_person_images(data_directory, tmp_path):
    shutil.copy(data_directory / "flic/examples.mat", tmp_path)
    examples = loadmat(tmp_path / "examples.mat", simplify_cells=True)["examples"]
    file_names = [example["filepath"] for example in examples]
    available_names = file_names[:60]
    (tmp_path / "images").mkdir()
    for file_name in available_names:
        Image.new("RGB", (720, 480)).save(tmp_path / "images" / file_name)

    label_set = read_label_set(tmp_path)
    expected_names = [file_name for file_name in available_names if file_names.count(file_name) == 1]
    assert [image.path.name for image in label_set.images] == expected_names
    assert any("2 labelled people" in warning for warning in label_set.warnings)
    pose = dict(zip(label_set.skeleton.keypoints, label_set.images[0].label.points[0], strict=True))
    assert pose["nose"] == pytest.approx([298.68 * 256 / 720 - 0.5, 162.22 * 256 / 480 - 0.5], abs=0.01)
    assert pose["left_eye"][1] < pose["nose"][1] < pose["right_shoulder"][1] < pose["right_hip"][1]
