"""A stand-in, on this machine, for the part of GitHub's API that lists a workflow's runs."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import TCPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from qmr_build.review.last_reviewed import REVIEW_STEP


class Run(NamedTuple):
    commit: str
    conclusion: str | None = "success"
    """None while it is running."""
    review: str | None = "success"
    """The conclusion of its review step."""
    actor: str = "PLAYER"
    event: str = "push"
    branch: str = "main"


class _Server(TCPServer):
    runs = ()
    """Those before the one that is asking, the oldest first."""
    is_down = False

    def environment(self):
        return {
            "GITHUB_API_URL": f"http://127.0.0.1:{self.server_address[1]}",
            "GITHUB_REPOSITORY": "GM/tuesday",
            "GITHUB_REPOSITORY_OWNER": "GM",
            "GITHUB_RUN_ID": str(len(self.runs)),
            "GITHUB_TOKEN": "TOKEN",
            "no_proxy": "127.0.0.1",
        }

    def answer(self, path, query):
        # The run that is asking is listed too, and so is one that came after it.
        runs = [*self.runs, Run("this", None, None, actor="GM"), Run("later")]
        listed = [_listed(number, run) for number, run in enumerate(runs)]
        if found := re.fullmatch(r"runs/(\d+)(/jobs)?", path):
            step = {"name": REVIEW_STEP, "conclusion": runs[int(found[1])].review}
            jobs = [{}, {"steps": [{"name": "Set up job", "conclusion": "success"}, step]}]
            return {"jobs": jobs} if found[2] else listed[int(found[1])]
        assert path == "workflows/7/runs"
        wanted = (query["event"], query["branch"])
        latest = [it for it in reversed(listed) if (it["event"], it["head_branch"]) == wanted]
        size = int(query["per_page"])
        return {"workflow_runs": latest[(int(query["page"]) - 1) * size :][:size]}


def _listed(number, run):
    return {
        "id": number,
        "run_number": number,
        "workflow_id": 7,
        "head_sha": run.commit,
        "head_branch": run.branch,
        "event": run.event,
        "actor": {"login": run.actor},
        "status": "completed" if run.conclusion else "in_progress",
        "conclusion": run.conclusion,
    }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down or self.headers["Authorization"] != "Bearer TOKEN":
            self.send_error(503 if self.server.is_down else 401)
            return
        url = urlsplit(self.path)
        path = url.path.removeprefix("/repos/GM/tuesday/actions/")
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(self.server.answer(path, dict(parse_qsl(url.query)))).encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def serving_runs():
    with _Server(("127.0.0.1", 0), _Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()
