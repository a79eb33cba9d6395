"""Jinja for text only. Templates may come from anybody's spec, so the language is cut down and its output bounded."""

import re
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from taskloom import limits
from taskloom.errors import TaskloomError, suggest
from taskloom.wording import grammar

_KEPT_FILTERS = ("default", "first", "join", "last", "length", "lower", "title", "trim", "upper")
_FILTERS: dict[str, Callable[..., Any]] = {
    "a": grammar.article,
    "capital": grammar.capital,
    "counted": grammar.counted,
    "grouped": lambda number: format(number, ","),
    "listed": grammar.listed,
    "money": lambda value, currency="$": grammar.money(value, str(getattr(value, "currency", currency))),
    "month": lambda day: grammar.MONTHS[day.month - 1],
    "number": grammar.number,
    "ordinal": grammar.ordinal,
    "plural": grammar.plural,
    "possessive": grammar.possessive,
    "times": grammar.times,
    "weekday": lambda day: grammar.WEEKDAYS[day.weekday()],
}
_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Getattr, nodes.Getitem, nodes.Filter),
    *(nodes.If, nodes.CondExpr, nodes.For, nodes.Tuple, nodes.List, nodes.Keyword, nodes.Test, nodes.Slice),
    *(nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Neg, nodes.Add, nodes.Sub, nodes.Concat),
)
_DEEPEST_LOOP = 3
_NAME = r"(?!(?:[Tt]rue|[Ff]alse|[Nn]one|not|self)\b)([A-Za-z_][A-Za-z0-9_]*)"
# {{ count }}, {{ count | number }} or {{ count | counted('day') }}
_BLANK = re.compile(rf"\{{\{{ *{_NAME} *(?:\| *({'|'.join(_FILTERS)})(?:\('([a-z ]+)'\))? *)?\}}\}}")


class TemplateError(TaskloomError):
    """A template cannot be compiled or rendered."""


class _Sandbox(ImmutableSandboxedEnvironment):
    """The Jinja environment in which all templates run."""

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A mapping's keys win over its methods, so that `order.items` means the items."""
        if isinstance(obj, Mapping) and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


def _say(value: Any) -> str:
    if callable(value) and not isinstance(value, jinja2.Undefined):  # a method prints its address
        raise TypeError("a method is not text")
    return grammar.spoken(value)


def _join(items: Any, between: str = "") -> str:
    texts = [grammar.spoken(item) for item in items]
    if len(texts) * len(between) > limits.TEXT_CHARACTERS:
        raise ValueError(f"the text is longer than {limits.TEXT_CHARACTERS:,} characters")
    return between.join(texts)


@cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(
        undefined=jinja2.StrictUndefined,
        finalize=_say,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        optimized=False,
    )
    sandbox.filters = {name: sandbox.filters[name] for name in _KEPT_FILTERS} | _FILTERS | {"join": _join}
    sandbox.globals = {}
    return sandbox


def _vet(node: nodes.Node, loops: int) -> None:
    for child in node.iter_child_nodes():
        if not isinstance(child, _ALLOWED) or (isinstance(child, nodes.For) and child.recursive):
            raise TemplateError(f"a template holds values, filters, if and for only, not {type(child).__name__}")
        if isinstance(child, nodes.Filter) and child.name not in _sandbox().filters:
            raise TemplateError(f'there is no filter "{child.name}"{suggest(child.name, _sandbox().filters)}')
        if isinstance(child, nodes.For):
            if loops == _DEEPEST_LOOP:
                raise TemplateError(f"loops nest {_DEEPEST_LOOP} deep at most")
            if isinstance(child.iter, nodes.Const) or any(
                isinstance(part.value, str) for part in child.iter.find_all(nodes.Const)
            ):
                raise TemplateError("a loop runs over a value that the template is given")
        _vet(child, loops + isinstance(child, nodes.For))


def _checked_names(source: str) -> frozenset[str]:
    """The values that a template must be given. Raises TemplateError."""
    try:
        tree = _sandbox().parse(source)
        _vet(tree, 0)
    except (jinja2.TemplateSyntaxError, RecursionError) as error:
        raise TemplateError(f"this is not a valid template: {getattr(error, 'message', 'too deep')}") from None
    found = list(tree.find_all(nodes.Name))
    bound = {name.name for name in found if name.ctx != "load"}
    return frozenset(name.name for name in found) - bound - ({"loop"} if bound else set())


class Template:
    """Checked when made, compiled when first rendered. Most are plain text and blanks, and need no Jinja at all."""

    most_characters: float = limits.TEXT_CHARACTERS  # of what it renders

    def __init__(self, source: str) -> None:
        self.source = source
        self._pieces = _BLANK.split(source)  # text, then for each blank: name, filter, argument, text
        blanks = self._pieces[1::4]
        self.plain = source.count("{") == 2 * len(blanks) and "\r" not in source
        self.names = frozenset(blanks) if self.plain else _checked_names(source)

    @cached_property
    def _compiled(self) -> jinja2.Template:
        return _sandbox().from_string(self.source)

    def attributes(self) -> list[tuple[str, str]]:
        """Each (value, attribute) that it needs, as in `order.total`. An item of a loop counts as its list."""
        if self.plain:
            return []
        tree = _sandbox().parse(self.source)
        loops = [(loop.target, loop.iter) for loop in tree.find_all(nodes.For)]
        lists = {a.name: b.name for a, b in loops if isinstance(a, nodes.Name) and isinstance(b, nodes.Name)}
        optional = [one.node for one in tree.find_all(nodes.Filter) if one.name == "default"]
        optional += [one.node for one in tree.find_all(nodes.Test)]
        found: list[tuple[nodes.Node, nodes.Node, object]]
        found = [(one, one.node, one.attr) for one in tree.find_all(nodes.Getattr)]
        found += [(one, one.node, getattr(one.arg, "value", None)) for one in tree.find_all(nodes.Getitem)]
        return [
            (lists.get(owner.name, owner.name), attribute)
            for one, owner, attribute in found
            if isinstance(owner, nodes.Name) and isinstance(attribute, str) and one not in optional
        ]

    def render(self, values: Mapping[str, Any]) -> str:
        if self.plain and not self.names and len(self.source) <= self.most_characters:
            return self.source
        try:
            if self.plain:
                pieces = self._pieces[:1]
                for at in range(1, len(self._pieces), 4):
                    name, filter_, argument, text = self._pieces[at : at + 4]
                    value = values[name]
                    if filter_:
                        value = _FILTERS[filter_](value, argument) if argument else _FILTERS[filter_](value)
                    pieces += (value if type(value) is str else grammar.spoken(value), text)
                size = sum(map(len, pieces))
            else:
                pieces, size = [], 0
                for piece in self._compiled.generate(values):
                    pieces.append(piece)
                    if (size := size + len(piece)) > self.most_characters:
                        break
        except (jinja2.TemplateError, ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
            cause = f"{error} is undefined" if isinstance(error, KeyError) else error
            raise TemplateError(f'the template "{self.source[:80]}" cannot be rendered: {cause}') from None
        if size > self.most_characters:
            raise TemplateError(f'"{self.source[:80]}" gives more than {self.most_characters:,} characters')
        return "".join(pieces)
