"""Trades: the words and values that one sort of business gives to the patterns that suit it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from taskloom.errors import TaskloomError, suggest
from taskloom.resources import FIXTURES
from taskloom.spec.faults import Faults
from taskloom.spec.yamltree import read_yaml
from taskloom.splits import SPLITS

_FOLDER = FIXTURES / "trades"


@dataclass(frozen=True)
class Trade:
    """One file of fixtures/trades. Its folder says whether it is for eval only."""

    name: str
    split: str
    about: str
    currency: str
    use: Mapping[str, Mapping[str, Any]]  # as in a spec, but an option may list the choices that suit the trade


@cache
def trade_names(split: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (_FOLDER / split).glob("*.yaml")))


@lru_cache(8)
def trade_named(name: str) -> Trade:
    split = next((split for split in SPLITS if name in trade_names(split)), None)
    if split is None:
        known = [name for split in SPLITS for name in trade_names(split)]
        raise TaskloomError(f'there is no trade "{name}"{suggest(name, known)}')
    label = f"trades/{split}/{name}.yaml"
    faults = Faults({label: (FIXTURES / label).read_text(encoding="utf-8")}, label)
    data = read_yaml(label, faults)
    faults.stop_if_any()
    use = {pattern: given or {} for pattern, given in data["use"].items()}
    return Trade(name, split, data["about"], data.get("currency", "$"), use)
