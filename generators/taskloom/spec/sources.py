"""Compiles the ways in which a value is drawn."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from taskloom.errors import TaskloomError
from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.faults import Path
from taskloom.spec.schema import ValueSource
from taskloom.spec.tablemodels import SourceModel, TypeModel
from taskloom.spec.typerules import ExpressionError, unify
from taskloom.spec.types import Type
from taskloom.splits import SPLITS, split_of

if TYPE_CHECKING:
    from taskloom.spec.compiler import Compiler

SLOTS = ("person", "given_name", "surname", "email", "username", "phone", "street", "address", "city", "company")
# Providers that read no clock and give no real-looking host.
FAKER_PROVIDERS = ("bban", "ean13", "ean8", "iban", "isbn10", "isbn13", "job", "license_plate", "swift8", "uuid4")
_FORMATTED = {"date-time": ("datetime",), "time": ("time",), "date": ("date",)}  # the kinds that have a format
_TEXTS = ("text", "ref")  # they have any other
_WAYS = ("pattern", "slot", "faker", "pool", "between", "near", "chance", "among", "is_", "text", "by")


def declared_type(compiler: "Compiler", model: TypeModel, path: Path) -> Type | None:
    """The type that a model states outright, if it does."""
    found = None
    if model.list_ is not None:
        return t.list_of(declared_type(compiler, model.list_, (*path, "list")) or t.TEXT)
    if model.record is not None:
        fields = model.record.items()
        found = t.record(**{n: declared_type(compiler, m, (*path, "record", n)) or t.TEXT for n, m in fields})
        found = replace(found, optional=frozenset(name for name, one in fields if one.optional))
    elif model.ref is not None:
        found = (
            t.ref(model.ref) if compiler.known(model.ref, compiler.table_names(), "table", (*path, "ref")) else t.ANY
        )
    elif model.enum is not None:
        found = t.enum(*model.enum)
    elif model.type is not None:
        found = Type(model.type, places=model.places if model.type == "decimal" else 2)
    if model.format and (found is None or found.values or found.kind not in _FORMATTED.get(model.format, _TEXTS)):
        compiler.fault((*path, "format"), f"this goes with type: {_FORMATTED.get(model.format, _TEXTS)[0]}")
    elif model.format and found:
        found = replace(found, format=model.format)
    return t.list_of(found) if found and getattr(model, "count", None) else found


def compile_source(
    compiler: "Compiler",
    model: SourceModel,
    path: Path,
    table: str,
    variables: Mapping[str, Type],
    outer: Type | None = None,
) -> ValueSource:
    ways = [way for way in _WAYS if getattr(model, way) is not None]
    if len(ways) > 1:
        compiler.fault(path, f"a value is drawn in one way, not by both {ways[0].strip('_')} and {ways[1].strip('_')}")
    declared = declared_type(compiler, model, path) or outer
    want = declared.item if declared and model.count else declared
    source = _SourceCompiler(compiler, model, path, table, variables, want).read(ways[0] if ways else "")
    when = model.when and compiler.expr(model.when, (*path, "when"), table=table, variables=variables, want=t.BOOL)
    if model.count and model.count[0] > model.count[1]:
        compiler.fault((*path, "count"), "the fewest comes first")
    parts: list[Expr | ValueSource] = [*source.exprs, *source.cases.values(), *([when] if when else [])]
    type_ = want or source.type
    for value in model.words:
        compiler.known(value, (type_.item or type_).values, "enum value", (*path, "words", value))
    return replace(
        source,
        type=t.list_of(type_) if model.count else type_,
        when=when or None,
        count=model.count,
        step=model.step,
        skew=model.skew or "",
        open=source.open if model.open is None else model.open,
        names=source.names.union(*(part.names for part in parts)),
        reads=source.reads.union(*(part.reads for part in parts)),
    )


class _SourceCompiler:
    """Compiles one value source, by whichever key of the model is set."""

    def __init__(
        self,
        compiler: "Compiler",
        model: SourceModel,
        path: Path,
        table: str,
        variables: Mapping[str, Type],
        want: Type | None,
    ) -> None:
        self.compiler = compiler
        self.model = model
        self.path = path
        self.table = table
        self.variables = variables
        self.want = want

    def expr(self, source: str, *at: str | int, want: Type | None = None) -> Expr:
        return self.compiler.expr(source, (*self.path, *at), table=self.table, variables=self.variables, want=want)

    def read(self, way: str) -> ValueSource:
        model, compiler, path = self.model, self.compiler, self.path
        if model.pattern is not None:
            if model.open is not False and model.pattern.count("#") + 2 * model.pattern.count("?") < 2:
                compiler.fault(
                    (*path, way), "this pattern gives too few values to split; add # or ?, or set open: false"
                )
            return ValueSource(way, t.TEXT, name=model.pattern, open=True)
        if model.slot is not None:
            if model.slot not in SLOTS:  # the nearest in spelling misleads: "name" would get "surname"
                compiler.fault((*path, way), f'there is no slot "{model.slot}"; expected one of: {", ".join(SLOTS)}')
            basis = (self.expr(model.from_, "from", want=t.TEXT),) if model.from_ else ()
            return ValueSource(way, t.TEXT, name=model.slot, exprs=basis, open=True)
        if model.faker is not None:
            compiler.known(model.faker, FAKER_PROVIDERS, "allowed Faker provider", (*path, way))
            return ValueSource(way, t.TEXT, name=model.faker, open=True)
        if model.pool is not None:
            return self.pool(model.pool)
        if model.between is not None:
            return self.between(*(self.expr(end, way, at, want=self.want) for at, end in enumerate(model.between)))
        if model.near is not None:
            return self.between(self.expr(model.near, way, want=self.want))
        if model.chance is not None:
            return ValueSource(way, t.BOOL, weights=(float(model.chance),))
        if model.among is not None:
            items = self.expr(model.among, way, want=t.list_of(self.want or t.ANY))
            return ValueSource(way, items.type.item or t.ANY, exprs=(items,))
        if model.is_ is not None:
            value = self.expr(model.is_, "is", want=self.want)
            return ValueSource("is", value.type, exprs=(value,))
        if model.text is not None:
            return self.text(model.text)
        if model.by is not None:
            return self.cases(self.expr(model.by, "by"))
        if model.ref is not None and model.ref in compiler.table_names():
            return ValueSource("among", t.ref(model.ref), exprs=(self.expr(f"every.{model.ref}", "ref"),))
        if model.enum is not None:
            weights = tuple(map(float, model.enum.values())) if isinstance(model.enum, dict) else ()
            if not model.enum or (weights and not any(weights)):
                compiler.fault((*path, "enum"), "an enum needs at least one value that can be drawn")
            return ValueSource("enum", t.enum(*model.enum), options=tuple(model.enum), weights=weights)
        item = dict(self.variables["item"].fields) if "item" in self.variables else {}
        return ValueSource("item", item.get(str(path[-1]), t.TEXT), name=str(path[-1]))

    def pool(self, pool: str | list[str]) -> ValueSource:
        name = str(self.path[-1])
        try:
            entries = tuple(dict.fromkeys(self.compiler.folder.pool(pool, name) if isinstance(pool, str) else pool))
        except TaskloomError as error:
            self.compiler.fault((*self.path, "pool"), str(error))
            return ValueSource("pool", t.TEXT)
        if not entries or (self.model.open is not False and {split_of(entry) for entry in entries} != set(SPLITS)):
            self.compiler.fault(
                (*self.path, "pool"),
                f"this pool of {len(entries)} is too small to split between train and eval; "
                "add entries, or set open: false to share them",
            )
        return ValueSource("pool", t.TEXT, options=entries, open=True)

    def between(self, *ends: Expr) -> ValueSource:
        way = "between" if len(ends) == 2 else "near"
        type_ = self.want or self.either([end.type for end in ends], way)
        if not type_.numeric and type_.kind not in ("date", "datetime", "time", "any"):
            self.compiler.fault((*self.path, way), f"{way} takes numbers, dates or times, not {type_}")
        if type_.kind not in ("money", "decimal") and (self.model.step or 0) % 1:
            self.compiler.fault((*self.path, "step"), f"the step of {type_} is a whole number")
        return ValueSource(way, type_, exprs=ends)

    def text(self, texts: list[str]) -> ValueSource:
        names = [*self.variables, *(self.compiler.column_names(self.table) if self.table else ())]
        bank = self.compiler.bank(texts, (*self.path, "text"), names, shared=self.model.open is False)
        used = sorted({name for phrase in bank.phrases for name in phrase.names if name in names})
        exprs = {name: self.expr(name, "text") for name in used}
        self.compiler.check_rows(bank, (*self.path, "text"), {name: expr.type for name, expr in exprs.items()})
        return ValueSource("text", t.TEXT, bank=bank, options=tuple(used), exprs=tuple(exprs.values()))

    def cases(self, by: Expr) -> ValueSource:
        cases = {
            value: compile_source(
                self.compiler, case, (*self.path, "cases", value), self.table, self.variables, self.want
            )
            for value, case in self.model.cases.items()
        }
        if missing := [value for value in by.type.values if value not in cases and "else" not in cases]:
            self.compiler.fault((*self.path, "cases"), f'there is no case for "{missing[0]}", and no else')
        for value, case in cases.items():
            if case.how == "item":
                self.compiler.fault((*self.path, "cases", value), "say how this case's value is drawn")
            if by.type.values and value != "else":
                self.compiler.known(value, by.type.values, "value", (*self.path, "cases", value))
        type_ = self.either([case.type for case in cases.values()], "cases")
        if cases and all(case.type.values for case in cases.values()):
            type_ = t.enum(*dict.fromkeys(value for case in cases.values() for value in case.type.values))
        return ValueSource("cases", type_, exprs=(by,), cases=cases)

    def either(self, types: list[Type], key: str) -> Type:
        found = t.NONE
        try:
            for type_ in types:
                found = unify(found, type_)
        except ExpressionError as mistake:
            self.compiler.fault((*self.path, key), str(mistake))
            return t.ANY
        return found
