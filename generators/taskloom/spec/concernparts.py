"""The parts that a concern is made of: filters, details and measures, each with the words that a brief needs.

A brief can word a plain column by itself. Anything worked out must come with its words, or a task would be unfair.
"""

import ast
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from taskloom.spec.concernmodels import FieldModel, FilterModel, GivenModel, MeasureModel
from taskloom.spec.concernschema import Detail, Filter, Measure
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.schema import Column, ValueSource
from taskloom.spec.types import BOOL, DECIMAL, INT, Type
from taskloom.wording import Bank, Template, grammar

if TYPE_CHECKING:
    from taskloom.spec.compiler import Compiler

_WAYS = ("is_", "sum", "mean", "min", "max", "count", "distinct", "percent")
_PARTICIPLES = ("due", "held", "made", "paid", "sent", "sold", "taken", "written")
_UNSHOWN = {
    "bool": "write \"'yes' if ... else 'no'\"",
    "list": "use join() or len()",
    "record": "use one of its fields",
    "duration": "use a number of days or minutes",
}
_SIGNS = {
    **{ast.Eq: "is", ast.NotEq: "is not", ast.In: "is", ast.NotIn: "is not"},
    **{ast.Lt: "is below", ast.LtE: "is at most", ast.Gt: "is above", ast.GtE: "is at least"},
}


