"""The git URL from which a campaign's workflows can install this copy of qmr."""

import json
import re
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from qmr_build.review.git import GitError, git, repository
from qmr_build.shipped import SHIPPED

_SCP = re.compile(r"(?:[^/@]+@)?(?P<host>[\w.-]{2,}):(?!//)/?(?P<path>.+)")
# Nothing that a shell, YAML or a workflow's ${{ }} would read as its own.
_SAFE = re.compile(r"(https?://[\w.-]+(:\d+)?|file://)/[\w./~%+@:-]+", re.ASCII)


def public_url(url: str) -> str | None:
    """`url` as a workflow can fetch it: over HTTP(S), with no credentials. None if it is no URL."""
    url = url.strip().removeprefix("git+")
    if Path(url).is_absolute():
        url = Path(url).as_uri()
    elif scp := _SCP.fullmatch(url):
        url = f"ssh://{scp['host']}/{scp['path']}"
    try:
        parts = urlsplit(url)
        port = f":{parts.port}" if parts.port and parts.scheme.startswith("http") else ""
    except ValueError:
        return None
    scheme = "https" if parts.scheme in ("ssh", "git") else parts.scheme
    clean = f"{scheme}://{parts.hostname or ''}{port}{parts.path}"
    return clean if _SAFE.fullmatch(clean) else None


def known_origin() -> str | None:
    """The git URL that pip installed from, or else the `origin` of the clone that it did."""
    record = json.loads(metadata.distribution("qmr-build").read_text("direct_url.json") or "{}")
    source, vcs = record.get("url", ""), record.get("vcs_info", {})
    revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
    urls = [source + revision] if vcs.get("vcs") == "git" else []
    clones = [Path(url2pathname(urlsplit(source).path))] if source.startswith("file:") else []
    urls += filter(None, map(_origin_of, [*clones, SHIPPED]))
    usable = list(filter(None, map(public_url, urls)))
    return min(usable, key=lambda url: url.startswith("file:"), default=None)


def _origin_of(folder: Path) -> str | None:
    """Only of a clone's own top: an environment may lie inside somebody else's repository."""
    if not folder.is_dir() or repository(folder) != folder.resolve():
        return None
    try:
        return git(folder, "config", "--get", "remote.origin.url").decode()
    except GitError:
        return None
