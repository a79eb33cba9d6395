"""Dated notices that amend a rule's figures for one task, among others that look as if they did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from taskloom.compose.service.policytext import TEXTS, amendable, rule_text
from taskloom.compose.service.resolve import Decision
from taskloom.jsontypes import Json
from taskloom.rng import Rng
from taskloom.runtime.setup import amended
from taskloom.spec.context import State
from taskloom.spec.types import encode
from taskloom.wording import Voice
from taskloom.world import Drawer, World

Figures = Mapping[str, Json]  # some settings of one rule, encoded

_IN_FORCE = ("open", "ends today", "starts today", "for them", "extended")
_VOID = ("ended", "not begun", "for another", "withdrawn", "cut short")
_SEQUELS = {"withdrawn": "notice_withdrawn", "extended": "notice_moved", "cut short": "notice_moved"}
_DRAWS = 6


def other_figures(world: World, rule: str, rng: Rng) -> Iterator[Figures]:
    """Ways to change one of the rule's settings, each to a value that another world might have."""
    drawer = Drawer(world.domain, world.split)
    for _ in range(_DRAWS):
        name = rng.choice(amendable(world.domain)[rule])
        value = drawer.draw(world.domain.settings[name], world.context(rng=rng), {}, rng)
        if value != world.settings[name]:
            yield {name: encode(value)}


@dataclass(eq=False)
class _Notice:
    """A notice before it is numbered and worded. It may be `about` an earlier one."""

    issued: date
    bank: str
    blanks: dict[str, Any]
    about: "_Notice | None" = None


class NoticeWriter:
    """`unamended` is the world whose policy is the system prompt, and `world` is that one with the amendments."""

    def __init__(self, unamended: World, world: World, actor: str, voice: Voice) -> None:
        self.unamended, self.world, self.actor, self.voice, self.rng = unamended, world, actor, voice, voice.rng
        self.domain, self.today = world.domain, world.domain.now.date()
        self.misreadings: list[World] = []  # the policy as an agent has it who gets one rule's notices wrong
        self._notices: list[_Notice] = []

    def post(self, rule: str, state: State, decisions: Sequence[Decision]) -> None:
        """The notices on one rule. A void one is the newest, and would turn a decision if any figure can."""
        rng, names = self.rng, amendable(self.domain)[rule]
        original = {name: encode(self.unamended.settings[name]) for name in names}
        drawn = list(other_figures(self.world, rule, rng))
        rivals = [amended(self.world, figures) for at, figures in enumerate(drawn) if figures not in drawn[:at]]
        rivals.sort(key=lambda rival: not any(one.turns(rival.context(state, self.actor)) for one in decisions))
        if changed := any(self.unamended.settings[name] != self.world.settings[name] for name in names):
            self.misreadings.append(amended(self.world, original))
            if rivals and rng.chance(0.4):
                self._amend(rule, rivals[-1], "open", rng.between(70, 120))
            self._amend(rule, self.world, rng.choice(_IN_FORCE), rng.between(35, 60))
        rivals = [rival for rival in rivals if any(rival.settings[n] != self.unamended.settings[n] for n in names)]
        if rivals and (not changed or rng.chance(0.8)):
            self.misreadings.append(rivals[0])
            self._amend(rule, rivals[0], rng.choice(_VOID), rng.between(14, 30))

    def _amend(self, rule: str, version: World, fate: str, age: int) -> None:
        rng, another = self.rng, self.rng.choice(self.world.keys(self.domain.actor_table))
        if fate == "for another" and another == self.actor:
            fate = "ended"
        issued = self._day(-age)
        start = {"starts today": self.today, "not begun": self._day(rng.between(1, 9))}.get(fate, issued)
        past, future = self._day(-rng.between(1, 5)), self._day(rng.between(0, 40))
        end = {"ends today": self.today, "ended": past, "extended": past, "cut short": future}.get(fate)
        who = {"for them": self.actor, "for another": another}.get(fate)
        bank = "notice_personal" if who else "notice_period" if end else "notice_open"
        called = self.domain.actor.called if self.domain.actor else ""
        blanks = {"rule": rule, "start": start, "end": end, "who": f"{called} {who}"}
        self._notices.append(notice := _Notice(issued, bank, blanks | {"text": rule_text(version, rule)}))
        if fate in _SEQUELS:
            moved = {"end": future if fate == "extended" else past}
            self._notices.append(_Notice(self._day(-rng.between(6, 12)), _SEQUELS[fate], moved, notice))

    def _day(self, offset: int) -> date:
        return self.today + timedelta(days=offset)

    def texts(self) -> tuple[str, ...]:
        """Oldest first, and numbered in that order."""
        if not self._notices:
            return ()
        notices, banks = sorted(self._notices, key=lambda n: n.issued), self.domain.banks("service/phrases.yaml")
        first = self.rng.between(11, 80)
        numbers: dict[_Notice | None, int] = {notice: first + at for at, notice in enumerate(notices)}
        return tuple(
            TEXTS("notice", number=numbers[notice], day=notice.issued, text=text)
            for notice in notices
            for text in [self.voice.say(banks[notice.bank], **notice.blanks, number=numbers.get(notice.about))]
        )