class PartCompiler:
    """Compiles the parts of a concern in one scope: the columns of a table, if there is one, and some variables."""

    def __init__(
        self,
        compiler: "Compiler",
        path: Path,
        table: str,
        variables: dict[str, Type],
        blanks: Mapping[str, Type] | None = None,
    ) -> None:
        self.compiler = compiler
        self.path = path
        self.table = table
        self.variables = variables
        self.blanks = variables if blanks is None else blanks  # what phrases may name

    def fault(self, message: str, *at: str | int) -> None:
        self.compiler.fault((*self.path, *at), message)

    def expr(self, source: str, *at: str | int, want: Type | None = None) -> Expr:
        return self.compiler.expr(source, (*self.path, *at), table=self.table, variables=self.variables, want=want)

    def source(self, model: GivenModel, *at: str | int) -> ValueSource:
        return self.compiler.source(model, (*self.path, *at), variables=self.variables)

    def bank(self, texts: Sequence[str], *at: str | int) -> Bank:
        return self.compiler.bank(texts, (*self.path, *at), self.blanks)

    def phrase(self, text: str, *at: str | int) -> Template:
        return self.compiler.phrase(text, (*self.path, *at), self.blanks)

    def row(self) -> Detail:
        return self.named(Detail(self.expr("row"), self.compiler.tables[self.table].noun))

    def named(self, detail: Detail) -> Detail:
        """The detail, with the name or title that its row goes by, if it has one."""
        kind = detail.value.type
        columns = self.compiler.tables[kind.table].columns if kind.kind == "ref" else {}
        for name in ("name", "title"):
            if name in columns and columns[name].type.kind == "text" and not columns[name].hidden:
                return replace(detail, name=self.expr(f"({detail.value.source}).{name}"), named_by=name)
        return detail

    def details(self, models: Sequence[FieldModel | str], key: str) -> tuple[Detail, ...]:
        return tuple(self.detail(model, key, at) for at, model in enumerate(models))

    def detail(self, model: FieldModel | str, *at: str | int) -> Detail:
        source, called, means = (model, "", "") if isinstance(model, str) else (model.is_, model.called, model.means)
        value = self.expr(source, *at, *(() if isinstance(model, str) else ("is",)))
        chain = self._chain(source)
        if source == "row" and self.table:
            called = called or self.compiler.tables[self.table].noun
        elif not chain and value.type.kind != "any" and not (called and means):
            self.fault('a value that is worked out needs "called" and "means", so that a brief can define it', *at)
        if value.type.kind in _UNSHOWN:
            self.fault(f"a report cannot show {value.type} in one way only; {_UNSHOWN[value.type.kind]}", *at)
        if not means and len(chain) > 1 and called and called != chain[-1].label:
            means = f"the {_possessive(chain)}"
        label = called or (chain[-1].dimension or chain[-1].label if chain else source)
        return self.named(Detail(value, label, self.phrase(means, *at, "means") if means else None))

    def filters(self, models: Sequence[FilterModel | str], key: str) -> tuple[Filter, ...]:
        filters = []
        for at, model in enumerate(models):
            if isinstance(model, str):
                test, say = self.expr(model, key, at, want=BOOL), self._in_words(model)
                if not say and test.type.kind == "bool":
                    self.fault("a brief cannot word this by itself; write {is: ..., say: that ...}", key, at)
            else:
                test, say = self.expr(model.is_, key, at, "is", want=BOOL), model.say
            filters.append(Filter(test, self.phrase(say, key, at, "say")))
        return tuple(filters)

    def moment(self, model: FilterModel | str, *at: str | int) -> Filter:
        """The date that a period runs over, with its words."""
        source = model if isinstance(model, str) else model.is_
        value, chain = self.expr(source, *at), self._chain(source)
        if value.type.kind not in ("date", "datetime", "any"):
            self.fault(f"a period runs over dates, not {value.type}", *at)
        elif isinstance(model, str) and not chain and value.type.kind != "any":
            self.fault("a brief cannot word this by itself; write {is: ..., say: placed}", *at)
        if not isinstance(model, str):
            return Filter(value, self.phrase(model.say, *at, "say"))
        label = chain[-1].label.removesuffix(" on").removesuffix(" at") if chain else ""
        participle = len(chain) == 1 and (label.endswith("ed") or label in _PARTICIPLES)
        say = label if participle else f"whose {_possessive(chain)} falls"
        return Filter(value, self.phrase(say, *at))

    def ways(self, model: MeasureModel) -> list[str]:
        """The keys, such as sum or mean, that a measure sets."""
        return [way for way in _WAYS if getattr(model, way) is not None]

    def measure(self, model: MeasureModel, *at: str | int, grouped: bool) -> Measure:
        ways = self.ways(model)
        if len(ways) != 1:
            self.fault("a measure has exactly one of is, sum, mean, min, max, count, distinct and percent", *at)
            return self.count_measure(model.called, self.expr("True"))
        how, source = ways[0].rstrip("_"), getattr(model, ways[0])
        if how != "is" and not grouped:
            self.fault(f'"{how}" sums up a group, so it needs "by"; for each row by itself use "is"', *at, how)
        tested = how in ("count", "percent")
        value = self.expr(source, *at, how, want=BOOL if tested else None)
        if not tested and how != "distinct" and not value.type.numeric and value.type.kind != "any":
            self.fault(f"a measure is a number, not {value.type}", *at, how)
        chain, means = self._chain(source), model.means
        if not means and tested and source != "True" and (words := self._in_words(source)):
            rows = grammar.plural(self.compiler.tables[self.table].noun)
            means = f"the {'number' if how == 'count' else 'percentage'} of {rows} {words}"
        if not means and (how, source) != ("count", "True") and (tested or not chain) and value.type.kind != "any":
            self.fault('a measure that is worked out needs "means", so that a brief can define it', *at)
        kind = value.type if value.type.numeric else DECIMAL
        if how in ("count", "distinct"):
            kind = INT
        elif how == "percent" or (how == "mean" and kind.kind == "int"):
            kind = Type("decimal", places=1 if how == "percent" else 2)
        if model.places is not None and kind.kind != "int":
            kind = replace(kind, places=model.places)
        means_phrase = self.phrase(means, *at, "means") if means else None
        return Measure(how, value, model.called, kind, means_phrase, _possessive(chain))

    def count_measure(self, called: str, every: Expr) -> Measure:
        return Measure("count", every, called, INT)

    def summary(self, column: Column) -> Measure:
        """A column's default measure. Money adds up; for any other number only the mean is sure to make sense."""
        value = self.expr(column.name)
        if column.type.kind == "money":
            return Measure("sum", value, f"total {column.measure}", column.type, of=column.label)
        return Measure("mean", value, f"average {column.measure}", DECIMAL, of=column.label)

    def _chain(self, source: str) -> list[Column]:
        """The columns that a plain path such as `customer.region` goes through, or none for anything else."""
        chain, table = [], self.table
        for name in source.strip().removeprefix("row.").split("."):
            column = self.compiler.tables[table].columns.get(name) if table in self.compiler.tables else None
            if column is None:
                return []
            chain.append(column)
            table = column.type.table
        return chain

    def _in_words(self, source: str) -> str:
        """A column compared with a constant, in words."""
        try:
            node = ast.parse(source.strip(), mode="eval").body
            if not isinstance(node, ast.Compare) or len(node.ops) > 1:
                return ""
            chain, sign = self._chain(ast.unparse(node.left)), _SIGNS.get(type(node.ops[0]))
            value = ast.literal_eval(node.comparators[0])
        except (SyntaxError, ValueError, TypeError, RecursionError):
            return ""
        values = value if isinstance(value, list | tuple) else [value]
        if not chain or not sign or any(type(one) not in (str, int, float) or "{" in str(one) for one in values):
            return ""
        said = [f'"{one}"' if isinstance(one, str) else str(one) for one in values]
        return f"whose {_possessive(chain)} {sign} {grammar.listed(said, 'or')}"


def _possessive(chain: Sequence[Column]) -> str:
    return "'s ".join(column.label for column in chain)
