"""From a domain's files to a checked Domain, or to a list of all its faults."""

import logging
from collections.abc import Iterator
from datetime import datetime, time
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from taskloom.errors import TaskloomError, suggest
from taskloom.spec import faults as located
from taskloom.spec import types as t
from taskloom.spec.compiler import Compiler
from taskloom.spec.concerns import compile_concerns
from taskloom.spec.domain import Domain
from taskloom.spec.faults import Faults
from taskloom.spec.folder import DomainFolder
from taskloom.spec.goals import compile_goals
from taskloom.spec.intents import compile_intents
from taskloom.spec.models import SpecModel
from taskloom.spec.policy import compile_actor, compile_rules, compile_settings
from taskloom.spec.tables import compile_tables, drawing_order
from taskloom.spec.tools import compile_apps
from taskloom.spec.typerules import Mistake
from taskloom.spec.yamltree import read_yaml
from taskloom.splits import normalise, words

_WORLD_EVERY = {"service": 500, "workflow": 50, "dispatch": 2000}
_OPENING_TIME = time(9)


def load_domain(domain: str | Path) -> Domain:
    """A bundled domain by name, or the one at a path. Raises SpecError with every fault that can be found."""
    folder = DomainFolder(domain)
    try:
        return compile_folder(folder)
    finally:
        for note in folder.notes:
            logging.getLogger(__name__).warning("note: %s", note)


def compile_folder(folder: DomainFolder) -> Domain:
    """The domain in a folder, with no notes shown: for a copy of files whose author has seen them."""
    texts: dict[str, str] = {}
    faults = Faults(texts, folder.label(folder.specs[0]))
    data: dict[str, Any] = {}

    def add(name: str, bundled: str = "") -> None:
        texts[folder.label(name)] = folder.read(name, bundled)
        own = Faults(texts, folder.label(name))
        part = read_yaml(folder.label(name), own)
        faults.found |= own.found
        faults.values, faults.keys = own.values | faults.values, own.keys | faults.keys
        if isinstance(part, dict):
            _merge(data, part, (), own, faults)
        elif part is not None:
            faults.at(own.place(()), "a spec is a mapping of keys such as domain, tables and apps")

    for name in folder.specs:
        add(name)
    included = data.get("include", [])
    for index, name in enumerate(included if isinstance(included, list) else [included]):
        try:
            add(f"include/{name}.yaml", "apps")
        except TaskloomError as error:
            faults.add(("include", index), str(error))
    faults.stop_if_any()
    try:
        return _compile(Compiler(_validate(data, faults), folder, faults), data)
    except Mistake as mistake:  # a circle of definitions that was not entered through an expression
        faults.add((), str(mistake))
        raise located.SpecError(tuple(sorted(faults.found))) from None


def _merge(into: dict[str, Any], part: dict[str, Any], path: located.Path, own: Faults, faults: Faults) -> None:
    """Files share sections, such as tables, but no two define one thing in them."""
    for key, value in part.items():
        at = (*path, key)
        if key not in into:
            into[key] = value
        elif isinstance(value, dict) and isinstance(into[key], dict) and (not path or (path == ("dispatch",))):
            _merge(into[key], value, at, own, faults)
        else:
            faults.at(own.place(at, key=True), f'"{key}" is already defined at {faults.place(at, key=True)}')


def _validate(data: dict[str, Any], faults: Faults) -> SpecModel:
    if isinstance(data.get("spec"), int) and data["spec"] > 1:
        faults.add(
            ("spec",), f"this spec has format {data['spec']}, and this taskloom reads format 1; upgrade taskloom"
        )
        faults.stop_if_any()
    try:
        return SpecModel.model_validate(data)
    except ValidationError as invalid:
        errors = [(_written(error["loc"], data), error) for error in invalid.errors()]
    reported = set()
    for path, error in errors:
        name = str(error["loc"][-1]) if error["loc"] else ""
        if error["type"] == "extra_forbidden":
            faults.add(path, f'there is no key "{name}" here{suggest(name, _keys_at(error["loc"][:-1]))}', key=True)
        elif error["type"] == "missing":
            faults.add(path, f'"{name}" is missing' if not name.isdigit() else "an item is missing", key=True)
        elif error["type"] == "string_pattern_mismatch":
            letters = "lower-case letters" if path == ("domain",) else "letters"
            message = f"a name is made of {letters}, digits and underscores, and begins with a letter"
            faults.add(path, message, key=name == "[key]")
        elif path not in reported and not any(
            len(other) > len(path) and other[: len(path)] == path for other, _ in errors
        ):
            reported.add(path)  # each arm of a union complains; the first, or a deeper one, says enough
            message = error["msg"].replace("Input should be", "expected").replace("a valid string", "text")
            message = message.split(" or instance of")[0].replace("a valid dictionary", "a mapping")
            faults.add(path, message.replace("a valid ", "a "), key=name == "[key]")
    faults.stop_if_any()
    raise AssertionError("a validation error left no fault")


