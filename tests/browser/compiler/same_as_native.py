"""What the worker must do in any browser. Each browser's tests subclass this, with one worker."""

import json
import re
import shutil
from dataclasses import asdict
from io import BytesIO
from random import Random

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD

from qmr_build.core import Core
from qmr_build.edition.source import public_source
from tests.authoring.edits.editing import action, new
from tests.browser.compiler.worker import WorkerError, frame_of
from tests.edition.carried import project_from
from tests.helpers import PACK, ROOT, Folder, tree
from tests.load.typos import json_texts, sound_texts, with_typos
from tests.load.vaults import Writer
from tests.markup.hostile import hostile_html
from tests.picture_making import noise, saved
from tests.publish.campaign import CONFIG, campaign, runnable
from tests.strategies import EXAMPLES

EEL = "kind: creature\nname: Eel\nstrengths: [Good Teeth]\n"
PAGE = "tuesday/creatures/eel/"


def examples(folder):
    return sorted((ROOT / "tests/examples" / folder).iterdir())


def sources(folder):
    return {name: it for name, it in tree(folder.root).items() if not name.startswith("build/")}


def same_verdict(worker, folder, files=()):
    """Has the worker check a whole project, and returns the native compiler that it agrees with."""
    core = Core(str(folder.root))
    worker.write(sources(folder), {"whole": True})
    ours, native = worker.check(files), asdict(core.check(files))
    assert [it for it in ours["diagnostics"] if it not in native["diagnostics"]] == []
    assert [it for it in native["diagnostics"] if it not in ours["diagnostics"]] == []
    assert ours == native
    return core


def made_by_the_edition(site):
    """The files that a phone keeps of a site, but for the theme's own and the attachments."""
    [head] = site.glob("assets/*/offline.json")
    kept = json.loads(head.read_bytes())["sizes"].keys() - frame_of(site).fingerprints.keys()
    return {name: (site / name).read_bytes() for name in kept}


