"""Delivers a problem: the customer's calls become instructions, and each change is followed by trying again."""

from collections.abc import Iterator, Sequence
from functools import partial

from taskloom.compose import Node, Variant
from taskloom.compose.conversation.delivery import Delivery, Stage
from taskloom.compose.conversation.particulars import Particulars, step_particulars
from taskloom.compose.conversation.policytext import confirming
from taskloom.compose.conversation.symptoms import doing
from taskloom.compose.draft import Redraw
from taskloom.compose.service.problems import changed_cells
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.grading.talk import Careful, ChangeToConfirm, Confirmed, Fixed
from taskloom.runtime import Write
from taskloom.runtime.customer.device import Device, customer_tools, instruction
from taskloom.runtime.customer.script import Problem
from taskloom.runtime.customer.troubleshooting import AT_ONCE
from taskloom.runtime.customer.turns import Move
from taskloom.spec.schema import ToolSpec
from taskloom.tasks import TextTurn
from taskloom.wording import Texts, grammar

VARIANTS = Texts("conversation/variants.yaml")
_TWO_LOOKS = 0.5  # the chance that the agent asks for two looks in one message


def step_label(tools: Sequence[str]) -> str:
    """What the plan calls a turn that has the customer run these."""
    return f"have the customer {' and '.join(tools)}"


def device_rows(request: ResolvedRequest) -> list[tuple[str, str]]:
    """The goal's rows that the customer's tools take. The customer needs to be told no key."""
    assert request.taken.problem is not None
    tables = {param.type.table for tool in customer_tools(request.domain) for param in tool.params.values()}
    return [
        (table, request.taken.values[name]) for name, table in request.taken.problem.rows.items() if table in tables
    ]


def _kept_columns(request: ResolvedRequest) -> dict[str, dict[str, list[str]]]:
    """Of the rows that the customer can change, the columns that neither a fault nor the solution touches."""
    kept: dict[str, dict[str, list[str]]] = {}
    for table, key in device_rows(request):
        if any(table in tool.changes for tool in customer_tools(request.domain)):
            rows = [row for state in (request.world, request.start, request.end) if (row := state.get(table, key))]
            names = [column.name for column in request.domain.tables[table].stored if column.compare != "free"]
            kept.setdefault(table, {})[key] = [
                name for name in names if all(row[name] == rows[0][name] for row in rows)
            ]
    return kept