def _written(location: tuple[int | str, ...], data: Any) -> located.Path:
    """A pydantic location without the labels of union arms."""
    path = []
    for part in location:
        if part in (data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()):
            path.append(part)
            data = data[part]
    return tuple(path)


def _keys_at(location: tuple[int | str, ...]) -> set[str]:
    """The keys of the model at a location: each field on the way narrows the models, and a name or index does not."""
    models: list[type[BaseModel]] = [SpecModel]
    named = False
    for part in location:
        fields = [f for model in models for name, f in model.model_fields.items() if (f.alias or name) == part]
        if fields and not named:
            models = [model for field in fields for model in _models_in(field.annotation)]
            named = any(str(field.annotation).startswith("dict[") for field in fields)
        else:
            named = False
    return {field.alias or name for model in models for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def _words(data: Any) -> str:
    """The words of a spec, but for its pools and fixed data, which are the values themselves."""
    found, waiting = [], [data]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            found += words(item)
        elif isinstance(item, list):
            waiting += reversed(item)
        elif isinstance(item, dict):
            for key, value in reversed(item.items()):
                waiting += (key,) if key in ("pool", "pools", "data") else (value, key)
    return " ".join(found)


def _closed_values(compiler: Compiler) -> Iterator[Any]:
    """The fixed data and the pools that are not split, and so are shared text too."""
    for table in compiler.tables.values():
        sources = [column.source for column in table.stored if column.source]
        for source in (*sources, *(case for each in sources for case in each.cases.values())):
            yield list(source.options) if source.how == "pool" and not source.open else None
        opened = [source.name for source in sources if source.how == "item" and source.open]
        for record in table.data:
            text = _words([value for name, value in record.items() if name not in opened])
            for name in opened:  # a row may repeat its own open value
                text = f" {text} ".replace(f" {normalise(record[name])} ", " ")
            yield text


def _now(compiler: Compiler) -> datetime:
    today = compiler.model.today
    try:
        now: datetime = (
            t.decode(t.DATETIME, today) if len(today) > 10 else datetime.combine(t.decode(t.DATE, today), _OPENING_TIME)
        )
    except ValueError as error:
        compiler.fault(("today",), str(error))
        return datetime.min
    return now


def _compile(compiler: Compiler, data: dict[str, Any]) -> Domain:
    model = compiler.model
    settings = compile_settings(compiler)
    compile_tables(compiler)
    for name in model.functions:
        compiler.formula(name)
    actor = compile_actor(compiler)
    compile_apps(compiler)
    rules = compile_rules(compiler)
    goals, conditions = compile_goals(compiler, rules)
    now, order = _now(compiler), drawing_order(compiler)
    if any(not table.key for table in compiler.tables.values()):
        compiler.faults.stop_if_any()
    concerns = compile_concerns(model.concerns, compiler)
    intents = compile_intents(model.dispatch, compiler)
    compiler.faults.stop_if_any()
    return Domain(
        name=model.domain,
        about=model.about,
        now=now,
        currency=model.currency,
        tables=compiler.tables,
        drawing_order=order,
        apps=compiler.apps,
        tools=compiler.tools,
        actor=actor,
        settings=settings,
        rules=rules,
        goals=goals,
        conditions=conditions,
        concerns=concerns,
        intents=intents,
        world_every=_WORLD_EVERY | {str(kind): count for kind, count in model.world_every.items()},
        files=dict(sorted(compiler.folder.files.items())),
        catalogue=compiler,
        own_banks=tuple(compiler.banks),
        own_text=f" {_words([data, list(_closed_values(compiler))])} ",
    )
