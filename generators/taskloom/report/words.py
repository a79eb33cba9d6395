"""The report's sentences, and its plain names for checks, stops and traps."""

from taskloom.wording import Texts

TEXTS = Texts("report/words.yaml")


def plain_name(sort: str, name: str) -> str:
    """What a `check` or a `stop` is called. One that is not listed, such as a plugin's check, keeps its own words."""
    return TEXTS.sources.get(f"{sort} {name}") or name.replace("_", " ")


def term(field: str, value: str) -> str:
    """The search term for one exact label. Quotes delimit a term, so labels hold none."""
    value = " ".join(value.replace('"', "'").split())
    return f'{field}:"{value}"' if " " in value or not value else f"{field}:{value}"
