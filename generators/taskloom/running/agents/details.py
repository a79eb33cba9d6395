"""Picks out of a message the details by which its writer says who they are."""

import re
from collections.abc import Mapping
from typing import Any

from taskloom.jsontypes import Json
from taskloom.splits import words
from taskloom.wording.values import values_in

_VALUE = r"(.+?)(?=,? and |[.,;)!](?:\s|$)|\n|$)"
_FULL_NAME = r"([A-Z][\w'-]+(?: [A-Z][\w'-]+)+)"
_NAME = re.compile(
    rf"(?i:name is|name on the account is|name of|this is|I'm|I am|registered as) {_FULL_NAME}"
    rf"|^{_FULL_NAME}(?:, [a-z]|\n[A-Z][a-z ]+: )",  # a signature
    re.MULTILINE,
)
_EMAIL = re.compile(r"([\w.+-]+@[\w.-]*\w)")
_BIRTH = re.compile(r"\b(?:born|birth|DOB)[^.]*", re.IGNORECASE)


def details_in(text: str, params: Mapping[str, Any]) -> dict[str, Json]:
    """A value for each of these parameters of `identify_customer` that the text seems to give."""
    found = {name: _detail(text, name, schema) for name, schema in params.items()}
    return {name: value for name, value in found.items() if value}


def _detail(text: str, name: str, schema: Mapping[str, Any]) -> str | None:
    if "YYYY-MM-DD" in schema.get("description", ""):
        dates = (one for said in _BIRTH.findall(text) for one in values_in(said) if one.kind == "date")
        return next((str(one.value) for one in dates), None)
    label = "(?:phone|number)" if "phone" in name else re.escape(words(name)[0])
    stated = rf"\b{label}(?: [a-z]+| I){{0,5}}?(?: is| as| be|:) {_VALUE}"
    terse = rf"(?:, (?:with (?:the )?)?|under the ){label}(?: number)? {_VALUE}"
    pattern = _NAME if name == "name" else _EMAIL if "email" in name else re.compile(f"{stated}|{terse}", re.IGNORECASE)
    match = pattern.search(text)
    return next(filter(None, match.groups())) if match else None
