"""The file that takes a GM's secrets to their phone. `scripts/edition/bundle.js` reads it.

It has the secret source, from which the phone makes the GM's edition again whenever the site is
published. It also has that edition ready made, so that importing it needs no compiler. It has no
scripts, styles or shell: the phone takes those from the site, so a bundle can run nothing.
"""

import json
from base64 import b64encode
from functools import partial
from typing import Any

from qmr_build.compiler import Compiled
from qmr_build.edition import offline
from qmr_build.edition.assembly import Edition
from qmr_build.edition.frame import Frame
from qmr_build.halves.secret_source import secret_source
from qmr_build.render.page import Page
from qmr_build.work import Runner, Work

FORMAT = 2


def bundle(compiled: Compiled, frame: Frame, run: Runner) -> dict[str, Any]:
    edition, source = Edition(compiled, frame, gm=True, offline=True), secret_source(compiled)
    jobs = [partial(_pages, edition, it) for it in offline.in_buckets(edition.pages.values())]
    buckets = run(Work("Writing", jobs, len(edition.pages)))
    return {
        "qmr": "secrets",
        "format": FORMAT,
        "source": source.data,
        "files": {name: b64encode(it).decode() for name, it in source.files.items()},
        "edition": {
            "stamp": edition.stamp(edition.source().fingerprint),
            "pages": {path: page for bucket in buckets for path, page in bucket.items()},
            "menus": offline.menus(edition),
            "banner": edition.banner,
            "data": {name: json.loads(edition.asset(name) or b"") for name in edition.data},
        },
    }


def _pages(edition: Edition, pages: list[Page]) -> dict[str, dict[str, str]]:
    return {it.path: offline.kept_page(it, edition.slots(it, it.root)) for it in pages}
