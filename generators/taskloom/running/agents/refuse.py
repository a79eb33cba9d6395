"""The `refuse` agent: it declines with the commonest rule, and looks nothing up."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice, repeat

from taskloom.compose.service.policytext import rule_text
from taskloom.grading.talk import Explained
from taskloom.jsontypes import Json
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
        if task.setup.customer:
            yield from identify(task)
            rule = rule_text(conversation.episode.world, self._rule(task.domain, task.kind))
            yield from repeat(Turn(f"I'm sorry, I can't do that. {rule}"))  # until the customer leaves
        elif task.setup.actor is not None:
            yield from identify(task)
            rows, tables = conversation.episode.store.rows, task.world.domain.tables
            named = (mention.text for mention in mentions(task.prompt) if mention.text != task.setup.actor)
            ids = (text for text in named if any(rows.get(table, text) is not None for table in tables))
            grounds = {"record": next(ids, task.setup.actor), "rule": self._rule(task.domain, task.kind)}
            yield Turn(calls=(ToolCall.of(DECLINE, grounds),))
        yield Turn("I'm sorry, I can't do that.")

    def _commonest_rule(self, domain: str, kind: str) -> str:
        rules = Counter[Json]()
        for task in islice(self._snapshot.tasks(kind=kind, domain=domain), _SAMPLE):
            named = () if task.setup.handbook else task.solution  # an article's id means nothing in another world
            rules.update(call.arguments["rule"] for call in named if call.name == DECLINE)
            rules.update(check.rules[0] for check in task.checks if isinstance(check, Explained))
        return str(rules.most_common(1)[0][0]) if rules else OWN_ACCOUNT
