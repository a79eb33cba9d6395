"""A phrase that is train in one bank and eval in another would fail the audit, but only in builds that draw both."""

from collections.abc import Collection, Iterator

from taskloom.errors import TaskloomError
from taskloom.resources import TEMPLATES
from taskloom.spec import Domain
from taskloom.splits import SPLITS
from taskloom.wording import Phrase


def check_phrases(domains: Collection[Domain]) -> None:
    homes: dict[str, dict[str, Phrase]] = {split: {} for split in SPLITS}
    for bank in (bank for domain in domains for bank in domain.all_banks() if not bank.shared):
        for split in SPLITS:
            homes[split].update((phrase.key, phrase) for phrase in bank.of(split) if phrase.key.strip("{} .,?!"))
    crossing = [(homes["train"][key], phrase) for key, phrase in homes["eval"].items() if key in homes["train"]]
    if crossing:
        faults = [
            f'"{held.source}" is a train phrase in one bank and an eval phrase in another; '
            f"see {', '.join(list(_places({trained.source, held.source}, domains))[:6])}"
            for trained, held in crossing[:20]
        ]
        raise TaskloomError("\n".join([*faults, "Each fourth phrase of a bank is eval: reword one of each pair."]))


def _places(sources: Collection[str], domains: Collection[Domain]) -> Iterator[str]:
    """Banks do not record where they were written, so their files are searched."""
    texts = {f"{domain.name}/{name}": text for domain in domains for name, text in domain.files.items()}
    for path in sorted(TEMPLATES.rglob("*phrases.yaml")):
        texts[f"templates/{path.relative_to(TEMPLATES).as_posix()}"] = path.read_text("utf-8")
    for name, text in texts.items():
        for number, line in enumerate(text.split("\n"), 1):
            if any(source in line for source in sources):
                yield f"{name}:{number}"
