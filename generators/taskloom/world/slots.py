"""Open values for one split. Each comes with the atoms that it is built from."""

import string
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.resources import FIXTURES
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.splits import normalise, split_of, words

Drawn = tuple[str, tuple[str, ...]]

_HOSTS = ("example.com", "example.org", "example.net")
_STREETS = ("Street", "Street", "Avenue", "Avenue", "Road", "Lane", "Drive", "Court", "Way", "Terrace")
_COMPANIES = ("Group", "Holdings", "& Sons", "Partners", "Industries", "Supply", "Labs", "Logistics", "Ltd", "Systems")
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O, which read as digits


@cache
def _listed(name: str) -> tuple[str, ...]:
    if name == "city":
        return tuple((FIXTURES / "pools/towns.txt").read_text(encoding="utf-8").splitlines())
    from faker.providers.person.en_US import Provider

    return tuple(sorted(Provider.first_names if name == "given_name" else Provider.last_names))


@cache
def _faker() -> Any:
    from faker import Faker

    return Faker("en_US")


def fill(pattern: str, rng: Rng) -> str:
    """# is a digit and ? a capital letter."""
    return "".join(rng.choice(string.digits) if c == "#" else rng.choice(_LETTERS) if c == "?" else c for c in pattern)


def fake(provider: str, rng: Rng) -> str:
    _faker().seed_instance(rng.between(0, 2**52))
    return str(getattr(_faker(), provider)())


class Slots:
    def __init__(self, domain: Domain, split: str) -> None:
        self.domain = domain
        self.split = split

    def owns(self, text: str) -> bool:
        return split_of(text) == self.split and not self.domain.is_shared(normalise(text))

    def share(self, key: object, entries: Callable[[], Sequence[str]]) -> Sequence[str]:
        """This split's part of a pool."""
        memo = self.domain.memo
        if ("share", self.split, key) not in memo:
            memo["share", self.split, key] = tuple(entry for entry in entries() if self.owns(entry))
        part: Sequence[str] = memo["share", self.split, key]
        if not part:
            raise TaskloomError(
                f'the pool that starts with "{entries()[0]}" has no entry left for {self.split}, without those that '
                "shared text uses too; add entries, or set open: false"
            )
        return part

    def until_owned(self, make: Callable[[], str]) -> Drawn:
        for _ in range(500):
            if self.owns(text := make()):
                return text, (normalise(text),)
        raise TaskloomError(f'values such as "{text}" are too few to split; widen them, or set open: false')

    def draw(self, slot: str, basis: str | None, rng: Rng) -> Drawn:
        """`basis` is the name that an email or user name follows; its atoms are that name's own."""

        def atom(name: str) -> str:
            return rng.choice(self.share(name, lambda: _listed(name)))

        if slot == "phone":  # 555-01xx is set aside for fiction
            return self.until_owned(lambda: f"{rng.between(201, 989)}-555-01{fill('##', rng)}")
        if slot in ("email", "username"):
            atoms = [] if basis else [atom("given_name"), atom("surname")]
            parts = [word for word in words(basis or " ".join(atoms)) if word.isascii()] or ["user"]
            number = str(rng.between(2, 99)) if rng.chance(0.3) else ""
            text = rng.choice((".", ".", "_", "")).join([parts[0], *parts[1:][-1:]]) + number
            text += f"@{rng.choice(_HOSTS)}" if slot == "email" else ""
        elif slot in ("street", "address"):
            atoms = [atom("surname"), *([atom("city")] if slot == "address" else [])]
            text = ", ".join([f"{rng.between(2, 990)} {atoms[0]} {rng.choice(_STREETS)}", *atoms[1:]])
        elif slot == "company":
            atoms = [atom("surname")]
            text = f"{atoms[0]} {rng.choice(_COMPANIES)}"
        else:
            atoms = [atom("given_name"), atom("surname")] if slot == "person" else [atom(slot)]
            text = " ".join(atoms)
        return text, tuple(map(normalise, atoms))
