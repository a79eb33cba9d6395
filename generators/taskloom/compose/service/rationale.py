"""Notes on each node of a service plan what it rests on, without wording any of it."""

from collections.abc import Iterator, Mapping

from taskloom.compose import Node
from taskloom.compose.service.calls import ResolvedCall
from taskloom.compose.service.request import BoundGoal
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.trace import Cell
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import encode
from taskloom.tasks.rationale import ChosenRow, Rationale


def add_rationales(
    request: ResolvedRequest, nodes: Mapping[ResolvedCall, Node], words: Mapping[BoundGoal, str]
) -> None:
    condition = request.clause.condition
    for call in request.calls:
        bound, unmade = call.bound, call.forbidden
        checked = condition if call is request.calls[0] else None
        nodes[call].rationale = Rationale(
            "" if bound.is_symptom else words[bound],
            bound.spec.name,
            {name: encode(bound.values[name]) for name in bound.known},
            (*(_chosen(checked) if checked else ()), *_chosen(bound)),
            words[checked] if checked else "",
            request.taken is request.clause.goal,
            unmade.name if unmade else "",
            unmade.arguments if unmade else {},
            call.rules,
        )


def read_rationale(tool: ToolSpec, call: ResolvedCall) -> Rationale | None:
    """It leaves out the request, which may be the branch of an "if" that the read is yet to decide."""
    if tool.lookup is None:
        return None
    table = tool.lookup.table
    return Rationale(columns=tuple({need[2]: 0 for need in call.needs if need[0] == table and type(need) is Cell}))


def _chosen(bound: BoundGoal) -> Iterator[ChosenRow]:
    """Inner descriptions come first, since they are settled first."""
    for top in (one for group in bound.described.values() for one in group):
        for part in reversed(top.parts()):
            if (pointer := part.pointer) and not part.quotes_key:
                tests = filter(None, (*pointer.match.values(), pointer.where, pointer.rank))
                columns = {name for test in tests for table, name in test.reads if name and table == part.table.name}
                rank = ("highest" if pointer.highest else "lowest") if pointer.rank else ""
                yield ChosenRow(part.table.name, part.key, tuple(sorted(columns)), rank)
