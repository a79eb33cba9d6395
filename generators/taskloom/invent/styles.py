"""API styles: how a domain's tools look. A style changes no rule and no right answer."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from taskloom.invent.nesting import nest_arguments
from taskloom.invent.renaming import LOOKUPS, rename_variables, with_names, with_tool_names
from taskloom.rng import Rng
from taskloom.spec.modelbase import as_list

Naming = Callable[[str, list[str], Rng], str]  # from the app's name and the words of the tool's


def _camel(words: list[str]) -> str:
    return words[0] + "".join(word.capitalize() for word in words[1:])


def _cloud(app: str, words: list[str], rng: Rng) -> str:
    return "".join(word.capitalize() for word in ["describe" if words[0] == "get" else words[0], *words[1:]])


@dataclass(frozen=True)
class Style:
    """One sort of API."""

    tool_name: Naming
    key: Callable[[str], str] = str  # from a key's pattern, such as RN-######
    error: str = "{text}"
    page: int = 25
    id_suffix: bool = False  # a row is passed as `rental_id`
    camel_fields: bool = False
    nested: str = ""  # the parameter that holds a write's other arguments
    reads: Literal["fine", "as written", "coarse"] = "as written"


def _letters(pattern: str) -> str:
    return pattern.partition("-")[0]


STYLES = {
    "plain": Style(lambda app, words, rng: "_".join(words)),
    "rest": Style(
        lambda app, words, rng: _camel(words),
        key=lambda pattern: f"{_letters(pattern).lower()}_#?##?##",
        error="422 Unprocessable Entity: {text}",
        page=20,
        id_suffix=True,
        camel_fields=True,
        nested="body",
    ),
    "cloud": Style(
        _cloud,
        key=lambda pattern: f"{_letters(pattern).lower()}-0#?##?###",
        error="ValidationException: {text}",
        page=50,
        id_suffix=True,
        camel_fields=True,
        reads="fine",
    ),
    "rpc": Style(
        lambda app, words, rng: f"{app}.{'_'.join(words)}",
        key=lambda pattern: f"{_letters(pattern)}#######",
        error="FAILED_PRECONDITION: {text}",
        page=30,
        id_suffix=True,
        nested="fields",
    ),
    "toolkit": Style(
        lambda app, words, rng: "-".join(words),
        key=lambda pattern: f"{_letters(pattern)}-??####",
        id_suffix=True,
        reads="coarse",
    ),
    "legacy": Style(
        lambda app, words, rng: "_".join([*words[1:], words[0]]).upper(),
        key=lambda pattern: f"{_letters(pattern)[0]}#######",
        error="ERR {code}: {text}",
        page=10,
        reads="fine",
    ),
    "opaque": Style(
        lambda app, words, rng: f"op_{rng.between(1000, 9999)}",
        error="[{code}] {text}",
        page=15,
        id_suffix=True,
    ),
}


def restyled(data: dict[str, Any], style: Style, rng: Rng) -> dict[str, Any]:
    """A spec's data in a style. It may change `data`."""
    for table in data["tables"].values():
        for column in table["columns"].values():
            if column.get("key") and re.fullmatch(r"[A-Z]+-#+", column.get("pattern", "")):
                column["pattern"] = style.key(column["pattern"])
    _restyle_errors([data["apps"], data.get("blocks")], style, rng)
    for _, _, tool in _tools(data):
        _restyle_read(tool, data, style)
    if style.nested:
        nest_arguments(data, style.nested)
    if style.id_suffix:
        rename_variables(data, {name: f"{name}_id" for name in _row_parameters(data)})
    data = with_tool_names(data, _tool_names(data, style, rng))
    return with_names(data, _camel_fields(data)) if style.camel_fields else data


def _tools(data: Mapping[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    return ((app, name, tool) for app, one in data["apps"].items() for name, tool in one.get("tools", {}).items())


def _restyle_errors(value: Any, style: Style, rng: Rng) -> None:
    if isinstance(value, dict) and isinstance(value.get("error"), str):
        value["error"] = style.error.format(text=value["error"], code=rng.fork(value["error"]).between(100, 999))
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _restyle_errors(item, style, rng)


def _restyle_read(tool: dict[str, Any], data: Mapping[str, Any], style: Style) -> None:
    """Fine reads show no row that has a read of its own inside another. Coarse lists show all that a `get` does."""
    gets = {one["get"]: one for _, _, one in _tools(data) if "get" in one}
    table = next((tool[how] for how in LOOKUPS if how in tool), None)
    if "list" in tool or "search" in tool:
        tool.setdefault("page", style.page)
    if table and style.reads == "fine" and "with" in tool:
        columns = data["tables"][table]["columns"]
        kept = [name for name in as_list(tool.pop("with")) if columns.get(name, {}).get("ref") not in gets]
        tool |= {"with": kept} if kept else {}
    elif style.reads == "coarse" and "list" in tool and tool.get("by") and "with" in gets.get(table, ()):
        tool["with"] = list(dict.fromkeys([*as_list(tool.get("with", [])), *as_list(gets[table]["with"])]))
        tool["page"] = min(tool["page"], 8)


def _row_parameters(data: Mapping[str, Any]) -> list[str]:
    params = (item for _, _, tool in _tools(data) for item in tool.get("params", {}).items())
    taken = {name for section in ("tables", "goals", "policy", "functions") for name in data.get(section, ())}
    return [name for name, param in params if "ref" in param and not name.endswith("_id") and name not in taken]


def _tool_names(data: Mapping[str, Any], style: Style, rng: Rng) -> dict[str, str]:
    """Each tool's new name. The tool keeps the words of the old one, which people use for what it does."""
    names: dict[str, str] = {}
    for app, name, tool in _tools(data):
        new = style.tool_name(app, name.split("_"), rng)
        while new.startswith("op_") and new in names.values():
            new = style.tool_name(app, name.split("_"), rng)
        if new != name and len(new) <= 63:
            names[name] = new
            tool.setdefault("called", name.replace("_", " "))
    return names


def _camel_fields(data: Mapping[str, Any]) -> dict[str, str]:
    """The new names of columns and parameters. A column keeps its words under `called`."""
    found = [name for _, _, tool in _tools(data) for name in tool.get("params", ())]
    for table in data["tables"].values():
        for name, column in table["columns"].items():
            if "_" in name:
                found.append(name)
                column.setdefault("called", name.replace("_", " "))
    kept = {*data["tables"], *data.get("goals", ()), *data.get("policy", ())}
    return {name: _camel(name.split("_")) for name in found if "_" in name and name not in kept}
