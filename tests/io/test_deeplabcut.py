import numpy as np
import pandas as pd
import pytest

from posessl.errors import InputError
from posessl.io.sources import read_contents, read_label_set
from posessl.structures.labels import Visibility

LABEL_CSV = """scorer,me,me,me,me,me,me
bodyparts,nose,nose,NA,NA,1,1
coords,x,y,x,y,x,y
labeled-data/v/img1.png,1.5,2.25,3,4,,
labeled-data/v/img2.png,5,6,,,,
labeled-data/v/img3.png,,,,,,
"""
VISIBLE = Visibility.VISIBLE
OCCLUDED = Visibility.OCCLUDED
ABSENT = Visibility.ABSENT
UNLABELLED = Visibility.UNLABELLED


@pytest.fixture
def label_directory(tmp_path, create_file):
    """The directory `labeled-data/v` of a project in `tmp_path`, with three empty image files."""
    for image_number in (1, 2, 3):
        create_file(f"labeled-data/v/img{image_number}.png")
    return tmp_path / "labeled-data/v"


@pytest.fixture
def write_project(tmp_path, label_directory):
    """A function that writes the project's label file and returns the project's directory."""

    def write_label_file(text, relative_path="labeled-data/v/CollectedData_me.csv"):
        (tmp_path / relative_path).write_bytes(text.encode())
        return tmp_path

    return write_label_file


def split_index_into_three_columns(text):
    for level in ("scorer", "bodyparts", "coords"):
        text = text.replace(level, f"{level},,")
    return text.replace("/", ",")


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(LABEL_CSV, id="plain"),
        pytest.param("\ufeff" + LABEL_CSV.replace("\n", "\r\n"), id="byte order mark and CRLF"),
        pytest.param(LABEL_CSV.replace(",", ";").replace("1.5", "1,5").replace("2.25", "2,25"), id="decimal commas"),
        pytest.param(LABEL_CSV.replace(",", "\t"), id="tabs"),
        pytest.param("My labels,,\n\n" + LABEL_CSV.replace("\n", ",,\n,,,\n"), id="title and empty rows"),
        pytest.param(LABEL_CSV.replace("labeled-data/v/", "C:\\old\\labeled-data\\v\\"), id="Windows paths"),
        pytest.param(LABEL_CSV.replace("/v/", "/renamed/"), id="renamed directory"),
        pytest.param(split_index_into_three_columns(LABEL_CSV), id="three index columns"),
    ],
)
def test_empty_cell_is_absent_unless_its_row_or_column_is_empty(write_project, text):
    label_set = read_label_set(write_project(text))
    assert label_set.skeleton.keypoints == ("nose", "NA", "1")
    assert [image.label.visibility[0].tolist() for image in label_set.images] == [
        [VISIBLE, VISIBLE, UNLABELLED],
        [VISIBLE, ABSENT, UNLABELLED],
        [UNLABELLED, UNLABELLED, UNLABELLED],
    ]
    assert label_set.images[0].label.points[0, :2].tolist() == [[1.5, 2.25], [3, 4]]


def test_lightning_pose_labels_are_read_from_the_file_or_its_directory(write_project):
    directory = write_project(LABEL_CSV, "CollectedData.csv")
    assert len(read_label_set(directory).images) == 3
    assert len(read_label_set(directory / "CollectedData.csv").images) == 3


def test_lightning_pose_set_column_is_ignored(tmp_path):
    header = "scorer,me,me,me,set\nbodyparts,nose,nose,nose\ncoords,x,y,likelihood\n"
    (tmp_path / "predictions.csv").write_text(header + "a.png,1,2,0.5,train")
    (table,) = read_contents(tmp_path / "predictions.csv").tables
    assert table.is_predicted.all()
    assert table.predictions.points.ravel().tolist() == [1, 2]


def test_lightning_pose_flags_set_the_visibility(tmp_path):
    header = "scorer,me,me,me\nbodyparts,nose,nose,nose\ncoords,x,y,visible\n"
    (tmp_path / "table.csv").write_text(header + "a.png,1,2,2\nb.png,1,2,1\nc.png,,,1\nd.png,1,2,0")
    (table,) = read_contents(tmp_path / "table.csv").tables
    assert table.get_visibility().ravel().tolist() == [VISIBLE, OCCLUDED, ABSENT, UNLABELLED]


def test_unique_body_parts_are_stored_with_the_first_of_several_animals(write_project):
    text = """scorer,me,me,me,me,me,me
individuals,a,a,b,b,single,single
bodyparts,nose,nose,nose,nose,feeder,feeder
coords,x,y,x,y,x,y
img1.png,1,2,3,4,5,6
img2.png,1,2,,,5,6
"""
    label_set = read_label_set(write_project(text))
    assert label_set.animals == ("a", "b")
    assert label_set.skeleton.unique == ("feeder",)
    assert [image.label.visibility.tolist() for image in label_set.images] == [
        [[VISIBLE, VISIBLE], [VISIBLE, UNLABELLED]],
        [[VISIBLE, VISIBLE], [UNLABELLED, UNLABELLED]],
    ]


