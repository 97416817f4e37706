"""Other libraries read the files that posessl writes, and posessl reads theirs."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pynwb
import pytest
import sleap_io
from movement.io import load_poses, save_poses
from pycocotools.coco import COCO
from sleap_io.io.nwb_predictions import write_nwb

import posessl
from posessl.io.label_extraction import load_labelled_image
from posessl.io.sources import read_contents, read_label_set
from posessl.structures.labels import Visibility
from posessl.structures.pose_table import Origin, PoseTable
from posessl.structures.skeleton import Skeleton

KEYPOINT_NAMES = ["nose", "left", "right"]
SKELETON = Skeleton(tuple(KEYPOINT_NAMES), edges=(("nose", "left"), ("nose", "right")), pairs=(("left", "right"),))
POINTS = np.arange(48, dtype=np.float32).reshape(4, 2, 3, 2) + 0.25
POINTS[1, 0, 2] = np.nan  # A missing keypoint.
POINTS[2, 1] = np.nan  # An absent animal.
MAX_COMPRESSION_ERROR = 3
"""The mean absolute difference between a rendered frame and its decoded copy, in gray levels."""


def make_table(points, animal_names):
    table = PoseTable.from_predictions(points, np.full(points.shape[:-1], 0.5), SKELETON, animal_names)
    return replace(table, origin=Origin("clip.mp4"))


TWO_ANIMALS = make_table(POINTS, ("a", "b"))
ONE_ANIMAL = make_table(POINTS[:, :1], ("animal",))


def make_sleap_prediction(points, skeleton):
    return sleap_io.PredictedInstance.from_numpy(points, skeleton, np.ones(len(points)), 1)


def compute_mean_difference(first_image, second_image):
    return np.abs(first_image.astype(int) - second_image).mean()


@pytest.mark.parametrize(
    ("table", "file_name", "format_name", "load_dataset"),
    [
        (TWO_ANIMALS, "a.h5", "deeplabcut", load_poses.from_dlc_file),
        (TWO_ANIMALS, "a.csv", "deeplabcut", load_poses.from_dlc_file),
        (ONE_ANIMAL, "a.csv", "lightning-pose", load_poses.from_lp_file),
        (TWO_ANIMALS, "a.slp", "sleap", load_poses.from_sleap_file),
        (TWO_ANIMALS, "a.h5", "sleap-analysis", load_poses.from_sleap_file),
        (ONE_ANIMAL, "a.nwb", "nwb", load_poses.from_nwb_file),
    ],
)
def test_movement_reads_exported_file(write_table, table, file_name, format_name, load_dataset):
    dataset = load_dataset(write_table(table, file_name, format_name))
    points = dataset.sel(keypoint=KEYPOINT_NAMES).position.transpose("time", "individual", "keypoint", "space")
    np.testing.assert_array_equal(points, table.predictions.points)


@pytest.mark.parametrize(
    ("file_name", "format_name", "load_labels"),
    [
        ("a.slp", "sleap", sleap_io.load_slp),
        ("a.h5", "sleap-analysis", sleap_io.load_analysis_h5),
        ("a.csv", "sleap-csv", sleap_io.load_csv),
    ],
)
def test_sleap_io_reads_exported_file(write_table, file_name, format_name, load_labels):
    labels = load_labels(str(write_table(TWO_ANIMALS, file_name, format_name)))
    keypoint_order = [labels.skeleton.node_names.index(name) for name in KEYPOINT_NAMES]
    np.testing.assert_array_equal(labels.numpy()[:, :, keypoint_order], POINTS)
    assert [track.name for track in labels.tracks] == ["a", "b"]
    assert not any(frame.user_instances for frame in labels)
    if format_name == "sleap":
        assert labels.skeleton.edge_names == list(SKELETON.edges)
        assert [set(pair) for pair in labels.skeleton.symmetry_names] == [{"left", "right"}]


def test_pandas_reads_exported_tables_with_the_usual_deeplabcut_calls(write_table):
    hdf5_dataframe = pd.read_hdf(write_table(ONE_ANIMAL, "a.h5", "dlc"))
    csv_dataframe = pd.read_csv(write_table(ONE_ANIMAL, "a.csv", "dlc"), header=[0, 1, 2], index_col=0)
    for dataframe in (hdf5_dataframe, csv_dataframe):
        scorer = dataframe.columns.get_level_values("scorer")[0]
        assert dataframe[scorer]["left"].loc[3].to_dict() == {"x": 38.25, "y": 39.25, "likelihood": 0.5}


def test_pynwb_validates_and_reads_exported_file(write_table):
    path = write_table(TWO_ANIMALS, "a.nwb")
    assert not pynwb.validate(path=path)
    with pynwb.NWBHDF5IO(path) as nwb_io:
        series = nwb_io.read().processing["behavior"]["b"].pose_estimation_series["right"]
        np.testing.assert_array_equal(series.data[:], POINTS[:, 1, 2])


def test_pycocotools_reads_exported_file(write_table):
    coco = COCO(write_table(TWO_ANIMALS, "a.json"))
    first, second = coco.loadAnns(coco.getAnnIds(imgIds=2))
    assert first["keypoints"] == [12.25, 13.25, 2, 14.25, 15.25, 2, 0, 0, 0]
    assert second["num_keypoints"] == 3
    assert coco.loadCats(1)[0]["skeleton"] == [[1, 2], [1, 3]]


@pytest.mark.parametrize("file_name", ["a.h5", "a.csv", "a.analysis.h5", "a.nwb"])
def test_file_written_by_movement_is_read(tmp_path, file_name):
    path = tmp_path / file_name
    points = POINTS[:, :1] if file_name == "a.nwb" else POINTS
    dataset = load_poses.from_numpy(points.transpose(0, 3, 2, 1), keypoint_names=KEYPOINT_NAMES, fps=25)
    if file_name == "a.nwb":
        with pynwb.NWBHDF5IO(path, "w") as nwb_io:
            nwb_io.write(save_poses.to_nwb_file(dataset))
    elif file_name == "a.analysis.h5":
        save_poses.to_sleap_analysis_file(dataset, path)
    else:
        save_poses.to_dlc_file(dataset, path, split_individuals=False)

    (table,) = read_contents(path).tables
    assert table.skeleton.keypoints == SKELETON.keypoints
    assert not table.is_labelled.any()
    np.testing.assert_array_equal(table.predictions.points, points)


@pytest.mark.parametrize("embed", [False, "user"])
def test_sleap_labels_are_read_with_their_frames_and_apart_from_predictions(video_path, scene, tmp_path, embed):
    skeleton = sleap_io.Skeleton(KEYPOINT_NAMES)
    video = sleap_io.load_video(str(video_path))
    label = sleap_io.Instance.from_numpy(POINTS[1, 0], skeleton)
    prediction = make_sleap_prediction(POINTS[0, 0], skeleton)
    frames = [sleap_io.LabeledFrame(video, 100, [prediction, label]), sleap_io.LabeledFrame(video, 7, [prediction])]
    path = tmp_path / "a.slp"
    sleap_io.save_slp(sleap_io.Labels(frames), str(path), embed=embed, verbose=False)

    (image,) = read_label_set(path).images
    assert image.label.visibility.tolist() == [[Visibility.VISIBLE, Visibility.VISIBLE, Visibility.ABSENT]]
    np.testing.assert_array_equal(image.label.points[0], POINTS[1, 0])
    assert compute_mean_difference(load_labelled_image(image), scene.render_frame(100)) < MAX_COMPRESSION_ERROR
    assert posessl.import_labels(tmp_path / "project", path).frames == {"labelled": 1, "predicted": 1}


def test_sleap_io_reads_embedded_frames(labelled_project, scene, tmp_path):
    posessl.export(labelled_project, tmp_path / "a.slp", labels=True)
    frame = sleap_io.load_slp(str(tmp_path / "a.slp"))[1]
    np.testing.assert_array_equal(frame.user_instances[0].numpy(), scene.truth[20, 0])
    assert compute_mean_difference(frame.image, scene.render_frame(20)) < MAX_COMPRESSION_ERROR


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_sleap_nwb_keeps_frame_indices_across_a_gap(tmp_path):
    skeleton = sleap_io.Skeleton(KEYPOINT_NAMES, [(0, 1)], name="mouse")
    video = sleap_io.Video("clip.mp4")
    frame_indices = [0, 1, 3, 4]
    frames = [
        sleap_io.LabeledFrame(video, frame_index, [make_sleap_prediction(points, skeleton)])
        for frame_index, points in zip(frame_indices, POINTS[:, 0], strict=True)
    ]
    write_nwb(sleap_io.Labels(frames), tmp_path / "a.nwb", None, {"video_timestamps": np.arange(5.0)})

    (table,) = read_contents(tmp_path / "a.nwb").tables
    assert table.frame_indices.tolist() == frame_indices
    np.testing.assert_array_equal(table.predictions.points[:, 0], POINTS[:, 0])


def test_labels_on_stray_tracks_are_one_animal_and_can_be_converted(video_path, tmp_path):
    skeleton = sleap_io.Skeleton(KEYPOINT_NAMES)
    video = sleap_io.load_video(str(video_path))
    tracks_by_frame = {0: None, 9: sleap_io.Track("track_0"), 18: sleap_io.Track("track_7")}
    frames = [
        sleap_io.LabeledFrame(video, frame_index, [sleap_io.Instance.from_numpy(POINTS[0, 0], skeleton, track=track)])
        for frame_index, track in tracks_by_frame.items()
    ]
    frames.append(sleap_io.LabeledFrame(video, 27, [make_sleap_prediction(POINTS[0, 1], skeleton)]))
    path = tmp_path / "a.slp"
    sleap_io.save_slp(sleap_io.Labels(frames), str(path))
    assert read_label_set(path).animals == ("animal",)

    posessl.convert(path, tmp_path / "a.csv", labels=True)
    assert [image.frame_index for image in read_label_set(tmp_path / "a.csv").images] == [0, 9, 18]

    posessl.convert(path, tmp_path / "dlc", format="deeplabcut", labels=True)
    label_set = read_label_set(tmp_path / "dlc")
    assert label_set.animals == ("animal",)
    assert [image.path.name for image in label_set.images] == ["img000000.png", "img000009.png", "img000018.png"]


def test_nwb_training_frames_are_read_as_labels(video_path, tmp_path):
    skeleton = sleap_io.Skeleton(KEYPOINT_NAMES, [(0, 2)])
    video = sleap_io.load_video(str(video_path))
    frames = [
        sleap_io.LabeledFrame(video, frame_index, [sleap_io.Instance.from_numpy(pose, skeleton) for pose in poses])
        for frame_index, poses in ((30, POINTS[0]), (4, POINTS[1]))
    ]
    sleap_io.save_nwb(sleap_io.Labels(frames), tmp_path / "a.nwb")

    label_set = read_label_set(tmp_path / "a.nwb")
    assert [image.frame_index for image in label_set.images] == [4, 30]
    assert label_set.skeleton.edges == (("nose", "right"),)
    np.testing.assert_array_equal([image.label.points for image in label_set.images], POINTS[[1, 0]])


@pytest.mark.realdata
def test_real_sleap_files_agree_with_sleap_io(data_directory):
    prediction_paths = list(data_directory.glob("label-files/sleap-predictions/*"))
    assert prediction_paths
    for path in [data_directory / "flies/clip.slp", *prediction_paths]:
        slp_path = path if path.suffix == ".slp" else next(path.parent.glob("*.slp"))
        expected = sleap_io.load_slp(str(slp_path), open_videos=False)
        (table,) = read_contents(path).tables
        assert list(table.skeleton.keypoints) == expected.skeleton.node_names
        assert list(table.animals) == [track.name for track in expected.tracks]
        np.testing.assert_allclose(table.to_dense().predictions.points, expected.numpy(), atol=1e-4)


@pytest.mark.realdata
def test_real_deeplabcut_files_agree_with_pandas(data_directory):
    paths = list(data_directory.glob("label-files/dlc-*/*.*"))
    assert paths
    for path in paths:
        expected = pd.read_hdf(path.with_suffix(".h5")).drop(columns="likelihood", level="coords", errors="ignore")
        (table,) = read_contents(path).tables
        coordinates = table.predictions.points.reshape(len(expected), -1)
        mismatch_count = (~np.isclose(coordinates, expected, rtol=0, atol=1e-4, equal_nan=True)).sum()
        # This CSV file lacks one point that its HDF5 copy has.
        assert mismatch_count == (2 if path.name == "CollectedData_Maski.csv" else 0)

        holds_predictions = "predictions" in path.parent.name
        assert table.is_predicted.any() == holds_predictions
        assert table.is_labelled.any() != holds_predictions


@pytest.mark.realdata
def test_real_coco_file_agrees_with_pycocotools(data_directory):
    path = data_directory / "label-files/coco/test_fly.json"
    expected = np.reshape(COCO(path).anns[1450]["keypoints"], (-1, 3))[:, :2]
    (table,) = read_contents(path).tables
    assert table.predictions.points[1, 0].tolist() == expected.tolist()
