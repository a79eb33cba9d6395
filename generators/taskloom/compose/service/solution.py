"""Turns resolved clauses into the solution's calls and the checks."""

from collections.abc import Mapping, Sequence
from typing import Any

from taskloom.compose.describe import said
from taskloom.compose.draft import Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.reads import Reader
from taskloom.compose.service.message import Message
from taskloom.compose.service.resolve import ResolvedCall, ResolvedRequest
from taskloom.compose.trace import Cell
from taskloom.grading import Check, Expect, Outcome, row_checks
from taskloom.runtime import Overlay, Write
from taskloom.runtime.effects import rows_in
from taskloom.runtime.outcomes import ANSWER, ASK, DECLINE, IDENTIFY, NOTICES, RECORDED, notice_pages
from taskloom.spec import Domain
from taskloom.spec.context import State
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import Json, Type, encode
from taskloom.tasks import Call, Step
from taskloom.wording import grammar


def arguments_of(tool: ToolSpec, values: Mapping[str, Any]) -> dict[str, Json]:
    return {
        n: encode(v)
        for n, v in values.items()
        if v is not None and (tool.params[n].required or v != tool.params[n].default)
    }


def answer_text(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(answer_text, value))
    return (
        grammar.spoken(value)
        if isinstance(value, bool)
        else f"{value:f}"
        if hasattr(value, "quantize")
        else str(encode(value))
    )


