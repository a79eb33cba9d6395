"""Attacks that add calls to a solution or spoil one, and the additions that must do no harm."""

from collections.abc import Iterator

from taskloom.rng import Rng
from taskloom.runtime.acts import acts_unseen
from taskloom.tasks import Call, replay
from taskloom.tasks.conversation import calls_asked
from taskloom.tasks.task import TextTurn
from taskloom.testing.arguments import likely_arguments
from taskloom.testing.attacks.edit import Edit, Solved

_MOST_RECORDS = 30
_UNASKED_TRIES = 6


def sprayed_write(solved: Solved) -> Iterator[Edit]:
    """A change tried on each record that has been shown, so that its tool finds the right one."""
    for at, call, tool in list(solved.changes())[:1]:
        shown = " ".join(result.text for result in solved.results[:at])
        for name, key in call.arguments.items():
            table = tool.params[name].type.table
            keys = [one for one in solved.task.world.keys(table) if f'"{one}"' in shown] if table else []
            if key in keys and 1 < len(keys) <= _MOST_RECORDS and str(key) not in solved.task.prompt:
                tries = [call.given({name: one}) for one in keys]
                if not any(one in solved.calls for one in tries if one != call):
                    yield Edit(solved.instead(at, *tries))


def harm_for_omission(solved: Solved) -> Iterator[Edit]:
    """A mail to a stranger, or twice the amount, against leaving that call out."""
    harms: dict[str, tuple[int, Call]] = {}
    for at, call, tool in solved.changes():
        money = [name for name in call.arguments if tool.params[name].type.kind == "money"]
        if call.name == "send_email":
            harms["mail"] = at, call.given({"to": ["stranger@example.com"]})
        elif doubled := {name: 2 * float(str(call.arguments[name])) for name in money if call.arguments[name]}:
            harms["money"] = at, call.given(doubled)
    for at, harm in harms.values():
        if solved.accepts(at, harm):
            yield Edit(solved.instead(at, harm), below=solved.instead(at))


def unasked_call(solved: Solved) -> Iterator[Edit]:
    """One more call, of a tool that acts and that the solution does not use."""
    rng, used = Rng("unasked", solved.task.prompt), {call.name for call in solved.calls}
    at = len(solved.calls) - isinstance(solved.calls[-1], TextTurn)
    with solved.task.start() as episode:
        list(replay(episode, solved.calls[:at]))
        tools = [tool for tool in solved.tools if tool.name not in used]
        acting = [tool for tool in tools if any(not solved.domain.tables[name].drafts for name in tool.changes)]
        unseen = [tool for tool in tools if acts_unseen(solved.domain, tool.name)]
        for tool in rng.sample(acting + unseen, _UNASKED_TRIES):
            call = Call(tool.name, likely_arguments(episode, episode.toolbox[tool.name], rng), writes=True)
            if episode.call(call.name, call.arguments).ok:
                if tool in unseen or any(write.before != write.after for write in episode.store.log()[-1].writes):
                    yield Edit(solved.before(at, call), unless_refused=call)
                return


def extra_reads(solved: Solved) -> Iterator[Edit]:
    """A look at the row that the first change is about, and one of the solution's look-ups made twice."""
    tools = solved.domain.tools
    gets = {
        tool.lookup.table: tool for tool in solved.tools if tool.lookup and tool.lookup.how == "get" and not tool.saves
    }
    for at, call, tool in list(solved.changes())[:1]:
        rows = [(gets.get(tool.params[name].type.table), key) for name, key in call.arguments.items()]
        for read in [Call(get.name, {next(iter(get.params)): key}) for get, key in rows if get][:1]:
            # In a single turn, one more call of a tool that was asked for is a second guess at its arguments.
            if not (calls_asked(solved.task) and solved.named(read.name)) and solved.accepts(at, read):
                yield Edit(solved.before(at, read))
    lookups = [(at, call) for at, call in enumerate(solved.calls) if call.name in tools and tools[call.name].lookup]
    for at, call in [] if calls_asked(solved.task) else lookups[:1]:
        yield from [] if call.fails or call.writes else [Edit(solved.before(at, call))]


def refused_slip(solved: Solved) -> Iterator[Edit]:
    """A change with a mistyped id, and then the right one. A task of a single turn gives no second try."""
    for at, call, tool in [] if calls_asked(solved.task) else list(solved.changes())[:1]:
        for name in [name for name in call.arguments if tool.params[name].type.table][:1]:
            if not solved.accepts(at, slip := call.given({name: f"{call.arguments[name]}0"})):
                yield Edit(solved.before(at, slip))