@pytest.mark.parametrize(
    ("original", "replacement", "message"),
    [
        ("1.5", "abc", "line 4, nose: 'abc'"),
        ("1.5", "inf", "line 4, nose: 'inf'"),
        ("5,6", "5,", "line 5, nose: only one of x and y"),
        ("3,4,,", "3,4,,,7", "line 4: the row has more values"),
        ("coords,x,y,x", "coords,x,y,likelihood", "lacks the x or the y"),
        ("NA,NA", "nose,nose", "two x columns"),
        ("scorer", "author", "no row starts with 'scorer'"),
    ],
)
def test_invalid_table_is_rejected_with_the_location(write_project, original, replacement, message):
    with pytest.raises(InputError, match=message):
        read_label_set(write_project(LABEL_CSV.replace(original, replacement)))


def test_coordinate_beyond_the_limit_is_rejected(make_dlc_dataframe, tmp_path):
    make_dlc_dataframe(x=1e200).to_hdf(tmp_path / "CollectedData_me.h5", key="df_with_missing")
    with pytest.raises(InputError, match="1,000,000"):
        read_contents(tmp_path / "CollectedData_me.h5")


def test_csv_and_hdf5_copies_must_agree_up_to_rounding(make_dlc_dataframe, label_directory, tmp_path):
    csv_path = label_directory / "CollectedData_me.csv"
    make_dlc_dataframe(x=1.123456789).to_hdf(csv_path.with_suffix(".h5"), key="df_with_missing", format="table")
    assert read_contents(tmp_path).tables[0].predictions.points.ravel().tolist() == [1.123456789, 2]

    make_dlc_dataframe(x=1.1235).to_csv(csv_path)
    assert len(read_contents(tmp_path).tables[0]) == 1

    make_dlc_dataframe(x=7).to_csv(csv_path)
    with pytest.raises(InputError, match=r"disagree about 'nose' on img1\.png"):
        read_contents(tmp_path)


def test_only_the_config_resolves_a_conflict_between_scorers(make_dlc_dataframe, label_directory, tmp_path):
    make_dlc_dataframe(x=0, scorer="ann").to_csv(label_directory / "CollectedData_ann.csv")
    make_dlc_dataframe(x=1, scorer="bob").to_csv(label_directory / "CollectedData_bob.csv")
    with pytest.raises(InputError, match="by ann and bob"):
        read_contents(tmp_path)

    (tmp_path / "config.yaml").write_text("scorer: bob")
    contents = read_contents(tmp_path)
    assert contents.tables[0].predictions.points.ravel().tolist() == [1, 2]
    assert "ann's label" in contents.warnings[0]


def test_scorers_and_repeated_rows_of_one_file_are_merged(make_dlc_dataframe, tmp_path):
    path = tmp_path / "table.csv"
    labels = pd.concat([make_dlc_dataframe(1, "ann", ["a.png", "a.png"]), make_dlc_dataframe(5, "bob", ["b.png"])])
    labels.to_csv(path)
    (table,) = read_contents(path).tables
    assert table.files == ["a.png", "b.png"]
    assert table.authors == ["ann", "bob"]
    assert table.predictions.points[:, 0, 0, 0].tolist() == [1, 5]

    pd.concat([labels, make_dlc_dataframe(2, "ann", ["a.png"])]).to_csv(path)
    with pytest.raises(InputError, match=r"a\.png has two different labels"):
        read_contents(path)


def test_image_outside_the_project_is_reported_as_missing(create_file, tmp_path):
    for relative_path in ("outside.png", "project/labeled-data/v/img1.png", "project/labeled-data/v/img3.png"):
        create_file(relative_path)
    text = LABEL_CSV.replace("labeled-data/v/img2", "../../../outside")
    (tmp_path / "project/labeled-data/v/CollectedData_me.csv").write_text(text)
    label_set = read_label_set(tmp_path / "project")
    assert [image.path.name for image in label_set.images] == ["img1.png", "img3.png"]
    assert "outside.png" in label_set.warnings[0]


def test_overlay_videos_and_broken_links_are_skipped(write_project, create_file):
    directory = write_project(LABEL_CSV)
    create_file("videos/v.mp4")
    create_file("videos/vDLC_resnet50_taskshuffle1_1000_labeled.mp4")
    (directory / "videos/deleted.mp4").symlink_to(directory / "nonexistent")
    label_set = read_label_set(directory)
    assert [video.name for video in label_set.videos] == ["v.mp4"]
    assert len(label_set.warnings) == 2


def test_config_provides_edges_and_executes_no_code(write_project):
    directory = write_project(LABEL_CSV)
    marker_path = directory / "executed"
    config = f"skeleton: [[nose, 1], [nose, unknown]]\nx: !!python/object/apply:os.mkdir ['{marker_path}']"
    (directory / "config.yaml").write_text(config)
    assert read_label_set(directory).skeleton.edges == (("nose", "1"),)
    assert not marker_path.exists()


@pytest.mark.realdata
@pytest.mark.parametrize(
    ("name", "image_count", "label_shape", "video_count", "first_point"),
    [
        ("openfield", 116, (1, 4), 1, [21.521, 265.428]),
        ("mirror-mouse", 90, (1, 17), 1, [77.25, 36.25]),
        ("hands", 120, (2, 16), 5, [742.78783, 192.84067]),
        ("mouse", 800, (1, 9), 0, [225, 139]),
    ],
)
def test_real_project_is_read_completely(data_directory, name, image_count, label_shape, video_count, first_point):
    label_set = read_label_set(data_directory / name)
    first_label = label_set.images[0].label
    assert len(label_set.images) == image_count
    assert len(label_set.videos) == video_count
    assert first_label.visibility.shape == label_shape
    np.testing.assert_allclose(first_label.points[0, 0], first_point, atol=1e-3)
