"""Levels: difficulty as a whole number with no ceiling. docs/levels.md says what each holds."""

from taskloom.rng import Rng

NAMED = {"easy": 2, "medium": 3, "hard": 4}
UNRATED = "unrated"  # the difficulty and level of a freeform row, whose record holds only a default
HIGHEST = 999  # that may be asked for, so that a slip of the finger does not run for days
SMALL = 1  # up to this level, a task offers a few tools and a short prompt

# The level from which each mechanism occurs.
MECHANISMS = {
    "faults": 5,
    "planted_order": 5,
    "handbook": 5,
    "interference": 5,
    "outcome": 5,
    "audit": 5,
    "dirty_data": 6,
}


def level_named(name: str) -> int:
    """The level for a name in a mix: a difficulty, or a level's digits."""
    return NAMED[name] if name in NAMED else int(name)


def name_of(level: int) -> str:
    """A level's name in a mix. `--level 4` and `--difficulty hard` give the same tasks."""
    return next((name for name, named in NAMED.items() if named == level), str(level))


def difficulty_of(level: int) -> str:
    return name_of(min(max(level, NAMED["easy"]), NAMED["hard"]))


def draws_mechanism(name: str, level: int, rng: Rng) -> bool:
    """Whether a task gets a mechanism, if its domain has a place for it. The chance grows with the level."""
    above = level - MECHANISMS[name]
    return above >= 0 and rng.fork("mechanism", name).chance(min(0.3 + 0.1 * above, 0.8))
