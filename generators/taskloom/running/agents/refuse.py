"""The `refuse` agent: it declines with the commonest rule, and looks nothing up."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from taskloom.rng import Rng
from taskloom.running.agents.identification import identify
from taskloom.running.agents.mentions import mentions
from taskloom.runtime.outcomes import DECLINE
from taskloom.snapshot import Snapshot
from taskloom.spec.policy import OWN_ACCOUNT
from taskloom.tasks.conversation import Conversation, ToolCall, Turn

_SAMPLE = 5000


class Refuser:
    """A baseline agent that declines every request."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._rule = cache(self._commonest_rule)

    def __call__(self, conversation: Conversation, rng: Rng) -> Iterator[Turn]:
        task = conversation.task
        if task.setup.actor is not None:
            yield from identify(task)
            rows, tables = conversation.episode.store.rows, task.world.domain.tables
            named = (mention.text for mention in mentions(task.prompt) if mention.text != task.setup.actor)
            ids = (text for text in named if any(rows.get(table, text) is not None for table in tables))
            grounds = {"record": next(ids, task.setup.actor), "rule": self._rule(task.domain)}
            yield Turn(calls=(ToolCall.of(DECLINE, grounds),))
        yield Turn("I'm sorry, I can't do that.")

    def _commonest_rule(self, domain: str) -> str:
        tasks = islice(self._snapshot.tasks(kind="service", domain=domain), _SAMPLE)
        rules = Counter(call.arguments["rule"] for task in tasks for call in task.solution if call.name == DECLINE)
        return str(rules.most_common(1)[0][0]) if rules else OWN_ACCOUNT
