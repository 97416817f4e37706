"""Building and serving the review app, for `posessl review`."""

import ipaddress
import socket
import threading
import webbrowser
from http import HTTPStatus
from typing import Annotated, Literal

import gradio
import uvicorn
from fastapi import FastAPI, Query, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles

from posessl.errors import InputError
from posessl.filesystem import PathLike, expand_path
from posessl.media.images import encode_image
from posessl.project.frame_keys import FrameKey
from posessl.recipes.keypoints import KeypointRecipe
from posessl.recipes.loading import load_recipe
from posessl.reporting import SILENT_REPORTER, Reporter
from posessl.review.handlers import RpcHandlers
from posessl.review.middleware import SecurityMiddleware, is_loopback
from posessl.review.scheduler import JobScheduler
from posessl.review.session import DEFAULT_PREFETCH_COUNT, ReviewSession
from posessl.workflows.project_creation import create_empty_project

DEFAULT_PORT = 7860
_ANY_FREE_PORT = 0
_SHUTDOWN_TIMEOUT_SECONDS = 2
_MAX_PREFETCH_COUNT = 64
_MEDIA_TYPES = {"png": "image/png", "jpg": "image/jpeg"}
# Gradio runs this script with its own variables `element` and `server`.
_STARTUP_SCRIPT = "import('/posessl/static/main.js').then((main) => main.startApp(element, server));"


def serve(
    project: PathLike,
    *,
    port: int | None = None,
    host: str = "127.0.0.1",
    password: str | None = None,
    browser: bool = True,
    config: PathLike | None = None,
    report: Reporter = SILENT_REPORTER,
) -> None:
    """Serve the review app until the process is interrupted.

    Args:
        project: The project directory. A new or empty directory becomes a project.
        port: The port to listen on; 0 is any free port. The default is 7860, or any free port if that is in use.
        host: The address to listen on. Any but a loopback address requires `password`.
        password: The password that the browser asks for, with any user name.
        browser: Whether to open the app in the default browser.
        config: The recipe for everything that the app trains, as a preset's name or the path of a TOML file.
        report: Receives the app's URL.

    Raises:
        InputError: If `host` requires a password, `config` is invalid, or `port` is unavailable.
    """
    if not is_loopback(host) and not password:
        raise InputError(f"Other machines can reach the host {host}, so it needs a password. Set POSESSL_PASSWORD.")
    load_recipe(KeypointRecipe, config)  # An invalid recipe must fail now, and not in the first job.
    with _open_listener(host, port) as listener:
        create_empty_project(project)
        session = ReviewSession(expand_path(project))
        with JobScheduler(session, None if config is None else str(config)) as scheduler:
            app = SecurityMiddleware(_build_app(session, scheduler), password)
            url = _format_url(listener)
            report.say(f"posessl is at {url}  (Ctrl-C stops it)")
            if browser:
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            server_config = uvicorn.Config(
                app, log_level="warning", proxy_headers=False, timeout_graceful_shutdown=_SHUTDOWN_TIMEOUT_SECONDS
            )
            uvicorn.Server(server_config).run([listener])


def _build_app(session: ReviewSession, scheduler: JobScheduler) -> FastAPI:
    app = FastAPI(openapi_url=None)

    @app.get("/posessl/frame/{frame_key}.{extension}")
    def get_frame_image(
        frame_key: str,
        extension: Literal["png", "jpg"],
        prefetch_count: Annotated[int, Query(ge=0, le=_MAX_PREFETCH_COUNT)] = DEFAULT_PREFETCH_COUNT,
        full_frame: bool = False,
    ) -> Response:
        """Return a frame as PNG for labelling, or as JPEG, which is faster to encode, for playback."""
        try:
            key = FrameKey.parse(frame_key)
            image = session.load_full_frame(key) if full_frame else session.load_image(key, prefetch_count)
            content = encode_image(image, f".{extension}")
        except InputError as error:
            return PlainTextResponse(str(error), HTTPStatus.NOT_FOUND)
        return Response(content, media_type=_MEDIA_TYPES[extension], headers={"Cache-Control": "no-store"})

    app.mount("/posessl/static", StaticFiles(packages=[("posessl.review", "static")]))
    server_functions = RpcHandlers(session, scheduler).list_server_functions()
    with gradio.Blocks(title="posessl", analytics_enabled=False) as page:
        gradio.HTML(js_on_load=_STARTUP_SCRIPT, server_functions=server_functions, apply_default_css=False)
    return gradio.mount_gradio_app(
        app,
        page,
        "",
        theme=gradio.themes.Base(font=["sans-serif"], font_mono=["monospace"]),
        footer_links=[],
        ssr_mode=False,
        enable_monitoring=False,
        mcp_server=False,
        run_history=False,
    )


def _open_listener(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _open_listener(host, _ANY_FREE_PORT)
        raise InputError(f"Can't listen on {host}, port {port}: {error.strerror}.") from error
    # With Nagle's algorithm, a small reply may be delayed by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _format_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ipaddress.ip_address(host).is_unspecified:
        host = "localhost"
    elif ":" in host:
        host = f"[{host}]"
    return f"http://{host}:{port}/"
