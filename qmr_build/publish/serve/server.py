"""The server behind `qmr serve`. It renders a page when it is asked for, and writes no site."""

import hmac
import mimetypes
import sys
import threading
import time
from contextlib import nullcontext
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from qmr_build.diagnostics import RequestError, StoppedError
from qmr_build.diagnostics.terminal import unstyled
from qmr_build.diagnostics.wording import printable
from qmr_build.edition.assembly import LIVE, Edition
from qmr_build.edition.files import INDEX
from qmr_build.edition.frame import compact
from qmr_build.edition.policy import allowing
from qmr_build.edition.source import SOURCE
from qmr_build.publish.carried_compiler.files import FOLDER, compiler_files, compiler_parts
from qmr_build.publish.serve.writing import MOST_BYTES, Writer
from qmr_build.render.pictures import PictureError
from qmr_build.render.templates import render_alone

_HTML = "text/html; charset=utf-8"
# Windows takes types from its registry, where scripts are often plain text.
_TYPES = {"js": "text/javascript", "css": "text/css", "json": "application/json"}
_POLL_SECONDS = 20
_PUBLISH = "/workshop/publish/"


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

    def __init__(self, host: str, port: int, writer: Writer | None = None) -> None:
        """With a `writer`, this machine's own page can publish into the project's files."""
        self.writer = writer
        super().__init__((host, port), _Handler)
        self.server_port: int = self.socket.getsockname()[1]
        self.state = State()
        self.changed = threading.Condition()

    def publish(self, edition: Edition | None, trouble: str = "") -> None:
        with self.changed:
            self.state = State(time.time_ns(), edition or self.state.edition, trouble)
            self.changed.notify_all()

    def server_close(self) -> None:
        """Lets any writing end first, since its thread would be stopped half way."""
        with self.writer.busy if self.writer else nullcontext():
            super().server_close()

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

    def do_POST(self) -> None:
        # The body of a request that is refused is never read.
        self.close_connection = True
        writer, headers, length = self._writer(), self.headers, self.headers["Content-Length"] or ""
        is_own_page = headers["Origin"] == f"http://{headers['Host']}"
        key = headers.get("X-Qmr-Key", "").encode()
        if not (writer and is_own_page and hmac.compare_digest(key, writer.key.encode())):
            words = "Only a page from this run of qmr serve may write. Reload, and try again."
            return self._send(words.encode(), "text/plain", HTTPStatus.FORBIDDEN)
        if not (length.isdecimal() and int(length[:20]) <= MOST_BYTES):
            words = f"Publish less than {MOST_BYTES // 10**6} MB at a time."
            return self._send(words.encode(), "text/plain", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            answer = compact(writer.write(self.rfile.read(int(length))))
        except (RequestError, StoppedError) as refusal:
            said = f"Nothing was written: {printable(unstyled(str(refusal)))}."
            return self._send(said.encode(), "text/plain; charset=utf-8", HTTPStatus.BAD_REQUEST)
        return self._send(answer.encode(errors="replace"), _TYPES["json"])

    def _writer(self) -> Writer | None:
        """Gives the writer, if this request is for the page that publishes, from this machine."""
        host = self.headers.get("Host", "").removesuffix(f":{self.server.server_port}")
        is_here = (
            host in ("127.0.0.1", "localhost") and ip_address(self.client_address[0]).is_loopback
        )
        return self.server.writer if is_here and urlsplit(self.path).path == _PUBLISH else None

    def log_message(self, format: str, *args: object) -> None:
        pass

    def _await_change(self, after: str) -> None:
        server = self.server
        with server.changed:
            server.changed.wait_for(lambda: str(server.state.number) != after, _POLL_SECONDS)
        self._send(str(server.state.number).encode(), "text/plain")

    def _send_page(self, html: str, state: State, status: HTTPStatus = HTTPStatus.OK) -> None:
        if writer := self._writer():
            key = f'<meta name="qmr-key" content="{writer.key}">'
            html = html.replace("</head>", f"{key}</head>", 1)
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
        return edition.source().content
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
