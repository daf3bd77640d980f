"""The server behind `qmr serve`. It renders a page when it is asked for, and writes no site."""

import mimetypes
import sys
import threading
import time
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from qmr_build.diagnostics.wording import printable
from qmr_build.edition.assembly import LIVE, Edition
from qmr_build.edition.files import INDEX
from qmr_build.edition.frame import compact
from qmr_build.edition.policy import allowing
from qmr_build.edition.source import SOURCE
from qmr_build.publish.carried_compiler.files import FOLDER, compiler_files, compiler_parts
from qmr_build.render.pictures import PictureError
from qmr_build.render.templates import render_alone

_HTML = "text/html; charset=utf-8"
# Windows takes types from its registry, where scripts are often plain text.
_TYPES = {"js": "text/javascript", "css": "text/css", "json": "application/json"}
_POLL_SECONDS = 20


@dataclass(frozen=True)
class State:
    number: int = 0
    edition: Edition | None = None
    """The last one that was good."""
    trouble: str = ""
    """What stops a new one being made."""


class Server(ThreadingTCPServer):
    """Serves the latest edition. It is no `HTTPServer`, which on macOS can be slow to start."""

    daemon_threads = True
    # On Windows it would let this server share a port with an earlier one, which may be a GM's.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int) -> None:
        super().__init__((host, port), _Handler)
        self.server_port: int = self.socket.getsockname()[1]
        self.state = State()
        self.changed = threading.Condition()

    def publish(self, edition: Edition | None, trouble: str = "") -> None:
        with self.changed:
            self.state = State(time.time_ns(), edition or self.state.edition, trouble)
            self.changed.notify_all()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        try:
            self._answer()
        except PictureError as problem:
            said = printable(str(problem)).encode()
            self._send(said, "text/plain; charset=utf-8", HTTPStatus.INTERNAL_SERVER_ERROR)

    def _answer(self) -> None:
        url, state = urlsplit(self.path), self.server.state
        path = unquote(url.path).lstrip("/").removesuffix("index.html")
        if not _is_ours(self.headers.get("Host", "")):
            self._send(b"Open this site by its address.", "text/plain", HTTPStatus.FORBIDDEN)
        elif path == "changes":
            self._await_change(parse_qs(url.query).get("after", [""])[0])
        elif state.edition and (content := _file(state.edition, path)) is not None:
            ending = path.rpartition(".")[2]
            sort = _TYPES.get(ending) or mimetypes.guess_type(path)[0] or "application/octet-stream"
            self._send(content, sort)
        elif state.trouble or not state.edition:
            page = render_alone("trouble.html", trouble=state.trouble)
            self._send_page(page, state, HTTPStatus.INTERNAL_SERVER_ERROR)
        elif path in state.edition.pages:
            self._send_page(state.edition.html(state.edition.pages[path]), state)
        elif f"{path}/" in state.edition.pages:
            self._send(b"", _HTML, HTTPStatus.FOUND, Location=f"/{quote(path)}/")
        else:
            self._send_page(state.edition.not_found(), state, HTTPStatus.NOT_FOUND)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _await_change(self, after: str) -> None:
        server = self.server
        with server.changed:
            server.changed.wait_for(lambda: str(server.state.number) != after, _POLL_SECONDS)
        self._send(str(server.state.number).encode(), "text/plain")

    def _send_page(self, html: str, state: State, status: HTTPStatus = HTTPStatus.OK) -> None:
        before, end, after = html.rpartition("</body>")
        reloader = render_alone("reload.html", number=state.number)
        self._send(allowing(f"{before}{reloader}{end}{after}", reloader).encode(), _HTML, status)

    def _send(
        self, content: bytes, sort: str, status: HTTPStatus = HTTPStatus.OK, **headers: str
    ) -> None:
        self.send_response(status)
        usual = {"Content-Type": sort, "Content-Length": len(content), "Cache-Control": "no-store"}
        for name, value in (usual | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)


def _file(edition: Edition, path: str) -> bytes | None:
    if path in edition.frame.static:
        return edition.frame.static[path].read_bytes()
    if path in edition.site.pictures:
        return edition.site.pictures[path].content
    if path == SOURCE:
        return edition.source()
    if path.startswith(FOLDER):
        file = compiler_files(compiler_parts(edition.project, edition.frame)).get(path)
        return file.read_bytes() if isinstance(file, Path) else file
    if path == INDEX:
        return compact(edition.index(dict.fromkeys(edition.data, LIVE))).encode()
    prefix = f"assets/{LIVE}/"
    return edition.asset(path.removeprefix(prefix)) if path.startswith(prefix) else None


def _is_ours(host: str) -> bool:
    """Whether `host` names this machine. A site that points its own name here is refused."""
    try:
        name = urlsplit(f"//{host}").hostname or "localhost"
        return "." not in name or name.endswith((".local", ".localhost")) or bool(ip_address(name))
    except ValueError:
        return False
