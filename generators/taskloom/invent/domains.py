"""Draws an invented domain, and writes it out as an ordinary spec."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any

from taskloom.invent.styles import STYLES, restyled
from taskloom.invent.trades import Trade, trade_named, trade_names
from taskloom.resources import FIXTURES
from taskloom.rng import Rng, digest
from taskloom.spec.faults import Faults
from taskloom.spec.patterns import Pattern, read_pattern, with_patterns
from taskloom.spec.yamlout import comment, dump

_EVAL_EVERY = 4
_FURTHER_PATTERN = 0.6  # the chance of each of a trade's patterns after its first
_FIRST_DAY, _DAYS = date(2025, 1, 6), 900
_FILES = {
    "tables.yaml": ("tables",),
    "tools.yaml": ("functions", "blocks", "apps"),
    "policy.yaml": ("policy",),
    "goals.yaml": ("goals", "conditions", "causes"),
    "concerns.yaml": ("concerns",),
}


@dataclass(frozen=True)
class Invention:
    """What was drawn for one domain. It is cheap to make: the spec is written only when `files` is called."""

    name: str
    trade: str
    split: str  # `eval` if its trade is for eval only
    rng: Rng

    def files(self, name: str = "") -> dict[str, str]:
        """The spec, with its patterns written out."""
        trade, rng = trade_named(self.trade), self.rng.fork("spec")
        style = rng.choice(list(STYLES))
        use = {pattern: with_options(pattern, trade, rng) for pattern in _patterns(trade, rng)}
        today = _FIRST_DAY + timedelta(weeks=rng.between(0, _DAYS // 7), days=rng.between(0, 4))
        head = {"spec": 1, "domain": name or self.name, "about": trade.about, "currency": trade.currency}
        return spec_files(head | {"today": today.isoformat()}, use, style, rng)


def invention(seed: int, index: int) -> Invention:
    """The domain at an index. Every fourth has a trade that is for eval only, and no trade repeats before all came."""
    group, place = divmod(index, _EVAL_EVERY)
    split, turn = ("eval", group) if place == _EVAL_EVERY - 1 else ("train", index - group)
    lap, position = divmod(turn, len(trade_names(split)))
    trade = _order(seed, split, lap)[position]
    return Invention(f"{trade}_{digest('invent', seed, index)[:6]}", trade, split, Rng("invent", seed, index))


def spec_files(head: Mapping[str, Any], use: Mapping[str, Mapping[str, Any]], style: str, rng: Rng) -> dict[str, str]:
    """The files of a spec with these top keys, these patterns and this API style."""
    data = with_patterns({**head, "use": dict(use)}, Faults({}, str(head["domain"])), bundled_pattern)
    data = restyled({key: data[key] for key in (*head, *data) if key in data}, STYLES[style], rng.fork("style"))
    files = {file: {key: data.pop(key) for key in keys if data.get(key)} for file, keys in _FILES.items()}
    made = (
        f"{name} ({', '.join(options)})" if (options := list(_options_of(name, given))) else name
        for name, given in use.items()
    )
    note = comment(f"An invented domain, in the API style {style}. It was made from the patterns {'; '.join(made)}.")
    top = {key: value for key, value in data.items() if value}
    texts = {"domain.yaml": note + dump(top)} | {file: dump(part) for file, part in files.items() if part}
    return texts | {f"include/{app}.yaml": _shared_spec(app) for app in top["include"]}


@cache
def _shared_spec(name: str) -> str:
    return (FIXTURES / f"apps/{name}.yaml").read_text(encoding="utf-8")


@cache
def bundled_pattern(name: str) -> Pattern:
    file = f"patterns/{name}.yaml"
    return read_pattern(name, file, (FIXTURES / file).read_text(encoding="utf-8"))


def needed_by(pattern: str) -> Iterator[str]:
    """The patterns that this one builds on, each after those that it needs itself."""
    for name in bundled_pattern(pattern).model.needs:
        yield from (*needed_by(name), name)


@lru_cache(8)
def _order(seed: int, split: str, lap: int) -> list[str]:
    return Rng("trades", seed, split, lap).shuffled(trade_names(split))


def _patterns(trade: Trade, rng: Rng) -> list[str]:
    """The trade's first pattern and at least one more, after those that they need."""
    needed = {name for pattern in trade.use for name in needed_by(pattern)}
    main, *others = (name for name in trade.use if name not in needed)
    chosen = [main, *([name for name in others if rng.chance(_FURTHER_PATTERN)] or rng.sample(others, 1))]
    return list(dict.fromkeys([*(name for pattern in chosen for name in needed_by(pattern)), *chosen]))


def with_options(pattern: str, trade: Trade, rng: Rng) -> dict[str, Any]:
    given = dict(trade.use.get(pattern, {}))
    for option, choices in bundled_pattern(pattern).model.options.items():
        suitable = given.get(option, list(choices))
        given[option] = rng.choice(suitable) if isinstance(suitable, list) else suitable
    return given


def _options_of(pattern: str, given: Mapping[str, Any]) -> Iterator[str]:
    return (f"{option}: {given[option]}" for option in bundled_pattern(pattern).model.options if option in given)
