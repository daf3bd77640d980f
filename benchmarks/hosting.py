"""A static host as GitHub Pages is one, and a browser for it. The browser tests use them too."""

import gzip
import mimetypes
import random
import shutil
import threading
import time
from collections.abc import Callable, Mapping
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from playwright.sync_api import Browser, Playwright

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "is_mobile": True,
    "has_touch": True,
}
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  // The browser also looks by itself, so the update may be at any stage by now.
  const newest = () => registration.installing ?? registration.waiting ?? registration.active;
  while (newest().state !== "activated") {
    await new Promise((later) => setTimeout(later, 20));
  }
}"""
# The shell comes first, since a whole Chromium spends a second on each window's own toolbar.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright: Playwright) -> Browser:
    """The Chromium on PATH, or else the one that run.py had Playwright download."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(executable_path=path)


class Host(ThreadingHTTPServer):
    """On loopback, with gzip, ten minutes' caching, sub-paths and a 404 page."""

    request_queue_size = 64

    def __init__(self, sites: Mapping[str, Path]) -> None:
        """`sites` has a folder for each path, such as `/` or `/game/`."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.sites = dict(sites)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked: list[str] = []
        self.bytes_sent = 0
        self.longest_lag = 0.0
        self.refuses: Callable[[str], bool] = lambda path: False
        self.is_cached: Callable[[str], bool] = lambda path: True
        self.alters: Callable[[str, bytes], bytes] = lambda path, content: content
        self.leads_to: Callable[[str], str] = lambda path: path
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def go_offline(self) -> None:
        """For service workers too, which a browser's offline mode does not always stop."""
        self.refuses = lambda path: True

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A browser hangs up whenever it likes."""

    def __exit__(self, *details: Any) -> None:
        self.shutdown()
        super().__exit__(*details)


@lru_cache(maxsize=2000)
def _packed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        host, path = self.server, unquote(urlsplit(self.path).path)
        host.asked.append(path)
        # The offline copy is hundreds of files, and no reader waits for it.
        if not self.headers.get("Referer", "").endswith("/sw.js"):
            time.sleep(random.uniform(0, host.longest_lag))
        if host.refuses(path):
            self.close_connection = True
            return
        if (other := host.leads_to(path)) != path:
            self.send_response(301)
            self.send_header("Location", quote(other))
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        prefix = max((prefix for prefix in host.sites if path.startswith(prefix)), key=len)
        file = host.sites[prefix] / path.removeprefix(prefix)
        file = file / "index.html" if file.is_dir() else file
        self.send_response(200 if file.exists() else 404)
        file = file if file.exists() else host.sites[prefix] / "404.html"
        content = _packed(host.alters(path, file.read_bytes()))
        sort = "text/javascript" if file.suffix == ".js" else mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", sort or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600" if host.is_cached(path) else "no-store")
        self.end_headers()
        host.bytes_sent += len(content)
        self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        pass
