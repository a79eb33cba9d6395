"""Open values for one split. Each comes with the atoms that it is built from."""

import re
import string
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.resources import FIXTURES
from taskloom.rng import Rng
from taskloom.spec import Domain
from taskloom.splits import normalise, split_of_normalised, words

Drawn = tuple[str, tuple[str, ...]]

_HOSTS = ("example.com", "example.org", "example.net")
_STREETS = ("Street", "Street", "Avenue", "Avenue", "Road", "Lane", "Drive", "Court", "Way", "Terrace")
_COMPANIES = ("Group", "Holdings", "& Sons", "Partners", "Industries", "Supply", "Labs", "Logistics", "Ltd", "Systems")
_LISTS = {  # those that a slot's atoms come from, if not the list of its own name
    "person": ("given_name", "surname"),
    "company": ("surname",),
    "street": ("surname",),
    "address": ("surname", "city"),
}
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # no I or O, which read as digits
_TRIES = 500


@cache
def _listed(name: str) -> tuple[str, ...]:
    if name == "city":
        return tuple((FIXTURES / "pools/towns.txt").read_text(encoding="utf-8").splitlines())
    from faker.providers.person.en_US import Provider

    return tuple(sorted(Provider.first_names if name == "given_name" else Provider.last_names))


@cache
def _listed_atom(entry: str) -> str:
    return normalise(entry)


@cache
def _faker() -> Any:
    from faker import Faker

    return Faker("en_US")


def fill(pattern: str, rng: Rng) -> str:
    """A random text that fits a pattern, in which # is a digit and ? a capital letter."""
    random = rng.random
    return "".join([signs[int(random() * count)] if count else signs for signs, count in _places(pattern)])


@lru_cache(1024)
def _places(pattern: str) -> tuple[tuple[str, int], ...]:
    """The signs to choose from at each place and how many they are, or fixed text and 0."""
    choices = {"#": string.digits, "?": _LETTERS}
    parts = re.findall(r"[#?]|[^#?]+", pattern)
    return tuple((choices.get(part, part), len(choices.get(part, ""))) for part in parts)


def fake(provider: str, rng: Rng) -> str:
    _faker().seed_instance(rng.between(0, 2**52))
    return str(getattr(_faker(), provider)())


def _too_few(example: str) -> TaskloomError:
    return TaskloomError(f'values such as "{example}" are too few to split; widen them, or set open: false')


class Slots:
    """Draws names, addresses and other open values that belong to one split."""

    def __init__(self, domain: Domain, split: str) -> None:
        self.domain = domain
        self.split = split
        self._lists: dict[str, list[Sequence[str]]] = {}  # by slot

    def owns(self, text: str) -> bool:
        """Whether a text's hash puts it in this split, and no shared text holds it."""
        atom = " ".join(words(text))
        return split_of_normalised(atom) == self.split and not self._is_shared(atom)

    def _is_shared(self, atom: str) -> bool:
        domain = self.domain
        return domain.shared_words.issuperset(atom.split()) and domain.is_shared(atom)  # the first spares a long search

    def pool_part(self, key: object, entries: Callable[[], Sequence[str]]) -> Sequence[str]:
        """This split's part of a pool."""
        memo, name = self.domain.memo, ("pool part", self.split, key)
        part: Sequence[str] | None = memo.get(name)
        if part is None:
            part = memo[name] = tuple(entry for entry in entries() if self.owns(entry))
        if not part:
            raise TaskloomError(
                f'the pool that starts with "{entries()[0]}" has no entry left for {self.split}, without those that '
                "shared text uses too; add entries, or set open: false"
            )
        return part

    def until_owned(self, make: Callable[[], str]) -> Drawn:
        """The first value from `make` that this split owns."""
        for _ in range(_TRIES):
            atom = " ".join(words(text := make()))
            if split_of_normalised(atom) == self.split and not self._is_shared(atom):
                return text, (atom,)
        raise _too_few(text)

    def numbered(self, prefix: str, digits: int, rng: Rng) -> Iterator[Drawn]:
        """This split's values of a pattern such as AB-####, without end. It is far quicker than `until_owned`."""
        stem, count, random, split = normalise(prefix + "0")[:-1], 10**digits, rng.random, self.split
        while True:
            for _ in range(_TRIES):
                number = str(int(random() * count)).zfill(digits)
                if split_of_normalised(atom := stem + number) == split and not self._is_shared(atom):
                    yield prefix + number, (atom,)
                    break
            else:
                raise _too_few(prefix + number)

    def draw(self, slot: str, basis: Drawn | None, rng: Rng) -> Drawn:
        """A value of a slot, with its atoms. `basis` is the name that an email or user name follows."""

        if slot == "phone":  # 555-01xx is set aside for fiction
            return self.until_owned(lambda: f"{rng.between(201, 989)}-555-01{fill('##', rng)}")
        if slot in ("email", "username"):
            name, own = basis if basis and basis[0] else self.draw("person", None, rng)
            return self._local_part(name, own, rng) + (f"@{rng.choice(_HOSTS)}" if slot == "email" else ""), own
        atoms = list(map(rng.choice, self._lists.get(slot) or self._lists_of(slot)))
        if slot in ("street", "address"):
            text = ", ".join([f"{rng.between(2, 990)} {atoms[0]} {rng.choice(_STREETS)}", *atoms[1:]])
        elif slot == "company":
            text = f"{atoms[0]} {rng.choice(_COMPANIES)}"
        else:
            text = " ".join(atoms)
        return text, tuple(map(_listed_atom, atoms)) + (basis[1] if basis else ())

    def _lists_of(self, slot: str) -> list[Sequence[str]]:
        """This split's part of each list that a slot takes an atom from."""
        self._lists[slot] = [self.pool_part(name, partial(_listed, name)) for name in _LISTS.get(slot, (slot,))]
        return self._lists[slot]

    def _local_part(self, name: str, atoms: tuple[str, ...], rng: Rng) -> str:
        """A user name, or the part of an address before the @, that follows a person's name.

        A name that is one atom stays whole and apart from the number: one word of it may be the other split's.
        """
        parts = words(name)
        number = str(rng.between(2, 99)) if rng.chance(0.3) else ""
        mark = rng.choice((".", ".", "_", ""))
        loose = [word for word in parts if word not in atoms and not self.domain.is_shared(word)]
        if loose and all(map(str.isascii, parts)):
            return (mark or ".").join(filter(None, (*parts, number)))
        foreign = [word for word in loose if not self.owns(word)]
        parts = [word[0] if word in foreign else word for word in parts if word.isascii()] or ["user"]
        return ((mark or ".") if loose else mark).join([parts[0], *parts[1:][-1:]]) + number
