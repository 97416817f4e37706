"""The OpenVINO backend, with a graph that returns its input's five pixels as the five output columns."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from posessl.inference.backends.loading import BackendConfig
from posessl.inference.backends.openvino_backend import GRAPH_FILE, OpenVinoBackend, ov, save_graph


@pytest.fixture
def graph_path(tmp_path):
    image = ov.opset13.parameter([1, 1, 5, 1], np.uint8)
    columns = ov.opset13.reshape(ov.opset13.convert(image, np.float32), [1, 1, 5], special_zero=False)
    save_graph(ov.Model([columns], [image]), tmp_path / "model")
    return tmp_path / "model" / GRAPH_FILE


def create_crops(*rows):
    return np.array(rows, np.uint8).reshape(-1, 1, 5, 1)


def test_the_output_columns_become_named_fields(graph_path):
    backend = OpenVinoBackend(graph_path)
    output = backend.predict_crops(create_crops([10, 20, 1, 3, 4], [30, 40, 0, 5, 6]))
    assert backend.input_size == (5, 1)
    assert backend.grayscale
    assert output.xy.tolist() == [[[10, 20]], [[30, 40]]]
    assert output.is_present.tolist() == [[True], [False]]
    assert output.confidence.tolist() == [[3], [5]]
    assert output.disagreement.tolist() == [[4], [6]]
    np.testing.assert_array_equal(output.points, [[[10, 20]], [[np.nan, np.nan]]])


def test_backends_that_share_a_cache_compile_one_at_a_time(graph_path, tmp_path, monkeypatch):
    """The review app and its worker both load a run as soon as it has been trained."""
    compile_model = ov.Core.compile_model
    events = []

    def compile_model_slowly(*arguments):
        events.append("start")
        time.sleep(0.2)
        compiled_model = compile_model(*arguments)
        events.append("end")
        return compiled_model

    def load_and_predict(x):
        backend = OpenVinoBackend(graph_path, BackendConfig(cache_directory=tmp_path / "cache"))
        return backend.predict_crops(create_crops([x, 0, 1, 1, 0])).xy[0, 0, 0]

    monkeypatch.setattr(ov.Core, "compile_model", compile_model_slowly)
    with ThreadPoolExecutor(2) as executor:
        assert list(executor.map(load_and_predict, (1, 2))) == [1, 2]
    assert events == ["start", "end", "start", "end"]
    assert len(list((tmp_path / "cache").glob("*.blob"))) == 1
