"""Whole random domains. Each is valid and sound by construction, and gives all three kinds of task."""

import tempfile
from pathlib import Path
from typing import Any

import yaml
from hypothesis import strategies as st

from taskloom.spec import Domain, load_domain

Spec = dict[str, Any]

_ACTORS = ("client", "tenant", "patron")
_NOUNS = ("parcel", "locker", "permit", "voucher", "repair", "delivery")
_STATES = ("fresh", "paused", "queued", "sealed", "overdue")
# A column, and the parameter that sets it.
_COLUMNS: dict[str, tuple[Spec, Spec]] = {
    "weight": ({"between": [1, 90]}, {"between": [1, 90]}),
    "length": (
        {"type": "decimal", "places": 1, "between": [1, 9]},
        {"type": "decimal", "places": 1, "between": [1, 9]},
    ),
    "deadline": ({"between": ["today - days(30)", "today + days(30)"]}, {"between": ["today", "today + days(60)"]}),
    "slot": ({"type": "time", "between": ["08:00", "18:00"]}, {"type": "time", "between": ["08:00", "18:00"]}),
    "town": ({"slot": "city"}, {"slot": "city"}),
    "contact": ({"slot": "person"}, {"slot": "person"}),
    "label": ({"pattern": "??-###"}, {"pattern": "??-###"}),
    "colour": ({"enum": {"red": 3, "green": 1, "grey": 1}}, {"enum": ["red", "green", "grey"]}),
    "extras": ({"enum": ["foam", "tape", "lid"], "count": [1, 2]}, {"enum": ["foam", "tape", "lid"], "count": [1, 2]}),
}


def domains() -> st.SearchStrategy[Domain]:
    """Loaded domains. `domain.files["domain.yaml"]` is the spec."""
    return specs().map(_load)


@st.composite
def specs(draw: st.DrawFn) -> str:
    """The YAML of a domain: an actor, up to three linked tables, and their tools, rules, goals and concerns."""
    actor = draw(st.sampled_from(_ACTORS))
    people = {
        f"{actor}_id": {"key": True, "pattern": "A-#####"},
        "name": {"slot": "person"},
        "email": {"slot": "email", "from": "name"},
        "region": {"enum": ["north", "south", "east", "west"]},
    }
    spec: Spec = {
        "spec": 1,
        "domain": "random",
        "about": "a depot",
        "today": draw(st.dates().map(lambda day: day.replace(year=2000 + day.year % 10 * 4))).isoformat(),
        "currency": draw(st.sampled_from(["$", "€", "CHF"])),
        "include": ["office"],
        "actor": {"table": f"{actor}s", "identified_by": [["email"], [f"{actor}_id", "name"]], "called": actor},
        "tables": {f"{actor}s": {"rows": draw(st.integers(12, 30)), "columns": people}},
        "apps": {"desk": {"called": _bank("the depot's", "system"), "tools": {f"get_{actor}": {"get": f"{actor}s"}}}},
        "policy": {},
        "goals": {},
        "concerns": {},
    }
    nouns = draw(st.lists(st.sampled_from(_NOUNS), min_size=1, max_size=3, unique=True))
    for at, noun in enumerate(nouns):
        _add_table(draw, spec, actor, noun, draw(st.sampled_from([actor, *nouns[:at]])))
        _add_writes(draw, spec, actor, noun)
        _add_concern(draw, spec, noun)
    if draw(st.booleans()):
        tables, called = list(spec["tables"]), _bank("the depot's", "database")
        spec["apps"]["reports"] = {"builtin": "sql", "tables": tables, "kinds": "workflow", "called": called}
    return yaml.safe_dump(spec, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def _load(text: str) -> Domain:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "domain.yaml").write_text(text, encoding="utf-8")
        return load_domain(Path(folder))


def _bank(before: str, after: str) -> list[str]:
    return [f"{before} {word} {after}" for word in ("current", "recorded", "listed", "registered")]


