"""The local server."""

import mimetypes
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

from pygames.project.settings import Settings
from pygames.publish.resources import digest
from pygames.publish.serve.lan import invitation
from pygames.publish.serve.live import Live
from pygames.publish.serve.preview import BuiltFolder, preview

LOOPBACK = "127.0.0.1"
PORTS_TO_TRY = 20
TYPES = mimetypes.MimeTypes()  # Python's own table: Windows' registry is often wrong about .js


def application(source: Live | BuiltFolder, lan: bool) -> Starlette:
    def respond(request: Request) -> Response:
        name: str = request.path_params["name"]
        if not name or name.endswith("/"):
            name += "index.html"
        content = source.get(name)
        if content is None:
            if source.get(f"{name}/index.html"):
                return RedirectResponse(f"/{quote(name)}/")
            return PlainTextResponse("Not found", 404)
        headers = {"Cache-Control": "no-cache", "ETag": f'"{digest(content)}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return Response(status_code=304, headers=headers)
        kind = TYPES.guess_type(name, strict=False)[0] or "application/octet-stream"
        return Response(content, media_type=kind, headers=headers)

    # A web page could otherwise read the game, through a name of its own that leads to loopback.
    hosts = ["*"] if lan else [LOOPBACK, "localhost"]
    return Starlette(
        routes=[Route("/{name:path}", respond)],
        middleware=[Middleware(TrustedHostMiddleware, allowed_hosts=hosts)],
    )


def listen(host: str, first: int) -> socket.socket:
    """The port asked for, or the next free one. A steady port keeps a game's saved scores."""
    for port in range(first, min(first + PORTS_TO_TRY, 65536)):
        with suppress(OSError):
            return socket.create_server((host, port))
    return socket.create_server((host, 0))


def serve(
    path: Path,
    port: int,
    lan: bool = False,
    browser: bool = True,
    *,
    language: str = "en",
    check: bool = False,
    chosen: Settings | None = None,
) -> None:
    source = preview(path, language, check, chosen)
    with listen("0.0.0.0" if lan else LOOPBACK, port) as listener:
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/"
        lines = [f"Serving {path.resolve().name} at {address}"]
        if lan:
            lines.append(invitation(port))
        if isinstance(source, Live):
            lines.append(source.advice)
        print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(
            application(source, lan), log_level="error", timeout_graceful_shutdown=1
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
