"""Answers a page's requests with `Core`. `platform/compiler.js` says what each one takes."""

import gc
import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from qmr_build.core import Core
from qmr_build.diagnostics import RequestError, StoppedError
from qmr_build.diagnostics.terminal import unstyled
from qmr_build.edition.frame import Frame
from qmr_build.in_browser import folder, persistent, pictures, shipped_packs
from qmr_build.in_browser.places import places
from qmr_build.markup.links import is_picture
from qmr_build.shipped import SHIPPED
from qmr_build.work import Work

T = TypeVar("T")

PROJECT = Path("/project")
_REPORTS = 20
"""How many times a long job reports its progress."""


class Requests:
    def __init__(self, browser: Any, frame: str) -> None:
        """`browser` has what only a script can do: see `site/worker/compiler.js`."""
        sys.modules["rpds"] = persistent
        for top in PROJECT, SHIPPED:
            (top / "content").mkdir(parents=True, exist_ok=True)
        shipped_packs.preload(PROJECT)
        self._browser, self._frame = browser, Frame.from_data(json.loads(frame))
        self._site_frame = self._frame
        self._core = Core(str(PROJECT), self._run)
        self._unmeasured = list((SHIPPED / "content").rglob("*.*"))
        self._is_read = False
        self._has_garbage = False
        self._modules = 0

    async def answer(self, name: str, given: dict[str, Any]) -> dict[str, Any]:
        """Gives `{result}`, or `{refusal, message}` if the compiler declines."""
        if name == "write":
            self.collect()
        else:
            await pictures.measure(filter(Path.is_file, self._unmeasured), self._browser)
            self._unmeasured, self._has_garbage = [], True
        try:
            return {"result": await getattr(self, name)(**given)}
        except (RequestError, StoppedError) as refusal:
            return {"refusal": type(refusal).__name__, "message": unstyled(str(refusal))}

    def collect(self) -> None:
        """Frees the libraries of earlier edits. A browser never takes memory back, so do it soon.

        Python's own collections are off, since they would take a fifth of each request's time.
        """
        if self._has_garbage:
            gc.collect()
            self._has_garbage = False

    def pack_bytecode(self, library: str, archives: str) -> str:
        """Packs what has been compiled since last time, and names the changed archives in JSON."""
        if self._modules == len(sys.modules):
            return "[]"
        from qmr_build.in_browser import bytecode

        changed = {
            "bytecode.zip": bytecode.pack_cached(Path(archives, "bytecode.zip"), Path(library)),
            "compiled.zip": bytecode.pack_standard_library(Path(archives, "compiled.zip")),
        }
        self._modules = len(sys.modules)
        return json.dumps([name for name, is_changed in changed.items() if is_changed])

    async def write(self, files: dict[str, Any], whole: bool) -> None:
        contents = {name: it if it is None else bytes(it) for name, it in files.items()}
        self._is_read = False
        self._core.forget_edits()
        self._unmeasured += folder.write(PROJECT, contents, whole=whole)

    async def check(self, files: list[str]) -> dict[str, Any]:
        verdict = self._core.check(files)
        self._is_read = True
        return asdict(verdict)

    async def page(self, path: str, gm: bool) -> str:
        return self._read().page(self._frame, path, gm=gm)

    async def join(self, public: str, secrets: str) -> dict[str, Any]:
        """Makes the project of a site's source and a secret one, but for its pictures."""
        source = json.loads(public)
        joined = self._core.join(source, json.loads(secrets))
        self._frame = self._site_frame
        self._frame.file_names = source.get("files", {})
        # A page only links to an attachment, so an empty file will do for one.
        files = dict.fromkeys([*joined.from_site, *joined.from_secrets], b"")
        await self.write(files | {path: it.encode() for path, it in joined.texts.items()}, True)
        from_site, from_secrets = (
            {path: name for path, name in some.items() if is_picture(path)}
            for some in (joined.from_site, joined.from_secrets)
        )
        return {"fromSite": from_site, "fromSecrets": from_secrets, "misfits": joined.misfits}

    async def edition(self, gm: bool) -> dict[str, Any]:
        core = self._read()
        if core.compiled.ok:
            await pictures.convert(core.compiled.visible(gm=gm), self._browser)
        frame = self._frame
        if frame is not self._site_frame:
            from qmr_build.in_browser import own_campaign

            frame = own_campaign.with_attachments(frame, core.compiled.library, self._browser.file)
        return core.offline_copy(frame, self._browser.file, gm=gm)

    async def fields(self, address: str, is_annotation: bool) -> dict[str, Any] | None:
        return self._read().fields(address, is_annotation=is_annotation)

    async def apply_edits(self, edits: str, given: dict[str, Any]) -> dict[str, Any]:
        contents = {key: bytes(it) for key, it in given.items()}
        await pictures.measure_contents(contents.values(), self._browser)
        answer = self._core.apply_edits(json.loads(edits), contents, reread=False)
        self._is_read = True
        return answer

    async def as_yaml(self, fields: str) -> str:
        return self._core.as_yaml(json.loads(fields))

    async def from_yaml(self, text: str) -> dict[str, Any]:
        return self._core.from_yaml(text)

    async def import_fields(self, content: Any, name: str, pack: str | None) -> dict[str, Any]:
        return self._read().import_fields(bytes(content), name, pack)

    async def secret_source(self) -> dict[str, Any]:
        core = self._read()
        if core.compiled.ok:
            await pictures.convert(core.compiled.library, self._browser)
        return asdict(core.secret_source())

    async def places(self) -> dict[str, Any]:
        return places(self._read().compiled)

    async def new_campaign(self, name: str, pack: str) -> dict[str, bytes]:
        from qmr_build.in_browser import own_campaign

        return own_campaign.new_files(name, pack, self._site_frame)

    async def become_campaign(self, name: str) -> None:
        from qmr_build.in_browser import own_campaign

        own_campaign.ship_packs(PROJECT / "content")
        self._frame = own_campaign.frame_for(name, self._site_frame)
        self._core, self._is_read = Core(str(PROJECT), self._run), False

    async def campaign_facts(self) -> dict[str, Any]:
        from qmr_build.in_browser import own_campaign

        return own_campaign.facts(self._read().compiled)

    async def project_files(self) -> dict[str, bytes]:
        files = (it for it in PROJECT.rglob("*") if it.is_file())
        return {it.relative_to(PROJECT).as_posix(): it.read_bytes() for it in files}

    async def zip(self, files: dict[str, Any]) -> bytes:
        from qmr_build.in_browser import archive

        return archive.zipped({name: bytes(it) for name, it in files.items()})

    async def unzip(self, content: Any) -> dict[str, bytes]:
        from qmr_build.in_browser import archive

        return archive.unzipped(bytes(content))

    def _read(self) -> Core:
        if not self._is_read:
            self._core.compile()
            self._is_read = True
        return self._core

    def _run(self, work: Work[T]) -> list[T]:
        jobs, results = work.jobs, []
        for done, job in enumerate(jobs):
            if done % (len(jobs) // _REPORTS + 1) == 0:
                self._browser.progress(work.label, done, len(jobs))
            results.append(job())
        return results
