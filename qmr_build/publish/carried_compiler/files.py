"""Lists the files of the compiler that a site carries. `platform/compiler.js` fetches them.

All but the index and the licence are gzipped and named for their content. No page names any of
them, and the offline copy leaves them out, so only someone who opens the compiler pays for it.
"""

from pathlib import Path

from qmr_build.edition.frame import Frame, compact
from qmr_build.model import Library
from qmr_build.publish.carried_compiler import contents
from qmr_build.publish.carried_compiler.archives import Packed, archive, packed
from qmr_build.shipped import RUNTIME, SHIPPED

FOLDER = "assets/compiler/"
NO_RUNTIME = (
    "note: qmr was installed without Pyodide, so a browser cannot run this site's compiler. "
    "Install qmr again where npm's registry can be reached; `pip install -v` says what fails."
)


def runtime_files() -> list[Path]:
    return sorted(RUNTIME.glob("*.bin"))


def compiler_files(library: Library, frame: Frame) -> dict[str, Path | bytes]:
    """Gives each file by its path in the site, or none if qmr was installed without Pyodide."""
    if not (runtime := runtime_files()):
        return {}
    # A project's own packs have secrets and comments, so only their public source is published.
    packs = [pack for pack in library.packs.values() if pack.shipped]
    parts = [
        *(Packed(file.name, file) for file in runtime),
        archive("libraries.zip", contents.libraries_stamp(), contents.libraries),
        *(
            archive(name, contents.stamp(files), files.copy)
            for name, files in (
                ("qmr.zip", contents.compiler()),
                *((f"pack-{it.id}.zip", contents.pack(it.folder)) for it in packs),
            )
        ),
        packed("worker.js", (SHIPPED / "site/worker/compiler.js").read_bytes()),
        packed("frame.json", compact(frame.as_data()).encode()),
    ]
    return {FOLDER + it.name: it.content for it in parts} | {
        f"{FOLDER}index.json": compact({it.name: it.size for it in parts}).encode(),
        f"{FOLDER}licences.txt": (SHIPPED / "site/worker/licences.txt").read_bytes(),
    }
