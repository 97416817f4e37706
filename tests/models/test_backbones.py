import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import timm
import torch
from huggingface_hub import constants
from safetensors.torch import save_file

from posessl.errors import InputError
from posessl.models import backbones
from posessl.models.backbones import build_convolutional_backbone, resolve_encoder


def test_an_encoder_is_loaded_from_a_directory(tmp_path):
    weights = timm.create_model("resnet18").state_dict()
    save_file(weights, tmp_path / "model.safetensors")
    (tmp_path / "config.json").write_text(json.dumps({"architecture": "resnet18"}))
    source = resolve_encoder(str(tmp_path), pretrained=True)
    backbone = build_convolutional_backbone(source.name, source.weights_path, 3, (4, 8, 16))
    assert backbone.channel_counts == [64, 128, 256]
    assert torch.equal(backbone.encoder.conv1.weight, weights["conv1.weight"])


def test_a_failed_download_names_the_scratch_recipe(monkeypatch):
    def raise_connection_error(*arguments):
        raise ConnectionError

    monkeypatch.setattr(backbones, "try_to_load_from_cache", lambda *arguments: None)
    monkeypatch.setattr(backbones, "hf_hub_download", raise_connection_error)
    with pytest.raises(InputError, match="--config scratch"):
        resolve_encoder("resnet18.a1_in1k", pretrained=True)


@pytest.mark.parametrize("name", ["resnet19", "hf-hub:someone/resnet18", "vit_tiny_patch16_224"])
def test_an_unusable_encoder_is_named_in_the_error(name):
    with pytest.raises(InputError, match=name):
        build_convolutional_backbone(name, None, 1, (4, 8, 16))


class MockHubHandler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", "b" * 64)
        self.send_header("Content-Length", "7")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"weights")


@pytest.mark.parametrize("timeout_seconds", [10, 1_500_000_000])
def test_weights_are_downloaded_once_and_any_hub_timeout_is_restored(tmp_path, monkeypatch, timeout_seconds):
    with HTTPServer(("127.0.0.1", 0), MockHubHandler) as server:
        url_template = f"http://127.0.0.1:{server.server_port}/{{repo_id}}/resolve/{{revision}}/{{filename}}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url_template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_ETAG_TIMEOUT", timeout_seconds)
        monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", timeout_seconds)
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            source = resolve_encoder("resnet18.a1_in1k", pretrained=True)
        finally:
            server.shutdown()
    assert source.weights_path.read_bytes() == b"weights"
    assert timeout_seconds == constants.HF_HUB_ETAG_TIMEOUT == constants.HF_HUB_DOWNLOAD_TIMEOUT
    assert resolve_encoder(source.name, pretrained=True) == source  # The server has stopped.
