"""Typed values as people say them: "May 3rd, 2026", "$1,200", "2:30 pm", "seats C4 and C5"."""

import re
from collections.abc import Callable
from datetime import date, datetime, time

from taskloom.compose.describe import display_value
from taskloom.compose.dispatch.english import TEXTS, third_person, variants
from taskloom.compose.dispatch.request import Picked
from taskloom.jsontypes import Json, as_array, as_object
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.spec.intents_schema import Value
from taskloom.spec.schema import Param
from taskloom.spec.types import Type, decode
from taskloom.wording import grammar

Atoms = Callable[[Json], tuple[str, ...]]

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_OPAQUE = re.compile(r"[A-Za-z]{0,5}_?\d+|[A-Za-z]")
_LOOSE_ENDS = ("on", "at", "by", "with", "to", "for", "in", "from")
_LONGEST_LABEL = 4  # words


def value_for(domain: Domain, name: str, type_: Type, words: dict[str, str] | None = None) -> Value:
    """A blank of this type. Rows and free text are spelt out, and all else is put into words when it is picked."""
    if type_.table:
        return Value(name, type_.table, label=domain.tables[type_.table].noun)
    if type_.kind == "text" and not type_.values:
        return Value(name, prose=True, quoted=True)
    return Value(name, type=type_, words=words or {})


def label_of(domain: Domain, param: Param) -> str:
    """What people call a parameter, or nothing if neither its name nor its description says."""
    words = _words(param.name)
    if _OPAQUE.fullmatch(param.name):
        words = _words(re.split(r"[,.(]", param.description)[0])
        words = words[1:] if words[:1] in (["the"], ["a"], ["an"]) else words
    words = words[:-1] if words[-1:] in (["id"], ["ids"]) else words
    words = words[1:] if words[:1] in (["is"], ["has"]) else words
    if words and len(words) <= _LONGEST_LABEL and words[-1] not in _LOOSE_ENDS:
        is_clear = param.type.kind not in ("date", "time", "datetime") or {"date", "day", "time"} & {*words}
        return " ".join(words if is_clear else [*words, TEXTS(f"label_{param.type.kind}")])  # "due" is "due time"
    if table := (param.type.item or param.type).table:
        return domain.tables[table].noun
    return TEXTS(f"label_{param.type.kind}") if f"label_{param.type.kind}" in TEXTS.sources else ""


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def worded(domain: Domain, value: Value, data: Json, atoms: Atoms, rng: Rng) -> Picked:
    """The value, with one of the ways in which a person would say it."""
    type_ = value.type
    if type_ is None:
        return Picked(data, value, atoms(data))
    if type_.item or type_.fields:
        return _compound(domain, value, type_, data, atoms, rng)
    if type_.kind in ("int", "bool"):
        return Picked(data, value)
    plain = decode(type_, data)
    if isinstance(plain, datetime):
        also = (plain.isoformat(), plain.isoformat(" "), plain.isoformat(" ", "seconds" if plain.second else "minutes"))
        said = TEXTS("moment", day=_day(plain.date(), rng), time=_clock(plain.time(), rng))
        return Picked(data, value, (), tuple(form for form in dict.fromkeys(also) if form != data), said)
    if isinstance(plain, time):
        return Picked(data, value, (), () if plain.second else (plain.isoformat(),), _clock(plain, rng))
    if isinstance(plain, date):
        return Picked(data, value, said=_day(plain, rng))
    said = grammar.spoken(display_value(domain, type_, plain, value.words))
    if type_.values and domain.actor:
        said = third_person(said, variants("person", noun=domain.tables[domain.actor_table].noun)[0])
    return Picked(data, value, said=said.replace(",", "") if type_.numeric and rng.chance(0.3) else said)


def _compound(domain: Domain, value: Value, type_: Type, data: Json, atoms: Atoms, rng: Rng) -> Picked:
    item = type_.item
    typed = [("", item, one) for one in as_array(data)] if item else []
    typed += [(name, field, as_object(data)[name]) for name, field in type_.fields]
    parts = tuple(
        (name, worded(domain, value_for(domain, name, field, dict(value.words)), one, atoms, rng))
        for name, field, one in typed
    )
    texts = [f'"{part.text}"' if part.value.quoted and " " in part.text else part.text for _, part in parts]
    if item is None:
        labels = [part.value.label or " ".join(_words(name)) for name, part in parts]
        said = grammar.listed(f"{label} {text}" for label, text in zip(labels, texts, strict=True))
    elif item.table:
        said = f"{grammar.plural(domain.tables[item.table].noun, len(parts))} {grammar.listed(texts)}"
    else:
        said = "; ".join(texts) if item.fields else grammar.listed(texts)
    whole = Value(value.name, type=type_, prose=any(part.value.prose for _, part in parts))
    return Picked(data, whole, tuple(atom for _, part in parts for atom in part.atoms), (), said, parts)


def _day(day: date, rng: Rng) -> str:
    """Always with its year, because a row that is exported does not say what day it is."""
    month, weekday = grammar.MONTHS[day.month - 1], grammar.WEEKDAYS[day.weekday()]
    nth = f"{day.day}{'th' if 4 <= day.day <= 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
    parts = {"day": str(day.day), "nth": nth, "month": month, "mon": month[:3], "weekday": weekday}
    return rng.choice(variants("date", iso=day.isoformat(), year=str(day.year), **parts))


def _clock(at: time, rng: Rng) -> str:
    if at.second:
        return at.isoformat()
    hour = f"{at.hour % 12 or 12}" + f":{at.minute:02}" * bool(at.minute)
    return rng.choice(variants("morning" if at.hour < 12 else "afternoon", clock=grammar.spoken(at), hour=hour))
