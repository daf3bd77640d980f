"""Fetching one file over HTTP, whole or not at all."""

import gzip
import time
import zlib
from http.client import HTTPException
from io import BytesIO
from urllib import request
from urllib.error import HTTPError

from qmr_build.diagnostics import RequestError
from qmr_build.guests import limits

_PIECE = 1 << 16


def download(url: str, most: int) -> bytes | None:
    """Gives None if there is no such file. It stops reading once it has more than `most` bytes."""
    try:
        with _opener().open(url, timeout=limits.SECONDS_FOR_AN_ANSWER) as answer:
            data, deadline = bytearray(), time.monotonic() + limits.SECONDS_FOR_A_FILE
            while len(data) <= most and (piece := answer.read1(_PIECE)):
                data += piece
                if time.monotonic() > deadline:
                    raise TimeoutError("it is too slow")
            if len(data) <= most and answer.length:
                raise ConnectionError("it was cut short")
            is_packed = answer.headers["Content-Encoding"] == "gzip" and len(data) <= most
            return gzip.open(BytesIO(data)).read(most + 1) if is_packed else bytes(data)
    except HTTPError as refusal:
        if refusal.code in (404, 410):
            return None
        reason: object = f"the server answered {refusal.code} {refusal.reason}"
    except (HTTPException, EOFError, zlib.error):
        reason = "it was cut short, or the answer made no sense"
    except (OSError, ValueError) as problem:
        cause = getattr(problem, "reason", problem)
        reason = getattr(cause, "strerror", None) or cause
    raise RequestError(f"{url} could not be downloaded: {reason}")


def _opener() -> request.OpenerDirector:
    """Speaks HTTP and HTTPS alone, so that a redirect cannot lead to anything else."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "qmr"), ("Accept-Encoding", "gzip")]
    for handler in (
        *(request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler, request.UnknownHandler),
        *(request.HTTPRedirectHandler, request.HTTPErrorProcessor, request.HTTPDefaultErrorHandler),
    ):
        opener.add_handler(handler())
    return opener
