"""The `copycat` agent: it replays the nearest train task's solution, with values taken from its own prompt."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from difflib import SequenceMatcher
from functools import cache
from itertools import islice, product
from math import hypot

from taskloom.errors import TaskloomError
from taskloom.jsontypes import Json, as_object
from taskloom.rng import Rng
from taskloom.running.agents.identification import identify
from taskloom.running.agents.mentions import mentions, states
from taskloom.runtime.outcomes import IDENTIFY
from taskloom.snapshot import Snapshot
from taskloom.spec.types import JsonSchema
from taskloom.tasks import Task, TextTurn
from taskloom.tasks.conversation import Conversation, ToolCall, Turn
from taskloom.tasks.listing import script_lines

_MOST_EXAMPLES = 2000  # train tasks, for each domain, kind and config
_TOKEN = re.compile(r"\w+|[^\w\s]")


class Copycat:
    """A baseline agent that copies the solution of the train task whose prompt is most like its own."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._index = cache(self._build_index)

    def __call__(self, conversation: Conversation, rng: Rng) -> Iterator[Turn]:
        task, toolbox = conversation.task, conversation.episode.toolbox
        example = self._index(task.domain, task.kind, task.config).nearest(task)
        if example is None:
            return
        substitute = _Substitution(example, task)
        yield from identify(task)
        for call in example.solution[len(list(identify(example))) if task.setup.customer else 0 :]:
            if isinstance(call, TextTurn):
                yield Turn(str(substitute(call.text, {})) if task.setup.customer else call.text)
            elif call.name != IDENTIFY and call.name in toolbox:
                schema = toolbox[call.name].schema["function"]["parameters"]
                yield Turn(calls=(ToolCall.of(call.name, as_object(substitute(dict(call.arguments), schema))),))
                made = conversation.episode.store.log()[-1].created
                substitute.values |= dict(zip(call.creates, made, strict=False))

    def _build_index(self, domain: str, kind: str, config: str) -> "_PromptIndex":
        if not self._snapshot.count("train", kind, config, domain):
            raise TaskloomError(f"copycat copies from train tasks, and the snapshot has no {kind} ones of {domain}")
        return _PromptIndex(list(islice(self._snapshot.tasks("train", kind, config, domain), _MOST_EXAMPLES)))


class _PromptIndex:
    """A nearest-neighbour index of prompts, as vectors of words.

    A word weighs what it tells about the goals, so small talk does not count.
    """

    def __init__(self, tasks: Sequence[Task]) -> None:
        self._tasks = tasks
        terms = [_terms(_user_text(task)) for task in tasks]
        self._weights = _term_weights(terms, [set(task.features.goals) for task in tasks])
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for at, found in enumerate(terms):
            length = hypot(*(self._weights[term] for term in found)) or 1
            for term in found:
                self._postings[term].append((at, self._weights[term] / length))

    def nearest(self, task: Task) -> Task | None:
        similarity = [0.0] * len(self._tasks)
        for term in _terms(_user_text(task)):
            for at, weight in self._postings.get(term, ()):
                similarity[at] += weight * self._weights[term]
        others = (at for at, other in enumerate(self._tasks) if other.id not in (task.id, task.twin))
        best = max(others, key=similarity.__getitem__, default=None)
        return None if best is None else self._tasks[best]


def _user_text(task: Task) -> str:
    """The prompt and the customer's later messages, which may add a request or put a value right."""
    return " ".join([task.prompt, *task.setup.later, *script_lines(task)])


def _term_weights(terms: Sequence[Sequence[str]], goals: Sequence[Set[str]]) -> dict[str, float]:
    """For each term, its strongest squared correlation with a goal."""
    total = len(terms)
    with_term = Counter(term for found in terms for term in found)
    with_goal = Counter(goal for found in goals for goal in found)
    with_both = Counter(pair for found in zip(terms, goals, strict=True) for pair in product(*found))
    weights = dict.fromkeys(with_term, 0.0)
    for (term, goal), both in with_both.items():
        a, b = with_term[term], with_goal[goal]
        if both * total > a * b:
            weights[term] = max(weights[term], (both * total - a * b) ** 2 / (a * b * (total - a) * (total - b)))
    return weights


def _terms(prompt: str) -> list[str]:
    """The stems of a prompt's words, with each value reduced to its pattern."""
    found = mentions(prompt)
    for mention in sorted(found, key=lambda mention: -len(mention.text)):
        prompt = prompt.replace(mention.text, " ")
    stems = [word[:5] for word in re.findall(r"\w+", prompt.lower())]
    patterns = Counter(mention.pattern for mention in found)
    return list(
        dict.fromkeys([*stems, *(f"<{pattern} {nth}>" for pattern, count in patterns.items() for nth in range(count))])
    )


class _Substitution:
    """Turns the values of one prompt into those that stand in their place in another."""

    def __init__(self, example: Task, task: Task) -> None:
        self._old, self._new = (" ".join([_user_text(one), *one.setup.replies]) for one in (example, task))
        unused = mentions(self._new)
        self.values: dict[str, str] = {}
        for old in mentions(self._old):
            if new := next((mention for mention in unused if mention.pattern == old.pattern), None):
                unused.remove(new)
                self.values[old.text] = new.text
        if example.setup.actor and task.setup.actor:  # identifying the customer reveals their id
            self.values[example.setup.actor] = task.setup.actor

    def __call__(self, value: Json, schema: JsonSchema) -> Json:
        if isinstance(value, dict):
            return {name: self(item, schema.get("properties", {}).get(name, {})) for name, item in value.items()}
        if isinstance(value, list):
            return [self(item, schema.get("items", {})) for item in value]
        if "enum" in schema:
            said = [option for option in schema["enum"] if states(self._new, option.replace("_", " "))]
            return value if value in said or not said else said[0]
        if not isinstance(value, str):
            spelt = (str(value), f"{value:.2f}") if type(value) in (int, float) else ()
            return next((self.values[text] for text in spelt if text in self.values), value)
        if value in self.values:
            return self.values[value]
        if (place := states(self._old, value)) and not states(self._new, value):
            return self._aligned(*place.span()) or value
        known = "|".join(map(re.escape, sorted(self.values, key=len, reverse=True)))
        return re.sub(rf"(?<![\w.])(?:{known})(?!\.?\w)", lambda m: self.values[m[0]], value) if known else value

    def _aligned(self, start: int, stop: int) -> str:
        """The words that replace a span when the two prompts are laid side by side."""
        old, new = list(_TOKEN.finditer(self._old)), list(_TOKEN.finditer(self._new))
        matcher = SequenceMatcher(None, [t[0].lower() for t in old], [t[0].lower() for t in new], autojunk=False)
        for how, low, high, first, last in matcher.get_opcodes():
            if how == "replace" and old[low].start() <= start and stop <= old[high - 1].end():
                return self._new[new[first].start() : new[last - 1].end()]
        return ""
