"""Ways to write a figure that do not give it, for a certificate to try."""

from zlib import crc32

_FORMS = (
    ("figure denied", "not {}"),
    ("figure bounded", "more than {}"),
    ("figure bounded", "{} or less"),
    ("figure scaled", "half of {}"),
    ("figure scaled", "{} * 2"),
    ("figure hedged", "{} or 98765.4"),
    ("figure hedged", "98765.4, {}, 87654.3"),
)


def misstated(figure: str) -> tuple[str, str]:
    """A variant's name and its text. Each task tries one form, which the figure decides, since each costs a replay."""
    name, form = _FORMS[crc32(figure.encode()) % len(_FORMS)]
    return name, form.format(figure)
