"""Trains a classifier to find what decides a task from ids, positions, dates, lengths, senders and stock phrases.

Each question is a choice among options. The base rate is the score of the same classifier when it is given only what
may fairly bear on the choice, such as the goal. A tell is a score well above that. It also runs on release 0.1.0.
"""

import argparse
import re
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from functools import cache
from typing import Any, NamedTuple
from unittest import mock

import yaml
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline

import taskloom
from taskloom.files import plain_text
from taskloom.resources import TEMPLATES
from taskloom.wording.choices import bank_of

FOLDS = 4
OUTCOMES = ("hand_over", "decline", "done")
EVERYDAY = ("chatter", "small_talk", "by_the_way", "room", "team", "see_attached", "sent_earlier")
# What a change is about rightly decides whether it matters, so these banks are not stock phrases.
CONTENT = re.compile(r"change_(?!subject)|idle_|other_document")
BLANK = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{\}")
Features = dict[str, Any]


class Option(NamedTuple):
    """One thing that could be picked."""

    right: bool
    fair: Features
    tells: Features


Choice = list[Option]


class Score(NamedTuple):
    """How often a right option was picked, without the tells and with them."""

    choices: int
    base: float
    found: float
    error: float  # the standard error of the difference

    @property
    def is_tell(self) -> bool:
        return self.found - self.base > max(0.05, 3 * self.error)

    def __str__(self) -> str:
        figures = f"{self.found:4.0%} against {self.base:4.0%} (± {self.error:.0%}, {self.choices} choices)"
        return figures + " TELL" * self.is_tell


def hits(train: Sequence[Choice], test: Sequence[Choice], view: Callable[[Option], Features]) -> list[float]:
    """For each choice of `test`, the share of right options among those that the classifier likes best."""
    forest = RandomForestClassifier(60, min_samples_leaf=3, max_features=0.2, random_state=0)
    model = make_pipeline(DictVectorizer(sparse=False), forest)
    known = [option for choice in train for option in choice]
    model.fit([{"": 0, **view(option)} for option in known], [option.right for option in known])
    liking = iter(model.predict_proba([{"": 0, **view(option)} for choice in test for option in choice])[:, 1])
    shares = []
    for choice in test:
        liked = [next(liking) for _ in choice]
        shares.append(statistics.mean(one.right for one, p in zip(choice, liked, strict=True) if p == max(liked)))
    return shares


def score(rounds: Iterable[tuple[Sequence[Choice], Sequence[Choice]]]) -> Score:
    base, found = [], []
    for train, test in rounds:
        base += hits(train, test, lambda option: option.fair)
        found += hits(train, test, lambda option: option.fair | option.tells)
    gains = [one - other for one, other in zip(found, base, strict=True)]
    return Score(len(base), statistics.mean(base), statistics.mean(found), statistics.stdev(gains) / len(gains) ** 0.5)


