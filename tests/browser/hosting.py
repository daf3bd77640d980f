"""A static host as GitHub Pages is one: gzip, sub-paths and a 404 page. And a browser for it."""

import gzip
import mimetypes
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright):
    """The Chromium on PATH, or else the one that run.py had Playwright download."""
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    return playwright.chromium.launch(executable_path=path)


class Host(ThreadingHTTPServer):
    def __init__(self, sites):
        """`sites` has a folder for each path, such as `/` or `/game/`."""
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = dict(sites)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.asked = []
        self.refuses = lambda path: False
        self.packed = {}
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def go_offline(self):
        """For service workers too, which a browser's offline mode does not always stop."""
        self.refuses = lambda path: True

    def handle_error(self, request, client_address):
        pass

    def __exit__(self, *details):
        self.shutdown()
        super().__exit__(*details)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        host.asked.append(path)
        if host.refuses(path):
            self.close_connection = True
            return
        prefix = max((prefix for prefix in host.sites if path.startswith(prefix)), key=len)
        file = host.sites[prefix] / path.removeprefix(prefix)
        file = file / "index.html" if file.is_dir() else file
        self.send_response(200 if file.exists() else 404)
        file = file if file.exists() else host.sites[prefix] / "404.html"
        content = file.read_bytes()
        if content not in host.packed:
            host.packed[content] = gzip.compress(content, 6)
        sort = "text/javascript" if file.suffix == ".js" else mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", sort or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(host.packed[content])))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(host.packed[content])

    def log_message(self, *arguments):
        pass
