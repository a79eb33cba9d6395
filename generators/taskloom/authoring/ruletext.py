"""Compares what a rule tests with what it says. An agent reads only `say`, and is graded by `allow`."""

import ast
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal

from taskloom.spec import Domain
from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.policy import Rule
from taskloom.spec.schema import Column
from taskloom.splits import words
from taskloom.wording import grammar
from taskloom.wording.inflection import NUMBER_WORDS

_FILLERS = frozenset(("a", "an", "at", "by", "for", "from", "has", "in", "is", "no", "of", "on", "per", "the", "to"))
_ENDING = re.compile(r"(?<=\w{2})(ation|ment|ing|ied|ie|ed|al|ly|e|y)?s?$")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?")
_NUMBER_NAMES = {
    **{word: value for value, word in enumerate(NUMBER_WORDS)},
    **{"once": 1, "single": 1, "first": 1, "twice": 2, "double": 2, "second": 2, "third": 3, "half": 2},
    **{"eleven": 11, "twelve": 12, "dozen": 12, "fifteen": 15, "twenty": 20, "thirty": 30, "hundred": 100},
}
_UNITS = {"week": (7,), "fortnight": (14,), "year": (12, 365), "hour": (60,), "day": (24,)}  # in smaller ones
_TIME_WORDS = "day date today week month year hour minute time old age before after until"
_MONEY_WORDS = "amount price cost fee total sum pay paid owe charge refund balance spend worth"
_KIND_WORDS = {"date": _TIME_WORDS, "datetime": _TIME_WORDS, "time": _TIME_WORDS, "money": _MONEY_WORDS}


def unstated_tests(domain: Domain) -> Iterator[str]:
    """A warning for each rule whose `allow` goes by something that its words leave out, or the other way round."""
    used = {name for _, expr in domain.expressions for name in expr.names}
    for rule in (rule for rule in domain.rules.values() if rule.allow):
        place = domain.locate(("policy", rule.name, "say"))
        if unstated := dict.fromkeys(thing for tool in rule.allow for thing in _unstated(domain, rule, tool)):
            yield (
                f"{place}: {rule.name} tests {grammar.listed(unstated)}, which its say does not mention; "
                "state that in say, name the rule that does, or correct allow"
            )
        for setting in sorted(rule.say.names - used):
            yield f"{place}: {rule.name} states {{{{ {setting} }}}}, which nothing tests; use it in allow, or drop it"


def _unstated(domain: Domain, rule: Rule, tool: str) -> Iterator[str]:
    allow = rule.allow[tool]
    named = [other for other in domain.rules.values() if "_" in other.name and other.name in rule.say.source]
    named += [other for other in domain.rules.values() if f"{other.name} rule" in rule.say.source]
    enums = [(param.type, param.words) for param in domain.tools[tool].params.values()]
    enums += [(column.type, column.words) for column in _columns(domain, allow).values()]
    yield from _Wording(domain, [rule, *named], enums).omissions(allow)
    # Another rule that calls a function may be the one to define it.
    for name, body in _functions(domain, allow).items():
        callers = [r for r in domain.rules.values() if any(name in _functions(domain, e) for e in r.allow.values())]
        yield from _Wording(domain, [*callers, *named], enums).omissions(body)


def _functions(domain: Domain, expr: Expr) -> dict[str, Expr]:
    """The bodies of the spec's functions that an expression calls, at any depth. An agent can call a tool itself."""
    found, catalogue = dict[str, Expr](), domain.catalogue
    for node in ast.walk(ast.parse(expr.source)):
        name = node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""
        if name in catalogue.formula_names() and not (formula := catalogue.formula(name)).tool:
            found |= {name: formula.body, **_functions(domain, formula.body)}
    return found


def _columns(domain: Domain, expr: Expr) -> dict[tuple[str, str], Column]:
    return {(table, name): domain.tables[table].columns[name] for table, name in sorted(expr.reads) if name}


def _stems(text: str) -> set[str]:
    """Words cut down so far that "cancelled" meets "cancellation", and "shipped" meets "ships"."""
    return {re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word))[:5] for word in words(text) if word not in _FILLERS}


def _numbers(text: str) -> set[Decimal]:
    """The numbers that a text states, also as an expression would have them: 14 for two weeks, 0.25 for 25%."""
    found = {Decimal(digits.replace(",", "")) for digits in _NUMBER.findall(text)}
    found |= {Decimal(_NUMBER_NAMES[word]) for word in words(text) if word in _NUMBER_NAMES}
    for count, unit in re.findall(rf"(\w+)[ -]({'|'.join(_UNITS)})", text.lower()):
        times = int(count) if count.isdecimal() else 1 if count in ("a", "an") else _NUMBER_NAMES.get(count, 0)
        found |= {Decimal(times * size) for size in _UNITS[unit]}
    if re.search(r"%|per ?cent", text):
        found |= {share for n in found for share in (n / 100, 1 + n / 100, 1 - n / 100)}
    return found | ({Decimal("0.5")} if "half" in words(text) else set())


