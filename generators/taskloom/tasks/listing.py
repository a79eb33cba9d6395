"""A task's calls and results as lines for people to read."""

import json

from taskloom.grading import Verdict
from taskloom.tasks.replay import replay
from taskloom.tasks.task import Call, Task, TextTurn


def walk_through(task: Task) -> tuple[list[str], Verdict]:
    """What each call of the solution returns, on one line, and the verdict at the end."""
    with task.start() as episode:
        return [" ".join(result.text.split()) for _, result in replay(episode, task.solution)], episode.grade()


def script_lines(task: Task) -> list[str]:
    """What the customer of a conversation holds back: the later requests, the details, and the changes of mind."""
    lines = []
    for at, topic in enumerate(task.setup.customer.topics if task.setup.customer else ()):
        when = f"If that is {topic.follows}" if topic.follows else "Next"
        lines += [f"{when}: {topic.opening}"] * (at > 0)
        lines += [f"When asked: {fact.text}" for fact in topic.facts]
        lines += [f"In place of a yes: {line}" for line in (topic.second_thought, topic.balk) if line]
    return lines


def call_line(call: Call, width: int) -> str:
    """A call on one line of at most this width."""
    if isinstance(call, TextTurn):
        return cut(f"(says) {call.text}", width)
    return cut(f"{call.name} {json.dumps(call.arguments, ensure_ascii=False)}", width)


def cut(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."
