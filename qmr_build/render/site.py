"""Every page and data file that a library makes. To add a page, yield it from `_pages`."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any
from urllib.parse import quote

from qmr_build.kinds.rule import Rule
from qmr_build.load.files.names import folded
from qmr_build.load.files.notes_folder import SHIPPED_PAGES
from qmr_build.model import CheatSheet, Entry, Library, Note, Pack, System, Tool
from qmr_build.model.entry import Picture
from qmr_build.model.names import key
from qmr_build.render import manual, search
from qmr_build.render.forms import forms_data
from qmr_build.render.home import cover_of, familiar_creatures, own_world
from qmr_build.render.index import indexes
from qmr_build.render.listing import by_name, game_path, sections, systems_in_use
from qmr_build.render.menu import menu_foot, menu_groups
from qmr_build.render.notes import beside_our_pages, note_tree
from qmr_build.render.page import Page
from qmr_build.render.pictures import Published, pictures_of
from qmr_build.render.search_pages import Findable, findable
from qmr_build.render.templates import render
from qmr_build.shipped import SHIPPED_PACKS

_NEW_FILE = re.compile(r"^(https://[^/]+/[^/]+/.+?)/new/")
_WORKSHOP = {
    "workshop/": ("Workshop", "workshop.html"),
    "workshop/publish/": ("Publish", "workshop/publish.html"),
    "workshop/start/": ("Start a campaign", "workshop/start.html"),
}
"""The title and the template of each of the workshop's pages."""


