"""One call that the user wants, and the values that fill it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from taskloom.jsontypes import Json
from taskloom.spec.intents_schema import Built, Intent, Value
from taskloom.tasks import Call
from taskloom.wording import Phrase


class Picked(NamedTuple):
    """What fills one blank."""

    data: Json  # as the argument has it
    value: Value
    atoms: tuple[str, ...] = ()
    also: tuple[str, ...] = ()  # other fair readings of the words that say it
    said: str = ""  # how a person puts it, if not as the argument has it: "3 May 2026", "$1,200"
    parts: tuple[tuple[str, "Picked"], ...] = ()  # a record's fields by name, or a list's items

    @property
    def text(self) -> str:
        return self.said or str(self.data)

    @property
    def basis(self) -> Json:
        """What a reader must have seen to know the value."""
        return [part.basis for _, part in self.parts] if self.parts else self.said or self.data


@dataclass(eq=False)
class Request:
    """One call that the user wants. Its blanks may be filled in or corrected in later turns."""

    intent: Intent
    blanks: dict[str, Picked]
    phrase: Phrase | None = None  # that asks for it with these blanks
    details: dict[str, Picked] = field(default_factory=dict)  # arguments that are said after the phrase
    variables: Mapping[str, Any] = field(default_factory=dict)  # of a goal, with its customer

    @property
    def by_argument(self) -> dict[str, Picked]:
        blanks, built = self.intent.blanks.items(), self.intent.built.items()
        found = {argument: self.blanks[name] for name, (argument, _) in blanks if argument and name in self.blanks}
        return {**found, **{argument: self._made(form) for argument, form in built}, **self.details}

    @property
    def call(self) -> Call:
        arguments = self.by_argument
        basis = {name: [picked.basis] for name, picked in arguments.items() if picked.value.type}
        basis |= {name: [self._basis(form)] for name, form in self.intent.built.items()}
        return Call(self.intent.tool, {name: picked.data for name, picked in arguments.items()}, basis=basis)

    def _made(self, form: Built) -> Picked:
        if form.blank:
            return self.blanks[form.blank]
        parts = [(name, self._made(part)) for name, part in form.parts]
        data: Json = form.constant
        if parts:
            data = {name: part.data for name, part in parts} if parts[0][0] else [part.data for _, part in parts]
        return Picked(data, Value("", prose=any(part.value.prose for _, part in parts)))

    def _basis(self, form: Built) -> Json:
        """A constant follows from the phrase's own words, so it rests on no value."""
        return self.blanks[form.blank].basis if form.blank else [self._basis(part) for _, part in form.parts]
