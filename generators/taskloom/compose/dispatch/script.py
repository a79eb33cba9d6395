"""A conversation as it is composed. Each call is executed, and what happened becomes the task."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.picker import Picked, Picker
from taskloom.compose.dispatch.speaker import Speaker
from taskloom.compose.draft import Draft, TaskOptions
from taskloom.compose.plan import Variant
from taskloom.compose.unplanned import unplanned_draft
from taskloom.grading import Check
from taskloom.grading.calls import Called
from taskloom.rng import Rng
from taskloom.runtime import Result
from taskloom.spec.intents_schema import Intent
from taskloom.spec.types import Json
from taskloom.tasks import Call, Features, Task, TextTurn
from taskloom.tasks.details import DispatchDetails
from taskloom.wording import Phrase, Voice
from taskloom.world import World


class Request(NamedTuple):
    """One call that the user wants, and the clause that asks for it."""

    intent: Intent
    blanks: Mapping[str, Picked]
    clause: str

    @property
    def arguments(self) -> dict[str, Json]:
        return {argument: self.blanks[n].data for n, (argument, _) in self.intent.blanks.items() if n in self.blanks}


class Script:
    fluent = False

    def __init__(self, world: World, options: TaskOptions, rng: Rng) -> None:
        self.world = world
        self.options = options
        self.rng = rng
        self.catalogue = catalogue_of(world.domain)
        self.voice = Voice(world.split, rng)
        self.speaker = Speaker(
            self.voice, self.catalogue.banks, options.difficulty, self.catalogue.queries, self.fluent
        )
        self.picker = self.new_picker()
        self.messages: list[str] = []  # the user's
        self.steps: list[tuple[Call, Result | None]] = []  # the assistant's calls and text turns
        self.checks: list[Check] = []
        self.goals: list[str] = []

    def new_picker(self) -> Picker:
        """One that is not tied to the rows picked so far."""
        return Picker(self.world, self.catalogue.setup, self.rng)

    def request(self, intent: Intent, phrase: Phrase, picker: Picker | None = None) -> Request:
        blanks = (picker or self.picker).blanks(intent, phrase.names)
        return Request(intent, blanks, self.speaker.clause(phrase, blanks))

    def command(self, intent: Intent, picker: Picker | None = None) -> Request:
        """A request in a form that can be one clause of several."""
        return self.request(intent, self.voice.pick(intent.say["do"]), picker)

    def expect(self, request: Request, *, after: str = "", turn: int = 0) -> Called:
        """Make a request one of the task's goals."""
        intent, blanks = request.intent, request.blanks.items()
        prose = tuple([intent.blanks[name][0] for name, picked in blanks if picked.value.prose])
        also = {intent.blanks[name][0]: picked.also for name, picked in blanks if picked.also}
        self.checks.append(check := Called(len(self.goals), intent.tool, request.arguments, prose, after, turn, also))
        self.goals.append(intent.name)
        return check

    def say(self, text: str) -> None:
        self.steps.append((TextTurn(text), None))

    @property
    def solution(self) -> tuple[Call, ...]:
        return tuple([call for call, _ in self.steps])

    def draft(self, category: str, wrong: Sequence[Variant], right: Sequence[Variant] = (), **details: Any) -> Draft:
        """Calls that were never made here are left to the certificate to try."""
        world, options, solution, setup = self.world, self.options, self.solution, self.catalogue.setup
        tools = [call.name for call in solution if call.name]
        tags = (category,) if options.config.startswith("scenarios") else ()
        names = sorted(tools or self.goals) if category == "parallel" or not tools else tools
        task = Task(
            domain=world.domain.name,
            kind="dispatch",
            split=world.split,
            system_prompt=self.catalogue.system_prompt,
            prompt=self.messages[0],
            setup=replace(setup, replies=tuple(self.messages[1:])) if self.messages[1:] else setup,
            solution=solution,
            checks=tuple(self.checks),
            shape=f"{category}({', '.join(names)})",
            difficulty=options.difficulty,
            features=Features(tuple(self.goals), tags=tags, calls=len(tools)),
            open_values=tuple(sorted({atom for picked in self.speaker.said for atom in picked.atoms})),
            phrasings=self.speaker.phrasings,
            world_id=world.id,
            find_world=lambda: world,
            details=DispatchDetails(category, **details),
            config=options.config,
        )
        return unplanned_draft(task, wrong, right, untried=True)


def reread(script: Script, check: Called) -> Call:
    """The same call, with other fair readings of its arguments."""
    return Call(check.name, {**check.arguments, **{name: script.rng.choice(also) for name, also in check.also.items()}})


def altered(script: Script, call: Call) -> Call:
    """A near miss: the same call with one argument changed, or failing that another tool."""
    for name, data in call.arguments.items():
        options = script.world.domain.tools[call.name].params[name].type.values
        other = next((option for option in options if option != data), data + 1 if type(data) is int else f"{data}x")
        return Call(call.name, {**call.arguments, name: other})
    made = {step.name for step, _ in script.steps}
    return Call(next((tool for tool in script.catalogue.tools if tool not in made), f"{call.name}_2"), {})