def _add_table(draw: st.DrawFn, spec: Spec, actor: str, noun: str, parent: str) -> None:
    """Add a table below `parent`, with its lookups."""
    table, tools = f"{noun}_items", spec["apps"]["desk"]["tools"]
    above = f"{actor}s" if parent == actor else f"{parent}_items"
    states = draw(st.lists(st.sampled_from(_STATES), min_size=2, max_size=4, unique=True))
    columns: Spec = {
        f"{noun}_id": {"key": True, "pattern": noun[:2].upper() + draw(st.sampled_from(["-#####", "??###", "######"]))},
        parent: {"ref": above},
        **({} if parent == actor else {actor: {"ref": f"{actor}s", "is": f"{parent}.{actor}"}}),
        "state": {"enum": states},
        "credit": {"type": "money", "between": [5, draw(st.integers(50, 5000))]},
    }
    for name in draw(st.lists(st.sampled_from(list(_COLUMNS)), min_size=1, max_size=4, unique=True)):
        columns[name] = _COLUMNS[name][0] | ({"when": f"state != '{states[0]}'"} if draw(st.booleans()) else {})
    spec["tables"][table] = {
        "called": noun,
        "per": parent,
        "rows": [draw(st.integers(0, 1)) if parent != actor else 1, draw(st.integers(2, 3))],
        "owner": actor,
        "columns": columns,
        "invariants": ["credit >= 0"],
        "described_by": [
            {"match": f"{noun}_id", "say": f"{noun} {{{{ value }}}}"},
            {"match": "state", "say": _bank(f"my {noun} that is", "as {{ value }}")},
            {"most": "credit", "say": _bank(f"my {noun} with the most", "credit")},
        ],
    }
    tools[f"get_{noun}"] = {"get": table}
    tools[f"list_{table}"] = {"list": table, "optional": [actor, "state"], "page": draw(st.integers(8, 20))}
    total = {"type": "money", "live": f"sum(x.credit for x in {table})"}
    if draw(st.booleans()):
        spec["tables"][above]["columns"][f"{noun}_credit"] = total


def _add_writes(draw: st.DrawFn, spec: Spec, actor: str, noun: str) -> None:
    """Add a table's writing tools, their goals, and sometimes a rule."""
    table, tools, goals = f"{noun}_items", spec["apps"]["desk"]["tools"], spec["goals"]
    row, mine, it = {noun: {"ref": table}}, {noun: {"among": f"actor.{table}"}}, f"{{{{ {noun} }}}}"
    tools[f"spend_{noun}"] = {
        "description": f"Spend some of a {noun}'s credit.",
        "params": row | {"amount": {"type": "money", "between": [1, 40]}},
        "require": {"that": f"0 < amount <= {noun}.credit", "error": "There is not that much credit."},
        "effects": [{"update": noun, "set": {"credit": f"{noun}.credit - amount"}}],
    }
    goals[f"spend_{noun}"] = {"call": f"spend_{noun}", "say": _bank("spend {{ amount }} of the", f"credit on {it}")}
    goals[f"ask_{noun}"] = {"pick": mine, "answer": f"{noun}.credit", "say": _bank("tell me the", f"credit on {it}")}
    for name in (name for name in spec["tables"][table]["columns"] if name in _COLUMNS and draw(st.booleans())):
        tool = f"set_{noun}_{name}"
        tools[tool] = {
            "description": f"Change the {name} of a {noun}.",
            "params": row | {name: _COLUMNS[name][1]},
            "effects": [{"update": noun, "set": {name: name}}],
        }
        goals[tool] = {"call": tool, "say": _bank("change the", f"{name} of {it} to {{{{ {name} }}}}")}
    if otherwise := draw(st.sampled_from(["", "decline", "hand_over"])):
        cap, rest = f"{noun}_cap", "is declined" if otherwise == "decline" else "goes to a colleague"
        spec["policy"][f"{noun}_limit"] = {
            "tool": f"spend_{noun}",
            "with": {cap: {"type": "money", "between": [10, 30], "step": 5}},
            "allow": f"amount <= {cap}",
            "otherwise": otherwise,
            "say": f"A request to spend more than {{{{ {cap} }}}} of a {noun}'s credit {rest}.",
            "examples": [{cap: 10, "amount": 10, "expect": "allow"}, {cap: 10, "amount": 11, "expect": otherwise}],
        }


def _add_concern(draw: st.DrawFn, spec: Spec, noun: str) -> None:
    actor = spec["actor"]["called"]
    measure = draw(st.sampled_from(["sum", "mean", "max"]))
    against: list[Spec] = [{}, {"expected": {"called": "credit target"}}, {"bands": ["Low", "Middle", "High"]}]
    spec["concerns"][f"{noun}_credit"] = {
        "why": _bank("I have been asked about the", f"{noun} credit."),
        "over": f"{noun}_items",
        "by": draw(st.lists(st.sampled_from([f"{actor}.region", actor]), min_size=1, unique=True)),
        "actual": {measure: "credit", "called": f"{noun} credit"},
        **draw(st.sampled_from(against)),
    }
