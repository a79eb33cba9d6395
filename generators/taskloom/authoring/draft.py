"""A drafted domain, as the files that will be written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from taskloom.spec.yamlout import Guess, comment, dump

TODAY = "2026-03-02"  # fixed, so that one source always gives one draft


@dataclass(frozen=True)
class DomainDraft:
    """The files of a drafted domain, and a note on each part of the source that was left out."""

    files: Mapping[str, str]
    unmapped: tuple[str, ...] = ()
    recognised: tuple[str, ...] = ()  # each pattern, and the tables in which it was found

    @classmethod
    def of(
        cls,
        origin: str,
        top: Mapping[str, Any],
        files: Mapping[str, str],
        unmapped: Sequence[str],
        recognised: Sequence[str] = (),
    ) -> "DomainDraft":
        intro = (
            f"Drafted from {origin}. Guesses are marked with the word review.\n"
            "All phrasings come from stock patterns: rewrite them in your users' words."
        )
        intro += "".join(f"\nRecognised: {line}." for line in recognised)
        left = "\n" + comment("\n".join(["Not mapped:", *(f"- {line}" for line in unmapped)])) if unmapped else ""
        return cls({"domain.yaml": comment(intro) + dump(top) + left, **files}, tuple(unmapped), tuple(recognised))

    @property
    def guesses(self) -> int:
        return sum(text.count("  # review: ") for name, text in self.files.items() if name.endswith(".yaml"))


def head(name: str, about: str) -> dict[str, Any]:
    """The keys with which a draft's domain.yaml starts."""
    return {"spec": 1, "domain": name, "about": Guess(about, "say what the business is"), "today": TODAY}
