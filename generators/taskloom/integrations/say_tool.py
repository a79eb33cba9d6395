"""The tool `say`, by which the agent of a conversation talks where a harness has no user turn."""

from collections.abc import Collection, Sequence

from taskloom.errors import Refusal, TaskloomError
from taskloom.jsontypes import Json
from taskloom.runtime import Result, Session, Tool, ToolSchema
from taskloom.runtime.session import ERROR_PREFIX, parse_arguments
from taskloom.spec import Domain
from taskloom.spec.schema import Param
from taskloom.spec.types import TEXT
from taskloom.wording import Texts

TEXTS = Texts("tools/say.yaml")
SAY = "say"


class ToolsOnly:
    """A session for an agent that can only call tools. A conversation gets `say`, and any other task is as it was.

    A call of `say` is logged as a text turn, so the verdict does not depend on the harness. With a `listener`, which
    is what to call the user, a task of any kind gets `say`.
    """

    def __init__(self, session: Session, offers_say: bool = True, listener: str = "") -> None:
        self._session = session
        self._say: Tool | None = None
        self.instructions = ""  # what the agent has to be told of `say`
        if (session.setup.customer or listener) and offers_say:
            domain = session.world.domain
            if SAY in session.toolbox:
                raise TaskloomError(
                    f'talking to the user needs the name "{SAY}" here; rename that tool of {domain.name}'
                )
            who = listener or _customer(domain)
            text = Param("text", TEXT, TEXTS("say.text", who=who))
            self._say = Tool(SAY, TEXTS("say", who=who), [text], lambda _, values: session.say(values["text"]))
            self.instructions = TEXTS("instructions", who=who)

    @property
    def tools(self) -> Sequence[ToolSchema]:
        return [*self._session.tools, *([self._say.schema] if self._say else [])]

    @property
    def read_only_tools(self) -> Collection[str]:
        return self._session.read_only_tools

    def call(self, name: str, arguments: Json) -> Result:
        if self._say is None or name != SAY:
            return self._session.call(name, arguments)
        try:
            values, _ = parse_arguments(self._say, arguments)
        except Refusal as error:
            return Result(False, ERROR_PREFIX + str(error).encode(errors="replace").decode())
        reply = self._session.say(values["text"])
        return Result(True, TEXTS("over") if reply is None else reply)

    def system_prompt(self, own: str) -> str:
        """The task's own system prompt, with the instructions for `say` after it."""
        return f"{own.rstrip()}\n\n{self.instructions}\n" if self.instructions else own


def _customer(domain: Domain) -> str:
    assert domain.actor is not None
    return domain.actor.called
