"""A character's stat block, with its ledger."""

from collections.abc import Iterator
from typing import Any

from qmr_build.diagnostics.wording import count
from qmr_build.model import Facet, Fact
from qmr_build.model.changes import Change, Earlier, field_changes
from qmr_build.model.names import key
from qmr_build.model.record import record
from qmr_build.model.view import Column, Loophole, Measure, Value
from qmr_build.systems.qmr.campaign.parties import is_in_play
from qmr_build.systems.qmr.campaign.story import story_of
from qmr_build.systems.qmr.checks.types import claims_relied_on
from qmr_build.systems.qmr.holdings.catalogue import BONDS, ORGANISATION, SIZES, look_up
from qmr_build.systems.qmr.holdings.damage import lasting_damage
from qmr_build.systems.qmr.kinds.character import Character
from qmr_build.systems.qmr.kinds.session import Session
from qmr_build.systems.qmr.notation.written import Adds
from qmr_build.systems.qmr.play.stat_block import gains_in
from qmr_build.systems.qmr.sheets.ledger import RACIAL, Line
from qmr_build.systems.qmr.sheets.sheet import Sheet, sheet_of
from qmr_build.systems.qmr.views.being import FIGURES, HOLDINGS, BeingView
from qmr_build.systems.qmr.views.changes import holding_changes, sheet_changes
from qmr_build.systems.qmr.views.compared import by_entry_names, move_changes
from qmr_build.systems.qmr.views.god import RollLine, roll_of_the_heavens
from qmr_build.systems.qmr.views.session import phrases, sentence


@record()
class LedgerRow:
    quality: str
    sort: str
    cost: int
    free: bool
    rests_on: str | None
    """What the verdict on this line takes on trust."""


