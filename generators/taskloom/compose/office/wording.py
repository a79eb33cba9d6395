"""The words of one task's office: its phrases, and the names of its apps, documents and files."""

import re
from collections.abc import Sequence
from typing import Any

from taskloom.spec import Domain
from taskloom.splits import normalise
from taskloom.wording import Phrase, Texts, Voice, grammar

LABELS = Texts("workflow/office.labels.yaml")
_TRIES = 8


def reply_subject(subject: str) -> str:
    return LABELS("reply", subject=subject)


class OfficeWording:
    """Draws from the office's phrase banks, and from templates/workflow/PART.phrases.yaml for each of `parts`."""

    def __init__(self, domain: Domain, voice: Voice, parts: Sequence[str] = ()) -> None:
        files = [f"workflow/{part}.phrases.yaml" for part in ("office", "mail", *parts)]
        self._domain, self._voice = domain, voice
        self._banks = {name: bank for file in files for name, bank in domain.banks(file).items()}
        self._separator = voice.rng.fork("file names").choice(("", "_", "-"))
        self._app_names: dict[str, str] = {}
        self._titles: set[str] = set()
        self._repeated: dict[str, Phrase] = {}

    def say(self, bank: str, /, **values: Any) -> str:
        return self.phrase(bank).render(values)

    def phrase(self, bank: str) -> Phrase:
        """A phrase that is not filled in yet, for a wording that is used several times in a row."""
        return self._voice.pick(self._banks[bank])

    def repeat(self, bank: str, /, **values: Any) -> str:
        """Like `say`, but in one wording throughout the task, as the lines of a list or two editions have it."""
        if bank not in self._repeated:
            self._repeated[bank] = self.phrase(bank)
        return self._repeated[bank].render(values)

    def called(self, app: str) -> str:
        """The name that an app goes by throughout the task."""
        if app not in self._app_names:
            bank = self._domain.apps[app].called
            self._app_names[app] = self._voice.say(bank) if bank else LABELS("app", name=app.replace("_", " "))
        return self._app_names[app]

    def unique(self, wanted: str) -> str:
        """This title, with a number after it if something else in the task has it already."""
        titles = (f"{wanted} {number}" if number > 1 else wanted for number in range(1, len(self._titles) + 2))
        title = next(title for title in titles if normalise(title) not in self._titles)
        self._titles.add(normalise(title))
        return title

    def title(self, bank: str, /, **values: Any) -> str:
        """A phrase as a title that nothing else in the task has."""
        for _ in range(_TRIES):
            if normalise(wanted := self.say(bank, **values)) not in self._titles:
                break
        return self.unique(wanted)

    def as_long_as(self, text: str, bank: str, /, **values: Any) -> str:
        """One of the bank's two phrases that come nearest to a text in length."""
        phrases = self._banks[bank].of(self._voice.split)
        nearest = sorted(phrases, key=lambda phrase: abs(len(phrase.render(values)) - len(text)))
        self._voice.use(phrase := self._voice.rng.choice(nearest[:2]))
        return phrase.render(values)

    def file_name(self, title: str, ending: str) -> str:
        """A title as the name of a file, in this office's style: Late_Orders, late_orders or late-orders."""
        words = re.findall(r"[A-Za-z0-9]+", title) or [LABELS("untitled_file")]
        stem = self._separator.join(words).lower() if self._separator else "_".join(map(grammar.capital, words))
        return f"{stem}.{ending}"

    def filler_page(self) -> tuple[str, str]:
        """The title and the text of a page about something else."""
        title, _, body = self.say("other_page").partition(" / ")
        return title, body
