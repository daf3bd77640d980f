"""Lists the files of the compiler that a site carries. `platform/compiler-files.js` fetches them.

All but the index and the licence are gzipped and named for their content. No page names any of
them, and the offline copy leaves them out, so only someone who opens the compiler pays for it.
"""

from pathlib import Path

from qmr_build.edition.assembly import name_for
from qmr_build.edition.frame import Frame, compact
from qmr_build.load.files.project import Project
from qmr_build.publish.carried_compiler import contents
from qmr_build.publish.carried_compiler.archives import Packed, archive, packed
from qmr_build.shipped import RUNTIME, SHIPPED, SHIPPED_PACKS

FOLDER = "assets/compiler/"
# A secret pack may require any of these. They are named, as a checkout may have private ones.
_PACKS = ("core", "dawnlands", "homebrew")
NO_RUNTIME = (
    "note: qmr was installed without Pyodide, so a browser cannot run this site's compiler. "
    "Install qmr again where npm's registry can be reached; `pip install -v` says what fails."
)


def runtime_files() -> list[Path]:
    return sorted(RUNTIME.glob("*.bin"))


def made_by(project: Project) -> str:
    """Gives a digest of this qmr and of the packs that come with it."""
    return name_for(*(it.name.encode() for it in _qmr_and_packs(project)))


def compiler_parts(project: Project, frame: Frame) -> list[Packed]:
    """Gives the files that a browser fetches, or none if qmr was installed without Pyodide."""
    if not (runtime := runtime_files()):
        return []
    return [
        *(Packed(file.name, file) for file in runtime),
        archive("libraries.zip", contents.libraries_stamp(), contents.libraries),
        *_qmr_and_packs(project),
        packed("worker.js", (SHIPPED / "site/worker/compiler.js").read_bytes()),
        packed("frame.json", compact(frame.as_data()).encode()),
    ]


def index_of(parts: list[Packed]) -> dict[str, int]:
    return {it.name: it.size for it in parts}


def compiler_files(parts: list[Packed]) -> dict[str, Path | bytes]:
    """Gives each of the parts by its path in the site, with their index and licences."""
    if not parts:
        return {}
    return {FOLDER + it.name: it.content for it in parts} | {
        f"{FOLDER}index.json": compact(index_of(parts)).encode(),
        f"{FOLDER}licences.txt": (SHIPPED / "site/worker/licences.txt").read_bytes(),
    }


def _qmr_and_packs(project: Project) -> list[Packed]:
    """A project's own packs have secrets and comments, so only their public source is published."""
    packs = () if project.found and project.content == SHIPPED_PACKS else _PACKS
    named = {f"pack-{it}.zip": contents.pack(SHIPPED_PACKS / it) for it in packs}
    named = {"qmr.zip": contents.compiler()} | named
    return [archive(name, contents.stamp(files), files.copy) for name, files in named.items()]
