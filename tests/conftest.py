"""The tests' environment and shared fixtures.

Fixtures named `shared_*` last for the session, so tests must not write to them. Imports of NumPy and posessl are
inside the fixtures, because the thread limits apply only to libraries that load after `pytest_configure`.
"""

import os
import shutil
import tempfile
from pathlib import Path

import pytest

REPOSITORY_DIRECTORY = Path(__file__).parents[1]
THREAD_COUNT_VARIABLES = ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")


def pytest_configure(config):
    """Limit this process and its subprocesses to one compute thread, and give them the fake backend."""
    environment = pytest.MonkeyPatch()
    config.add_cleanup(environment.undo)
    for variable in THREAD_COUNT_VARIABLES:
        environment.setenv(variable, "1")
    environment.setenv("ORT_DISABLE_TELEMETRY", "1")
    for directory in (REPOSITORY_DIRECTORY, REPOSITORY_DIRECTORY / "tests/support/startup"):
        environment.setenv("PYTHONPATH", str(directory), prepend=os.pathsep)

    from tests.support.backend_hook import install_backend_hook
    from tests.support.scene_index import INDEX_DIRECTORY_VARIABLE

    index_directory = tempfile.TemporaryDirectory(prefix="posessl-scene-index-")
    config.add_cleanup(index_directory.cleanup)
    environment.setenv(INDEX_DIRECTORY_VARIABLE, index_directory.name)
    install_backend_hook()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the users of the real run as slow, and keep them on one xdist worker so that it is trained once."""
    for item in items:
        if "shared_trained_project" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
            if not item.get_closest_marker("xdist_group"):
                item.add_marker(pytest.mark.xdist_group("trained"))


@pytest.fixture(scope="session")
def tiny_overrides():
    """Recipe overrides for runs that have to work but need not be accurate."""
    from tests.support.projects import TINY_OVERRIDES

    return TINY_OVERRIDES


@pytest.fixture(scope="session")
def scene():
    """240 frames of 256×192 pixels, with one animal that is 56 pixels long."""
    from tests.support.scenes import make_scene

    return make_scene(240)


@pytest.fixture(scope="session")
def video_path(scene, tmp_path_factory):
    """The video of `scene`."""
    path = tmp_path_factory.mktemp("video") / "clip.mp4"
    scene.write_video(path)
    return path


@pytest.fixture
def labelled_project(scene, video_path, tmp_path):
    """A project for the scene's video, with every 20th frame labelled and no run."""
    from tests.support.projects import create_labelled_project

    return create_labelled_project(tmp_path / "project", video_path, scene, range(0, 240, 20))


@pytest.fixture(scope="session")
def shared_fake_project(scene, video_path, tmp_path_factory):
    """A project for the scene's video, with every 10th frame labelled and a fake run."""
    from tests.support.fake_run import add_fake_run
    from tests.support.projects import create_labelled_project

    directory = tmp_path_factory.mktemp("fake") / "project"
    create_labelled_project(directory, video_path, scene, range(0, 240, 10))
    add_fake_run(directory)
    return directory


@pytest.fixture
def fake_project(shared_fake_project, tmp_path):
    """A copy of `shared_fake_project`."""
    return shutil.copytree(shared_fake_project, tmp_path / "fake")


@pytest.fixture(scope="session")
def shared_fake_pair_project(tmp_path_factory):
    """A project with a dark animal and a brown one, 25 labelled frames and a fake run."""
    from tests.support.fake_run import add_fake_run
    from tests.support.projects import create_labelled_project
    from tests.support.scenes import record_pair

    directory = tmp_path_factory.mktemp("pair") / "project"
    pair_video_path = directory.with_name("pair.mp4")
    pair_scene = record_pair(pair_video_path, 100, seed=0)
    create_labelled_project(directory, pair_video_path, pair_scene, range(2, 100, 4))
    add_fake_run(directory)
    return directory


@pytest.fixture
def fake_pair_project(shared_fake_pair_project, tmp_path):
    """A copy of `shared_fake_pair_project`."""
    return shutil.copytree(shared_fake_pair_project, tmp_path / "pair")


@pytest.fixture(scope="session")
def shared_trained_project(scene, video_path, tmp_path_factory):
    """A project with every 10th frame labelled, and a real run that was trained from scratch to convergence."""
    import posessl
    from tests.support.projects import CONVERGING_OVERRIDES, CONVERGING_STEPS, create_labelled_project

    directory = tmp_path_factory.mktemp("trained") / "project"
    create_labelled_project(directory, video_path, scene, range(0, 240, 10))
    overrides = CONVERGING_OVERRIDES | {
        # Adding the check frames refreshes the pseudo-labels, of which more pass once the learning rate is low.
        "data.check_until": 0.9,
        "student.share": 0.25,
    }
    posessl.train(directory, steps=CONVERGING_STEPS, config="scratch", overrides=overrides)
    return directory


@pytest.fixture
def trained_project(shared_trained_project, tmp_path):
    """A copy of `shared_trained_project`."""
    return shutil.copytree(shared_trained_project, tmp_path / "trained")


@pytest.fixture
def make_dlc_project(scene, video_path, tmp_path):
    """A function that writes a DeepLabCut project with the scene's video and the truth of `frame_indices`."""
    from posessl.datasets.synthetic import SKELETON
    from posessl.media.images import encode_image
    from posessl.media.video import Video

    def write_dlc_project(frame_indices, name="dlc", keypoints=SKELETON.keypoints, shift=0.0):
        directory = tmp_path / name
        image_directory = directory / "labeled-data/clip"
        image_directory.mkdir(parents=True)
        (directory / "videos").mkdir()
        shutil.copy(video_path, directory / "videos")
        rows = [
            "scorer" + ",truth" * 2 * len(keypoints),
            "bodyparts" + "".join(f",{keypoint}" * 2 for keypoint in keypoints),
            "coords" + ",x,y" * len(keypoints),
        ]
        images = dict(Video(video_path).read_frames(sorted(frame_indices)))
        for frame_index in frame_indices:
            file_name = f"img{frame_index:03}.png"
            (image_directory / file_name).write_bytes(encode_image(images[frame_index]))
            coordinates = scene.truth[frame_index, 0, : len(keypoints)].ravel() + shift
            rows.append(f"labeled-data/clip/{file_name}," + ",".join(map(str, coordinates)))
        (image_directory / "CollectedData_truth.csv").write_text("\n".join(rows))
        return directory

    return write_dlc_project


@pytest.fixture
def data_directory():
    """The directory with the public data sets. The test is skipped without it."""
    if "POSESSL_DATA" not in os.environ:
        pytest.skip("POSESSL_DATA does not name the directory with the public data sets.")
    return Path(os.environ["POSESSL_DATA"])
