"""The Label screen, in a browser."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import posessl
from posessl.io.hdf5 import read_result
from posessl.project.directory import Project
from posessl.review.prediction import predict_all_frames
from posessl.structures.labels import Label, Source, Visibility
from tests.support.scenes import record_pair

pytestmark = pytest.mark.browser

DISPLAYS = [(1, (1366, 768)), (2, (1111, 703)), (1.25, (1537, 865))]
"""Pixel ratios and window sizes."""


@pytest.fixture
def tab(start_server, open_tab, video_path, tmp_path):
    """A tab with frames to label, three keypoints and no model."""
    project_directory = tmp_path / "project"
    posessl.init(project_directory, video_path, ["nose", "left", "right"])
    posessl.suggest(project_directory, count=4)
    tab = open_tab(start_server(project_directory))
    tab.expect_text("#hint", "Click on nose")
    return tab


def locate_green_patch(tab, pixel_ratio):
    """Return the centroid of the pure green pixels in a screenshot, in CSS pixels."""
    screenshot = np.asarray(Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")).astype(float)
    red, green, blue = np.moveaxis(screenshot, -1, 0)
    weights = (green - red - blue).clip(0) * (np.maximum(red, blue) < 3)
    y, x = np.indices(weights.shape) + 0.5
    return [float(np.average(coordinates, weights=weights)) / pixel_ratio for coordinates in (x, y)]


def label_green_patch(tab, pixel_ratio):
    """Pan, place a point, drag it onto the green patch and clear it. Return the position that was saved."""
    x, y = locate_green_patch(tab, pixel_ratio)
    tab.drag_mouse((x + 60, y + 40), (x + 37, y + 51))
    x, y = locate_green_patch(tab, pixel_ratio)
    tab.page.mouse.click(x - 70, y - 50)
    tab.drag_mouse((x - 68, y - 51), (x, y))
    position = tab.read_saved_labels()[0].points[0, 0]
    tab.press_keys("Delete")
    tab.wait_until_saved()
    return position


def test_a_dragged_point_lands_on_the_pixel_under_the_pointer(start_server, open_tab, tmp_path):
    image = np.zeros((201, 300, 3), np.uint8)
    image[109:112, 169:172, 1] = 255
    (tmp_path / "images").mkdir()
    Image.fromarray(image).save(tmp_path / "images/a.png")
    posessl.init(tmp_path / "project", tmp_path / "images", ["nose"])
    posessl.suggest(tmp_path / "project", count=1)
    server = start_server(tmp_path / "project")

    for pixel_ratio, window_size in DISPLAYS:
        tab = open_tab(server, pixel_ratio, window_size)
        tab.expect_text("#hint", "Click on nose")
        tab.press_keys("1")
        expect(tab.page.locator("#zoom")).to_have_text("100%")
        np.testing.assert_allclose(label_green_patch(tab, pixel_ratio), (170, 110), atol=0.5)

        # The pointer is still on the patch, which therefore stays where it is.
        position_before_zoom = locate_green_patch(tab, pixel_ratio)
        tab.page.mouse.wheel(0, -1200 * pixel_ratio)  # Playwright takes device pixels here.
        expect(tab.page.locator("#zoom")).to_have_text("800%")
        np.testing.assert_allclose(locate_green_patch(tab, pixel_ratio), position_before_zoom, atol=8)
        np.testing.assert_allclose(label_green_patch(tab, pixel_ratio), (170, 110), atol=0.1)
        tab.page.close()


def test_keyboard_shortcuts_edit_and_navigate(tab):
    first_index = tab.get_frame_index()
    for point in ((50, 50), (51, 51), (90, 50)):  # The second is within the hit radius of the first.
        tab.click_frame_pixel(point)
    tab.press_keys("ArrowRight", "Shift+ArrowUp", "s")
    expected_points = [(50, 50), (91, 45), (51, 51)]
    np.testing.assert_allclose(tab.read_saved_labels()[first_index].points[0], expected_points, atol=0.4)
    tab.press_keys("e", "c", "e", "h")
    visibility = tab.read_saved_labels()[first_index].visibility[0]
    assert visibility.tolist() == [Visibility.OCCLUDED, Visibility.ABSENT, Visibility.VISIBLE]
    tab.press_keys("Control+z", "Control+z", "Control+z", "Control+y")
    first_label = tab.read_saved_labels()[first_index]
    np.testing.assert_allclose(first_label.points[0], expected_points, atol=0.4)

    tab.accept_frame()
    second_index = tab.get_frame_index()
    tab.press_keys("v")
    assert tab.read_saved_labels()[second_index] == first_label
    tab.press_keys("x", "a")
    tab.expect_text("#title", f"#{first_index}")
    assert (tab.read_saved_labels()[second_index].visibility == Visibility.ABSENT).all()
    tab.press_keys("Control+z")  # Undo opens the frame that it changes.
    tab.expect_text("#title", f"#{second_index}")
    assert tab.read_saved_labels()[second_index] == first_label

    tab.page.keyboard.down(".")
    tab.expect_text("#hint", f"Looking at frame {second_index + 1}")
    tab.page.keyboard.up(".")
    tab.expect_text("#hint", "Drag a point")
    tab.press_keys("?")
    tab.expect_text("#help", "Swap left and right")


def test_keypoint_changes_preserve_labels_and_names_are_rendered_as_text(tab):
    markup_name = "<img src=x onerror=alert(1)>${1+1}{{x}}"
    for point in ((50, 50), (70, 50), (90, 50)):
        tab.click_frame_pixel(point)
    original_labels = tab.read_saved_labels()
    tab.click_button("Project")
    tab.page.get_by_label("Name of nose").fill(markup_name)
    tab.press_keys("Enter")
    tab.expect_text("#skeleton", markup_name)
    tab.click_button("Remove left")
    tab.click_button("Label")
    expect(tab.page.locator("#slots .text")).to_have_text([markup_name, "right"])
    assert tab.page.locator("main img").count() == 0

    tab.press_keys("e", "ArrowDown", "ArrowUp")
    tab.wait_until_saved()
    posessl.add_keypoints(tab.project_directory, ["left"])
    expect(tab.page.locator("#slots li")).to_have_count(3)
    assert tab.read_saved_labels() == original_labels


def test_a_proposal_is_not_a_label_until_it_is_accepted(start_server, open_tab, fake_project, scene):
    predict_all_frames(fake_project)
    posessl.suggest(fake_project, count=5)
    tab = open_tab(start_server(fake_project))
    tab.expect_text("#slots", "model")
    frame_index = tab.get_frame_index()
    assert frame_index not in tab.read_saved_labels()
    tab.press_keys("e")
    tab.click_frame_pixel((5, 5))
    visibility = tab.read_saved_labels()[frame_index].visibility[0]
    assert visibility.tolist() == [Visibility.VISIBLE] + [Visibility.UNLABELLED] * 5
    tab.accept_frame()
    label = tab.read_saved_labels()[frame_index]
    assert label.sources[0].tolist() == [Source.PLACED] + [Source.ACCEPTED] * 5
    np.testing.assert_allclose(label.points[0, 1:], scene.truth[frame_index, 0, 1:], atol=2)

    # A holdout frame has no proposal.
    tab.page.locator("#frames li", has_text="check").click()
    tab.expect_text("#badge", "check frame")
    expect(tab.page.locator("#slots")).not_to_contain_text("model")
    tab.expect_text("#model", "90% interval")

    # The timeline seeks, and playback shows the stored predictions.
    box = tab.page.locator("#timeline").bounding_box()
    tab.page.mouse.click(box["x"] + box["width"] * 60.5 / len(scene), box["y"] + 20)
    tab.expect_text("#title", "#60")
    tab.press_keys("Space")
    tab.expect_text("#hint", "with the model's points")
    expect(tab.page.locator("#frame-index")).not_to_have_value("60")
    tab.press_keys("Space")
    tab.expect_text("#title", "#")
    assert tab.get_frame_index() > 60


def test_animals_are_swapped_removed_and_added_by_keyboard(start_server, open_tab, fake_pair_project, tmp_path):
    video_path = tmp_path / "a.mp4"
    scene = record_pair(video_path, 20, seed=1)
    posessl.add(fake_pair_project, video_path)

    def export_points():
        result = posessl.label(fake_pair_project, video_path, out=tmp_path / "results")
        return read_result(result.files[video_path]).predictions.points

    original_points = export_points()
    tab = open_tab(start_server(fake_pair_project))
    tab.expect_text("#model", "Proposals come from run-1")
    tab.page.get_by_label("Medium").select_option(label="a.mp4")
    tab.expect_text("#title", "a.mp4 #0")
    tab.press_keys(*["k"] * 5)
    tab.expect_text("#title", "a.mp4 #5")
    tab.expect_text("#slots", "model")

    tab.press_keys("w")
    tab.expect_text("#toast", "swapped from here on")
    np.testing.assert_array_equal(export_points(), np.concatenate([original_points[:5], original_points[5:, ::-1]]))

    tab.press_keys("Control+z", "Tab", "r")
    tab.expect_text("#slots", "hidden")
    with Project(fake_pair_project).open_label_store() as store:
        assert len(store.get_swaps()) == 0
    assert tab.read_saved_labels()[5].visibility.tolist() == [[Visibility.ABSENT] * 6, [Visibility.UNLABELLED] * 6]

    tab.press_keys("i")
    tab.expect_text("#hint", "Click on animal1: nose")
    for point in scene.truth[5, 0]:
        tab.click_frame_pixel(point)
    np.testing.assert_allclose(tab.read_saved_labels()[5].points[0], scene.truth[5, 0], atol=0.5)


def test_conflicts_are_first_in_the_queue_and_either_label_can_be_kept(
    start_server, open_tab, labelled_project, scene, tmp_path
):
    project_copy = shutil.copytree(labelled_project, tmp_path / "copy")
    for directory, offset_px in ((labelled_project, 3), (project_copy, -3)):
        with Project(directory).open_label_store(write=True) as store:
            for revision in store.get_latest_revisions()[2:4]:
                label = Label.from_points(revision.label.points + offset_px)
                store.add_revision(revision.frame.id, label, directory.name)
    posessl.import_labels(labelled_project, project_copy)

    tab = open_tab(start_server(labelled_project))
    tab.click_button("Worst first")
    tab.expect_text("#frames", "conflict")
    tab.expect_text("#hint", "copy has another nose")
    tab.press_keys("t")
    tab.accept_frame()
    tab.expect_text("#badge", "conflict")
    tab.press_keys("Enter")
    tab.expect_text("#toast", "last frame")
    labels = tab.read_saved_labels()
    np.testing.assert_allclose(labels[40].points, scene.truth[40] - 3, atol=1e-3)
    np.testing.assert_allclose(labels[60].points, scene.truth[60] + 3, atol=1e-3)
    assert posessl.status(labelled_project).conflicts == 0
