import json

from posessl import convert
from posessl.io.sources import read_contents
from posessl.structures.labels import Visibility


def test_each_category_keeps_its_skeleton(tmp_path, create_file):
    document = {
        "images": [{"id": 5, "file_name": "a.png"}],
        "categories": [
            {"id": 7, "name": "cat", "keypoints": ["nose", "tail"], "skeleton": [[1, 2]]},
            {"id": 3, "name": "bird", "keypoints": ["wing", "nose"], "skeleton": []},
        ],
        "annotations": [
            {"image_id": 5, "category_id": 7, "keypoints": [1, 2, 2, 3, 4, 1]},
            {"image_id": 5, "category_id": 3, "keypoints": [0, 0, 0, 5, 6, 2]},
            {"image_id": 5, "category_id": 7, "keypoints": [7, 8, 2, 9, 9, 0]},
        ],
    }
    image_path = create_file("images/default/a.png")
    path = create_file("annotations/person_keypoints_default.json")
    path.write_text(json.dumps(document))

    (table,) = read_contents(path).tables
    assert table.animals == ("cat1", "cat2", "bird")
    assert table.skeleton.keypoints == ("nose", "tail", "wing")
    assert table.paths == [image_path]
    assert table.get_visibility()[0].tolist() == [
        [Visibility.VISIBLE, Visibility.OCCLUDED, Visibility.UNLABELLED],
        [Visibility.VISIBLE, Visibility.UNLABELLED, Visibility.UNLABELLED],
        [Visibility.VISIBLE, Visibility.UNLABELLED, Visibility.UNLABELLED],
    ]

    assert convert(path, tmp_path / "converted.json").lost == ["the difference between hidden and not labelled"]
    cat, bird = document["categories"]
    converted = json.loads((tmp_path / "converted.json").read_text())
    assert converted["categories"] == [cat | {"id": 1}, bird | {"id": 2}]
    assert any("separate skeletons" in loss for loss in convert(path, tmp_path / "a.slp").lost)
