"""The security checks that every request passes before it reaches the app."""

import base64
import hmac
import ipaddress
import re
from dataclasses import dataclass
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 8 << 20
# Gradio also has routes that serve, fetch and receive files. The app needs none of them.
_ALLOWED_PATHS = re.compile(
    r"/(|config|theme\.css|favicon\.ico|(assets|static)(/[\w-][\w.-]*)+|posessl/(static|frame)/[\w-]+\.\w+"
    r"|gradio_api/(component_server/?|info|app_id))"
)
_SECURITY_HEADERS = {
    # Gradio's own scripts are inline, and it evaluates ours.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_AUTHENTICATION_CHALLENGE = {"WWW-Authenticate": 'Basic realm="posessl", charset="UTF-8"'}


def is_loopback(host: str) -> bool:
    """Return whether `host`, which has no port, is "localhost" or a loopback address."""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class SecurityMiddleware:
    """ASGI middleware that admits only the app's own page to the routes that it needs, and adds security headers.

    Attributes:
        app: The application to protect.
        password: The password for HTTP basic authentication. Without one, only loopback host names are accepted.
    """

    app: ASGIApp
    password: str | None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Pass a request on to the app, or reject it. WebSockets are always closed."""

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
            return
        rejection = self._check_request(scope) if scope["type"] == "http" else None
        responder = self.app if rejection is None else rejection
        await responder(scope, receive, send_with_headers)

    def _check_request(self, scope: Scope) -> Response | None:
        """Return the response that rejects an HTTP request, or None if the request is allowed."""
        headers = Headers(scope=scope)
        # With DNS rebinding a hostile page can point its own name at this machine, but that name is not "localhost".
        host_name = re.sub(r":\d+$", "", headers.get("host", ""))
        if not self.password and not is_loopback(host_name):
            return PlainTextResponse("Open this app as localhost, or start it with a password.", HTTPStatus.FORBIDDEN)
        if _is_cross_site_request(scope["path"], headers):
            return PlainTextResponse("Requests from other sites are not allowed.", HTTPStatus.FORBIDDEN)
        if self.password and not hmac.compare_digest(_parse_password(headers), self.password.encode()):
            message = "Enter the password, with any user name."
            return PlainTextResponse(message, HTTPStatus.UNAUTHORIZED, _AUTHENTICATION_CHALLENGE)
        if not _ALLOWED_PATHS.fullmatch(scope["path"]):
            return PlainTextResponse("Not found.", HTTPStatus.NOT_FOUND)
        if scope["method"] not in ("GET", "HEAD") and not _has_small_json_body(headers):
            message = f"The request body must be JSON of at most {MAX_BODY_BYTES >> 20} MB."
            return PlainTextResponse(message, HTTPStatus.BAD_REQUEST)
        return None


def _is_cross_site_request(path: str, headers: Headers) -> bool:
    """Return whether another page made the request. Following a link to the app's own page does not count."""
    origin = headers.get("origin")
    if origin is not None and origin.partition("//")[2] != headers.get("host", ""):
        return True
    is_page_navigation = path == "/" and headers.get("sec-fetch-dest") == "document"
    is_from_other_site = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    return is_from_other_site and not is_page_navigation


def _has_small_json_body(headers: Headers) -> bool:
    if not headers.get("content-type", "").startswith("application/json"):
        return False
    return "content-length" in headers and int(headers["content-length"]) <= MAX_BODY_BYTES


def _parse_password(headers: Headers) -> bytes:
    """Return the password of a basic `Authorization` header, or no bytes if that is missing or malformed."""
    try:
        credentials = base64.b64decode(headers.get("authorization", "").removeprefix("Basic "))
    except ValueError:
        return b""
    _, _, password = credentials.partition(b":")
    return password