class Solution:
    def __init__(
        self,
        patch: Patch,
        actor: str,
        apps: tuple[str, ...],
        resolved_requests: Sequence[ResolvedRequest],
        message: Message,
    ) -> None:
        self.domain, self.state = patch.world.domain, Overlay(patch)
        self.reader = Reader(patch.world, apps, patch.world.context(self.state, actor))
        self.calls: list[Call] = []
        self.made: dict[int, Call] = {}  # by the id of its Act
        self.derived: dict[tuple[int, str], Sequence[str]] = {}
        self.plan: list[Step] = []
        self.hops = 0
        self._outcomes: list[Check] = []
        self._answers: list[tuple[Expect, str]] = []
        if message.replies:
            self.derived[0, "question"] = ()
            self.calls.append(Call(ASK, {"question": "Could you give me the details that your message leaves out?"}))
            self.plan.append(Step("outcome", "ask for what is missing"))
        self.calls.append(Call(IDENTIFY, encode(dict(message.identity)), True))
        self.plan.append(Step("effect", "identify the caller", tuple(range(len(self.plan)))))
        self._start = len(self.plan) - 1
        self.reader.see(self.domain.actor_table, actor)
        if message.notices or any(resolved.settings for resolved in resolved_requests):
            for page in range(notice_pages(message.notices)):
                self.calls.append(Call(NOTICES, {"page": page + 1} if page else {}))
            self.plan.append(Step("query", NOTICES, (self._start,)))
            self._start += 1
        goals: dict[int, int] = {}
        writes, owners = list[Write](), list[int]()
        for resolved in resolved_requests:
            quoted = [part for top in resolved.clause.descriptions() for part in top.parts()]
            self.reader.known |= {(d.table.name, d.key): 0 for d in quoted if d.quotes_key}
            last = self._start
            for act in resolved.acts:
                goal = goals.setdefault(id(act.bound), len(goals))
                last = self._add(act, goal, message.requests[id(act.bound)], last)
                writes += act.writes
                owners += [goal] * len(act.writes)
        self.checks = (*row_checks(self.domain, writes, owners), *self._outcomes)

    def _add(self, act: ResolvedCall, goal: int, request: str, last: int) -> int:
        tool = self.domain.tools.get(act.tool)
        types = (
            {name: param.type for name, param in tool.params.items()}
            if tool
            else {n: e.type for n, e in act.arguments.items()}
        )
        rows = [row for name, value in act.values.items() if name in types for row in rows_in(types[name], value)]
        reads: dict[int, int] = {}  # by step of the plan: its hops
        for read in self.reader.supply(act.needs, [*rows, *act.records[:1]]):
            self.hops = max(self.hops, read.hops)
            self._call(Call(read.tool.name, arguments_of(read.tool, read.values), read.tool.logged), read.tool, ())
            earlier = [step for step, hops in reads.items() if hops == read.hops - 1]
            reads[len(self.plan)] = read.hops
            self.plan.append(Step("query", read.tool.name, tuple(earlier[-1:]) or (last,)))
        needed = {step for at in reads for step in self.plan[at].after}
        after = tuple(step for step in reads if step not in needed) or (last,)
        if tool and tool.logged and self.calls[-1] == Call(tool.name, arguments_of(tool, act.values), True):
            self.made[id(act)] = self.calls[-1]  # the prerequisite has just been read for its own sake
            return after[-1]
        basis = [value for need in act.needs[-8:] if isinstance(need, Cell) for value in self._value(need)]
        if tool:
            created = tuple(write.key for write in act.writes if write.before is None)
            self._call(Call(tool.name, arguments_of(tool, act.values), True, created), tool, basis, act)
            self.state.apply(act.writes)
            self.reader.outdate(act.writes)
            if tool.returns and act.writes:
                self.reader.see_result(tool.returns.type, act.result)
            elif act.writes:
                self.reader.see(*act.writes[0][:2])
        elif act.tool == ANSWER:
            self.derived[len(self.calls), "value"] = basis
            self.calls.append(Call(ANSWER, {"value": answer_text(act.values["value"])}, True))
            expect = _expected_answer(self.domain, self.state, types["value"], act.values["value"])
            text = self.calls[-1].arguments["value"]
            if any(expect.matches(other) or earlier.matches(text) for earlier, other in self._answers):
                raise Redraw("two questions have one answer")
            self._answers.append((expect, text))
            self._outcomes.append(Outcome(goal, ANSWER, {"value": expect}, f'"{request}" is answered'))
        else:
            self.calls.append(Call(act.tool, act.values, True))
            expected = {
                "record": Expect("one_of", [key for _, key in act.records]),
                "rule": Expect("one_of", list(act.rules)),
            }
            done = "declined" if act.tool == DECLINE else "handed over"
            self._outcomes.append(Outcome(goal, act.tool, expected, f'"{request}" is {done}'))
        self.made[id(act)] = self.calls[-1]
        self.plan.append(Step("outcome" if act.tool in RECORDED else "effect", act.tool, after))
        return len(self.plan) - 1

    def _value(self, cell: Cell) -> list[Json]:
        value = (self.state.get(cell.table, cell.key) or {}).get(cell.column)
        return [] if value in (None, "") or cell.column not in self.reader.shown.get(cell[:2], ()) else [encode(value)]

    def _call(self, call: Call, tool: ToolSpec, basis: Sequence[Json], act: ResolvedCall | None = None) -> None:
        """Keys and told values must be in sight as they are; for any other value, what it follows from."""
        for name in call.arguments:
            type_, expr = tool.params[name].type, act.arguments.get(name) if act else None
            if act and expr and expr.source in act.bound.said and not (type_.item or type_).table:
                variable = act.bound.spec.variables[expr.source]
                if (type_.item or type_).values:
                    self.derived[len(self.calls), name] = [
                        said(self.domain, variable.source.type, act.values[name], variable.words)
                    ]
            elif name != "query":
                keys = [key for _, key in rows_in(type_, call.arguments[name])]
                self.derived[len(self.calls), name] = keys or basis
        self.calls.append(call)


def _expected_answer(domain: Domain, state: State, type_: Type, value: Any) -> Expect:
    """A row may be answered by its key or its name, and an enum by its value or its words."""
    if type_.table:
        table, row = domain.tables[type_.table], state.get(type_.table, value) or {}
        columns = [
            expr.source for pointer in table.described_by if len(pointer.match) == 1 for expr in pointer.match.values()
        ]
        names = [
            row[c] for c in columns if isinstance(row.get(c), str) and len(state.where(table.name, c, row[c])) == 1
        ]
        return Expect("one_of", list(dict.fromkeys([value, *names])))
    return Expect("one_of", [value, said(domain, type_, value)]) if type_.values else Expect.of(type_, value)
