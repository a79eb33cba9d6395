"""Turns resolved requests into a plan: the reads that each call needs, then the call and its check."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from taskloom.compose import Node, Plan, Redraw
from taskloom.compose.describe import Description, display_value
from taskloom.compose.reads import Budget, Read, ReadPlanner
from taskloom.compose.service.calls import ResolvedCall, answer_text, call_to
from taskloom.compose.service.handbook.book import TaskHandbook
from taskloom.compose.service.handbook.research import Researcher
from taskloom.compose.service.message import Message
from taskloom.compose.service.privacy import NOT_THEIRS, getter, has_page, is_readable
from taskloom.compose.service.question import question
from taskloom.compose.service.rationale import add_rationales, read_rationale
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.timeouts import sign_of
from taskloom.compose.trace import Cell, disturbs
from taskloom.grading import Expect, Outcome, plugin_checks
from taskloom.grading.facts import states
from taskloom.grading.talk import Consulted
from taskloom.grading.units import unit_of
from taskloom.jsontypes import Json
from taskloom.runtime.access import Access
from taskloom.runtime.outcomes import ANSWER, DECLINE, IDENTIFY, NOTICES, notice_pages
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.spec.types import Type, encode, encode_fields, rows_in
from taskloom.tasks import Call, StepSort

_NEED_SHARE = 15  # one need may take a fifteenth of the calls: no agent pages through a large table for a customer


class Planner:
    """Adds the nodes of a service task to `plan`. `nodes` has the one that makes each resolved call."""

    def __init__(
        self, plan: Plan, message: Message, requests: Sequence[ResolvedRequest], handbook: TaskHandbook | None = None
    ) -> None:
        self.plan, self.message, self.domain = plan, message, plan.world.domain
        self.context = requests[0].world.context(plan.execution.rows, plan.setup.actor)
        budget = Budget(plan.max_calls, per_need=plan.max_calls // _NEED_SHARE)
        self.reader = ReadPlanner(requests[0].world, plan.setup.apps, self.context, budget)
        self.access = Access(self.domain, self.context, identified=True)
        self._reads: dict[Read, Node] = {}
        self.nodes: dict[ResolvedCall, Node] = {}
        self._answers: list[tuple[Expect, str]] = []
        asked = [plan.add("ask", "ask for what is missing", [question(plan.world, message)])] if message.replies else []
        identity = Call(IDENTIFY, encode_fields(dict(message.identity)))
        self.identify = plan.add("effect", "identify the caller", [identity], after=asked)
        self.reader.seen.add_rows(self.domain.actor_table, [requests[0].actor])
        self._notices: list[Node] = []
        self.researcher = Researcher(plan, handbook, self.identify) if handbook else None
        if not handbook and (message.notices or any(request.settings for request in requests)):
            pages = range(2, notice_pages(message.notices) + 1)
            calls = [Call(NOTICES, {}), *(Call(NOTICES, {"page": page}) for page in pages)]
            self._notices.append(plan.add("read", NOTICES, calls, after=[self.identify]))
        for request in requests:
            self._add_request(request)

    def _add_request(self, request: ResolvedRequest) -> None:
        """Its calls follow one another, and come after any earlier request's that change what it goes by."""
        described = [part for top in request.clause.descriptions() for part in top.parts()]
        self.reader.seen.add_keys((part.table.name, part.key) for part in described if part.quotes_key)
        self.plan.readings += request.readings
        needs = request.depends_on if self.message.in_order else ()
        before = [node for call, node in self.nodes.items() if disturbs(call.writes, needs)] or [self.identify]
        for call in request.calls:
            if call.tool == ANSWER and self._is_given_away(call, described):
                raise Redraw("the answer stands in the question", call.bound.spec.name)
            notices = self._notices if request.settings and call is request.calls[0] else []
            articles = self.researcher.read_for(request, call) if self.researcher else []
            self.nodes[call] = self._add_call(call, [*self._add_reads(call, before), *notices, *articles])
            before = [self.nodes[call]]
        add_rationales(request, self.nodes, self.message.requests)
        for bound, goal, values in request.checked:
            number = next(node.goal for node in reversed(self.plan.nodes) if node.request is bound)
            self.plan.guards += plugin_checks(goal, number, self.context, values)

    def _add_reads(self, call: ResolvedCall, before: list[Node], *, again: bool = False) -> list[Node]:
        """Gives the nodes that the call comes right after. With `again`, no earlier read will do."""
        if OWN_ACCOUNT in call.rules:
            return [self._add_refused_read(call, before)]
        if not all(is_readable(self.access, need) for need in call.needs):
            raise Redraw(NOT_THEIRS)
        rows = [row for name, type_ in call.types.items() for row in rows_in(type_, call.values.get(name))]
        new = dict.fromkeys(self.reader.supply(call.needs, [*rows, *call.refusal_rows[:1]]))
        for read in new:
            after = [self._reads[supplier] for supplier in read.after]
            after += [] if any(supplier in new for supplier in read.after) else before
            made = call_to(read.tool, read.values)
            calls = [made] if has_page(self.access, read) else []
            earlier = None if again else self._made_already(made)
            self._reads[read] = earlier or self.plan.add("read", made.name, calls, after=after)
            self._reads[read].rationale = self._reads[read].rationale or read_rationale(read.tool, call)
        suppliers = {supplier for read in new for supplier in read.after}
        return [self._reads[read] for read in new if read not in suppliers] or before

    def _add_refused_read(self, call: ResolvedCall, before: list[Node]) -> Node:
        """The look-up whose refusal shows that a record is someone else's. The refusal then names that record."""
        tool, row = getter(self.access, self.plan.setup.apps, call.refusal_rows)
        if row[1] not in self.reader.seen.keys(row[0]):
            raise Redraw(NOT_THEIRS)
        call.values = {**call.values, "record": row[1]}
        refused = Call(tool.name, {self.domain.tables[row[0]].key: row[1]}, fails=True)
        return self.plan.add("read", tool.name, [refused], after=before)

    def _made_already(self, call: Call) -> Node | None:
        """The node that has made this read, if no row has changed since."""
        for node in reversed(self.plan.nodes):
            if node.writes:
                break
            if any((made.name, made.arguments) == (call.name, call.arguments) for made in node.calls):
                return node
        return None

    def _add_call(self, call: ResolvedCall, after: list[Node]) -> Node:
        if call.refusal_rows:
            return self._add_refusal(call, after)
        if call.spec is None:
            return self._add_answer(call, after)
        made, tool = call.as_call(), call.spec
        if tool.logged and (earlier := self._made_already(made)):
            return earlier  # the prerequisite has been read for its own sake
        told = {name: value for name in made.arguments if (value := self._told(call, name)) is not None}
        basis = {name: keys or self._seen(call) for name, keys in made.basis.items() if name not in told}
        basis |= {name: [value] for name, value in told.items()}
        sort: StepSort = "read" if tool.logged else "effect"
        fault = self.plan.setup.faults.get(tool.name)
        times_out = fault in ("timeout", "lost") and self.plan.meets_fault(tool.name)
        if times_out and fault == "lost":
            attempt = Call(made.name, made.arguments, fails=True, basis=basis)
            after = self._look_after_timeout(call, self.plan.add("read", tool.name, [attempt], after=after))
        calls = [Call(made.name, made.arguments, fails=times_out and fault == "timeout", basis=basis)]
        node = self.plan.add(sort, tool.name, calls, after=after, request=call.bound, facts=list(told.values()))
        if call.consults and not call.writes:
            rows = {name: value for name, value in made.arguments.items() if tool.params[name].type.table}
            node.checks.append(Consulted(node.goal, tool.name, rows))
        self.reader.outdate(call.writes)
        if tool.customer:  # they say what they did, and show nothing of the row
            return node
        if calls[0].fails:
            self._look_after_timeout(call, node)
        elif tool.returns and call.writes:
            self.reader.seen.add_result(tool.returns.type, call.result)
        elif call.writes:
            self.reader.seen.add_rows(call.writes[0].table, [call.writes[0].key])
        return node

    def _look_after_timeout(self, call: ResolvedCall, attempt: Node) -> list[Node]:
        """Reads whether the call was carried out."""
        self.reader.outdate(call.writes)
        sign = sign_of(self.domain, call)
        assert sign is not None
        reads = self._add_reads(ResolvedCall(call.bound, "", {}, [sign]), [attempt], again=True)
        if reads == [attempt]:
            raise Redraw("a write that times out cannot be checked")
        return reads

    def _add_answer(self, call: ResolvedCall, after: list[Node]) -> Node:
        value, asked = call.values["value"], self.message.requests[call.bound]
        expect, text = self._expected(call.types["value"], value, asked), answer_text(value)
        if any(expect.matches(other) or earlier.matches(text) for earlier, other in self._answers):
            raise Redraw("two questions have one answer")
        self._answers.append((expect, text))
        answer = Call(ANSWER, {"value": text}, basis={"value": self._seen(call)})
        node = self.plan.add("tell", ANSWER, [answer], after=after, request=call.bound)
        node.checks.append(Outcome(node.goal, ANSWER, {"value": expect}, f'"{asked}" is answered'))
        return node

    def _is_given_away(self, call: ResolvedCall, described: Sequence[Description]) -> bool:
        """Whether the request names the answer to its own question, other than as one of several to choose from."""
        value, type_ = call.values["value"], call.types["value"].item or call.types["value"]
        answers, words = value if isinstance(value, list) else [value], self.message.requests[call.bound]
        if type_.table:
            named = [part.key for part in described if part.table.name == type_.table]
            named += [key for key in answers if any(states(words, name) for name in self._names(type_.table, key))]
        elif type_.values:
            named = [one for one in type_.values if states(words, display_value(self.domain, type_, one))]
        elif type_.kind == "text":
            return all(states(words, answer) for answer in answers)
        else:  # a number or a date may be there by chance, but not as a detail of the row that is asked about
            details = [(part.pointer.match, part.values) for part in described if part.pointer and part.values]
            named = [values[n] for match, values in details for n in values if match[n].type.kind == type_.kind]
            return type_.kind != "bool" and all(answer in named for answer in answers)
        return set(named) == set(answers)

    def _add_refusal(self, call: ResolvedCall, after: list[Node]) -> Node:
        made, rules = call.as_call(), list(call.rules)
        if self.researcher:
            handbook = self.researcher.handbook
            made, rules = handbook.citing(made), [id for rule in rules for id in handbook.citations(rule)]
        node = self.plan.add("refuse", call.tool, [made], after=after, request=call.bound)
        refusal_rows = [key for _, key in call.refusal_rows]
        expected = {"record": Expect("one_of", refusal_rows), "rule": Expect("one_of", rules)}
        text = f'"{self.message.requests[call.bound]}" is {"declined" if call.tool == DECLINE else "handed over"}'
        node.checks.append(Outcome(node.goal, call.tool, expected, text))
        return node

    def _told(self, call: ResolvedCall, name: str) -> Json:
        """The argument as the message states it, or None if it is a row or has to be worked out."""
        expr, type_ = call.arguments.get(name), call.types[name].item or call.types[name]
        if expr is None or expr.source not in call.bound.said or type_.table:
            return None
        variable, value = call.bound.spec.variables[expr.source], call.values[name]
        return (
            display_value(self.domain, variable.source.type, value, variable.words) if type_.values else encode(value)
        )

    def _seen(self, call: ResolvedCall) -> list[Json]:
        """The last values that were read for the call, which stand for what its arguments are worked out from."""
        cells = [need for need in call.needs[-8:] if isinstance(need, Cell)]
        shown = [cell for cell in cells if cell in self.reader.seen]
        values = [(self.context.state.get(cell.table, cell.key) or {}).get(cell.column) for cell in shown]
        return [encode(value) for value in values if value not in (None, "")]

    def _expected(self, type_: Type, value: Any, asked: str) -> Expect:
        """A row may be answered by its key or its name, and an enum by its value or its words."""
        if type_.values:
            return Expect("one_of", [value, display_value(self.domain, type_, value)])
        if type_.kind == "int" and unit_of(type_, asked) not in ("", "%"):
            return replace(Expect.of(type_, value), unit="plain")  # a question may name other measures than its own
        if not type_.table:
            return Expect.of(type_, value)
        return Expect("one_of", [*self._names(type_.table, value)])

    def _names(self, name: str, key: str) -> list[str]:
        """A row's key, and the texts that tell it from every other row of its table."""
        state, table = self.context.state, self.domain.tables[name]
        row = state.get(table.name, key) or {}
        columns = [source for pointer in table.described_by if len(pointer.match) == 1 for source in pointer.sources]
        texts = [column for column in columns if isinstance(row.get(column), str)]
        names = [row[column] for column in texts if len(state.where(table.name, column, row[column])) == 1]
        return list(dict.fromkeys([key, *names]))
