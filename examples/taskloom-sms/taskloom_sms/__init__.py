"""Text messages for taskloom domains: an app, its two Python tools, a check and an export."""

import csv
import math
import re
import string
from pathlib import Path

from taskloom import Refusal, Rows, Snapshot

APP = Path(__file__).with_name("sms.yaml")

# A text is sent in 7 bits a character if these cover it, and otherwise in UTF-16.
_BASIC = set(string.ascii_letters + string.digits + " \n\r!\"#$%&'()*+,-./:;<=>?@_£¥§¤¡¿ÄÅÆÇÉÑÖØÜßàäåæèéìñòöøùü")
_ESCAPED = set("^{}[]|\\~€")  # each takes two places


def count_parts(rows: Rows, body: str) -> int:
    """A tool that only reads. Each part of a long text gives up a few places to a header."""
    if set(body) <= _BASIC | _ESCAPED:
        places, alone, joined = len(body) + sum(mark in _ESCAPED for mark in body), 160, 153
    else:
        places, alone, joined = len(body.encode("utf-16-le")) // 2, 70, 67
    return 1 if places <= alone else math.ceil(places / joined)


def send_text(rows: Rows, to: str, body: str) -> str:
    """A tool that writes. It gives the key of the new row."""
    if any(_digits(row["number"]) == _digits(to) for row in rows.find("opt_outs")):
        raise Refusal("This number has opted out of texts.")
    return rows.insert("texts", to=to, body=body, sent_at=rows.now)


def one_sms_says(rows: Rows, text: str, words: str) -> str | None:
    """A check. It gives what is wrong, or None."""
    row = rows.get("texts", text)
    if row is None:
        return "no such text"
    if not re.search(rf"(?<!\w){re.escape(words)}(?!\w)", row["body"], re.IGNORECASE):
        return f"a text without {words}"
    parts = count_parts(rows, row["body"])
    return f"a text of {parts} parts" if parts > 1 else None


def write_review(snapshot: Snapshot, out: Path) -> None:
    """An export: a sheet for each split, in which a person can read each request beside the texts that it leads to."""
    for split in ("train", "eval"):
        with (out / f"{split}.csv").open("w", newline="", encoding="utf-8") as file:
            sheet = csv.writer(file)
            sheet.writerow(["id", "request", "texts"])
            for task in snapshot.tasks(split):
                texts = [str(call.arguments["body"]) for call in task.solution if call.name == "send_text"]
                sheet.writerow(map(_as_text, [task.id, task.prompt, "\n".join(texts)]))


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from taking the cell for a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