class _Wording:
    """The words of some rules, in which to look for what an expression goes by."""

    def __init__(self, domain: Domain, rules: list[Rule], enums: list[tuple[t.Type, Mapping[str, str]]]) -> None:
        self.domain = domain
        self.enums = [((type_.item or type_).values, spoken) for type_, spoken in enums]
        self.settings = {name for rule in rules for name in rule.say.names}
        self.text = re.sub(r"\{\{\s*\w+|\{%.*?%\}", " ", " ".join(rule.say.source for rule in rules))
        self.stems = _stems(self.text)
        self.stems |= _stems("Saturday Sunday") if re.search("weekend|weekday|Monday to Friday", self.text) else set()

    def omissions(self, expr: Expr) -> Iterator[str]:
        nodes = list(ast.walk(ast.parse(expr.source)))
        for name in (node.id for node in nodes if isinstance(node, ast.Name) and node.id in self.domain.settings):
            if name not in self.settings and not self.has(name):
                yield f"the setting {name}"
        values = [value for node in nodes for value in _constants(node)]
        for value in values:
            if isinstance(value, str) and not self.has_value(value):
                yield f'the value "{value}"'
            elif type(value) in (int, float) and value and Decimal(str(value)) not in _numbers(self.text):
                yield f"the number {value}"
        attributes, columns = {n.attr for n in nodes if isinstance(n, ast.Attribute)}, _columns(self.domain, expr)
        for (table, name), column in columns.items():
            type_ = column.type.item or column.type
            by_value = any(value in type_.values for value in values)
            if name in attributes and not (type_.table or by_value or self.has_column(table, column, expr)):
                yield f"the column {table}.{name}"

    def has(self, name: str) -> bool:
        """Whether each word of a name is there, or its start is, as "waiting" is for "waitlisted"."""
        return all(stem in self.stems or stem[:4] in self.stems for stem in _stems(name))

    def has_value(self, value: str) -> bool:
        """An enum's value is also stated by naming all of its others, and a date or time as it is spoken."""
        for values, spoken in (enum for enum in self.enums if value in enum[0]):
            said = {one for one in values if self.has(one) or (one in spoken and self.has(spoken[one]))}
            if value in said or (said and said == set(values) - {value}):
                return True
        for type_ in (t.DATE, t.TIME, t.DATETIME):
            with suppress(ValueError):
                return value in self.text or grammar.spoken(t.decode(type_, value)).lstrip("0") in self.text
        return self.has(value)

    def has_column(self, table: str, column: Column, expr: Expr) -> bool:
        """By a word of its name. Any talk of time or money will do for such a column, unless it names another one."""
        if self.names(column) or any(map(self.has, (column.type.item or column.type).values)):
            return True
        kind, settings = column.type.kind, self.domain.settings
        by_kind = not self.stems.isdisjoint(_stems(_KIND_WORDS.get(kind, "")))
        by_kind |= kind in _KIND_WORDS and any(settings[name].type.kind == kind for name in self.settings)
        by_kind |= kind == "money" and self.domain.currency in self.text
        others = [one for one in self.domain.tables[table].columns.values() if (table, one.name) not in expr.reads]
        return by_kind and not any(one.type.kind == kind and self.has(one.name) for one in others)

    def names(self, column: Column) -> bool:
        """A setting's name counts too: "under {{ bed_age }}" speaks of an age."""
        return not _stems(f"{column.name} {column.label}").isdisjoint(self.stems | _stems(" ".join(self.settings)))


def _constants(node: ast.AST) -> Iterator[object]:
    """The constants that a node compares or calculates with. An index, or the places to round to, is neither."""
    match node:
        case ast.Compare(left, _, others):
            operands = [left, *others]
        case ast.BinOp(_, ast.Mult() | ast.Div(), ast.Constant(100)):  # percentages and cents
            return
        case ast.BinOp(left, _, right) | ast.IfExp(_, left, right):
            operands = [left, right]
        case ast.Call(ast.Name(name), arguments) if name not in ("round", "range", "join", "split"):
            operands = arguments
        case _:
            return
    for operand in operands:
        for part in operand.elts if isinstance(operand, ast.List | ast.Tuple) else [operand]:
            part = part.operand if isinstance(part, ast.UnaryOp) else part
            yield from [part.value] if isinstance(part, ast.Constant) else []
