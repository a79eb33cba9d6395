"""A checked domain, ready to generate from."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache, cached_property
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.plugins import Plugin
from taskloom.resources import FIXTURES, TEMPLATES
from taskloom.rng import digest
from taskloom.spec.causes import Cause
from taskloom.spec.concerns import Concern
from taskloom.spec.context import Expr
from taskloom.spec.expressions import Catalogue
from taskloom.spec.faults import Faults, Path, Place
from taskloom.spec.goals import Condition, Goal
from taskloom.spec.intents import Intents
from taskloom.spec.personas import Persona
from taskloom.spec.policy import Actor, Rule
from taskloom.spec.schema import KINDS, App, Table, ToolSpec, ValueSource
from taskloom.spec.yamltree import read_yaml
from taskloom.splits import SPLITS, words
from taskloom.wording import Bank, Template
from taskloom.wording.choices import bank_of


@dataclass(frozen=True, eq=False, repr=False)
class GenerationParts:
    """The parts of a domain that tasks are composed from. Playing a stored task needs none of them."""

    goals: Mapping[str, Goal]
    conditions: Mapping[str, Condition]
    causes: Mapping[str, Cause]
    concerns: Mapping[str, Concern]
    intents: Intents
    personas: tuple[Persona, ...]
    own_banks: tuple[Bank, ...]
    own_text: str  # the spec's words, in order, without its open values


@dataclass(frozen=True, eq=False, repr=False)
class Domain:
    """A compiled spec: its tables, tools, policy, goals, concerns and intents."""

    name: str
    about: str
    now: datetime
    currency: str
    tables: Mapping[str, Table]
    drawing_order: tuple[tuple[str, str], ...]
    apps: Mapping[str, App]
    tools: Mapping[str, ToolSpec]
    actor: Actor | None
    settings: Mapping[str, ValueSource]
    rules: Mapping[str, Rule]
    world_every: Mapping[str, int]
    files: Mapping[str, str]  # written to a folder, they load as the same domain
    catalogue: Catalogue  # for expressions that are compiled later
    expressions: Sequence[tuple[Path, Expr]]  # all that have been compiled, each with its path in the spec
    locate: Callable[..., Place]  # where a path in the spec was written, as `Faults.place`
    plugins: tuple[Plugin, ...]
    compile_generation: Callable[[], GenerationParts]  # a stored spec's are compiled only if they are asked for
    # What later stages work out from this domain alone, so that it lives exactly as long as the domain.
    memo: dict[Any, Any] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"Domain({self.name})"

    @cached_property
    def generation(self) -> GenerationParts:
        return self.compile_generation()

    @property
    def goals(self) -> Mapping[str, Goal]:
        return self.generation.goals

    @property
    def conditions(self) -> Mapping[str, Condition]:
        return self.generation.conditions

    @property
    def causes(self) -> Mapping[str, Cause]:
        return self.generation.causes

    @property
    def concerns(self) -> Mapping[str, Concern]:
        return self.generation.concerns

    @property
    def intents(self) -> Intents:
        return self.generation.intents

    @property
    def personas(self) -> tuple[Persona, ...]:
        return self.generation.personas

    @property
    def own_banks(self) -> tuple[Bank, ...]:
        return self.generation.own_banks

    @property
    def own_text(self) -> str:
        return self.generation.own_text

    @property
    def actor_table(self) -> str:
        """The table of those who ask, or "" if the domain has no actor."""
        return self.actor.table if self.actor else ""

    @cached_property
    def digest(self) -> str:
        return digest_of_files(self.files)

    @cached_property
    def shared_words(self) -> frozenset[str]:
        """Words that may occur in both splits."""
        return _bundled_words().union(self.own_text.split())

    def is_shared(self, atom: str) -> bool:
        """Whether shared text holds this normalised atom (May, Page, Price), so that no split can own it."""
        return f" {atom} " in self.own_text if " " in atom else atom in self.shared_words

    def banks(self, name: str) -> Mapping[str, Bank]:
        """The banks in a YAML file of templates/. The domain's own file of that name replaces those that it lists."""
        own = self.files.get(f"templates/{name}")
        return _bundled_banks(name) if own is None else _overridden_banks(name, own)

    def replaced_banks(self, name: str) -> Collection[str]:
        """The names of the banks in a YAML file of templates/ that the domain's own file replaces."""
        banks = self.banks(name) if f"templates/{name}" in self.files else {}
        return [key for key, bank in banks.items() if bank is not _bundled_banks(name)[key]]

    def all_banks(self) -> Iterator[Bank]:
        yield from self.own_banks
        for path in sorted(TEMPLATES.rglob("*phrases.yaml")):
            yield from self.banks(path.relative_to(TEMPLATES).as_posix()).values()

    def template_overrides(self) -> Iterator[Bank]:
        """The banks of the domain's own templates/, as they were written."""
        for path in sorted(TEMPLATES.rglob("*phrases.yaml")):
            name = path.relative_to(TEMPLATES).as_posix()
            if (own := self.files.get(f"templates/{name}")) is not None:
                yield from (bank for key, bank in _banks(name, own).items() if key in _bundled_banks(name))

    def render(self, template: str, /, **values: Any) -> str:
        """The text of a template in templates/, or of the domain's own file of that name."""
        return _template(self.files.get(f"templates/{template}") or _bundled_text(template)).render(values)


def digest_of_files(files: Mapping[str, str]) -> str:
    return digest(*(part for item in sorted(files.items()) for part in item))


@cache
def _bundled_text(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


_template = cache(Template)


@cache
def _bundled_banks(name: str) -> dict[str, Bank]:
    return _banks(name, _bundled_text(name))


@cache
def _overridden_banks(name: str, text: str) -> dict[str, Bank]:
    """An own bank that lacks a split borrows the bundled bank's phrases for it."""
    banks = dict(_bundled_banks(name))
    for key, own in _banks(name, text).items():
        if key in banks:
            borrowed = [phrase for split in SPLITS if not own.written_for(split) for phrase in banks[key].of(split)]
            banks[key] = Bank([*own.phrases, *borrowed], place=own.place)
    return banks


def _banks(name: str, text: str) -> dict[str, Bank]:
    faults = Faults({f"templates/{name}": text}, f"templates/{name}")
    data = read_yaml(f"templates/{name}", faults)
    faults.stop_if_any()
    if not isinstance(data, dict):
        raise TaskloomError(f"templates/{name}: expected a mapping of names to lists of phrases")
    for bank, texts in data.items():
        if not (isinstance(texts, list) and len(texts) >= 4 and all(isinstance(text, str) for text in texts)):
            faults.add((bank,), "expected a list of 4 or more phrases")
    faults.stop_if_any()
    return {bank: bank_of(texts, place=str(faults.place((bank,)))) for bank, texts in data.items()}


@cache
def _bundled_words() -> frozenset[str]:
    paths = [path for path in TEMPLATES.rglob("*") if path.parent.name in KINDS]
    texts = [
        path.read_text(encoding="utf-8") for path in (*paths, FIXTURES / "pools/common_words.txt") if path.is_file()
    ]
    return frozenset(word for text in texts for word in words(text))