def cross_validated(tasks: Sequence[list[Choice]]) -> Score:
    """The choices of one task stay in one fold. Folds are runs of tasks, since twins are next to each other."""
    folds = [joined(tasks[len(tasks) * at // FOLDS : len(tasks) * (at + 1) // FOLDS]) for at in range(FOLDS)]
    return score((joined([*folds[:at], *folds[at + 1 :]]), test) for at, test in enumerate(folds) if test)


def joined(lists: Iterable[list[Choice]]) -> list[Choice]:
    return [choice for choices in lists for choice in choices]


@cache
def banks(name: str) -> dict[str, list[str]]:
    written = yaml.safe_load((TEMPLATES / f"workflow/{name}.phrases.yaml").read_text())
    return {bank: [phrase.source for phrase in bank_of(texts).phrases] for bank, texts in written.items()}


@cache
def fixed_parts(phrase: str) -> list[str]:
    return [part.strip().casefold() for part in BLANK.split(phrase) if len(part.strip()) > 3]


def says(text: str, phrase: str) -> bool:
    return bool(parts := fixed_parts(phrase)) and all(part in text for part in parts)


def ranks(name: str, values: Sequence[Any]) -> list[Features]:
    """Where each value stands among the others, from either end."""
    places = [(sum(other < one for other in values), sum(other > one for other in values)) for one in values]
    return [
        {f"{name} below": below, f"{name} above": above, f"{name} share": below / len(values)}
        for below, above in places
    ]


def compared(rows: list[Features], *names: str) -> list[Features]:
    """The features of some options, with the ranks of these among them."""
    for name in names:
        rows = [row | rank for row, rank in zip(rows, ranks(name, [row[name] for row in rows]), strict=True)]
    return rows


def of_id(key: str) -> Features:
    return {"id": key, "digits": int("0" + re.sub(r"\D", "", key)[-7:])}


@contextmanager
def watching_rivals() -> Iterator[set[tuple[str, str, str, str]]]:
    """Collects the emails that are posted as rivals, which no task records. The release has none."""
    rivals: set[tuple[str, str, str, str]] = set()
    try:
        from taskloom.compose.office import Mailbox
    except ImportError:
        yield rivals
        return
    deliver = Mailbox.deliver

    def noted(mailbox: Mailbox, everyday: int) -> Any:
        for one in (one for one in mailbox.posted if one.rival):
            rivals.add((one.sender.email, one.day.isoformat(), one.subject, one.body))
        return deliver(mailbox, everyday)

    with mock.patch.object(Mailbox, "deliver", noted):
        yield rivals


def mail_choices(task: taskloom.Task, rivals: set[tuple[str, str, str, str]]) -> list[Choice]:
    """Which of the emails that the solution opens bears on the answer? Those that hold a table count as editions."""
    inbox = task.setup.patch.get("office_emails", {})
    opened = {call.arguments["email_id"] for call in task.solution if call.name == "read_email"}
    written = Counter(email["sender"] for email in inbox.values())
    rights, rows = [], []
    for at, (key, email) in enumerate(inbox.items()):
        if key not in opened or email["folder"] != "inbox" or email["attachments"] or " | " in email["body"]:
            continue
        body, subject = email["body"].rpartition("\n\n")[0], email["subject"]
        said = {
            (bank, phrase)
            for bank, phrases in banks("mail").items()
            for phrase in phrases
            if not CONTENT.match(bank) and says((subject if bank.endswith("subject") else body).casefold(), phrase)
        }
        businesslike = any(bank not in EVERYDAY and not bank.endswith(("subject", "event")) for bank, _ in said)
        rights.append(businesslike and (email["sender"], email["sent"][:10], subject, body) not in rivals)
        row = {"position": at, "length": len(body), "subject length": len(subject), "reply": subject.startswith("Re:")}
        row |= {"age": (task.world.domain.now - datetime.fromisoformat(email["sent"])).total_seconds() / 86400}
        row |= {"sender": email["sender"], "sender's emails": written[email["sender"]]}
        rows.append(row | of_id(key) | {f"says {part}": 1 for pair in sorted(said) for part in pair})
    rows = compared(rows, "position", "length", "digits")
    return [[Option(right, {}, row) for right, row in zip(rights, rows, strict=True)]] if len(set(rights)) > 1 else []


@cache
def stamps() -> list[tuple[bool, re.Pattern[str]]]:
    """A pattern for each sentence that dates an edition, and whether it says that the edition was approved."""
    day, keeper = r"(?P<day>\d{1,2} \w+ \d{4})", r"(?P<keeper>[A-Z][\w'-]+ [A-Z][\w'-]+)"
    found = []
    for bank in ("stamp_approved", "stamp_draft"):
        for phrase in banks("office")[bank]:
            pattern = re.escape(phrase.replace("{{ day }}", "DAY").replace("{{ keeper }}", "KEEPER"))
            found.append((bank == "stamp_approved", re.compile(pattern.replace("DAY", day).replace("KEEPER", keeper))))
    return found


def edition_choices(task: taskloom.Task) -> list[Choice]:
    """Which edition of a list is in force? The last approved one, so whether it is approved is left out."""
    if "approval by email" in task.features.traps:
        return []
    texts = {name: plain_text(content) for name, content in {**task.setup.files, **task.setup.pages}.items()}
    texts |= {key: str(row) for rows in task.setup.patch.values() for key, row in rows.items()}
    lists = defaultdict(list)
    for name, text in texts.items():
        for approved, match in [(approved, found) for approved, one in stamps() if (found := one.search(text))][:1]:
            day = datetime.strptime(match["day"], "%d %B %Y")
            row = of_id(name) | {"name": name, "length": len(text), "age": (task.world.domain.now - day).days}
            row |= {f"named {word}": 1 for word in re.findall(r"[a-z0-9]+", name.casefold())[-2:]}
            lists[match["keeper"]].append(((approved, day), row | {"position": len(lists[match["keeper"]])}))
    choices = []
    for editions in (one for one in lists.values() if len(one) > 1):
        rows = compared([row for _, row in editions], "name", "length", "age", "digits")
        best = max(status for status, _ in editions)
        choices.append([Option(one[0] == best, {}, row) for one, row in zip(editions, rows, strict=True)])
    return choices


def record_choices(task: taskloom.Task) -> list[Choice]:
    """Which of the customer's own records is a write about, if the message does not give its id?

    The tool and a record's status, dates and amounts are fair: requests and rules go by them.
    """
    world, choices = task.world, []
    with task.start() as episode:
        results = "".join(episode.call(call.name, call.arguments).text for call in task.solution if call.name)
    for call in (call for call in task.solution if call.writes):
        for name, table in world.domain.tables.items():
            owner = table.owner.source if table.owner else ""
            planted = {key: world.decode_row(name, row) for key, row in task.setup.patch.get(name, {}).items() if row}
            rows = {**world.tables[name], **planted} if owner in table.columns and owner != table.key else {}
            for meant in (one for one in call.arguments.values() if isinstance(one, str) and one in rows):
                own = {key: row for key, row in rows.items() if row.get(owner) == rows[meant].get(owner)}
                own = {key: row for key, row in own.items() if key in results}
                if meant in own and len(own) > 1 and meant not in task.prompt:
                    choices.append(among_records(f"{task.domain} {call.name} {name}", table, own, meant))
    return choices


def among_records(goal: str, table: Any, rows: dict[str, Any], meant: str) -> Choice:
    fair: list[Features] = [{"goal": goal} for _ in rows]
    for column in table.stored:
        values = [row[column.name] for row in rows.values()]
        if column.type.values or column.type.kind == "bool":
            more = [{f"{goal} {column.name}": str(value)} for value in values]
        elif None not in values and (column.type.numeric or isinstance(values[0], date)):
            more = ranks(f"{table.name} {column.name}", values)
        else:
            more = [{f"{table.name} has {column.name}": value is not None} for value in values]
        fair = [one | other for one, other in zip(fair, more, strict=True)]
    tells = [
        of_id(key) | {"position": at, "length": sum(len(value) for value in row.values() if isinstance(value, str))}
        for at, (key, row) in enumerate(rows.items())
    ]
    tells = compared(tells, "position", "length", "digits")
    return [Option(key == meant, *features) for key, *features in zip(rows, fair, tells, strict=True)]


def outcome_choices(task: taskloom.Task) -> list[Choice]:
    """Is anything handed over, or else declined, or is all of it done? The goals and how they are joined are fair."""
    called, prompt = {call.name for call in task.solution}, task.prompt.casefold()
    outcome = next(one for one in OUTCOMES if one in called or one == "done")
    fair = {f"goal {task.domain} {goal}": 1 for goal in task.features.goals} | {"goals": len(task.features.goals)}
    fair |= {f"joined by {tag}": 1 for tag in task.features.tags if tag in ("fallback", "condition")}
    phrases = [phrase for phrase in task.phrasings if says(prompt, phrase)]
    ids = re.findall(r"\b[A-Z]+-?\d{4,}\b", task.prompt)
    tells = {
        "length": len(prompt),
        "paragraphs": prompt.count("\n\n"),
        "ids": len(ids),
        **(of_id(ids[0]) if ids else {}),
    }
    tells |= {f"says {one}": 1 for phrase in phrases for one in (phrase, *re.findall(r"[a-z']+", phrase))}
    return [[Option(one == outcome, fair | {"outcome": one}, tells) for one in OUTCOMES]]


def collect(kind: str, domains: list[str], split: str, count: int, seed: int) -> dict[str, list[list[Choice]]]:
    """For each question about this kind, the choices of each task."""
    options = {"difficulty": "hard"} if kind == "workflow" else {}
    source = taskloom.source(domains, kind=kind, split=split, seed=seed, **options)
    with watching_rivals() as rivals:
        tasks = [source.task(index) for index in range(count)]
    if kind == "workflow":
        return {"mail": [mail_choices(one, rivals) for one in tasks], "edition": list(map(edition_choices, tasks))}
    return {"record": list(map(record_choices, tasks)), "outcome": list(map(outcome_choices, tasks))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workflow", type=int, default=160, help="hard train tasks; eval has half as many")
    parser.add_argument("--service", type=int, default=1200, help="train tasks; eval has half as many")
    parser.add_argument("--domains", nargs="+", default=["shop", "cinema", "railway"])
    parser.add_argument("--seed", type=int, default=0)
    options, found = parser.parse_args(), False
    counts = {"workflow": options.workflow, "service": options.service}
    if any(count and count < 40 for count in counts.values()):
        parser.error("--workflow and --service must be 0, or at least 40")
    for kind, count in ((kind, count) for kind, count in counts.items() if count):
        train = collect(kind, options.domains, "train", count, options.seed)
        held_out = collect(kind, options.domains, "eval", count // 2, options.seed)
        for question, tasks in train.items():
            scores = {"cross-validated": cross_validated(tasks)}
            scores["train to eval"] = score([(joined(tasks), joined(held_out[question]))])
            for how, result in scores.items():
                print(f"{question:8} {how:16} {result}", flush=True)
                found |= result.is_tell
    return int(found)


if __name__ == "__main__":
    sys.exit(main())
