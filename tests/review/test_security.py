"""What the server refuses, tested over HTTP on its own loopback port."""

import base64
import http.client
import json
import socket
from contextlib import closing
from typing import NamedTuple

import pytest

from posessl import InputError
from posessl.project.directory import Project
from posessl.review.server import serve


class HttpResponse(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    content: bytes


def send_request(server, path, headers=None, body=None):
    """Send a GET request or, if there is a `body`, POST it as JSON."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        if body is None:
            connection.request("GET", path, headers=headers or {})
        else:
            connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json", **(headers or {})})
        response = connection.getresponse()
        return HttpResponse(response.status, response.headers, response.read())


def call_handler(server, handler_name, arguments, headers):
    (component,) = json.loads(send_request(server, "/config").content)["components"]
    body = {"component_id": component["id"], "fn_name": handler_name, "session_hash": "test", "data": arguments}
    return send_request(server, "/gradio_api/component_server/", headers, body)


def make_authorization_header(password):
    credentials = base64.b64encode(f"anyone:{password}".encode()).decode()
    return {"Authorization": f"Basic {credentials}"}


@pytest.mark.slow
def test_only_the_apps_routes_are_served_and_only_to_its_own_page(start_server, labelled_project):
    server = start_server(labelled_project)
    assert server.url.startswith("http://127.0.0.1:")
    recording_id = Project(labelled_project).settings.media[0].fingerprint
    frame_path = f"/posessl/frame/{recording_id}-3.png"
    assert send_request(server, frame_path).content.startswith(b"\x89PNG")
    assert "frame-ancestors 'none'" in send_request(server, "/").headers["Content-Security-Policy"]
    for path in (
        f"/gradio_api/file={labelled_project}/labels.sqlite",
        "/gradio_api/upload",
        "/posessl/static/../server.py",
        "/posessl/static/%2e%2e/server.py",
        "/assets/../../routes.py",
        f"/posessl/frame/{recording_id}-240.png",
        "/posessl/frame/stills-999.png",
    ):
        assert send_request(server, path).status == 404, path

    assert send_request(server, frame_path, {"Host": f"other.example:{server.port}"}).status == 403
    assert send_request(server, frame_path, {"Sec-Fetch-Site": "same-site"}).status == 403
    assert send_request(server, "/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status == 200
    assert call_handler(server, "remove_keypoint", {"name": "nose"}, {"Content-Type": "text/plain"}).status == 400
    for origin in ("http://other.example", "http://127.0.0.1:1", "null"):
        assert call_handler(server, "remove_keypoint", {"name": "nose"}, {"Origin": origin}).status == 403
    assert "nose" in Project(labelled_project).settings.skeleton.keypoints
    assert call_handler(server, "remove_keypoint", {"name": "nose"}, {"Origin": server.url.rstrip("/")}).status == 200
    assert "nose" not in Project(labelled_project).settings.skeleton.keypoints

    edit = {
        "project_directory": str(labelled_project.resolve()),
        "frame_key": "stills-1",
        "keypoint_ids": [2],
        "base_revision_id": 1,
    }
    for invalid_points in ([[1, None, 3, 3]], [[1, 2, 9, 3]], [[1, 2, 3, 3]] * 2, []):
        response = call_handler(server, "save_frame", edit | {"points": invalid_points}, {})
        assert "error" in json.loads(response.content), invalid_points


@pytest.mark.slow
def test_a_password_protects_every_route(start_server, labelled_project):
    server = start_server(labelled_project, "--password", "sésame")
    for path in ("/", "/config", "/posessl/frame/stills-1.png"):
        assert send_request(server, path).status == 401
        assert send_request(server, path, make_authorization_header("wrong")).status == 401
        assert send_request(server, path, make_authorization_header("sésame")).status == 200


def test_a_host_other_than_loopback_requires_a_password(tmp_path):
    with pytest.raises(InputError, match="needs a password"):
        serve(tmp_path / "project", host="0.0.0.0")
    assert not (tmp_path / "project").exists()


def test_a_port_that_is_in_use_is_named_in_the_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        _, port = listener.getsockname()
        with pytest.raises(InputError, match=f"Can't listen on 127.0.0.1, port {port}"):
            serve(tmp_path / "project", port=port)
