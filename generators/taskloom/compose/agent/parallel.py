"""Groups a solution's calls into messages, so that reads which do not depend on each other are made at once."""

from collections.abc import Iterator, Sequence

from taskloom.grading.facts import states
from taskloom.jsontypes import Json
from taskloom.tasks import Call, Task
from taskloom.tasks.conversation import Conversation

_MOST_CALLS = 8  # in one message


def batches(conversation: Conversation, *, keep_order: bool) -> Iterator[list[int]]:
    """Positions in the solution, for one message at a time. Each must be played before the next is asked for.

    A read joins an earlier one if the plan's edges allow, and if the agent could know by then that it wants it: its
    arguments are in the user's words, or it goes on through rows that have been listed, with a tool that is already in
    the message. Any other read may be of a row that the earlier results single out, and would look like a lucky guess.
    """
    task = conversation.task
    needs, reads = _needs(task), {at for step in task.plan if step.sort == "read" for at in step.calls}
    free = {at for at in reads if not (task.solution[at].writes or task.solution[at].fails)}
    free -= {at + 1 for at, call in enumerate(task.solution) if call.fails}  # a recovery stands alone
    left, given, read = list(range(len(task.solution))), [task.system_prompt, task.prompt], list[str]()
    while left:
        batch, count = left[:1], len(conversation.messages)
        for at in left[1:] if batch[0] in free else ():
            if at not in free or len(batch) == _MOST_CALLS:
                break
            call = task.solution[at]
            sources = [*given, *read] if any(task.solution[one].name == call.name for one in batch) else given
            arguments = [value for name, value in call.arguments.items() if name != "page"]
            if needs[at].isdisjoint(left) and _is_known(arguments, sources):
                batch.append(at)
            elif keep_order:
                break
        yield batch
        left = [at for at in left if at not in batch]
        answers = [one["content"] for one in conversation.messages[count:] if one["role"] != "assistant"]
        (read if batch[0] in reads else given).extend(answers)


def _needs(task: Task) -> dict[int, set[int]]:
    """For each call, those that must have returned first. A later page waits for the first, which counts the pages."""
    before: list[set[int]] = []
    for step in task.plan:
        before.append({at for one in step.after for at in (*before[one], *task.plan[one].calls)})
    needs = {at: set(calls) for step, calls in zip(task.plan, before, strict=True) for at in step.calls}
    first_pages: dict[str, int] = {}
    for at, call in enumerate(task.solution):
        if call.arguments.get("page", 1) == 1:
            first_pages[_listing(call)] = at
        elif at in needs:
            needs[at].add(first_pages.get(_listing(call), at - 1))
    return needs


def _listing(call: Call) -> str:
    return f"{call.name}{[pair for pair in call.arguments.items() if pair[0] != 'page']}"


def _is_known(value: Json, texts: Sequence[str]) -> bool:
    if isinstance(value, (list, dict)):
        return all(_is_known(one, texts) for one in (value.values() if isinstance(value, dict) else value))
    if value is None or isinstance(value, bool):
        return True
    is_quoted = isinstance(value, str) and any(value in text for text in texts)
    return is_quoted or any(states(text, value) for text in texts)
