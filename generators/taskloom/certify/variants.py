"""Wrong and right variants of a solution: those that suit any task, and the composer's own."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from functools import partial

from taskloom.compose import Draft, Variant, kind_named
from taskloom.jsontypes import Json, as_array
from taskloom.rng import Rng
from taskloom.runtime import Workspace
from taskloom.spec.functions import shifted
from taskloom.spec.schema import ToolSpec
from taskloom.spec.types import Type, decode, encode
from taskloom.tasks import Call, Task, TextTurn

_SAMPLED = 6  # of a long run of writes, how many are doubled and altered
_OF_A_NAME = 12  # of a long plan's own variants, how many of each name are played


def wrong_variants(draft: Draft, rng: Rng) -> Iterator[Variant]:
    """Where the calls themselves are graded, only the composer knows what is wrong or right."""
    task = draft.task
    yield from _sampled(draft.wrong, rng)
    if kind_named(task.kind).grades_calls:
        return
    writes, tools = writes_and_words(task.solution), task.world.domain.tools
    declared = [at for at, call in enumerate(writes) if call.name in tools and tools[call.name].changes]
    last = draft.plan.may_come_last()
    alone = [node in last and len(node.steps) == 1 for node in draft.plan.nodes for _ in writes_and_words(node.calls)]
    for at in sorted(rng.sample(declared, _SAMPLED)):
        # Where nothing depends on the write, the mistake comes last, after calls that have been played already.
        call, earlier, later = writes[at], writes[:at], writes[at + 1 :]
        between, after = (later, []) if alone[at] else ([], later)
        again = Call(call.name, call.arguments, True, fails=call.fails)
        yield Variant("write doubled", [*earlier, call, *between, again, *after])
        if altered := _altered(tools[call.name], call, rng):
            yield Variant("another value", [*earlier, *between, altered, *after])
    for path in task.setup.files:
        yield Variant("input file removed", writes, partial(_remove, path))


def right_variants(draft: Draft, rng: Rng) -> Iterator[Variant]:
    task = draft.task
    yield from _sampled(draft.right, rng)
    writes = writes_and_words(task.solution)
    last = max((at for at, call in enumerate(writes) if call.writes), default=None)
    if kind_named(task.kind).grades_calls or last is None:
        return
    reads = [call for call in task.solution if not (call.writes or call.fails or isinstance(call, TextTurn))]
    earlier, write, later = writes[:last], writes[last], writes[last + 1 :]
    yield Variant("extra reads", [*earlier, *reads[:1], write, *reads[-1:], *later])
    rejected = Call(write.name, {**write.arguments, "no such argument": 1}, fails=True)
    yield Variant("rejected call first", [*earlier, rejected, write, *later])
    permuted = [_permuted(task, call) for call in writes]
    if permuted != writes:
        yield Variant("permuted lists", permuted)
    retyped = [_retyped(call) for call in writes]
    if any(new is not old for new, old in zip(retyped, writes, strict=True)):
        yield Variant("other number forms", retyped)


def writes_and_words(calls: Sequence[Call]) -> list[Call]:
    """The calls without their reads."""
    return [call for call in calls if call.writes or isinstance(call, TextTurn)]


def _sampled(variants: Sequence[Variant], rng: Rng) -> Iterator[Variant]:
    by_name: dict[str, list[Variant]] = {}
    for variant in variants:
        by_name.setdefault(variant.name, []).append(variant)
    for alike in by_name.values():
        yield from alike if len(alike) <= _OF_A_NAME else rng.sample(alike, _OF_A_NAME)


def _remove(path: str, workspace: Workspace) -> None:
    if workspace.exists(path):
        workspace.remove(path)


def _altered(tool: ToolSpec, call: Call, rng: Rng) -> Call | None:
    options = [(name, _other(tool.params[name].type, value, rng)) for name, value in call.arguments.items()]
    options = [(name, value) for name, value in options if value is not None]
    return call.given(dict([rng.choice(options)])) if options else None


def _other(type_: Type, value: Json, rng: Rng) -> Json:
    """A nearby value of the same type, or None. Other rows are the composer's to choose."""
    if value is None:
        return None
    if type_.values:
        return rng.choice([other for other in type_.values if other != value] or [None])
    if type_.kind == "text":
        return f"other {value}"
    if type_.kind == "bool":
        return not value
    if type_.kind == "list":
        return as_array(value)[:-1] or None
    if type_.numeric:
        return encode(decode(type_, value) + 1)
    if type_.kind == "time":
        return encode(shifted(decode(type_, value), timedelta(hours=1)))
    return encode(decode(type_, value) + timedelta(days=1)) if type_.kind in ("date", "datetime") else None


def _permuted(task: Task, call: Call) -> Call:
    domain = task.world.domain
    tool = domain.tools.get(call.name)
    lists = {name: as_array(value)[::-1] for name, value in call.arguments.items() if _flat_list(value)}
    if not (tool and lists):
        return call
    ordered = any(column.compare == "ordered" for name in tool.changes for column in domain.tables[name].stored)
    return call if ordered else call.given(lists)


def _flat_list(value: Json) -> bool:
    return isinstance(value, list) and not any(
        isinstance(item, Sequence) and not isinstance(item, str) for item in value
    )


def _retyped(call: Call) -> Call:
    """25 for 25.0, and 25.0 for 25."""
    numbers = {name: value for name, value in call.arguments.items() if type(value) is int or type(value) is float}
    whole = {name: value for name, value in numbers.items() if value % 1 == 0}
    others = {name: float(value) if type(value) is int else int(value) for name, value in whole.items()}
    return call.given(others) if others else call
