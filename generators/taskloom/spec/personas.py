"""Compiles an author's own personas."""

from collections.abc import Mapping
from dataclasses import dataclass

from taskloom.spec.compiler import Compiler
from taskloom.spec.faults import Path
from taskloom.spec.models import PersonaModel
from taskloom.wording import Bank

BUNDLED_PERSONAS = ("brisk", "friendly", "formal", "flustered")
# For each key, the bundled banks that it replaces. Their names end in the persona's.
_REPLACES = {
    "description": ("persona",),
    "greet": ("greet",),
    "ask": ("ask",),
    "also": ("also", "next"),
    "agree": ("yes",),
    "push_back": ("press",),
    "accept": ("accepts",),
    "thank": ("thanks",),
    "close": ("close", "bye"),
}
_FRAMES = ("ask", "also")  # these hold a request


@dataclass(frozen=True, eq=False)
class Persona:
    """A bundled persona, and the banks that take the place of some of its own, by their names."""

    like: str
    banks: Mapping[str, Bank]


def compile_personas(compiler: Compiler) -> tuple[Persona, ...]:
    """The spec's personas, or the bundled ones if it has none."""
    models = compiler.model.personas or dict.fromkeys(BUNDLED_PERSONAS, PersonaModel())
    return tuple(_persona(compiler, name, model, ("personas", name)) for name, model in models.items())


def _persona(compiler: Compiler, name: str, model: PersonaModel, path: Path) -> Persona:
    like = model.like or (name if name in BUNDLED_PERSONAS else "")
    if not like:
        compiler.fault(path, f"add like, with the nearest of: {', '.join(BUNDLED_PERSONAS)}", key=True)
    banks: dict[str, Bank] = {}
    for key in (key for key in _REPLACES if getattr(model, key)):
        bank = compiler.bank(getattr(model, key), (*path, key), ["request"] * (key in _FRAMES))
        for index, phrase in enumerate(bank.phrases):
            if key in _FRAMES and "request" not in phrase.names:
                compiler.fault((*path, key, index), "this phrasing asks for nothing; put {{ request }} in it")
        banks |= {f"{replaced}_{like}": bank for replaced in _REPLACES[key]}
    return Persona(like, banks)
