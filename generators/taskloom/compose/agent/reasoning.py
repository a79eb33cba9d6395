"""Short reasoning for each turn of a solution, from its plan and from what the chat has shown so far."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from taskloom.compose.agent.arithmetic import SumWriter
from taskloom.compose.agent.played import cells_read, in_sight, rules_tested, timed_out
from taskloom.compose.agent.records import RecordWords, noun_for
from taskloom.compose.service.policytext import rule_text
from taskloom.compose.trace import Cell
from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, HAND_OVER, IDENTIFY, NOTICES
from taskloom.spec.context import EvaluationError, Expr
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.spec.types import decode, encode
from taskloom.tasks import Call, Step, TextTurn
from taskloom.tasks.conversation import Conversation
from taskloom.tasks.rationale import ChosenRow, Rationale
from taskloom.wording import Texts, grammar

TEXTS = Texts("agent/reasoning.yaml")
_BY_TOOL = {ASK: "ask_detail", IDENTIFY: "identify", NOTICES: "notices", ANSWER: "answer"}
_BY_TOOL |= {DECLINE: "decline", HAND_OVER: "hand_over"}
_BY_LABEL = {  # of a conversation's turns
    **{"ask who it is": "ask_who", "ask for a detail": "ask_detail", "propose as first asked": "propose"},
    **{"propose": "propose", "answer": "answer", "report": "report", "refuse": "refuse"},
    **{"stand firm": "stand_firm", "say goodbye": "goodbye"},
}
_LONGEST_ARGUMENT = 60  # characters
_MOST_COLUMNS = 4
_MOST_RULES = 2  # that allow a call and are gone through


class Reasoner:
    """Words the reasoning of a turn just before it is taken. It gives each ground once, and only facts in sight."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation, self.task, self.episode = conversation, conversation.task, conversation.episode
        self.domain, self._sight = self.episode.world.domain, ""
        self._steps = {at: step for step in self.task.plan for at in step.calls}
        self._given: set[str] = set()
        self._last_label = ""
        self._unchecked = ""  # a tool that has timed out

    def about(self, batch: Sequence[int]) -> str:
        """For the turn that makes these calls of the solution. With none, it is the closing message."""
        if not batch:
            return " ".join([*self._after_check(), TEXTS("report")])
        self._sight, self.rows = in_sight(self.conversation), self.episode.store.rows
        self.records = RecordWords(self.domain, self.rows, self.task.setup.actor, lambda: self._sight)
        call, step = self.task.solution[batch[0]], self._steps.get(batch[0])
        before, sentences = self.task.solution[batch[0] - 1], []
        if batch[0] and before.fails:
            if (before.name, before.arguments) == (call.name, call.arguments):
                return TEXTS("retry", tool=call.name)
            self._unchecked = before.name if timed_out(self.task, before) else ""
            sentences.append(TEXTS("timed_out" if self._unchecked else "failed", tool=before.name))
        tool = self.episode.toolbox.get(call.name)
        if tool is None or tool.writes or call.name == ASK or (step and step.sort == "effect"):
            sentences += self._after_check()
            grounds = [one for one in dict.fromkeys(self._grounds(call, step)) if one not in self._given]
            self._given.update(grounds)
            sentences += [*grounds, self._decision(call, step)]
            self._last_label = step.label if step else ""
        else:
            sentences += self._reads(batch)
        return " ".join(sentences)

    def _after_check(self) -> list[str]:
        """What the reads after a timeout have shown."""
        tool, self._unchecked = self._unchecked, ""
        return [TEXTS(f"after_{self.task.setup.faults[tool]}", tool=tool)] if tool else []

    def _decision(self, call: Call, step: Step | None) -> str:
        label = step.label if step else ""
        if isinstance(call, TextTurn):
            if label == "propose" and self._last_label == "propose as first asked":
                return TEXTS("propose_again")
            after = [self.task.plan[at].sort for at in step.after] if step else []
            otherwise = "ask" if step and step.sort == "ask" else "report" if "effect" in after else "reply"
            return TEXTS(_BY_LABEL.get(label, otherwise))
        if call.name == ASK and "unidentified" in self.task.features.traps:
            return TEXTS("ask_who")
        if self.task.setup.actor is not None and call.name in _BY_TOOL:
            return TEXTS(_BY_TOOL[call.name])
        if self._last_label == "propose":
            return TEXTS("agreed")
        if step and step.calls[1:] and call is not self.task.solution[step.calls[0]]:
            return TEXTS("go_on", tool=call.name)
        return TEXTS("deliver", label=label) if label not in ("", call.name) else self._use(call)

    def _reads(self, batch: Sequence[int]) -> Iterator[str]:
        by_tool: dict[str, list[int]] = {}
        for at in batch:
            by_tool.setdefault(self.task.solution[at].name, []).append(at)
        for name, positions in by_tool.items():
            calls, tool = [self.task.solution[at] for at in positions], self.domain.tools.get(name)
            whys = [why for at in positions if (step := self._steps.get(at)) and (why := step.rationale)]
            if all(call.arguments.get("page", 1) != 1 for call in calls):
                yield TEXTS("more_pages", tool=name)
            elif name == NOTICES:
                yield TEXTS("notices")
            elif tool and tool.lookup and (wanted := self._wanted(tool.lookup.table, calls, whys)):
                yield TEXTS("read", tool=name, wanted=wanted)
            else:
                yield self._use(calls[0], with_arguments=not calls[1:])
        if batch[1:]:
            yield TEXTS("at_once")

    def _wanted(self, name: str, calls: Sequence[Call], whys: Sequence[Rationale]) -> str:
        table, lookup = self.domain.tables[name], self.domain.tools[calls[0].name].lookup
        names = dict.fromkeys(one for why in whys for one in why.columns if lookup and one in lookup.show)
        obvious = {table.key, *(c.name for c in table.stored if c.type.table == self.domain.actor_table)}
        columns = [noun_for(table.columns[one].label, table.columns[one].type) for one in names if one not in obvious]
        keys = [str(value) for call in calls for value in call.arguments.values() if self.rows.get(name, str(value))]
        rows = f"{grammar.plural(table.noun, len(keys))} {grammar.listed(keys)}"
        rows = rows if keys else TEXTS("wanted_rows", nouns=grammar.plural(table.noun))
        return TEXTS("wanted_columns", columns=columns[:_MOST_COLUMNS], rows=rows) if columns else ""

    def _use(self, call: Call, with_arguments: bool = True) -> str:
        """The tool's own description says what it is for, if that is an order such as "List the ..."."""
        tool = self.episode.toolbox.get(call.name)
        about = tool.description.split(". ")[0].rstrip(".") if tool else ""
        declared = self.episode.world.domain.tools.get(call.name)
        called = declared.called if declared else grammar.in_words(call.name)
        is_order = about.lower().split()[:1] == called.split()[:1] or about.startswith(("Get ", "List ", "Find "))
        texts = {name: json.dumps(value, ensure_ascii=False) for name, value in call.arguments.items()}
        short = [f"{name} {text}" for name, text in texts.items() if with_arguments and len(text) <= _LONGEST_ARGUMENT]
        purpose = about[:1].lower() + about[1:] if is_order and about.lower() != called else ""
        return TEXTS("use_tool", tool=call.name, arguments=short if len(short) == len(texts) else [], purpose=purpose)

    def _grounds(self, call: Call, step: Step | None) -> Iterator[str]:
        for at in step.after if step else ():
            if (query := self.task.plan[at]).sort == "query" and query.rationale and not query.rationale.goal:
                yield TEXTS("finding", title=query.rationale.request, **query.rationale.values)
        why = step.rationale if step and step.rationale else Rationale()
        if call.name in (DECLINE, HAND_OVER) and not why.rules:
            why = replace(why, rules=(str(call.arguments.get("rule")),))
        if call.name in self.domain.tools and self.task.setup.actor is not None:
            why = replace(why, tool=call.name, arguments=call.arguments)
        yield from filter(None, map(self._chosen, why.chosen))
        if why.condition:
            yield TEXTS("condition", condition=_third_person(why.condition), holds=why.condition_holds)
        if why.goal and not why.rules:
            yield from self._figures(why)
        yield from self._rules(why)

    def _facts(self, cells: Sequence[tuple[Cell, Any]]) -> list[str]:
        return self.records.cell_facts([(cell, value) for cell, value in cells if self._has_seen(cell, value)])

    def _has_seen(self, cell: Cell, value: Any) -> bool:
        """Whether one result has shown the row, and this value under its column's name."""
        shown = f'"{cell.column}":{json.dumps(encode(value), ensure_ascii=False)}'.replace(" ", "")
        results = (one["content"] for one in self.conversation.messages if one["role"] == "tool")
        return any(cell.key in text and shown in text.replace(" ", "") for text in results)

    def _chosen(self, one: ChosenRow) -> str:
        row, columns = self.rows.get(one.table, one.key), self.domain.tables[one.table].columns
        if row is None or not self.records.has_seen(one.key):
            return ""
        cells = [(Cell(one.table, one.key, name), row[name]) for name in one.columns if row.get(name) is not None]
        seen = [(columns[cell.column], value) for cell, value in cells if self._has_seen(cell, value)]
        facts = self.records.facts((one.table, one.key), seen, named=True)
        if not facts and not one.rank:
            return ""
        return grammar.capital(
            TEXTS("chosen", record=self.records.by_key((one.table, one.key)), facts=facts, rank=one.rank)
        )

    def _rules(self, why: Rationale) -> Iterator[str]:
        if OWN_ACCOUNT in why.rules:
            yield TEXTS("not_theirs")
            return
        tested = {rule.name: (ok, cells) for rule, ok, cells in rules_tested(self.episode, self.rows, why)}
        met = [name for name, (ok, _) in tested.items() if ok and not why.rules]
        grounds = {
            name: (self._facts(cells), self._comparison(name, why))
            for name, (ok, cells) in tested.items()
            if ok != bool(why.rules)
        }
        told = [name for name in met if any(grounds[name])][:_MOST_RULES]
        for name in [name for name in why.rules[:1] if name in self.domain.rules] or told:
            facts, figures = grounds.get(name, ([], ""))
            yield TEXTS("rule", name=self._called(name), text=rule_text(self.episode.world, name))
            yield TEXTS("verdict", name=self._called(name), facts=facts, figures=figures, ok=not why.rules)
        if rest := [name for name in met if name not in told]:
            yield TEXTS("also_met", names=list(map(self._called, rest)))

    def _called(self, rule: str) -> str:
        """A handbook shows a rule's name only as words in a title."""
        return f'"{rule.replace("_", " ")}"' if self.task.setup.handbook else rule

    def _comparison(self, rule: str, why: Rationale) -> str:
        tool, context = self.episode.toolbox[why.tool], self.episode.world.context(self.rows, self.task.setup.actor)
        writer = SumWriter(
            self.records, context, {p.name: p.type for p in tool.params}, tool.parse(dict(why.arguments))
        )
        return writer.comparison(self.domain.rules[rule].allow[why.tool])

    def _figures(self, why: Rationale) -> Iterator[str]:
        """How the answer, or each figure among the arguments, follows from the records."""
        goal = self.domain.goals[why.goal]
        types = {name: goal.variables[name].source.type for name in why.values}
        values = {name: None if data is None else decode(types[name], data) for name, data in why.values.items()}
        parts: list[tuple[str, Expr]] = [(TEXTS("answer_label"), goal.answer)] if goal.answer else []
        for action in (action for action in goal.actions if action.tool == why.tool and not action.each):
            parts += [(name, expr) for name, expr in action.arguments.items() if expr.type.numeric]
        context = self.episode.world.context(self.rows, self.task.setup.actor)
        for name, expr in parts:
            source = goal.variables[expr.source].source if expr.source in types else None
            formula = source.exprs[0] if source and source.how == "is" else expr
            try:
                value = formula(context, values)
            except EvaluationError:  # it needs the result of an earlier call
                continue
            if value is None or not (goal.answer or encode(value) == why.arguments.get(name)):
                continue
            label, said = noun_for(grammar.in_words(name), expr.type), self.records.value(expr.type, value)
            if facts := self._facts(cells_read(self.episode, self.rows, formula, values)):
                yield grammar.capital(TEXTS("from_facts", facts=facts))
            if expr.type.numeric and (text := SumWriter(self.records, context, types, values).written(formula)):
                yield TEXTS("worked_out", label=label, sum=text, value=said)
            elif goal.answer or facts:
                yield TEXTS("result", label=label, value=said)


def _third_person(words: str) -> str:
    for second, third in (("yourself", "themselves"), ("yours", "theirs"), ("your", "their"), ("you", "they")):
        words = re.sub(rf"\b{second}\b", third, words)
    return words