class Site:
    def __init__(
        self,
        library: Library,
        new_file_url: str | None,
        *,
        gm: bool,
        file_names: Mapping[str, str] | None = None,
        name: str = "",
    ) -> None:
        """`new_file_url` is the page of its repository on which a file is added.

        `file_names` are given if the library was not read from the repository's own files.
        """
        self.library = library
        self.new_file_url = new_file_url
        self.gm = gm
        self.name = name
        self._given_file_names = file_names
        if any(note.path != folded(note.path) for note in library.notes):
            self.library = beside_our_pages(library, {page.path for page in self._pages()})

    @cached_property
    def file_names(self) -> Mapping[str, str]:
        """The file in the repository that each public entry and note of ours is in, by address."""
        if not self.new_file_url:
            return {}
        given = self._given_file_names
        return _editable_files(self.library) if given is None else given

    @cached_property
    def pages(self) -> dict[str, Page]:
        """A note at the address of one of ours, such as index.md, follows it."""
        pages = {page.path: page for page in self._own_pages}
        for note in self.library.notes:
            ours = pages.get(note.path)
            page = self._note_page(note, joined=bool(ours))
            pages[note.path] = _joined(ours, page) if ours else page
        return pages

    @cached_property
    def _own_pages(self) -> list[Page]:
        return list(self._pages())

    @cached_property
    def findable(self) -> Findable:
        return findable(self.library, self._own_pages)

    @cached_property
    def data(self) -> dict[str, Callable[[], Any]]:
        """JSON for the scripts, by file name."""
        makers: dict[str, Callable[[Library], object]] = {
            "names.json": partial(self._for_search, search.names),
            "text.json": partial(self._for_search, search.vocabulary),
            "forms.json": forms_data,
        }
        for shard in range(search.SHARDS):
            text = partial(search.text_shard, shard=shard)
            makers[search.shard_name(shard)] = partial(self._for_search, text)
        for system in systems_in_use(self.library):
            makers |= {f"{system.id}/{name}": make for name, make in system.data.items()}
            if campaign := system.data.get("campaign.json"):
                makers[f"{system.id}/campaign.json"] = partial(self._campaign, campaign)
        return {name: partial(make, self.library) for name, make in makers.items()}

    def _for_search(self, make: Callable[[Library, Findable], object], library: Library) -> object:
        return make(library, self.findable)

    def _campaign(self, part: Callable[[Library], Any], library: Library) -> dict[str, object]:
        return {**part(library), "newFile": self.new_file_url or ""}

    @cached_property
    def cheat_sheets(self) -> dict[str, CheatSheet]:
        systems = systems_in_use(self.library)
        return {
            f"{game_path('cheat-sheets', s)}{it.id}/": it for s in systems for it in s.cheat_sheets
        }

    @cached_property
    def tools(self) -> dict[str, tuple[System, Tool]]:
        systems = systems_in_use(self.library)
        return {
            f"{game_path('tools', it)}{tool.id}/": (it, tool) for it in systems for tool in it.tools
        }

    @cached_property
    def pictures(self) -> dict[str, Published]:
        return pictures_of(self.library)

    def comes_with_qmr(self, pack: Pack) -> bool:
        """Whether every campaign has a pack already. qmr's own site counts those as its own."""
        return pack.folder.parent == SHIPPED_PACKS

    @property
    def is_reference(self) -> bool:
        """Whether it has only the packs that come with qmr, so that a campaign can start on it.

        The compiler that qmr's own site carries has none of them, and takes them from its source.
        """
        packs = self.library.packs.values()
        return all(map(self.comes_with_qmr, packs)) or not any(SHIPPED_PACKS.iterdir())

    @cached_property
    def world(self) -> Pack | None:
        """The pack that a campaign's site is about."""
        return None if self.is_reference else own_world(self.library)

    @cached_property
    def cover(self) -> Picture | None:
        return cover_of(self.library, self.world) if self.world else None

    def menu(self, root: str, current: str) -> str:
        links = {"groups": menu_groups(self.library), "foot": menu_foot(self.library)}
        return render("menu.html", self.library, root, current=current, **links)

    def not_found(self, *, lost: bool, code: str, is_kept: bool = False) -> Page:
        """Makes the page for an unknown address, for the host or to be kept in the offline copy.

        It is `lost` when nobody has said where the site is published.
        """
        given: dict[str, Any] = {"lost": lost, "code": code, "is_kept": is_kept}
        page = self._page("404.html", "Page not found", "not-found.html", **given)
        return replace(page, listed=False)

    def _pages(self) -> Iterator[Page]:
        library = self.library
        notes = note_tree(library)
        yield self._home_page()
        for folder in notes.listed():
            page = self._page(folder.path, folder.name, "notes.html", folder=folder, tree=notes)
            yield replace(page, section=notes.section(folder))
        for section in sections(library):
            lists = indexes(library, section)
            yield self._page(section.path, section.title, "index.html", indexes=lists)
            for entry in section.entries:
                yield self._entry_page(entry)
                yield from (self._entry_page(entry, name) for name in entry.kind.subpages)
        for path, (system, tool) in self.tools.items():
            yield self._tool_page(path, system, tool)
        yield self._page("cheat-sheets/", "Cheat sheets", "cheat-sheets.html")
        for path, sheet in self.cheat_sheets.items():
            yield self._page(
                path, sheet.title, "cheat-sheet.html", sheet=sheet, topics=self._topics(sheet)
            )
        errata = by_name(entry for entry in library.everything if entry.errata)
        yield self._page(
            "errata/",
            "Errata",
            "errata.html",
            entries=errata,
            ruled=by_name(filter(library.rulings, library.entries)),
        )
        yield self._page("packs/", "Packs and credits", "packs.html")
        for pack in library.packs.values():
            yield from self._pack_pages(pack)
        yield from self._workshop_pages()
        yield self._page("jottings/", "Jottings", "jottings.html")
        yield self._page("saved/", "Saved data", "saved.html")
        yield from manual.pages(library)
        for entry in library.entries:
            yield from self._redirects(entry)

    def _home_page(self) -> Page:
        library, world = self.library, self.world
        page = self._page(
            "",
            "",
            "home.html",
            world=world,
            cover=self.cover,
            groups=menu_groups(library),
            notes=note_tree(library),
            familiar=partial(familiar_creatures, library, self.world),
        )
        return replace(page, summary=world.description if world else None)

    def _tool_page(self, path: str, system: System, tool: Tool) -> Page:
        if not tool.leads_to:
            return self._page(path, tool.title, f"tools/{system.id}/{tool.id}.html", tool=tool)
        page = self._page(path, tool.title, "tools/moved.html", tool=tool)
        return replace(page, listed=False, moved_to=tool.leads_to)

    def _pack_pages(self, pack: Pack) -> Iterator[Page]:
        contents = self._page(f"packs/{pack.id}/", pack.name, "pack.html", pack=pack)
        title = f"{pack.name} booklet"
        booklet = self._page(f"{contents.path}booklet/", title, "booklet.html", pack=pack)
        return (replace(page, section="packs/", about=pack) for page in (contents, booklet))

    def _workshop_pages(self) -> Iterator[Page]:
        for path, (title, template) in _WORKSHOP.items():
            yield replace(self._page(path, title, template), section="workshop/")

    def _redirects(self, entry: Entry) -> Iterator[Page]:
        for old in entry.former_addresses:
            page = self._page(f"{old}/", entry.name, "moved.html", entry=entry)
            section, new = f"{entry.kind.plural}/", f"{entry.address}/"
            yield replace(page, section=section, listed=False, moved_to=new, about=entry)

    def _page(self, path: str, title: str, template: str, **values: Any) -> Page:
        body = partial(render, template, self.library, site=self, title=title, **values)
        return Page(path, title, body, section=path)

    def _entry_page(self, entry: Entry, subpage: str = "") -> Page:
        templates = [f"kinds/{entry.kind.path}{'-' if subpage else ''}{subpage}.html", "entry.html"]
        view, ways = self.library.view(entry), self._ways_to_edit(entry)
        return Page(
            f"{entry.address}/{subpage}{'/' if subpage else ''}",
            f"{entry.name} {subpage}".strip(),
            partial(render, templates, self.library, entry=entry, view=view, **ways),
            f"{entry.kind.plural}/",
            entry.summary,
            about=entry,
        )

    def _note_page(self, note: Note, *, joined: bool) -> Page:
        tree = note_tree(self.library)
        values = {"entry": note, "tree": tree, "joined": joined, **self._ways_to_edit(note)}
        body = partial(render, "kinds/note.html", self.library, **values)
        section = note.path if note.path in tree.menu else tree.section(tree.folder_of(note))
        return Page(note.path, note.name, body, section, note.summary, about=note)

    def _ways_to_edit(self, entry: Entry) -> dict[str, Any]:
        """GitHub's editor has the address of its page for a new file, but for one word."""
        file, editor = self.file_names.get(entry.address), self.new_file_url or ""
        edit_url = file and _NEW_FILE.sub(r"\1/edit/", editor) + f"/{quote(file)}"
        return {"is_ours": _is_ours(entry), "edit_url": edit_url}

    def _topics(self, sheet: CheatSheet) -> dict[str, list[Rule]]:
        """A sheet's rules in the order of their pages, which is the order of play."""
        rules = sorted(
            (
                rule
                for rule in self.library.of(Rule)
                if sheet in self.library.systems[rule.pack.system].cheat_sheets
            ),
            key=lambda rule: (rule.main_page, key(rule.name)),
        )
        return {
            topic: [rule for rule in rules if key(rule.topic or "") == key(topic)]
            for topic in sheet.topics
        }


def _is_ours(entry: Entry) -> bool:
    """Whether this project's writers may change it."""
    return entry.pack.is_ours and entry.at().source.path.parent != SHIPPED_PAGES


def _editable_files(library: Library) -> dict[str, str]:
    own = filter(_is_ours, (*library.entries, *library.notes))
    return {it.address: it.at().source.name for it in own if not it.secret}


def _joined(first: Page, second: Page) -> Page:
    return replace(first, body=lambda root: first.body(root) + second.body(root))