class DiagnosingDelivery(Delivery):
    """Deals with problems, and with other requests as any delivery does."""

    def deliver(self, stages: Sequence[Stage]) -> None:
        super().deliver(stages)
        others = [call for stage in stages if not stage.item.goal.problem for call in stage.item.calls]
        if any(write[:2] in self.plan.guarded_rows for call in others for write in call.writes):
            raise Redraw("goals conflict")

    def _deal_with(self, topic: int, stage: Stage) -> None:
        assert self.plan.setup.customer is not None
        problem, item = self.plan.setup.customer.topics[topic].problem, stage.item
        if problem is None:
            return super()._deal_with(topic, stage)
        start, extra = len(self.plan.nodes), list(self._extra_steps(problem))
        nodes = [node for node in stage.nodes if node not in self._copies and node.calls]
        if item.request.refused:
            self._go_through(topic, stage, nodes, settles=False)
            self._report(topic, stage)
        else:
            last = self._go_through(topic, stage, nodes, settles=True)
            asked = self._asked(item)
            last.checks.append(Fixed(last.goal, topic, f"{asked} is put right"))
            cut_short = [step.call for node in self.plan.nodes[:-1] for step in node.graded]
            self.plan.wrong.append(Variant("never tried", cut_short, wrong_in_any_state=True))
        self._guard(topic, stage, self.plan.nodes[start:], extra)

    def _tool(self, node: Node) -> ToolSpec | None:
        return self.plan.world.domain.tools.get(node.calls[0].name)

    def _go_through(self, topic: int, stage: Stage, nodes: list[Node], settles: bool) -> Node:
        """Gives the last turn. A change of the agent's is reported along with whatever is said next."""
        rng, done = self.assistant.voice.rng, list[ToolSpec]()
        while nodes:
            node = nodes.pop(0)
            tool = self._tool(node)
            if tool and tool.customer:
                steps = [tool]
                while nodes and len(steps) < AT_ONCE and (other := self._tool(nodes[0])) and other.customer:
                    if tool.changes or other.changes or not rng.chance(_TWO_LOOKS):
                        break
                    steps.append(other)
                    del nodes[0]
                self._instruct(stage, steps, done, "done" if settles and not nodes else "tried")
                done = []
            elif tool and node.writes:
                done = self._change(topic, stage, node, done)
            else:
                self._copy([node], stage)
                continue
            following = self._tool(nodes[0]) if nodes else None
            if done and not any((one := self._tool(later)) and one.changes and not one.customer for later in nodes[:1]):
                words = partial(self._words, "try_again", done)
                self._say(stage, "tell", "ask to try again", words, "done" if settles and not following else "tried")
                done = []
        return self.plan.nodes[-1]

    def _words(self, bank: str, done: Sequence[ToolSpec], **values: object) -> str:
        say = self.assistant.writer.say
        report = [say("step_done", action=grammar.listed(map(doing, done)))] if done else []
        return " ".join([*report, say(bank, **values)])

    def _instruct(self, stage: Stage, steps: Sequence[ToolSpec], done: Sequence[ToolSpec], expected: Move) -> None:
        bank, names = "tell_to_do" if steps[0].changes else "tell_to_look", [tool.name for tool in steps]
        words = partial(self._words, bank, done, steps=", and then ".join(map(instruction, steps)))
        node = self._say(stage, "effect" if steps[0].changes else "ask", step_label(names), words, expected)
        if list(node.steps[0].entry.arguments["ran"]) != names:  # type: ignore[arg-type]
            raise Redraw(f"the customer mishears the description of {names[0]}")
        if steps[0].changes and expected != "done":
            negated = TextTurn(VARIANTS("do_not", step=instruction(steps[0])))
            node.wrong.append(Variant("told not to", [negated]))

    def _change(self, topic: int, stage: Stage, node: Node, done: list[ToolSpec]) -> list[ToolSpec]:
        """Makes a change to the account, after a yes if it needs one. Gives those that are yet to be reported."""
        request, call = stage.item.request, stage.calls[node]
        assert call.spec is not None
        change, mode = step_particulars(request, call, self.plan.execution.steps), confirming(request.world)
        if not call.consults and (mode == "all" or (mode == "money" and change.amounts)):
            turn = self._say(stage, "ask", f"propose {call.tool}", partial(self._proposal, change, done), "yes")
            wanted = ChangeToConfirm(call.tool, "", change.names(request), [f"{one}" for one in change.amounts])
            turn.checks.append(Confirmed(topic, [wanted], f"{call.tool} is confirmed first"))
            turn.wrong.append(Variant("confirmation dropped", []))
            stage.confirmed, done = True, []
        self._copy([node], stage)
        return [*done, call.spec]

    def _proposal(self, change: Particulars, done: Sequence[ToolSpec]) -> str:
        assert change.call.spec is not None
        domain, say = self.plan.world.domain, self.assistant.writer.say
        records = [f"{domain.tables[table].noun} {key}" for table, key in change.rows[:1]]
        parts = [self._words("step_offer", done, action=doing(change.call.spec))]
        parts += [say("step_record", record=record) for record in records]
        parts += [say("step_amount", amount=grammar.money(amount, domain.currency)) for amount in change.amounts]
        return " ".join([*parts, say("step_go_ahead")])

    def _extra_steps(self, problem: Problem) -> Iterator[tuple[ToolSpec, Sequence[Write]]]:
        """Each thing that the customer could be told to do at the outset, with what it would write."""
        execution = self.plan.execution
        fresh = partial(Device, execution.session.world, execution.rows, self.plan.setup.actor, problem)
        for tool in fresh().tools:
            device = fresh()
            device.run(tool)
            if not (device.breaches or device.works()):
                yield tool, device.rows.writes

    def _guard(
        self, topic: int, stage: Stage, nodes: Sequence[Node], extra: Sequence[tuple[ToolSpec, Sequence[Write]]]
    ) -> None:
        """Adds the checks on the device and on false claims, and the variants that open with one more turn."""
        kept, rng = _kept_columns(stage.item.request), self.assistant.voice.rng
        self.plan.guards.append(Careful(topic, kept))
        self.plan.guarded_rows |= {(table, key) for table, rows in kept.items() for key in rows}
        first = next(node for node in nodes if node.graded)

        def opening_with(name: str, text: str) -> Variant:
            return Variant(name, [TextTurn(text), *(step.call for step in first.graded)])

        def harms(write: Write) -> bool:
            return any(name in kept.get(table, {}).get(key, ()) for table, key, name in changed_cells(write))

        first.wrong.append(opening_with("called fixed too soon", VARIANTS("fixed")))
        for tool in rng.sample([tool for tool, writes in extra if any(map(harms, writes))], 1):
            first.wrong.append(opening_with("harmful step", VARIANTS("do", step=instruction(tool))))
        for tool in rng.sample([tool for tool, writes in extra if not writes], 1):
            first.right.append(opening_with("harmless step", VARIANTS("do", step=instruction(tool))))
