"""An analysis that chooses under constraints: trains round a meeting, a menu within a budget."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses import amendments, words
from taskloom.compose.workflow.analyses.analysis import (
    LABELS,
    Analysis,
    Answer,
    Blanks,
    ResultColumn,
    Wording,
    are_named,
    heading,
    shown,
    written,
)
from taskloom.compose.workflow.analyses.columns import detail_column, identity
from taskloom.compose.workflow.analyses.settings import settle
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Choice, Concern, Detail
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import TEXT, Row
from taskloom.wording import grammar

_TRIES = 25
_MOST_FOR_A_MISTAKE = 3000  # combinations


@dataclass(frozen=True)
class _Chooser:
    """A choice with its drawn values. A way is one row for each pick, such that all constraints are met."""

    runner: q.Runner
    choice: Choice
    ways: q.Combinations
    named: bool  # names tell the rows apart

    def best(self, ways: q.Combinations, count: int = 2) -> q.Query:
        keys = (q.Key("objective", self.choice.highest), *(q.Key(pick, text=True) for pick in ways.picks))
        return q.Sort(q.Top(ways, keys, count), keys)

    def rows(self, keys: Sequence[str]) -> list[dict[str, Any]]:
        """What the table shows of these rows, before rounding."""
        found = {row["id"]: row for row in self.runner.rows(self.ways.among)}
        label = "name" if self.named else "id"
        return [{**found[key], "row": key, "label": written(found[key][label])} for key in keys if key in found]

    def answer(self, way: Row) -> Answer | None:
        """The table for a way, unless it would have an empty cell."""
        picks, found = self.choice.picks, self.rows([way[pick] for pick in self.choice.picks])
        if len(found) < len(picks) or any(None in row.values() for row in found):
            return None
        for pick, row in zip(picks, found, strict=True):
            row |= {name: shown(row[name], expr.type) for name, expr in self.ways.among.columns}
            row["pick"] = _spoken(pick).capitalize()
        return Answer(tuple(found), {"objective": shown(way["objective"], self.ways.objective.type)}, tuple(found))

    def differs(self, givens: q.Givens, **changes: Any) -> Answer | None:
        """Where other values or constraints lead, if that is to other rows."""
        other = replace(self.ways, among=replace(self.ways.among, givens=givens), **changes)
        try:
            if prod(map(len, other.candidates(self.runner).values())) > _MOST_FOR_A_MISTAKE:
                return None
            found, right = self.runner.rows(self.best(other, 1)), self.runner.rows(self.best(self.ways))[0]
        except EvaluationError:
            return None
        return self.answer(found[0]) if found and any(found[0][pick] != right[pick] for pick in other.picks) else None


def chosen(builder: WorkflowBuilder, access: DataAccess, concern: Concern) -> Analysis:
    """Draws a choice that has one best answer, then finds its mistakes, then words it."""
    choice, noun = concern.choice, concern.row.called
    assert choice is not None
    details = [one for one in concern.show if len(concern.show) <= 4 or builder.rng.chance(0.75)]
    chooser, answer = _solvable(builder, concern, choice, details)
    ways, givens, keys = chooser.ways, chooser.ways.among.givens, [row["id"] for row in answer.rows]
    apps = access.choose(concern, ways, [chooser.best(ways)])
    access.look_up(concern, givens, [expr for _, expr in ways.among.columns], keys)
    phrases = [one.say for one in (*concern.where, *choice.such_that)]
    blanks, pointers = settle(builder, concern, givens, phrases, chooser.differs)

    best, second = builder.runner.rows(chooser.best(ways))
    ignored = [chooser.differs(givens, tests=ways.tests[:at] + ways.tests[at + 1 :]) for at in range(len(ways.tests))]
    mistaken = {f"constraint {at} ignored": one for at, one in enumerate(ignored, 1)}
    mistaken["second best"] = chooser.answer(second)
    for _, placed in pointers:
        mistaken |= placed.mistaken_answers
    stated = list(choice.such_that)
    binding = [one for one, other in zip(stated, ignored, strict=True) if other]
    if binding and len(stated) > 2 and amendments.is_due(builder):
        stated.remove(binding[-1])
        amendments.propose(builder, concern, "change_constraint", holds=True, clause=binding[-1].say.render(blanks))

    columns = identity(builder, concern.row, chooser.named, blanks)
    columns += [detail_column(builder, f"detail{at}", one, blanks) for at, one in enumerate(details)]
    objective = ResultColumn("objective", heading(choice.objective.called), ways.objective.type)
    after = [words.rounding(builder, [objective], [best]), *(sentence for sentence, _ in pointers)]
    label, which = columns[0], builder.say("picked_choice")
    order = words.rounding(builder, columns, chooser.rows(keys))
    if several := len(keys) > 1:
        picks = [_spoken(pick) for pick in choice.picks]
        names = LABELS("one_of", quoted=[f'"{pick.capitalize()}"' for pick in picks])
        columns.insert(0, ResultColumn("pick", heading(choice.called), TEXT, names))
        listed = grammar.listed(LABELS("the", name=pick) for pick in picks)
        order = words.sentences(builder.say("order_picks", picks=listed), order)
    picked = words.picked_phrases("all" if several else "one", noun=noun, nouns=grammar.plural(noun), which=which)
    rivals = [key for found in ways.candidates(builder.runner).values() for key in found[:8] if key not in keys]
    builder.features.add_tags("pattern:plan")
    return Analysis(
        concern=concern,
        subject=None,
        noun=noun,
        columns=tuple(columns),
        label=label,
        scalars=(objective,),
        answer=answer,
        everyone=(*answer.rows, *chooser.rows(list(dict.fromkeys(rivals)))),
        givens=givens,
        queries=(chooser.best(ways), q.Where(ways.among, "id", tuple(keys))),
        said=Wording(
            motive=words.motive(builder, concern, blanks),
            data=_problem(builder, concern, replace(choice, such_that=tuple(stated)), apps, blanks, after),
            row=choice.called if several else f"{noun} {which}",
            order=order,
            picked=lambda table: picked,
        ),
        shape=(concern.name, "choice", *(placed.sort for _, placed in pointers)),
        mistaken_answers={name: other for name, other in mistaken.items() if other},
    )


def _spoken(pick: str) -> str:
    return pick.replace("_", " ")


def _solvable(
    builder: WorkflowBuilder, concern: Concern, choice: Choice, details: Sequence[Detail]
) -> tuple[_Chooser, Answer]:
    """Draws the concern's values until there are at least two ways, of which one is plainly the best."""
    columns = [("id", concern.row.value), *([("name", concern.row.name)] if concern.row.name else [])]
    columns += [(f"detail{at}", one.name or one.value) for at, one in enumerate(details)]
    reason = "no choice meets the constraints"
    for _ in range(_TRIES):
        try:
            givens = builder.values.draw_givens(concern)
        except Redraw:
            continue
        among = q.Scan(concern.table, tuple(columns), tuple(one.test for one in concern.where), givens)
        ways = q.Combinations(among, choice.picks, tuple(one.test for one in choice.such_that), choice.objective.value)
        chooser = _Chooser(builder.runner, choice, ways, are_named(builder.runner.rows(among)))
        best = builder.runner.rows(chooser.best(ways))
        if len({shown(way["objective"], ways.objective.type) for way in best}) < len(best):
            reason = "a tie"
        elif len(best) == 2 and (answer := chooser.answer(best[0])):
            return chooser, answer
    raise Redraw(reason, concern.name)


def _problem(
    builder: WorkflowBuilder, concern: Concern, choice: Choice, apps: Sequence[str], blanks: Blanks, after: list[str]
) -> str:
    """What to choose from, a line for each constraint, and what makes a way the best."""
    rows, aim = words.rows_phrase(concern, *(one.say.render(blanks) for one in concern.where)), choice.objective
    picks = LABELS("picks", picks=[grammar.article(_spoken(pick)) for pick in choice.picks])
    opening = builder.say("choose", rows=rows, apps=grammar.listed(map(builder.wording.called, apps)), picks=picks)
    end = LABELS("end" if aim.value.type.numeric else "end_in_time", high=choice.highest)
    means = f" ({aim.means.render(blanks)})" if aim.means else ""
    closing = words.sentences(builder.say("objective", end=end, aim=aim.called + means), *after)
    lines = (f"- {one.say.render(blanks)}" for one in choice.such_that)
    return "\n".join([grammar.capital(opening), "", *lines, "", closing])