class CharacterView(BeingView[Character]):
    columns = (Column("Level"), *FIGURES, Column("Race"))

    def gains(self) -> list[str]:
        return gains_in(self.stat_block())

    @property
    def sheet(self) -> Sheet | None:
        return sheet_of(self.library, self.entry)

    def race(self) -> str:
        return self.sheet.race.name if self.sheet else self.entry.race.name

    def size(self) -> str:
        """A hobling is Small by its racial Quality."""
        abilities = self.sheet.race.strengths if self.sheet and not self.stats.size else ()
        racial = (f"Good {it.name.capitalize()}" for it in abilities if key(it.name) in SIZES)
        return next(racial, super().size())

    def ledger_rows(self) -> list[LedgerRow]:
        sheet = self.sheet
        if not sheet:
            return []
        claimed = claims_relied_on(sheet)

        def rests_on(line: Line) -> str | None:
            if line.ruling:
                return "a ruling"
            if line.trait in claimed:
                return "the sheet's own claim"
            return "being assumed a personality Quality" if line.assumed else None

        return [
            LedgerRow(str(it.trait), it.price.label, it.cost, it.price.free, rests_on(it))
            for it in sheet.ledger.lines
        ]

    def facets(self) -> Iterator[Facet]:
        yield Facet("Race", self.race())

    def measures(self) -> dict[str, Measure]:
        return {"Level": Measure(self.entry.level)} | super().measures()

    def roll_of_the_heavens(self) -> dict[str, list[RollLine]]:
        return roll_of_the_heavens(self.library, self.entry.favour)

    def line(self) -> str:
        parts = [
            self.status().capitalize(),
            f"Level {self.entry.level} {self.race()}",
            super().line(),
        ]
        return " · ".join(filter(None, parts))

    def status(self) -> str:
        """Nothing while it is in play."""
        return "" if is_in_play(self.entry) else self.entry.status

    def particulars(self) -> Iterator[Fact]:
        entry = self.entry
        yield Fact("Player", [entry.player] if entry.player else [])
        yield Fact("Status", [entry.status.capitalize()] if self.status() else [])
        yield Fact("Race", [(self.sheet and self.sheet.race.entry) or self.race()])
        if self.sheet and entry.race.parents:
            race = self.sheet.race
            yield Fact("Parents", race.parents)
            yield Fact("From them", [it.name for it in race.strengths + race.weaknesses])
        yield Fact("Level", [str(entry.level)])
        yield Fact("Virtue", [entry.virtue] if entry.virtue else [])
        yield Fact("Vice", [entry.vice] if entry.vice else [])
        yield Fact("Fortune", [str(entry.fortune)])
        yield Fact("Favour", [f"{self.name_of(god)} {n:+}" for god, n in entry.favour.items()])
        yield Fact("Story Hooks", entry.hooks)
        damage = lasting_damage(self.library, entry).items()
        yield Fact("Lasting damage", [f"{count(n, 'rank')} on {name}" for name, n in damage])

    def story(self) -> list[tuple[Session, str]]:
        """What each session did to it, the newest first."""
        return [
            (session, sentence(it for change in changes for it in phrases(self.library, change)))
            for session, changes in reversed(list(story_of(self.library, self.entry).items()))
        ]

    def facts(self) -> Iterator[Fact]:
        yield from super().facts()
        yield from self.ledger_facts()

    def ledger_facts(self) -> Iterator[Fact]:
        if not self.sheet:
            return
        ledger = self.sheet.ledger
        rows = [
            f"{row.quality}: {row.cost or 'free'} ({row.sort})"
            + (f"; rests on {row.rests_on}" if row.rests_on else "")
            for row in self.ledger_rows()
        ]
        yield Fact("Ledger", rows, itemised=True)
        yield Fact("Ranks", [f"{ledger.spent} spent of {ledger.budget}, {ledger.left} left"])
        yield Fact("House rules", self.entry.pack.house_rules.in_words())
        yield Fact("History", self.history(), itemised=True)

    def loopholes(self) -> Iterator[Loophole]:
        sheet, name = self.sheet, self.entry.name
        if not sheet:
            return
        claimed = claims_relied_on(sheet)
        for line in sheet.ledger.lines:
            trait, written = line.trait, line.trait.written
            what = str(trait), line.price.label
            if written.mark:
                yield Loophole(f"{name} has {trait} free, as a Mark", what)
            elif not trait.entry and line.price is not RACIAL:
                how = "claims it is" if written.type else "is charged as if it were"
                yield Loophole(f"The catalogue lacks {trait}; {name} {how}: {what[1]}", what)
            if written.tags and trait in claimed:
                tags = ", ".join(written.tags)
                yield Loophole(f"{name} claims that {trait} counts as {tags}", (what, tags))
            if trait.sort == ORGANISATION and not trait.detail_entry:
                text = f"{written.detail} has no entry, so what it taught {name} is not checked"
                yield Loophole(
                    text, (trait.which, *(str(it) for it in sheet.strengths if it.arcane))
                )
            if trait.sort not in BONDS and (companion := self.companion(trait)):
                has = ", ".join(map(str, companion))
                yield Loophole(f"The book sets no limit to {name}'s {written.name}: {has}", has)
        for ability in sheet.race.human_traits:
            if not look_up(self.library, ability.name, self.entry.pack.id):
                text = f"The catalogue lacks {ability.name}; {name} has it as a human's personality"
                yield Loophole(text, key(ability.name))
        for move in self.entry.moves:
            for part in (part for part in move.qualities if part.adds is Adds.TARGET_NUMBER):
                text = f"{name}'s {move.name} adds the target number of {part.quality}"
                yield Loophole(text, (move.use, key(part.quality)))

    def changes(self, before: Earlier | None) -> Iterator[Change]:
        yield from sheet_changes(self, before)
        yield from holding_changes(self, before)
        yield from move_changes(self, before)
        if before:
            told = (*HOLDINGS, "race", "level", "fortune", "favour", "history", "moves")
            yield from field_changes(self, before.view, told, {"damage": by_entry_names})

    def history(self) -> list[Value]:
        return [
            (
                f"Level {up.level}: {', '.join(up.gained) or 'nothing gained'}",
                up.organisation or "alone",
                *filter(None, [up.note]),
            )
            for up in self.entry.history
        ]

    def export(self) -> dict[str, Any]:
        data = super().export() | {"race": self.race(), "ledger": self.plain(self.ledger_rows())}
        if self.sheet:
            ledger = self.sheet.ledger
            data |= {
                "ranks_spent": ledger.spent,
                "ranks_budget": ledger.budget,
                "ranks_left": ledger.left,
            }
        return data
