"""Equal forms of a call's text argument: "11 mins" and "11 minutes", or SQL with its keywords in capitals."""

import ast
import json
import re
import warnings
from collections.abc import Callable
from fractions import Fraction

from taskloom.jsontypes import Json
from taskloom.spec.schema import Param, ToolSpec
from taskloom.spec.types import written

_LONGEST_CODE = 2_000
_LEADING = re.compile(r"^((to|that|the|an?|some|my|our|your) )+")
_ARTICLE = re.compile(r"(?<= )(the|an?) (?!few\b|little\b)")
_SOFT_MARK = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])|,(?= )")
_NUMBER_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"""
_NUMBERS = dict(zip(_NUMBER_WORDS.split(), map(str, [*range(20), *range(20, 100, 10)]), strict=True))
_SPELT_OUT = {
    r"\bcan't\b|\bcannot\b": "can not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ll\b": " will",
    r"'ve\b": " have",
    r"\b(it|that|there|what)'s\b": r"\1 is",
    r" & ": " and ",
    r"(?<=\d) ?(%|per cent\b)": " percent",
    r"(?<=\d) ?([ap])\.?m\b\.?": r"\1m",
}
_TENS_AND_UNITS = re.compile(rf"\b(?:{'|'.join(word for word in _NUMBERS if word.endswith('ty'))}) \w+")
_SECONDS = {"s": 1, "m": 60, "h": 3600}
_SPAN = re.compile(
    r"(?<![\d.:])(\d{1,9}(?:\.\d{1,9})?)( and half)?[ -]?(s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?)(?![a-z])"
)
_SPANS = re.compile(rf"{_SPAN.pattern}(?:(?: and)? ?{_SPAN.pattern})*")
_SQL_TOKEN = re.compile(r"""'(?:[^']|'')*'|"[^"]*"|\w+|[<>!=]+|\S""")
_OPERATORS = {
    r"times|multiplied by|x|×": "*",
    r"divided by|over|÷": "/",
    r"plus": "+",
    r"minus|−": "-",
    r"\*\*": "^",
    r"percent|per cent": "%",
}


def comparable(value: Json, tool: ToolSpec, param: Param, *, prose: bool) -> Json:
    """An argument without what does not count. In a list, that includes the order."""
    value = written(param.type, value)
    if isinstance(value, list):
        return sorted(json.dumps(comparable(item, tool, param, prose=prose), sort_keys=True) for item in value)
    if isinstance(value, dict):
        return {name: comparable(item, tool, param, prose=prose) for name, item in value.items()}
    if not isinstance(value, str):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    form = code_form(tool, param) or (_prose if prose else None)
    return form(value) if form else value


def code_form(tool: ToolSpec, param: Param) -> Callable[[str], str] | None:
    """The function that gives an argument's plain form, if the tool says that it is in a language that we know."""
    about = f"{param.name} {param.description}".casefold()
    if param.name in ("query", "code", "statement", "expression"):
        about += f" {tool.name} {tool.description}".casefold()
    words = re.findall("[a-z]+", about)
    return next((form for language, form in _LANGUAGES.items() if language in words), None)


def _prose(text: str) -> str:
    """Without case, articles and light punctuation, and with contractions, numbers and spans of time in one form."""
    text = " ".join(text.casefold().replace("’", "'").split()).strip("\"'“”.!? ")
    for short, long in _SPELT_OUT.items():
        text = re.sub(short, long, text)
    text = _ARTICLE.sub("", _LEADING.sub("", " ".join(_SOFT_MARK.sub(" ", text).split())))
    text = _TENS_AND_UNITS.sub(_two_digits, text)
    return _SPANS.sub(_in_seconds, " ".join(_NUMBERS.get(word, word) for word in text.split()))


def _two_digits(found: re.Match[str]) -> str:
    tens, units = (_NUMBERS.get(word, "") for word in found[0].split())
    return tens[0] + units if len(units) == 1 else found[0]


def _in_seconds(found: re.Match[str]) -> str:
    """A lone letter is left alone in a longer text, where "5 m" may be metres and "90s" a decade."""
    spans = _SPAN.findall(found[0])
    if found[0] != found.string and any(len(unit) == 1 for _, _, unit in spans):
        return found[0]
    return (
        f"{sum((Fraction(count) + Fraction(bool(half), 2)) * _SECONDS[unit[0]] for count, half, unit in spans)} seconds"
    )


def _sql(text: str) -> str:
    """Case counts only inside quotation marks."""
    tokens = _SQL_TOKEN.findall(text.strip().rstrip("; "))
    return " ".join(token if token[0] in "'\"" else token.casefold().replace("!=", "<>") for token in tokens)


def _python(text: str) -> str:
    if len(text) > _LONGEST_CODE:
        return text
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.unparse(ast.parse(text.strip()))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return text


def _arithmetic(text: str) -> str:
    text = text.casefold()
    for words, symbol in _OPERATORS.items():
        text = re.sub(rf"(?<![a-z])(?:{words})(?![a-z])", symbol, text)
    return " ".join(re.findall(r"[\d.]+|[a-z]+|\S", text))


_LANGUAGES = {"sql": _sql, "python": _python, "arithmetic": _arithmetic}
