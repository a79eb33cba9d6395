"""What a step of a plan rests on. Transcripts word it when they are exported."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from taskloom.jsontypes import Json


@dataclass(frozen=True)
class ChosenRow:
    """A row that a request describes, and the columns that tell it from the others."""

    table: str
    key: str
    columns: tuple[str, ...]
    rank: str = ""  # "highest" or "lowest", if the description goes by that


@dataclass(frozen=True)
class Rationale:
    """Why a step is taken. Each sort of step fills in what it has."""

    request: str = ""  # that it serves, in the second person; or the title of an analysis
    goal: str = ""
    values: Mapping[str, Json] = field(default_factory=dict)  # the goal's variables, or an analysis's findings
    chosen: tuple[ChosenRow, ...] = ()
    condition: str = ""  # the "if" that was checked first, in the second person
    condition_holds: bool = True
    tool: str = ""  # with `arguments`, a call that the rules judge and this step does not make
    arguments: Mapping[str, Json] = field(default_factory=dict)
    rules: tuple[str, ...] = ()  # that forbid the request
    columns: tuple[str, ...] = ()  # that a look-up is made for
