"""What a sink is given, and what it makes. A deliverable has its own sentences, calls and checks, so they agree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from taskloom.compose.workflow.analyses.analysis import Analysis, Answer, PickedPhrases
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources import DataAccess
from taskloom.grading import Check, Expect, RowCreated
from taskloom.jsontypes import Json
from taskloom.runtime import Write
from taskloom.spec.concernschema import Concern
from taskloom.spec.context import Expr
from taskloom.spec.types import Row
from taskloom.tasks import Call
from taskloom.wording import Texts, grammar
from taskloom.world import World

LABELS = Texts("workflow/sink.labels.yaml")
Answers = Mapping[Analysis, Answer]


class Purpose(IntEnum):
    """What a deliverable is for. A brief asks for them in this order."""

    REPORT = 1  # it delivers the table
    COPY = 2  # the table once more, for other readers
    SUPPLEMENT = 3  # another file that is made from the table
    FOLLOW_UP = 4  # it acts on the rows that stand out


def write(tool: str, arguments: Mapping[str, Json], **basis: Sequence[Json]) -> Call:
    """A call that changes something. `basis` has, for an argument that is worked out, the texts that it comes from."""
    return Call(tool, arguments, writes=True, basis=basis)


@dataclass(frozen=True)
class Delivered:
    """A deliverable whose right calls have been run, for its checks to be made from."""

    world: World
    goal: int
    writes: Sequence[Write]
    brief: str

    def created(self, *columns: str, **others: Sequence[Expect]) -> list[Check]:
        """A check for each new row: it has the solution's values in these columns, and what `others` has for it."""
        checks: list[Check] = []
        for at, (name, key, _, row) in enumerate(self.writes):
            assert row is not None
            table, own = self.world.domain.tables[name], [column for column in columns if column in row]
            values = {column: Expect.of(table.columns[column].type, row[column]) for column in own}
            values |= {column: expects[at] for column, expects in others.items() if expects}
            checks.append(
                RowCreated(self.goal, name, key, values, text=f'the {table.noun} "{row[own[0]]}" is as asked')
            )
        return checks


@dataclass(frozen=True, eq=False)
class Deliverable:
    """One request of a brief. It becomes an effect node of the plan."""

    sort: str  # for the task's shape, which leaves out file formats
    label: str
    text: Sequence[str]  # the sentences that ask for it
    facts: Sequence[Json]  # the values that they must state
    calls: Callable[[Answers], list[Call]]  # for the right answers, or for mistaken ones
    checks: Callable[[Delivered], Sequence[Check]] = lambda _: ()  # with none, the rows written are checked exactly
    wrong: Mapping[str, Sequence[Call]] = field(default_factory=dict)  # in the place of its calls
    right: Mapping[str, Sequence[Call]] = field(default_factory=dict)
    path: str = ""  # the file that it makes, if an email may attach it
    templated: bool = False  # a template gives the columns, so the brief does not
    after: Sequence["Analysis | Deliverable"] = ()  # what must be done first, besides its own analyses
    analyses: tuple[Analysis, ...] = ()  # `SinkContext.draw` fills in this and the purpose
    purpose: Purpose = Purpose.REPORT


@dataclass(frozen=True)
class Sink:
    """A way to make a deliverable. `draw` gives None, and plants nothing, if it does not suit the analysis."""

    draw: Callable[["SinkContext"], Deliverable | None]
    apps: tuple[str, ...]
    weight: float
    follow_up: str = ""  # the entry of a concern's `then` that allows it; with none, it is always allowed
    purpose: Purpose = Purpose.REPORT
    multi_table: bool = False  # it holds several tables
    boost: Callable[[Concern], float] = lambda _: 1  # what its weight is multiplied by

    def suits(self, concern: Concern, tables: int) -> bool:
        allowed = not self.follow_up or not concern.then or self.follow_up in concern.then
        return allowed and (self.multi_table or tables == 1)


@dataclass(frozen=True)
class SinkContext:
    """A sink, and what it is drawn for."""

    builder: WorkflowBuilder
    access: DataAccess
    sink: Sink
    analyses: tuple[Analysis, ...]
    earlier: tuple[Deliverable, ...]

    def draw(self) -> Deliverable | None:
        if (found := self.sink.draw(self)) is None:
            return None
        reason = self.say(f"copy_{self.sink.apps[0]}") if self.sink.purpose is Purpose.COPY else ""
        deliverable = replace(found, text=[reason, *found.text], analyses=self.analyses, purpose=self.sink.purpose)
        self.builder.apps.use(*self.sink.apps)
        self.builder.reads.claim(deliverable)
        return deliverable

    @property
    def analysis(self) -> Analysis:
        return self.analyses[0]

    @property
    def truth(self) -> Answers:
        return {analysis: analysis.answer for analysis in self.analyses}

    @property
    def reported(self) -> list[Analysis]:
        """The analyses that have a report. By the first follow-up, that is all of them."""
        return list(dict.fromkeys(analysis for one in self.earlier for analysis in one.analyses))

    @property
    def picked(self) -> PickedPhrases:
        """Phrases for the rows that stand out: short ones, if a request further up has spelled out which they are."""
        full, nouns = self.analysis.picked, [analysis.noun for analysis in self.reported]
        above = " ".join(text for one in self.earlier if one.purpose <= self.sink.purpose for text in one.text)
        clear = nouns.count(self.analysis.noun) == 1  # or "those two courses" could be either table's
        return full.again if full.again and clear and (full.all in above or full.each in above) else full

    def has(self, sort: str) -> bool:
        return any(deliverable.sort == sort for deliverable in self.earlier)

    def say(self, bank: str, /, **values: Any) -> str:
        """A phrase. The analysis's title, table, noun and nouns, and the sink's app, need not be given."""
        phrase, analysis = self.builder.wording.phrase(bank), self.analysis
        usual = {"title": analysis.title, "table": analysis.table, "noun": analysis.noun}
        usual["nouns"] = grammar.plural(analysis.noun)
        if "app" in phrase.names - values.keys():
            usual["app"] = self.builder.wording.called(self.sink.apps[0])
        if "label" in values:  # a phrase with choices cannot hold angle brackets of its own
            usual["slot"] = f"<{values['label']}>"
        return phrase.render(usual | values)

    def title(self, bank: str) -> str:
        """A phrase as a title that nothing else in the task has."""
        return self.builder.wording.unique(self.say(bank))

    def path(self, ending: str, bank: str = "report_title") -> str:
        return self.builder.wording.file_name(self.title(bank), ending)

    def givens(self) -> dict[str, Any]:
        """The concern's drawn values, as its phrases take them."""
        givens, spoken = self.analysis.concern.givens, self.builder.values.spoken
        return {name: spoken(givens[name].source.type, value) for name, value in self.analysis.givens}

    def value(self, expr: Expr, key: str, **more: Any) -> Any:
        """One of the concern's expressions, for one row of the concern's table."""
        return expr(self.builder.runner.context, {**dict(self.analysis.givens), **more, "row": key})

    def look_up(self, exprs: Iterable[Expr], rows: Sequence[Row], **more: Any) -> None:
        """Adds the reads that show these expressions' values for some rows of the table."""
        givens = (*self.analysis.givens, *more.items())
        self.access.look_up(self.analysis.concern, givens, list(exprs), [row["row"] for row in rows])
