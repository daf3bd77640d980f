"""Saves edits as the workshop's forms do, and moves a campaign's file from device to device."""

import zipfile
from contextlib import contextmanager

from playwright.sync_api import expect

from benchmarks.hosting import PHONE
from tests.browser.steps import press
from tests.helpers import Folder

BANNERS = ".qmr-gm-banner, .qmr-own-banner"
LONG = 90_000
PROJECT = (
    "import(document.querySelector('[src$=\"/main.js\"]').src.replace('main', 'edition/project'))"
)
COUNT_WORKERS = """window.workers = 0;
window.Worker = class extends Worker { constructor(...given) { super(...given); workers++; } };"""
_SAVE = f"""async (edits) => {{
  const project = await {PROJECT};
  for (const {{ picture, ...edit }} of edits) {{
    if (picture) {{
      const key = await project.keepPicture(new Blob([Uint8Array.from(picture)]));
      edit.pictures = {{ "photo.png": key }};
    }}
    if (edit.target && edit.action === "write") {{
      edit.before = await project.sourceFields(edit.target, edit);
      edit.after = {{ ...edit.before, ...edit.after }};
    }}
    project.saveEdit(edit);
  }}
  return Promise.all(edits.map((it) => project.untilUsable(it.id)));
}}"""


def new(name, kind="creature", pack="tuesday", picture=None, **fields):
    shown = {"pictures": [{"file": "photo.png", "alt": "A photo"}]} if picture else {}
    edit = {"id": name, "action": "write", "name": name, "kind": kind, "pack": pack, "target": ""}
    after = {"kind": kind, "name": name, **fields, **shown}
    return edit | {"after": after, "picture": picture and list(picture)}


def change(target, action="write", kind="creature", **fields):
    edit = {"id": target, "action": action, "name": target.split("/")[-1], "kind": kind}
    return edit | {"pack": "tuesday", "target": target} | ({"after": fields} if fields else {})


def save(page, *edits):
    """Gives the address of each in the edition, or else why it has none."""
    return [it.get("address", it.get("reasons")) for it in page.evaluate(_SAVE, list(edits))]


def discard(page, *ids):
    page.evaluate(f"async (ids) => ids.forEach((await {PROJECT}).discardEdit)", list(ids))


def until_banner(page, words):
    expect(page.locator(BANNERS)).to_contain_text(words, timeout=LONG)


def saved_campaign(page, folder):
    """Saves the campaign from the page that is open, and gives its zip and that unpacked."""
    with page.expect_download(timeout=LONG) as download:
        press(page, "Save the campaign")
    with page.expect_download() as again:
        press(page, "Download", exact=False)
    assert again.value.path().read_bytes() == download.value.path().read_bytes()
    zipfile.ZipFile(download.value.path()).extractall(folder)
    return download.value.path().read_bytes(), Folder(folder)


def open_campaign(page, content):
    file = {"name": "ours.zip", "mimeType": "application/zip", "buffer": content}
    page.locator("[data-feature='pages/campaign-file'] input").set_input_files(file)


@contextmanager
def another_device(browser, address):
    with browser.new_context(**PHONE, base_url=address) as context:
        trouble = []
        context.on("weberror", lambda problem: trouble.append(problem.error))
        yield context.new_page()
    assert trouble == []
