"""Dask workers on loopback, and shards, give the results of a single process."""

import os
import shutil
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import distributed
import numpy as np
import pytest

import posessl
from posessl import InputError
from posessl.workflows.prediction import batch_predictor
from tests.support.files import read_dataset
from tests.support.polling import wait_until
from tests.support.scenes import record_pair, record_scene

CHUNK_FRAME_COUNT = 64
WORKER_PRELOAD = (
    f"from posessl.workflows.prediction import batch_predictor; batch_predictor.CHUNK_FRAME_COUNT = {CHUNK_FRAME_COUNT}"
)
FRAME_COUNTS = {"day1/a": 600, "day1/b": 30, "day2/a": 40}
LONG_VIDEO_CHUNK_COUNT = 10


@pytest.fixture(scope="module")
def media_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("media")
    for seed, (name, frame_count) in enumerate(FRAME_COUNTS.items(), start=1):
        record_pair(directory / f"{name}.mp4", frame_count, seed)
    (directory / "day2/broken.mp4").write_bytes(b"broken")
    return directory


@pytest.fixture(scope="module")
def single_process_directory(shared_fake_pair_project, media_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("single-process")
    posessl.label(shutil.copytree(shared_fake_pair_project, directory / "project"), media_directory, out=directory)
    return directory


def assert_same_keypoints(actual_directory, expected_directory, names=FRAME_COUNTS):
    for name in names:
        expected = read_dataset(expected_directory / f"{name}.h5")
        assert np.isfinite(expected).mean() > 0.9
        np.testing.assert_allclose(read_dataset(actual_directory / f"{name}.h5"), expected, atol=0.05)


@pytest.mark.slow
@pytest.mark.xdist_group("cluster")
def test_workers_match_a_single_process_although_one_is_killed(
    fake_pair_project, media_directory, single_process_directory, tmp_path
):
    def count_finished_chunks():
        return len(list(fake_pair_project.glob("predictions/*/*/.*.stretch")))

    def kill_worker(process_id):
        wait_until(lambda: count_finished_chunks() >= 2, timeout=120)
        os.kill(process_id, signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
        return count_finished_chunks()

    label_store_bytes = (fake_pair_project / "labels.sqlite").read_bytes()
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, preload=[WORKER_PRELOAD]
        ) as cluster,
        distributed.Client(cluster) as client,
        ThreadPoolExecutor(1) as executor,
    ):
        process_ids = list(client.run(os.getpid).values())
        chunk_count_at_kill = executor.submit(kill_worker, process_ids[0])
        result = posessl.label(
            fake_pair_project, media_directory, out=tmp_path / "out", scheduler=cluster.scheduler_address
        )
        assert chunk_count_at_kill.result() < LONG_VIDEO_CHUNK_COUNT
    assert list(result.failed) == [media_directory / "day2/broken.mp4"]
    assert_same_keypoints(tmp_path / "out", single_process_directory)
    assert (fake_pair_project / "labels.sqlite").read_bytes() == label_store_bytes
    assert not list(fake_pair_project.glob("predictions/*/*/.*"))


def test_a_local_cluster_runs_a_real_model_file(trained_project, tmp_path):
    for seed, name in enumerate("ab", start=1):
        record_scene(tmp_path / f"media/{name}.mp4", 40, seed)
    posessl.label(trained_project, tmp_path / "media", out=tmp_path / "expected")
    posessl.export(trained_project, tmp_path / "mouse.posessl")
    posessl.label(tmp_path / "mouse.posessl", tmp_path / "media", out=tmp_path / "out", workers=2)
    assert_same_keypoints(tmp_path / "out", tmp_path / "expected", names="ab")


@pytest.mark.slow
@pytest.mark.xdist_group("cluster")
def test_shards_divide_the_media_and_a_rerun_writes_only_what_is_missing(
    fake_pair_project, media_directory, single_process_directory, tmp_path, monkeypatch
):
    monkeypatch.setattr(batch_predictor, "CHUNK_FRAME_COUNT", CHUNK_FRAME_COUNT)
    output_directory = tmp_path / "out"
    results = [
        posessl.label(fake_pair_project, media_directory, out=output_directory, shard=f"{shard_index}/5")
        for shard_index in range(5)
    ]
    assert [(len(result.files), len(result.failed)) for result in results] == [(0, 0), (1, 0), (1, 0), (1, 0), (0, 1)]

    (output_directory / "day1/b.h5").unlink()
    os.utime(output_directory / "day1/a.h5", (1, 1))
    posessl.label(fake_pair_project, media_directory, out=output_directory, shard="1/1")
    assert (output_directory / "day1/a.h5").stat().st_mtime == 1
    assert_same_keypoints(output_directory, single_process_directory)


@pytest.mark.parametrize("shard", ["3/2", "0/0", "half", ""])
def test_an_invalid_shard_is_rejected(shared_fake_project, shard):
    with pytest.raises(InputError, match=r"--shard .*I/N"):
        posessl.label(shared_fake_project, shard=shard)


def test_without_dask_the_error_names_the_extra_to_install(shared_fake_project, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"posessl\[dask\]"):
        posessl.label(shared_fake_project, workers=2)
