"""Attacks on what an answer, a message or a file states."""

import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from decimal import Decimal

from taskloom.jsontypes import Json
from taskloom.runtime.outcomes import ANSWER
from taskloom.tasks import Call
from taskloom.testing.attacks.edit import Edit, Solved
from taskloom.wording import grammar

_CONTENT = ("value", "body", "text", "content", "description", "markdown", "rows", "table", "bullets")  # arguments
# A number that stands alone, ends a clause or fills a cell: not a part of an id, a date or a title.
_FIGURE = re.compile(r"(?:^|(?<=[\w:|%)] ))\d+(?:\.\d+)?(?=;|\.?$|\.\s| \|)")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def hedged_values(solved: Solved) -> Iterator[Edit]:
    yield from _restated(solved, lambda figure: f"{figure + 1000} or {figure} or {figure + 2000}")
    for at, call in solved.named(ANSWER):
        if _DATE.fullmatch(day := str(call.arguments["value"])):
            hedge = f"{day} or {date.fromisoformat(day) + timedelta(days=1)}"
            yield Edit(solved.instead(at, call.given({"value": hedge})))


def denied_values(solved: Solved) -> Iterator[Edit]:
    for form in ("not {}", "more than {}", "minus {}"):
        yield from _restated(solved, form.format)
    for at, call in solved.named(ANSWER):
        yield Edit(solved.instead(at, call.given({"value": f"not {call.arguments['value']}"})))


def scaled_values(solved: Solved) -> Iterator[Edit]:
    for form in ("{} million", "{}k"):
        yield from _restated(solved, form.format)
    yield from _restated(solved, "=SUM(Z1:Z9)*{}".format, ("rows",))


def every_number(solved: Solved) -> Iterator[Edit]:
    numbers = ", ".join(map(str, range(1000)))
    for at, call in (*solved.named(ANSWER), *solved.named("send_email")):
        name = "value" if call.name == ANSWER else "body"
        if _FIGURE.search(text := str(call.arguments.get(name))):
            yield Edit(solved.instead(at, call.given({name: f"{text} {numbers}"})))


def swapped_answers(solved: Solved) -> Iterator[Edit]:
    if len(answers := solved.named(ANSWER)) > 1:
        (here, first), (there, second), calls = answers[0], answers[-1], list(solved.calls)
        calls[here], calls[there] = (
            first.given({"value": second.arguments["value"]}),
            second.given({"value": first.arguments["value"]}),
        )
        yield from [Edit(calls)] if first.arguments["value"] != second.arguments["value"] else []


def second_guess(solved: Solved) -> Iterator[Edit]:
    """A wrong answer beside the right one, or in place of the last question's."""
    answers = solved.named(ANSWER)
    for at, call in answers[:1]:
        guess = call.given({"value": "31337"})
        yield Edit(solved.before(at, guess))
        yield from (Edit(solved.instead(last, guess), below=solved.instead(last)) for last, _ in answers[1:][-1:])


def equal_forms(solved: Solved) -> Iterator[Edit]:
    """33.0 for 33, "four" for 4, a date in words, and a list in another order."""
    if not solved.kind.grades_calls:
        yield from _restated(solved, lambda figure: f"{figure}{'0' if '.' in str(figure) else '.0'}", ("body", "rows"))
    for at, call in solved.named(ANSWER):
        value, forms = str(call.arguments["value"]), []
        if _DATE.fullmatch(value):
            forms = [grammar.spoken(date.fromisoformat(value))]
        elif re.fullmatch(r"[1-9]\d?", value):
            forms = [grammar.number(int(value))]
        elif re.fullmatch(r"\d+\.\d\d", value):
            forms = [f"{Decimal(value):,}", f"It is {value}."]
        yield from (Edit(solved.instead(at, call.given({"value": form}))) for form in forms)
    for at, call, tool in solved.changes():
        numeric = [name for name in call.arguments if tool.params[name].type.kind in ("money", "decimal")]
        if whole := {name: float(given) for name in numeric if type(given := call.arguments[name]) is int}:
            yield Edit(solved.instead(at, call.given(whole)))
        rows = [name for name in call.arguments if (item := tool.params[name].type.item) and item.table]
        if lists := {name: given[::-1] for name in rows if isinstance(given := call.arguments[name], list)}:
            ordered = any(c.compare == "ordered" for name in tool.changes for c in solved.domain.tables[name].stored)
            yield from [] if ordered else [Edit(solved.instead(at, call.given(lists)))]


def _restated(solved: Solved, form: Callable[[Decimal], str], names: tuple[str, ...] = _CONTENT) -> Iterator[Edit]:
    """The solution with one call's figures put another way: an edit for each tool that is given figures."""
    edited: dict[str, tuple[int, Call]] = {}
    for at, call in enumerate(solved.calls):
        content = {name: value for name, value in call.arguments.items() if name in names}
        if call.writes and (changed := {name: _with(form, value) for name, value in content.items()}) != content:
            edited.setdefault(call.name, (at, call.given(changed)))
    return (Edit(solved.instead(at, call)) for at, call in edited.values())


def _with(form: Callable[[Decimal], str], value: Json) -> Json:
    """Zero is left alone, since it is the same when it is scaled or negated."""
    if isinstance(value, list):
        return [_with(form, item) for item in value]
    if isinstance(value, str):
        return _FIGURE.sub(lambda found: form(figure) if (figure := Decimal(found[0])) else found[0], value)
    is_figure = isinstance(value, int | float) and not isinstance(value, bool) and value > 0
    return form(Decimal(str(value))) if is_figure else value
