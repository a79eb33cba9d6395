"""Plays the attacks on a domain's tasks, and counts the tasks on which the reward is wrong."""

import json
import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from taskloom.authoring.trial import configs_of, kinds_of
from taskloom.compose import kind_named
from taskloom.spec import Domain
from taskloom.splits import SPLITS
from taskloom.tasks import Call
from taskloom.tasks.task import TextTurn
from taskloom.testing.attacks import ATTACKS, RIGHT
from taskloom.testing.attacks.edit import Edit, Solved
from taskloom.testing.case import Case

_SHOWN_CALLS = 4
_SHOWN_CHARACTERS = 300  # of a call or a request


@dataclass
class AttackTally:
    """How many tasks one attack applied to and how many it fooled, with the first of those."""

    attack: str
    must: str  # pass or fail
    applied: int = 0
    fooled: int = 0
    problem: str = ""
    case: Case | None = None
    command: str = ""


def reward_cases(domain: Domain, examples: int, seed: int) -> Iterator[Case]:
    """Tasks of each kind, config and split: for 100 examples, as many as `check` draws freely."""
    for kind in kinds_of(domain):
        configs = configs_of(domain, kind)
        for number in range(max(math.ceil(kind_named(kind).sizes.check * examples / 100), len(configs))):
            lap, turn = divmod(number, len(configs))
            fields = {"kind": kind, "config": configs[turn], "split": SPLITS[lap % 2], "seed": seed, "number": lap}
            yield Case.model_validate(fields)


def new_tallies() -> dict[str, AttackTally]:
    return {name: AttackTally(name, "pass" if attack in RIGHT else "fail") for name, attack in ATTACKS.items()}


def attacked(domain: Domain, case: Case) -> Iterator[tuple[str, str]]:
    """Each attack that applies to the case's task, and what is wrong with its reward or "". A case may name one."""
    for task in case.tasks(case.world(domain))[:1]:
        solved = Solved(task)
        for name in [case.attack] if case.attack else ATTACKS:
            found = (_misjudged(solved, edit, ATTACKS[name] in RIGHT) for edit in ATTACKS[name](solved))
            if judged := [problem for problem in found if problem is not None]:
                yield name, next(filter(None, judged), "")


def _misjudged(solved: Solved, edit: Edit, right: bool) -> str | None:
    """What is wrong with the verdict on an edit, or "". None if there is no score to compare its score with."""
    results, verdict = solved.play(edit.calls)
    if any(call is edit.unless_refused and not result.ok for call, result in zip(edit.calls, results, strict=False)):
        return ""
    if verdict.passed != right:
        fault = f"right work fails\n{verdict}" if right else "wrong work passes"
    elif edit.below is None:
        return ""
    elif not (other := solved.play(edit.below)[1].score):
        return None
    elif verdict.score < other:
        return ""
    else:
        fault = f"wrong work scores {verdict.score:g}, and leaving it out {other:g}"
    added = [call for call in edit.calls if call not in solved.calls][:_SHOWN_CALLS]
    request = textwrap.shorten(solved.task.prompt, _SHOWN_CHARACTERS, placeholder="...")
    return "\n".join([fault, *(f"with {_shown(call)}" for call in added), f"for the request: {request}"])


def _shown(call: Call) -> str:
    text = json.dumps(call.text if isinstance(call, TextTurn) else dict(call.arguments), ensure_ascii=False)
    return f"{call.name or 'the message'} {text[:_SHOWN_CHARACTERS]}{'...' * (len(text) > _SHOWN_CHARACTERS)}"
