"""From a domain's files to a checked Domain, or to a list of all its faults."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, time
from functools import partial
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from taskloom.errors import TaskloomError, suggest
from taskloom.spec import faults as located
from taskloom.spec import types as t
from taskloom.spec.causes import compile_causes
from taskloom.spec.compiler import Compiler
from taskloom.spec.concerns import compile_concerns
from taskloom.spec.domain import Domain, GenerationParts
from taskloom.spec.faults import Faults
from taskloom.spec.folder import DomainFolder
from taskloom.spec.goals import compile_goals
from taskloom.spec.intents import compile_intents
from taskloom.spec.misuse import RANDOM_ADVICE, random_in_goals
from taskloom.spec.models import EnvironmentModel, SpecModel
from taskloom.spec.patterns import Pattern, bundled_patterns, read_pattern, with_patterns
from taskloom.spec.personas import compile_personas
from taskloom.spec.plugins import SpecPlugins
from taskloom.spec.policy import Rule, compile_actor, compile_rules, compile_settings
from taskloom.spec.tables import compile_tables, drawing_order
from taskloom.spec.tools import compile_apps
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.yamltree import read_yaml
from taskloom.splits import normalise, words

WORLD_EVERY = {"service": 500, "conversation": 500, "workflow": 50, "dispatch": 2000}
_OPENING_TIME = time(9)
_GENERATION = SpecModel.model_fields.keys() - EnvironmentModel.model_fields.keys()  # goals, concerns and the like
_CONTENT_LINE = re.compile(r"^ *[^ #\n].*", re.MULTILINE)  # neither blank nor a comment
M = TypeVar("M", bound=EnvironmentModel)


def load_domain(domain: str | Path) -> Domain:
    """A bundled domain by name, or the one at a path. Raises SpecError with every fault that can be found."""
    folder = DomainFolder(domain)
    try:
        return compile_folder(folder, vet=True)
    finally:
        for note in folder.notes:
            logging.getLogger(__name__).warning("note: %s", note)


def compile_folder(folder: DomainFolder, *, vet: bool = False) -> Domain:
    """The domain in a folder, with no notes shown: for a copy of files whose author has seen them.

    With `vet`, what could only fail when it is used is a fault too.
    """
    faults = Faults({}, folder.label(folder.specs[0]))
    plugins = SpecPlugins(folder, faults)
    data = _read(folder, folder.specs, faults, plugins)
    compiler = Compiler(_validate(SpecModel, data, faults), folder, faults, plugins)
    domain = _compile_environment(compiler, lambda: generation)
    generation = _compile_generation(compiler, domain.rules, data)
    if vet:
        for path, message in (*compiler.misuses, *((path, RANDOM_ADVICE) for path in random_in_goals(domain))):
            faults.add(path, message)
        faults.stop_if_any()
    plugins.note_packages()
    # With the pools and plug-ins that only those parts name.
    return replace(domain, files=dict(sorted(folder.files.items())), plugins=tuple(plugins.used.values()))


def compile_stored(folder: DomainFolder) -> Domain:
    """A domain that has been checked before. What episodes need is compiled now, and the rest if it is asked for.

    The folder must have read all its files, and may then be removed.
    """
    faults = Faults({}, folder.label(folder.specs[0]))
    plugins = SpecPlugins(folder, faults)
    plugins.use_all_noted()
    data = _read(folder, [name for name in folder.specs if not _only_generation(folder.read(name))], faults, plugins)
    sections = _validate(EnvironmentModel, {key: data[key] for key in data if key not in _GENERATION}, faults)
    compiler = Compiler(SpecModel.model_construct(**dict(sections)), folder, faults, plugins)

    def generation() -> GenerationParts:
        whole = _read(folder, folder.specs, faults, plugins)
        compiler.model = _validate(SpecModel, whole, faults)
        return _compile_generation(compiler, domain.rules, whole)

    domain = _compile_environment(compiler, generation)
    faults.stop_if_any()
    return domain


def _only_generation(text: str) -> bool:
    """Whether a YAML file plainly holds no section that an episode needs. Its top keys start their lines."""
    lines = _CONTENT_LINE.findall(text)
    top = [*lines[:1], *(line for line in lines if not line[0].isspace())]
    return all(line.partition(":")[0] in _GENERATION for line in top)


def _read(folder: DomainFolder, names: Iterable[str], faults: Faults, plugins: SpecPlugins) -> dict[str, Any]:
    """The merged data of these YAML files and of those that they include."""
    data: dict[str, Any] = {}

    def add(name: str, text: str) -> None:
        faults.texts = {**faults.texts, folder.label(name): text}
        own = Faults(faults.texts, folder.label(name))
        part = read_yaml(folder.label(name), own)
        faults.found |= own.found
        faults.values, faults.keys = own.values | faults.values, own.keys | faults.keys
        if isinstance(part, dict):
            _merge(data, part, (), own, faults)
        elif part is not None:
            faults.at(own.place(()), "a spec is a mapping of keys such as domain, tables and apps")

    for name in names:
        add(name, folder.read(name))
    if "use" in data:
        faults.stop_if_any()
        data = with_patterns(data, faults, partial(_pattern, folder))
    included = data.get("include", [])
    for index, name in enumerate(included if isinstance(included, list) else [included]):
        try:
            add(f"include/{name}.yaml", plugins.include(str(name)))
        except TaskloomError as error:
            faults.add(("include", index), str(error))
    faults.stop_if_any()
    return data


def _pattern(folder: DomainFolder, name: str) -> Pattern:
    """The domain's own pattern of that name, or else the bundled one, which is copied into its files."""
    file = f"patterns/{name}.yaml"
    known = [*bundled_patterns(), *(path.stem for path in (folder.root / "patterns").glob("*.yaml"))]
    if name not in known and file not in folder.files:
        raise TaskloomError(f'there is no pattern "{name}"{suggest(name, known)}')
    label = folder.label(file) if (folder.root / file).exists() else file
    return read_pattern(name, label, folder.read(file, "patterns"))


