"""The pages that change a rule's figures: dated updates, and the terms of an agreement or a regional office."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from taskloom.compose.service.handbook.core import FIRST_LEVEL, CorePages
from taskloom.compose.service.handbook.prose import HandbookPage, frames
from taskloom.compose.service.notices import Figures, other_figures
from taskloom.compose.service.policytext import amendable, rendered
from taskloom.jsontypes import Json
from taskloom.runtime.setup import amended
from taskloom.spec.types import encode
from taskloom.wording import Phrase

OFFICE, AGREEMENT = "office", "agreement"
_FROM_LEVEL = {AGREEMENT: FIRST_LEVEL + 1, OFFICE: FIRST_LEVEL + 2}
_GROUPS_A_LEVEL = 3
_UPDATED_TERMS_FROM = FIRST_LEVEL + 3
_OWN_TERMS = 0.9  # the chance that a group has its own terms for a rule
_IN_FORCE = ("open", "open", "running", "ends today", "starts today", "extended")
_VOID = ("ended", "not begun", "withdrawn", "cut short")
_BLANK = re.compile(r"(\{\{.*?\}\})")
_LEAD = re.compile(r"(?:[^\s.;:,]+ ){0,5}[^\s.;:,]*$")
_TAIL = re.compile(r"[^\s.;:,]*(?: [^\s.;:,]+){0,4}")


class CustomerGroup(NamedTuple):
    """The customers of one agreement or office, and the page that lists their terms."""

    sort: str
    name: str
    called: str
    schedule: str  # the pages of its terms call it by this alone
    page: HandbookPage


@dataclass(frozen=True, eq=False)
class Variation:
    """A page that gives a rule other figures, for a group or for everyone."""

    rule: str
    figures: Figures
    page: HandbookPage
    group: CustomerGroup | None
    dated_in_force: bool  # going by its own dates
    sequel: HandbookPage | None  # a later page that reverses that, by withdrawing it or moving its last day

    def in_force(self, unread: HandbookPage | None = None) -> bool:
        missed = unread is self.page or (self.group is not None and unread is self.group.page)
        return not missed and self.dated_in_force != (self.sequel not in (None, unread))


class Variations:
    """`by_rule` has each rule's variations, with those that prevail last."""

    def __init__(self, core: CorePages) -> None:
        self.core, self.author, self.rng = core, core.author, core.author.rng
        self._numbers = self.rng.in_turn(range(11, 100))
        self.groups = [group for sort in (OFFICE, AGREEMENT) for group in self._groups(sort)]
        self.by_rule = {rule: list(self._of_rule(rule)) for rule in amendable(core.domain)}

    def _groups(self, sort: str) -> Iterator[CustomerGroup]:
        author = self.author
        for at, entry in enumerate(self.rng.shuffled(frames()[f"{sort}s"])):
            level, called = _FROM_LEVEL[sort] + at // _GROUPS_A_LEVEL, author.say(f"{sort}_called", name=entry["name"])
            schedule = author.say("schedule_called", number=next(self._numbers))
            values = {"group": called, "schedule": schedule, "story": author.fill(entry["story"])}
            page = author.write(sort, level, author.say(f"section_{sort}"), self.core.start, **values)
            yield CustomerGroup(sort, entry["name"], called, schedule, page)

    def _of_rule(self, rule: str) -> Iterator[Variation]:
        rng, standard = self.rng, self.core.rules[rule]
        figures: dict[str, Json] = {}
        for at, ages in enumerate([(-150, -100), (-90, -45), (-40, -14)]):
            level = FIRST_LEVEL + (2, 0, 1)[at]
            if rng.chance(0.75) and (changed := self._changed(rule, figures)):
                fate, issued = rng.choice(rng.choice([_IN_FORCE, _VOID])), self.author.day(*ages)
                yield (update := self._dated("update", rule, changed, standard, None, level, fate, issued))
                standard.links.append(update.page)
                figures |= changed if update.in_force() else {}
        for group in self.groups:
            if rng.chance(_OWN_TERMS) and (changed := self._changed(rule, figures)):
                yield from self._terms(rule, changed, group)

    def _terms(self, rule: str, figures: Figures, group: CustomerGroup) -> Iterator[Variation]:
        rng, day, level = self.rng, self.author.day, group.page.level
        fate = rng.weighted(["open", "running", "ended", "not begun"], [12, 5, 2, 1])
        terms = self._dated("terms", rule, figures, self.core.rules[rule], group, level, fate, day(-500, -160))
        group.page.links.append(terms.page)
        yield terms
        if terms.in_force() and rng.chance(0.35) and (changed := self._changed(rule, figures)):
            fate, level = rng.choice(rng.choice([_IN_FORCE, _VOID])), max(level, _UPDATED_TERMS_FROM)
            yield (update := self._dated("update", rule, changed, terms.page, group, level, fate, day(-90, -14)))
            terms.page.links.append(update.page)

    def _changed(self, rule: str, current: Figures) -> Figures:
        """One or two figures that are neither the standard ones nor the `current` ones."""
        drawn = [one for one in other_figures(self.author.world, rule, self.rng) if not one.items() <= current.items()]
        return {name: value for one in drawn[: self.rng.between(1, 2)] for name, value in one.items()}

    def _dated(
        self,
        frame: str,
        rule: str,
        figures: Figures,
        of: HandbookPage,
        group: CustomerGroup | None,
        level: int,
        fate: str,
        issued: date,
    ) -> Variation:
        author, today = self.author, self.author.domain.now.date()
        start = {"starts today": today, "not begun": author.day(1, 20)}.get(fate, issued)
        past, future = author.day(-5, -1), author.day(21, 200)
        ends = {"running": future, "ends today": today, "ended": past, "extended": past, "cut short": future}
        end = ends.get(fate) or (future if fate in ("not begun", "withdrawn") and self.rng.chance(0.5) else None)
        values = {
            "parent": of.title,
            "parent_id": of.id,
            "issued": issued,
            "schedule": group.schedule if group else "",
            "audience": author.say("audience_schedule", schedule=group.schedule) if group else author.say("audience"),
            "period": author.say("period_closed" if end else "period_open", start=start, end=end),
            "changes": "\n".join(self._passages(rule, figures)),
        }
        page, sequel = author.write(frame, level, of.section, of, **values), None
        if fate in ("withdrawn", "extended", "cut short"):
            values = {"parent": of.title, "update_id": page.id, "issued": author.day(-12, -6)}
            values["end"] = future if fate == "extended" else past
            values["news"] = author.say("news_withdrawn" if fate == "withdrawn" else "news_moved", **values)
            page.links.append(sequel := author.write("sequel", level, of.section, page, **values))
        return Variation(rule, figures, page, group, (fate in _IN_FORCE) != bool(sequel), sequel)

    def _passages(self, rule: str, figures: Figures) -> Iterator[str]:
        """For each figure, the words around it as the standard terms have them, and as they are to be read."""
        world = self.author.world
        for name, value in figures.items():
            for passage in _passages_with(world.domain.rules[rule].say, name):
                old, new = (rendered(one, passage).strip() for one in (world, amended(world, {name: value})))
                yield self.author.say("change", old=old, new=new)

    def applying(self, rule: str, level: int, groups: Sequence[CustomerGroup]) -> list[Variation]:
        """The variations that a customer's agent has to look at, whether or not they are in force."""
        return [one for one in self.by_rule.get(rule, ()) if one.page.level <= level and one.group in (None, *groups)]

    def figures(
        self, rule: str, level: int, groups: Sequence[CustomerGroup], unread: HandbookPage | None = None
    ) -> Mapping[str, Json]:
        """A rule's figures for a customer, or what they seem to be to an agent that has left one page `unread`."""
        world = self.author.world
        found = {name: encode(world.settings[name]) for name in amendable(world.domain)[rule]}
        for one in self.applying(rule, level, groups):
            found |= one.figures if one.in_force(unread) else {}
        return found


def _passages_with(text: Phrase, name: str) -> Iterator[Phrase]:
    """Each place where a rule states a setting, with a few words on either side and no other setting."""
    if "{%" in text.source:
        yield text
        return
    parts = _BLANK.split(text.source)
    for at in range(1, len(parts), 2):
        if name in Phrase(parts[at]).names:
            lead, tail = _LEAD.search(parts[at - 1]), _TAIL.match(parts[at + 1])
            assert lead and tail
            yield Phrase(lead[0] + parts[at] + tail[0])
