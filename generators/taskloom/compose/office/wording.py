"""The words of one task's office: phrases, fixed labels, and the names of its apps, documents and files."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from taskloom.errors import TaskloomError
from taskloom.resources import TEMPLATES
from taskloom.spec import Domain
from taskloom.spec.faults import Faults
from taskloom.spec.yamltree import read_yaml
from taskloom.splits import normalise
from taskloom.wording import Phrase, Template, Voice, grammar


class OfficeWording:
    """Each part names two files of templates/workflow/: PART.phrases.yaml and PART.labels.yaml.

    A phrase is drawn from a bank that is split between train and eval. A label has one wording, which both share.
    """

    def __init__(self, domain: Domain, voice: Voice, parts: Sequence[str] = ()) -> None:
        files = [f"workflow/{part}" for part in ("office", "mail", *parts)]
        self._domain, self._voice = domain, voice
        self._banks = {name: bank for file in files for name, bank in domain.banks(f"{file}.phrases.yaml").items()}
        self._labels: dict[str, Template] = {}
        for path in (f"{file}.labels.yaml" for file in files):
            own = domain.files.get(f"templates/{path}")
            self._labels |= _bundled_labels(path) | (_labels(path, own) if own else {})
        self._separator = voice.rng.fork("file names").choice(("", "_", "-"))
        self._app_names: dict[str, str] = {}
        self._titles: set[str] = set()

    def say(self, bank: str, /, **values: Any) -> str:
        return self.phrase(bank).render(values)

    def phrase(self, bank: str) -> Phrase:
        """A phrase that is not filled in yet, for a wording that is used several times in a row."""
        return self._voice.pick(self._banks[bank])

    def label(self, name: str, /, **values: Any) -> str:
        return self._labels[name].render(values)

    def called(self, app: str) -> str:
        """The name that an app goes by throughout the task."""
        if app not in self._app_names:
            bank = self._domain.apps[app].called
            self._app_names[app] = self._voice.say(bank) if bank else self.label("app", name=app.replace("_", " "))
        return self._app_names[app]

    def unique(self, wanted: str) -> str:
        """This title, with a number after it if something else in the task has it already."""
        titles = (f"{wanted} {number}" if number > 1 else wanted for number in range(1, len(self._titles) + 2))
        title = next(title for title in titles if normalise(title) not in self._titles)
        self._titles.add(normalise(title))
        return title

    def title(self, bank: str, /, **values: Any) -> str:
        """A phrase as a title that nothing else in the task has."""
        return self.unique(self.say(bank, **values))

    def file_name(self, title: str, ending: str) -> str:
        """A title as the name of a file, in this office's style: Late_Orders, late_orders or late-orders."""
        words = re.findall(r"[A-Za-z0-9]+", title) or [self.label("untitled_file")]
        stem = self._separator.join(words).lower() if self._separator else "_".join(map(grammar.capital, words))
        return f"{stem}.{ending}"

    def filler_page(self) -> tuple[str, str]:
        """The title and the text of a page about something else."""
        title, _, body = self.say("other_page").partition(" / ")
        return title, body


@cache
def _bundled_labels(path: str) -> dict[str, Template]:
    return _labels(path, (TEMPLATES / path).read_text(encoding="utf-8"))


@cache
def _labels(path: str, text: str) -> dict[str, Template]:
    faults = Faults({f"templates/{path}": text}, f"templates/{path}")
    data = read_yaml(f"templates/{path}", faults)
    faults.stop_if_any()
    if not (isinstance(data, dict) and all(isinstance(label, str) for label in data.values())):
        raise TaskloomError(f"templates/{path}: expected a mapping of names to texts")
    return {name: Template(label) for name, label in data.items()}
