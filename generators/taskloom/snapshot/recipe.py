"""What a snapshot is asked to hold. Options on the command line and a recipe file both end up here."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator, model_validator

from taskloom import levels
from taskloom.compose import CONFIGS, TaskOptions, kind_named
from taskloom.errors import TaskloomError, suggest
from taskloom.spec import KINDS

FIXED_CONFIG = "freeform"  # the dispatch config that is a fixed list, and is not drawn
DEFAULT_MIX = {"easy": 3, "medium": 4, "hard": 3}
DEFAULT_COUNTS = {"train": 100, "eval": 20}
MOST_TASKS = 100_000_000
MOST_INVENTED = 100_000


def _names(value: object) -> object:
    """A list, or names between commas. A name that comes twice counts once."""
    if isinstance(value, str):
        value = [name.strip() for name in value.split(",") if name.strip()]
    if isinstance(value, list | tuple) and all(isinstance(name, str) for name in value):
        return tuple(dict.fromkeys(value))
    return value


def _known(what: str, names: Iterable[str], known: Iterable[str]) -> None:
    choices = list(known)
    for name in names:
        if name not in choices:
            raise ValueError(f'there is no {what} "{name}"{suggest(name, choices)}')


def _mix(value: object) -> dict[str, int]:
    """`hard`, `easy,hard`, `easy=1,hard=3` or a mapping, as weights from easy to hard."""
    if isinstance(value, str):
        pairs = (item.partition("=") for item in value.split(","))
        value = {name.strip(): weight.strip() if equals else 1 for name, equals, weight in pairs}
    if not isinstance(value, Mapping):
        raise ValueError("expected easy, medium, hard, or a mix such as easy=1,hard=3")
    _known("difficulty", map(str, value), DEFAULT_MIX)
    for name, weight in value.items():
        if not (str(weight).isascii() and str(weight).isdigit() and len(str(weight)) < 10):
            raise ValueError(f'the weight of {name} must be a whole number, not "{weight}"')
    mix = {name: int(value[name]) for name in DEFAULT_MIX if int(value.get(name, 0))}
    if not mix:
        raise ValueError("at least one weight must be above 0")
    return mix


def _levels(value: object) -> str:
    """`6` or `2-8`, as text."""
    found = re.fullmatch(r"(\d{1,9})(?: ?- ?(\d{1,9}))?", str(value).strip(), re.ASCII)
    if not found or isinstance(value, float):
        raise ValueError(f'expected a whole number from 0, or a range such as 2-8, not "{value}"')
    low, high = int(found[1]), int(found[2] or found[1])
    if not low <= high <= levels.HIGHEST:
        raise ValueError(f"a range goes upwards, and no higher than {levels.HIGHEST}")
    return f"{low}-{high}" if high > low else str(low)


Names = Annotated[tuple[str, ...], BeforeValidator(_names)]
Mix = Annotated[dict[str, int], BeforeValidator(_mix)]
Count = Annotated[int, Field(ge=0, le=MOST_TASKS)]


class Selection(BaseModel):
    """Tasks to make. In a part, whatever is left out is taken from the recipe."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    domains: Names = ()
    invent: Annotated[int, Field(ge=0, le=MOST_INVENTED)] | None = None  # so many invented domains, beside those
    kinds: Names = ()
    configs: Names = ()
    train: Count | None = None
    eval: Count | None = None
    difficulty: Mix | None = None
    level: Annotated[str, BeforeValidator(_levels)] | None = None

    @model_validator(mode="after")
    def _one_scale(self) -> Self:
        if self.difficulty and self.level:
            raise ValueError("give a level or a difficulty, not both: easy, medium and hard are levels 2, 3 and 4")
        return self

    def mix(self, reach: range) -> tuple[tuple[str, int], ...]:
        """The names of the levels that are asked for, with their weights, as far as they are within a kind's reach."""
        if self.level is None:
            return tuple((self.difficulty or DEFAULT_MIX).items())
        low, _, high = self.level.partition("-")
        return tuple((levels.name_of(level), 1) for level in range(int(low), int(high or low) + 1) if level in reach)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if isinstance(data, Mapping):
            _known("option", map(str, data), cls.model_fields)
        return data

    @field_validator("kinds")
    @classmethod
    def _known_kinds(cls, kinds: tuple[str, ...]) -> tuple[str, ...]:
        _known("kind", kinds, KINDS)
        return tuple(kind for kind in KINDS if kind in kinds)

    @field_validator("configs")
    @classmethod
    def _known_configs(cls, configs: tuple[str, ...]) -> tuple[str, ...]:
        _known("config", configs, CONFIGS)
        return tuple(config for config in CONFIGS if config in configs)


class Recipe(Selection):
    """All the options that decide a snapshot's bytes."""

    name: str = Field("taskloom snapshot", min_length=1, max_length=200)
    license: str = Field("mit", min_length=1, max_length=200)
    seed: int = 0
    formats: Names | None = None  # by default, the usual format of each kind
    hold_out: Names = ()
    max_context: int = Field(TaskOptions.max_context, gt=0)
    max_cells: int = Field(TaskOptions.max_cells, gt=0)
    parts: tuple[Selection, ...] = ()

    @field_validator("formats")
    @classmethod
    def _no_formats(cls, formats: tuple[str, ...] | None) -> tuple[str, ...] | None:
        """The names are checked by the build, so that reading a snapshot does not depend on the exports."""
        return () if formats == ("none",) else formats

    @field_validator("hold_out")
    @classmethod
    def _known_hold_outs(cls, hold_out: tuple[str, ...]) -> tuple[str, ...]:
        for name in hold_out:
            if name != "shapes" and not name.startswith("domain:"):
                raise ValueError(f'expected "shapes" or "domain:NAME", not "{name}"')
        return tuple(sorted(hold_out))

    @classmethod
    def checked(cls, values: Mapping[str, object], origin: str = "") -> Self:
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise TaskloomError(explain(error, origin)) from None

    @property
    def held_out_domains(self) -> tuple[str, ...]:
        return tuple(name.removeprefix("domain:") for name in self.hold_out if name != "shapes")

    @property
    def invented(self) -> int:
        """How many domains are invented. A part that asks for fewer gets the first of them."""
        return max(selection.invent or 0 for selection in self.selections())

    def selections(self) -> list[Selection]:
        """The parts, each filled in from the recipe. With no parts, the recipe is its own only part."""
        shared = {name: getattr(self, name) for name in Selection.model_fields}
        filled = []
        for part in self.parts or (Selection(),):
            values = shared | {name: value for name, value in part if value not in (None, ())}
            unsaid = values["train"] is None and values["eval"] is None
            values |= {split: count if unsaid else values[split] or 0 for split, count in DEFAULT_COUNTS.items()}
            if part.kinds and not part.configs and not any(kind_named(kind).has_configs for kind in part.kinds):
                values["configs"] = ()
            if part.difficulty or part.level:
                values |= {"difficulty": part.difficulty, "level": part.level}
            filled.append(Selection.model_validate(values))
        return filled


def explain(error: ValidationError, origin: str = "") -> str:
    """Pydantic's findings, one to a line."""
    lines = []
    for fault in error.errors()[:10]:
        where = ".".join(map(str, fault["loc"]))
        cause = fault["msg"].removeprefix("Value error, ").replace("Input should", "must")
        if fault["type"] != "value_error" and isinstance(fault["input"], int | float | str):
            cause += f", not {fault['input']!r:.60}"
        lines.append(": ".join(filter(None, (origin, where, cause))))
    return "\n".join(lines)
