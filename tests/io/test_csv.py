import pytest

from posessl import InputError, convert
from posessl.io.sources import read_contents
from posessl.structures.labels import Visibility

PLAIN_CSV = "frame,keypoint,x,y\n0,nose,1.5,2\n0,NA,,\n2,Nose,3,4\n"


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(PLAIN_CSV, id="plain"),
        pytest.param(
            "\ufeffMy labels\r\n\r\n" + PLAIN_CSV.replace(",", ";").replace(".", ",").replace("\n", ";;\r\n;;;\r\n"),
            id="title, semicolons and decimal commas",
        ),
        pytest.param("," + PLAIN_CSV.replace("\n", "\n,"), id="empty first column"),
        pytest.param(
            "Y, X, Keypoint, Frame, note\n2,1.5,nose,0,ok\n,,NA,0\n4,3,nose,2.0\n4,3,nose,2",
            id="reordered columns and a repeated row",
        ),
    ],
)
def test_plain_csv_is_read_in_any_dialect(tmp_path, text):
    (tmp_path / "table.csv").write_bytes(text.encode())
    (table,) = read_contents(tmp_path / "table.csv").tables
    assert table.skeleton.keypoints == ("nose", "NA")
    assert table.frame_indices.tolist() == [0, 2]
    assert table.predictions.points[:, 0, 0].tolist() == [[1.5, 2], [3, 4]]
    assert table.get_visibility()[:, 0].tolist() == [
        [Visibility.VISIBLE, Visibility.ABSENT],
        [Visibility.VISIBLE, Visibility.UNLABELLED],
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN_CSV + "2,nose,9,9", "line 4, x and y: a later row"),
        (PLAIN_CSV + "1.5,nose,9,9", "line 5, frame"),
        (PLAIN_CSV + "3,nose,1,5,2,5", "line 5: the row has more values"),
        (PLAIN_CSV + "3,,1,5", "line 5, keypoint"),
        (PLAIN_CSV.replace("frame", "time"), "frame or file"),
        (PLAIN_CSV + "900000000,nose,1,1", "over the limit of .* points"),
    ],
)
def test_invalid_plain_csv_is_rejected_with_the_cause_and_nothing_is_written(tmp_path, text, message):
    (tmp_path / "table.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        convert(tmp_path / "table.csv", tmp_path / "out.h5")
    assert [path.name for path in tmp_path.iterdir()] == ["table.csv"]


def test_points_with_a_score_column_are_predictions(tmp_path):
    (tmp_path / "table.csv").write_text("frame,keypoint,x,y,Likelihood,note\n0,nose,1,2,0.5,ok")
    contents = read_contents(tmp_path / "table.csv")
    (table,) = contents.tables
    assert table.is_predicted.all()
    assert table.predictions.confidence.item() == 0.5
    assert contents.warnings == ["the column 'note'"]


def test_times_of_sparse_frames_are_interpolated_on_conversion(tmp_path):
    (tmp_path / "table.csv").write_text("frame,time,keypoint,x,y\n2,0.2,nose,1,2\n4,0.4,nose,1,2")
    convert(tmp_path / "table.csv", tmp_path / "a.h5")
    (table,) = read_contents(tmp_path / "a.h5").tables
    assert table.timestamps == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])


def test_stray_quotation_mark_that_joins_rows_is_reported(tmp_path):
    header = "scorer,me,me\nbodyparts,nose,nose\ncoords,x,y\n"
    (tmp_path / "CollectedData_me.csv").write_text(header + 'a.png,1,"2\nb.png",3,4\n')
    with pytest.raises(InputError, match="quotation mark"):
        read_contents(tmp_path / "CollectedData_me.csv")


def test_row_of_totals_in_a_sleap_csv_is_not_read_as_a_track(tmp_path):
    header = "track,frame_idx,instance.score,nose.x,nose.y\n"
    (tmp_path / "a.csv").write_text(header + "a,0,1,2,3\na,1,1,2,3\nTotal,1,2,4,6\n")
    with pytest.raises(InputError, match="'Total', is a summary"):
        read_contents(tmp_path / "a.csv")
