"""An adventure, and the Props and hazards met in one."""

from collections.abc import Iterator
from typing import Any

from qmr_build.diagnostics.wording import count
from qmr_build.kinds.place import place_facets
from qmr_build.model import Entry, Facet, Fact, Prose, View
from qmr_build.model.entry import Picture
from qmr_build.model.view import SUMMARY, Column, Value, remarked
from qmr_build.systems.qmr.adventures.exits import Way, way_of
from qmr_build.systems.qmr.kinds.adventure import Adventure, Scene
from qmr_build.systems.qmr.kinds.being import Being
from qmr_build.systems.qmr.kinds.hazard import Hazard
from qmr_build.systems.qmr.kinds.prop import Prop
from qmr_build.systems.qmr.notation.ranks import DIFFICULTIES
from qmr_build.systems.qmr.play.stat_block import loot_data


class AdventureView(View[Adventure]):
    def line(self) -> str:
        setting = f" · {self.name_of(self.entry.setting)}" if self.entry.setting else ""
        return count(len(self.entry.scenes), "scene") + setting

    def cast(self) -> Iterator[Entry]:
        for entry in self.found(ref for scene in self.entry.scenes for ref in scene.features):
            yield from (entry, *self.library.view(entry).cast())

    def gm_notes(self) -> Iterator[tuple[str, Prose]]:
        return ((scene.name, scene.gm_notes) for scene in self.entry.scenes if scene.gm_notes)

    def pictures(self) -> Iterator[tuple[str, Picture]]:
        return ((scene.name, it) for scene in self.entry.scenes for it in scene.pictures)

    def scene_names(self) -> list[str]:
        return [scene.name for scene in self.entry.scenes]

    def ways(self, scene: Scene) -> list[Way]:
        return [way_of(self.library, self.entry, it) for it in scene.exits]

    def is_folded(self, featured: Entry) -> bool:
        """A stat block is long, and a scene may feature several."""
        return isinstance(featured, Being)

    def facts(self) -> Iterator[Fact]:
        yield Fact("Setting", [self.entry.setting] if self.entry.setting else [])
        for scene in self.entry.scenes:
            notes = [("GM only", scene.gm_notes)] if scene.gm_notes else []
            boxed = [("Read aloud", scene.read_aloud)] if scene.read_aloud else []
            exits = [("Exit", *filter(None, [it.label]), it.name) for it in self.ways(scene)]
            told = [scene.description] if scene.description else []
            lines: list[Value] = [*boxed, *told, *scene.features, *exits, *notes]
            yield Fact(scene.name, lines, itemised=True, is_spoiler=True)

    def export(self) -> dict[str, Any]:
        data = super().export()
        for scene, fields in zip(self.entry.scenes, data["scenes"], strict=True):
            fields["exits"] = [
                {"to": it.name} | ({"label": it.label} if it.label else {})
                for it in self.ways(scene)
            ]
        return data


class PropView(View[Prop]):
    columns = (Column("Prop", shows="line"), SUMMARY)

    def loot(self) -> list[dict[str, Any]]:
        return [loot_data(self.entry)]

    def line(self) -> str:
        prop = self.entry
        parts = [
            prop.rank.printed if prop.rank else "",
            self.type_in_words(prop.type.title()) if prop.type else "",
            "Arcane" if prop.arcane or prop.holds else "",
        ]
        return " · ".join(filter(None, parts))

    def facets(self) -> Iterator[Facet]:
        return place_facets(self.library, self.entry.found_in, all_over=True)

    def facts(self) -> Iterator[Fact]:
        yield Fact("Prop", [self.line()] if self.line() else [])
        yield Fact("Holds", [self.entry.holds] if self.entry.holds else [])
        yield Fact("Found in", self.entry.found_in)


class HazardView(View[Hazard]):
    columns = (Column("Difficulty"), Column("Place", "Found in"), SUMMARY)

    def qualities(self) -> list[str]:
        return [line.at_rank(line.rank) for line in self.entry.qualities if line.rank]

    def line(self) -> str:
        rank = self.entry.rank
        return f"{rank} [{DIFFICULTIES[rank]}]" if rank else ", ".join(self.qualities())

    def facets(self) -> Iterator[Facet]:
        if rank := self.entry.rank:
            yield Facet("Difficulty", self.line(), list(DIFFICULTIES).index(rank))
        yield from place_facets(self.library, self.entry.found_in, all_over=True)

    def facts(self) -> Iterator[Fact]:
        hazard = self.entry
        yield Fact("Difficulty", [self.line()] if hazard.rank else [])
        lines = zip(self.qualities(), hazard.qualities, strict=True)
        yield Fact("Qualities", [remarked(text, q.note) for text, q in lines], True)
        yield Fact("Resisted with", [hazard.resisted_with] if hazard.resisted_with else [])
        yield Fact("On a failure", [hazard.effect] if hazard.effect else [])
        yield Fact("Found in", hazard.found_in)
