"""The stand-in for GitHub, for tests in Python. `stand-in.js` says what it does."""

import json
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.helpers import Folder, git

API = "https://api.github.com/"


class GitHub:
    def __init__(self, process, folder):
        self._process, self._folder = process, folder

    def __call__(self, name, *given):
        """Calls one of the stand-in's methods, or gives one of its fields."""
        print(json.dumps([name, *given]), file=self._process.stdin, flush=True)
        answer = self._process.stdout.readline()
        assert answer, "The stand-in has stopped. It needs the packages that `npm ci` installs."
        return json.loads(answer)

    def add(self, name, folder=None, visibility="PUBLIC"):
        """Makes a repository, with a first commit of a folder, which becomes a clone of it."""
        self("addRepository", name, visibility)
        if folder:
            git(folder, "init", "--initial-branch=main")
            git(folder, "remote", "add", "origin", self._folder / name)
            self.push(folder)

    @staticmethod
    def push(folder):
        git(folder, "add", "--all")
        git(folder, "commit", "--message", "By hand")
        git(folder, "push", "origin", "main")

    @staticmethod
    def pull(folder):
        git(folder, "pull", "--ff-only", "origin", "main")

    def git(self, name, *arguments):
        return git(Folder(self._folder / name), "--git-dir=.", *arguments)

    def answer_for(self, context):
        """Takes a browser's requests for GitHub's API, so that none leaves the machine."""
        address = urlsplit(self("url")).netloc

        def answer(route):
            request, connection = route.request, HTTPConnection(address)
            path = "/" + request.url.removeprefix(API)
            try:
                connection.request(request.method, path, request.post_data_buffer, request.headers)
                reply = connection.getresponse()
                headers = {k: it for k, it in reply.getheaders() if k != "Transfer-Encoding"}
                route.fulfill(status=reply.status, headers=headers, body=reply.read())
            except ConnectionError:
                route.abort()
            finally:
                connection.close()

        context.route(f"{API}**", answer)


@contextmanager
def running(folder):
    """Fails at its end if any request was one that GitHub's schemas do not allow."""
    command = ["node", Path(__file__).with_name("remote.js"), folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        github = GitHub(process, folder)
        yield github
        assert github("departures") == []
