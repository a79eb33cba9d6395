"""How long work tells its caller where it is."""

from collections.abc import Callable

Report = Callable[[str, int, int], None]  # what is being done, how much is done, and of how much


def silent(label: str, done: int, total: int) -> None:
    """The report that nobody reads."""