def _merge(into: dict[str, Any], part: dict[str, Any], path: located.Path, own: Faults, faults: Faults) -> None:
    """Add one file's keys to the spec. Files share sections, such as tables, but no two define one thing in them."""
    for key, value in part.items():
        at = (*path, key)
        if key not in into:
            into[key] = value
        elif isinstance(value, dict) and isinstance(into[key], dict) and (not path or (path == ("dispatch",))):
            _merge(into[key], value, at, own, faults)
        else:
            faults.at(own.place(at, key=True), f'"{key}" is already defined at {faults.place(at, key=True)}')


def _validate(model: type[M], data: dict[str, Any], faults: Faults) -> M:
    """The spec's model. Pydantic's errors are reworded as faults, each with its place."""
    if isinstance(data.get("spec"), int) and data["spec"] > 1:
        faults.add(
            ("spec",), f"this spec has format {data['spec']}, and this taskloom reads format 1; upgrade taskloom"
        )
        faults.stop_if_any()
    try:
        return model.model_validate(data)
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


@contextmanager
def _reporting_circles(faults: Faults) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:  # a circle of definitions that was not entered through an expression
        faults.add((), str(error))
        raise located.SpecError(tuple(sorted(faults.found))) from None


def _compile_environment(compiler: Compiler, generation: Callable[[], GenerationParts]) -> Domain:
    """The tables, tools and policy. The caller stops for their faults."""
    model = compiler.model
    with _reporting_circles(compiler.faults):
        settings = compile_settings(compiler)
        compile_tables(compiler)
        for name in model.functions:
            compiler.formula(name)
        actor = compile_actor(compiler)
        compile_apps(compiler)
        rules = compile_rules(compiler)
        now, order = _now(compiler), drawing_order(compiler)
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
        world_every=WORLD_EVERY | {str(kind): count for kind, count in model.world_every.items()},
        files=dict(sorted(compiler.folder.files.items())),
        catalogue=compiler,
        expressions=compiler.expressions,
        locate=compiler.faults.place,
        plugins=tuple(compiler.spec_plugins.used.values()),
        compile_generation=generation,
    )


def _compile_generation(compiler: Compiler, rules: Mapping[str, Rule], data: dict[str, Any]) -> GenerationParts:
    with _reporting_circles(compiler.faults):
        goals, conditions = compile_goals(compiler, rules)
        causes = compile_causes(compiler, goals)
        if any(not table.key for table in compiler.tables.values()):
            compiler.faults.stop_if_any()
        concerns = compile_concerns(compiler.model.concerns, compiler)
        intents = compile_intents(compiler.model.dispatch, compiler)
        personas = compile_personas(compiler)
    compiler.faults.stop_if_any()
    own_text = f" {_words([data, list(_closed_values(compiler))])} "
    return GenerationParts(goals, conditions, causes, concerns, intents, personas, tuple(compiler.banks), own_text)
