"""A study that chooses under constraints: trains round a meeting, a menu within a budget."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Any

from taskloom.compose.draft import Redraw
from taskloom.compose.workflow import query as q
from taskloom.compose.workflow.analyses import amendments, settings, words
from taskloom.compose.workflow.analyses.analysis import (
    Analysis,
    Answer,
    PickedPhrases,
    ResultColumn,
    Wording,
    heading,
    written,
)
from taskloom.compose.workflow.builder import WorkflowBuilder
from taskloom.compose.workflow.sources import DataAccess
from taskloom.spec.concernschema import Choice, Concern, Detail
from taskloom.spec.context import EvaluationError
from taskloom.spec.types import TEXT, Row
from taskloom.splits import normalise
from taskloom.wording import grammar

_TRIES = 25
_MOST_FOR_A_MISTAKE = 3000  # combinations


@dataclass(frozen=True)
class _Chooser:
    runner: q.Runner
    choice: Choice
    facts: q.Scan  # what the table shows of any row
    named: bool

    def best(self, ways: q.Combinations, count: int = 2) -> q.Query:
        keys = (q.Key("objective", self.choice.highest), *(q.Key(pick, text=True) for pick in ways.picks))
        return q.Sort(q.Top(ways, keys, count), keys)

    def described(self, keys: Sequence[str]) -> q.Query:
        return q.Where(self.facts, q.OneOf(q.Named("id"), tuple(keys)))

    def rows(self, keys: Sequence[str]) -> list[Row]:
        found = {row["id"]: row for row in self.runner.rows(self.described(keys))}
        return [
            {**found[key], "row": key, "label": written(found[key]["name"] if self.named else key)}
            for key in keys
            if key in found
        ]

    def answer(self, way: Row, columns: Sequence[ResultColumn], objective: ResultColumn) -> Answer | None:
        picks = self.choice.picks
        found = self.rows([way[pick] for pick in picks])
        if len(found) < len(picks) or any(value is None for row in found for value in row.values()):
            return None
        rows = tuple(
            {
                **row,
                **{column.name: column.shown(row[column.name]) for column in columns if column.name in row},
                "pick": _said(pick).capitalize(),
            }
            for pick, row in zip(picks, found, strict=True)
        )
        return Answer(rows, {"objective": objective.shown(way["objective"])}, rows)


def chosen(builder: WorkflowBuilder, access: DataAccess, concern: Concern) -> Analysis:
    choice, runner = concern.choice, builder.runner
    assert choice is not None
    details = [one for one in concern.show if len(concern.show) <= 4 or builder.rng.chance(0.75)]
    chooser, ways = _solvable(builder, concern, choice, details)
    best, *others = runner.rows(chooser.best(ways))
    keys = [best[pick] for pick in choice.picks]
    queries = (chooser.best(ways), chooser.described(keys))
    apps = access.choose(concern, ways, queries[:1])
    access.look_up(concern, ways.among.givens, [expr for _, expr in chooser.facts.columns], keys)

    def leads_to(other: q.Combinations) -> Row | None:
        try:
            if prod(map(len, other.candidates(runner).values())) > _MOST_FOR_A_MISTAKE:
                return None
            found = runner.rows(chooser.best(other, 1))
        except EvaluationError:
            return None
        return found[0] if found and [found[0][pick] for pick in choice.picks] != keys else None

    def outcome(new: Mapping[str, Any]) -> Answer | None:
        givens = tuple((name, new.get(name, value)) for name, value in ways.among.givens)
        way = leads_to(replace(ways, among=replace(ways.among, givens=givens)))
        return chooser.answer(way, plain, objective) if way else None

    plain = [ResultColumn(name, name, expr.type) for name, expr in chooser.facts.columns]
    objective = ResultColumn("objective", heading(choice.objective.called), choice.objective.value.type)
    phrases = [one.say for one in (*concern.where, *choice.such_that)]
    blanks, pointers = settings.settle(
        builder, concern, settings.of_givens(builder, concern, ways.among.givens, phrases), outcome
    )
    identity = words.identity(builder, concern.row, chooser.named, blanks)
    names = grammar.listed((f'"{_said(pick).capitalize()}"' for pick in choice.picks), "or")
    columns = [ResultColumn("pick", heading(choice.called), TEXT, names)] * (len(keys) > 1) + identity
    columns += [words.detail_column(builder, f"detail{at}", one, blanks) for at, one in enumerate(details)]
    mistaken = {"second best": others[0] if others else None}
    for at in range(len(ways.tests)):
        mistaken[f"constraint {at + 1} ignored"] = leads_to(replace(ways, tests=ways.tests[:at] + ways.tests[at + 1 :]))
    mistaken_answers = {
        name: found for name, way in mistaken.items() if way and (found := chooser.answer(way, plain, objective))
    }
    binding = [one for at, one in enumerate(choice.such_that) if f"constraint {at + 1} ignored" in mistaken_answers]
    stated = list(choice.such_that)
    if binding and len(stated) > 2 and amendments.is_due(builder):
        stated.remove(binding[-1])
        amendments.propose(
            builder,
            concern,
            builder.say("change_constraint", title=concern.title, clause=binding[-1].say.render(blanks)),
            holds=True,
        )
    answer = chooser.answer(best, plain, objective)
    assert answer is not None
    rivals = [key for found in ways.candidates(runner).values() for key in found[:8] if key not in keys]
    order = (
        builder.say("order_picks", picks=grammar.listed(f"the {_said(pick)}" for pick in choice.picks))
        if len(keys) > 1
        else ""
    )
    after = words.sentences(words.rounding(builder, [objective], [best]), *(sentence for sentence, _ in pointers))
    which = builder.say("picked_choice")
    together = f"the {grammar.plural(concern.row.called, len(keys))} {which}"
    builder.features.add_tags("pattern:plan")
    return Analysis(
        concern=concern,
        subject=None,
        noun=concern.row.called,
        columns=tuple(columns),
        label=identity[0],
        figures=(),
        scalars=(objective,),
        answer=answer,
        everyone=(*answer.rows, *chooser.rows(list(dict.fromkeys(rivals)))),
        givens=ways.among.givens,
        queries=queries,
        cut=False,
        said=Wording(
            motive=words.motive(builder, concern, blanks),
            data=_problem(builder, concern, replace(choice, such_that=tuple(stated)), apps, blanks, after),
            row=choice.called if len(keys) > 1 else f"{concern.row.called} {which}",
            order=words.sentences(order, words.rounding(builder, columns[len(keys) > 1 :], chooser.rows(keys))),
            picked=lambda _: PickedPhrases(
                together, f"each {concern.row.called} {which}" if len(keys) > 1 else together, len(keys) > 1
            ),
        ),
        shape=(concern.name, "choice", *(placed.sort for _, placed in pointers)),
        mistaken_answers=mistaken_answers
        | {name: slip for _, placed in pointers for name, slip in placed.mistaken_answers.items()},
    )


def _said(pick: str) -> str:
    return pick.replace("_", " ")


def _solvable(
    builder: WorkflowBuilder, concern: Concern, choice: Choice, details: Sequence[Detail]
) -> tuple[_Chooser, q.Combinations]:
    columns = [("id", concern.row.value), *([("name", concern.row.name)] if concern.row.name else [])]
    columns += [(f"detail{at}", one.name or one.value) for at, one in enumerate(details)]
    reason = "no choice meets the constraints"
    for _ in range(_TRIES):
        try:
            givens = builder.values.draw_givens(concern)
        except Redraw:
            continue
        facts = q.Scan(concern.table, tuple(columns), tuple(one.test for one in concern.where), givens)
        ways = q.Combinations(facts, choice.picks, tuple(one.test for one in choice.such_that), choice.objective.value)
        names = [normalise(row.get("name") or "") for row in builder.runner.rows(facts)]
        chooser = _Chooser(builder.runner, choice, facts, all(names) and len(set(names)) == len(names))
        best = builder.runner.rows(chooser.best(ways))
        objective = ResultColumn("objective", "", choice.objective.value.type)
        if len(best) == 2 and objective.shown(best[0]["objective"]) == objective.shown(best[1]["objective"]):
            reason = "a tie"
        elif len(best) == 2 and chooser.answer(best[0], (), objective):
            return chooser, ways
    raise Redraw(reason, concern.name)


def _problem(
    builder: WorkflowBuilder,
    concern: Concern,
    choice: Choice,
    apps: Sequence[str],
    blanks: Mapping[str, Any],
    after: str,
) -> str:
    rows = words.rows_phrase(concern.row.called, [one.say.render(blanks) for one in concern.where])
    picks = grammar.listed(grammar.article(_said(pick)) for pick in choice.picks) if len(choice.picks) > 1 else "one"
    opening = builder.say("choose", rows=rows, apps=grammar.listed(map(builder.wording.called, apps)), picks=picks)
    aim, timed = choice.objective, not choice.objective.value.type.numeric
    end = (("lowest", "highest"), ("earliest", "latest"))[timed][choice.highest]
    means = f" ({aim.means.render(blanks)})" if aim.means else ""
    closing = words.sentences(builder.say("objective", end=end, aim=aim.called + means), after)
    return "\n".join(
        [grammar.capital(opening), "", *(f"- {one.say.render(blanks)}" for one in choice.such_that), "", closing]
    )