def photo(size=(3000, 1500)):
    """It is stored on its side, with a red first corner, and says Zzyzx and where it was taken."""
    image = Image.new("RGB", size, "white")
    image.paste("red", (0, 0, size[0] // 4, size[1] // 4))
    exif = image.getexif()
    exif.update({274: 6, 270: "Zzyzx", IFD.GPSInfo: {GPS.GPSLatitude: (51, 30, 0)}})
    return saved(image, "JPEG", exif=exif, xmp=b"<x>Zzyzx</x>", comment=b"Zzyzx")


class SameAsNative:
    @pytest.fixture(scope="class")
    @classmethod
    def stored(cls, tmp_path_factory):
        """A campaign with one of everything, whose site the worker is taken from."""
        root = tmp_path_factory.mktemp("stored") / "game"
        folder = Folder(shutil.copytree(ROOT / "tests/format-2/campaign", root))
        folder.build()
        return folder

    @pytest.fixture
    def frame(self, stored):
        return frame_of(stored.root / "build/site")

    def test_the_example_sheets(self, worker, project):
        for path in examples("cases"):
            project.write("sheet.yml", path.read_bytes())
            same_verdict(worker, project, ["sheet.yml"])

    def test_the_example_faults(self, worker, project):
        for path in examples("faults"):
            project.add("entry.yml", re.sub(rb"(?m)^#>.*\n", b"", path.read_bytes()))
            assert same_verdict(worker, project).compiled.diagnostics

    def test_generated_typos(self, worker, project):
        random, texts = Random(1), [*sound_texts(), *json_texts()]
        for number in range(2 * EXAMPLES):
            project.add(f"{number}.yml", with_typos(random, random.choice(texts)).encode())
        codes = {it.code.name for it in same_verdict(worker, project).compiled.diagnostics}
        assert {"yaml-syntax", "unknown-key", "invalid-value"} <= codes

    @pytest.mark.parametrize("seed", range(EXAMPLES // 50))
    def test_generated_vaults(self, worker, frame, tmp_path, seed):
        folder = campaign(tmp_path)
        folder.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
        for name, data in Writer(Random(seed), slips=False).vault().items():
            folder.write(name, data)
        core = same_verdict(worker, folder)
        for gm in False, True:
            for note in core.compiled.visible(gm=gm).notes:
                assert worker.page(note.path, {"gm": gm}) == core.page(frame, note.path, gm=gm)

    def test_generated_html(self, worker, frame, tmp_path):
        folder, random = campaign(tmp_path), Random(1)
        for number in range(EXAMPLES // 5):
            folder.write(f"pages/{number}.md", f"<div>{hostile_html(random, tidy=True)}".encode())
        core = same_verdict(worker, folder)
        assert core.compiled.diagnostics
        for note in core.compiled.public.notes:
            page = worker.page(note.path)
            assert page == core.page(frame, note.path)
            assert runnable(page) == runnable(worker.page("about/"))

    def test_the_gms_edition(self, worker, stored, tmp_path):
        stored.build("--gm", "--out", tmp_path / "gm")
        same_verdict(worker, stored)
        worker.progress()
        ours, native = worker.edition({"gm": True}), made_by_the_edition(tmp_path / "gm")
        assert {"Scaling", "Writing"} <= {it["stage"] for it in worker.progress()}
        # The browser encodes the pictures in its own way.
        own = re.compile(r"assets/pictures/.*")
        assert len(ours) == len(native)
        assert [it for it in native if ours.get(it) != native[it] and not own.fullmatch(it)] == []
        for name in (it for it in native if it.startswith("assets/pictures/")):
            assert len({Image.open(BytesIO(it[name])).size for it in (ours, native)}) == 1

    def test_a_sites_source_gives_that_site_to_the_byte(self, worker, stored, frame, tmp_path):
        folder = campaign(tmp_path / "game")
        shutil.copy(stored.root / "mkdocs.yml", folder.root)
        folder.write("pages/photo.jpg", photo())
        folder.write("pages/dots.png", saved(noise((9, 5)).quantize(4), "PNG"))
        folder.write("pages/about.md", "![[photo.jpg]] ![[dots.png]]")
        site = folder.build()
        worker.write(sources(project_from(site, tmp_path / "again", CONFIG)), {"whole": True})
        worker.progress()
        assert worker.edition() == made_by_the_edition(site)
        assert "Scaling" not in {it["stage"] for it in worker.progress()}

    def test_a_picture_is_turned_scaled_and_bare(self, worker, tmp_path):
        folder = campaign(tmp_path)
        chalk = Image.new("RGBA", (40, 20))
        chalk.paste("white", (0, 0, 10, 10))
        folder.write("pages/photo.jpg", photo())
        folder.write("pages/chalk.png", saved(chalk, "PNG"))
        folder.write("pages/broken.png", b"No picture")
        # Its name claims that it is bare already.
        claimed = saved(noise((30, 30)), "WEBP", xmp=b"<x>Zzyzx</x>")
        folder.write(f"pages/published-{'0' * 16}.webp", claimed)
        names = ("photo.jpg", "chalk.png", "broken.png", f"published-{'0' * 16}.webp")
        folder.write("pages/about.md", "\n\n".join(f"![[{it}]]" for it in names))
        assert len(same_verdict(worker, folder).compiled.diagnostics) == 1
        files = worker.edition()
        assert [name for name, it in files.items() if b"Zzyzx" in it] == []
        images = [Image.open(BytesIO(it)) for name, it in files.items() if "/pictures/" in name]
        by_size = {it.size: it for it in images}
        assert by_size.keys() == {(1200, 2400), (40, 20), (30, 30)}
        assert not any(it.getexif().get_ifd(IFD.GPSInfo) for it in images)
        red, green, _ = by_size[1200, 2400].convert("RGB").getpixel((1100, 100))
        assert red > 200 > 60 > green
        *ground, opacity = by_size[40, 20].convert("RGBA").getpixel((35, 15))
        assert max(ground) < 60 and opacity == 255

    def test_each_edit_reaches_its_page(self, worker, bare, frame):
        bare.add("eel.yml", EEL)
        same_verdict(worker, bare)
        for quality in "Teeth", "Tails", "Gills":
            text = EEL.replace("Teeth", quality)
            worker.write({"content/tuesday/eel.yml": text})
            bare.add("eel.yml", text)
            assert worker.page(PAGE) == Core(str(bare.root)).page(frame, PAGE)
        worker.write({"content/tuesday/eel.yml": None})
        with pytest.raises(WorkerError, match="RequestError: there is no page at"):
            worker.page(PAGE)

    def test_the_workshops_requests(self, worker, bare, frame):
        bare.write("content/secrets/pack.yml", f"{PACK}requires: [tuesday]")
        bare.write("content/secrets/eel.yml", f"{EEL}pictures: [eel.jpg]\ngm_notes: Old.")
        bare.write("content/secrets/eel.jpg", photo((30, 20)))
        core, pictures = same_verdict(worker, bare), {"kept": photo((20, 10))}
        newt = b"Newt\nStrengths: Good [+2] Tail"
        assert worker.importFields(newt, "newt.txt") == core.import_fields(newt, "newt.txt")
        edits = [
            new(
                "place", {"a.jpg": "kept"}, name="Sump", picture="a.jpg", gm_notes="Deep.", id=None
            ),
            action("reveal", "secrets/creatures/eel"),
            new("god", name="Ur", standing="dead"),
        ]
        answer = worker.applyEdits(edits, pictures)
        assert answer == core.apply_edits(edits, pictures)
        assert [it["state"] for it in answer["edits"].values()] == ["applied", "applied", "faulty"]
        assert "records where it was taken" in str(answer["edits"])
        assert worker.page(PAGE, {"gm": True}) == core.page(frame, PAGE, gm=True)
        assert worker.check() == asdict(core.check())
        assert worker.secretSource()["data"] == core.secret_source().data
        fields = worker.fields(PAGE)
        assert fields == core.fields(PAGE)
        assert worker.fields(PAGE, {"isAnnotation": True})["gm_notes"] == "Old."
        assert worker.fromYaml(worker.asYaml(fields)) == {"fields": fields}
        assert worker.applyEdits([])["files"] == {}
        assert worker.fields("tuesday/places/sump") is None
        worker.join(json.dumps(public_source(core.compiled.public)), None)
        assert worker.fields(PAGE)["strengths"] == ["Good Teeth"]

    def test_a_refusal_says_why_and_leaves_it_working(self, worker, bare):
        bare.add("eel.yml", EEL.replace("creature", "creatur"))
        same_verdict(worker, bare)
        with pytest.raises(WorkerError, match=r"(?s)StoppedError: .*unknown-kind") as refusal:
            worker.edition()
        assert "\x1b" not in str(refusal.value)
        for path in "../library/a.py", "/library/a.py":
            with pytest.raises(WorkerError, match=r"RequestError: .* is not the path of a file"):
                worker.write({path: ""})
        worker.write({"content/tuesday/eel.yml": EEL})
        assert worker.check()["ok"]
