"""Checks and compiles the `concerns` section. docs/concerns.md describes it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from taskloom.errors import suggest
from taskloom.spec.concernmodels import ActModel, ChooseModel, ConcernModel, EventModel, ExpectedModel, RateModel
from taskloom.spec.concernparts import PartCompiler
from taskloom.spec.concernschema import Act, Choice, Concern, Detail, Event, Expected, Given, Rate
from taskloom.spec.schema import Column
from taskloom.spec.types import BOOL, DATETIME, DECIMAL, TEXT, ref
from taskloom.wording import grammar

if TYPE_CHECKING:
    from taskloom.spec.compiler import Compiler

__all__ = ["Concern", "ConcernModel", "compile_concerns"]

_NEEDS = {"notify_owner": "owner", "act": "act", "events": "event"}
_NOT_WITH = {
    "choose": ("by", "actual", "also", "expected", "rate", "bands", "topic", "when", "maybe", "within"),
    "by": ("event", "cite", "topic"),
    "expected": ("rate", "bands", "topic"),
    "rate": ("bands", "topic"),
}


def compile_concerns(models: Mapping[str, ConcernModel], compiler: "Compiler") -> Mapping[str, Concern]:
    """The declared concerns or, if there are none, a plain one for each measure of a table with dimensions."""
    concerns = {}
    for name, model in models.items():
        if compiler.known(model.over, compiler.tables, "table", ("concerns", name, "over")):
            concerns[name] = _concern(name, model, PartCompiler(compiler, ("concerns", name), model.over, {}))
    functions = {name: compiler.formula(name) for name in compiler.model.functions}
    found = concerns if models else _generic(compiler)
    return {name: replace(concern, functions=functions) for name, concern in found.items()}


def _concern(name: str, model: ConcernModel, parts: PartCompiler) -> Concern:
    _check_keys(model, parts)
    givens = {}
    for variable, given in model.with_.items():
        givens[variable] = Given(parts.source(given, "with", variable), given.called)
        parts.variables[variable] = givens[variable].source.type
    by = parts.details(model.by, "by")
    subject = by[0] if by else parts.row()
    if model.name is not None:
        known = parts.detail(model.name, "name")
        named_by = known.means.source if known.means else known.called
        subject = replace(subject, name=known.name or known.value, named_by=named_by)
    actual = parts.measure(model.actual, "actual", grouped=bool(by)) if model.actual else None
    concern = Concern(
        name=name,
        title=model.title or grammar.capital(name.replace("_", " ")),
        why=parts.bank(model.why, "why"),
        table=model.over,
        row=parts.row() if by else subject,
        givens=givens,
        where=parts.filters(model.where, "where"),
        maybe=parts.filters(model.maybe, "maybe"),
        when=None if model.when is None else parts.moment(model.when, "when"),
        topic=None if model.topic is None else parts.expr(model.topic, "topic", want=TEXT),
        by=(subject, *by[1:]) if by else (),
        show=parts.details(model.show, "show"),
        within=parts.details(model.within, "within"),
        actual=actual,
        also=tuple(parts.measure(one, "also", at, grouped=bool(by)) for at, one in enumerate(model.also)),
        high=model.actual is None or (model.actual.good == "high") == (model.focus == "best"),
        expected=_expected(model.expected, parts, grouped=bool(by)) if model.expected else None,
        rate=_rate(model.rate, parts) if model.rate else None,
        bands=tuple(model.bands),
        choice=_choice(model.choose, parts) if model.choose else None,
        owner=None if model.owner is None else _owner(model, subject, parts),
        subject_line=model.notify.subject if model.notify else "",
        notify=parts.bank(model.notify.say, "notify", "say") if model.notify else None,
        act=_act(model.act, model, parts) if model.act else None,
        event=_event(model.event, parts) if model.event else None,
        cite={field: parts.expr(source, "cite", field) for field, source in model.cite.items()},
        then=tuple(model.then),
    )
    if not parts.compiler.model.tables[model.over].called:
        concern = _with_distinct_row_heading(concern, parts.compiler.tables[model.over].noun)
    _check_headings(concern, parts)
    _check_givens(concern, parts)
    return concern


def _check_keys(model: ConcernModel, parts: PartCompiler) -> None:
    written = {field.rstrip("_") for field in model.model_fields_set}
    for key, others in _NOT_WITH.items():
        for other in others:
            if key in written and other in written:
                parts.fault(f'"{other}" cannot be used together with "{key}"', other)
    if not written & {"actual", "choose"}:
        parts.fault('a concern needs "actual" (the figure that is watched) or "choose"')
    if len(model.bands) == 1 or len(set(model.bands)) < len(model.bands):
        parts.fault("give two to five different names, from the lowest band to the highest", "bands")
    if model.cite and "title" not in model.cite:
        parts.fault('a citation needs a "title"', "cite")
    if model.notify and model.owner is None:
        parts.fault('"notify" needs an "owner" to write to', "notify")
    for follow_up, key in _NEEDS.items():
        if follow_up in model.then and key not in written and (key != "owner" or not model.by):
            parts.fault(f'"{follow_up}" needs the key "{key}"', "then")
    if model.topic is not None and not any(
        tool.lookup and tool.lookup.how == "search" and tool.lookup.table == model.over
        for tool in parts.compiler.tools.values()
    ):
        parts.fault(f"a topic is found by searching, and no tool searches {model.over}", "topic")


def _headings(concern: Concern) -> list[str]:
    names = [one.called for one in ((*concern.by, concern.row)[0], *concern.show)]
    names += [one.called for one in (concern.actual, *concern.also, concern.expected, concern.rate) if one]
    names += [concern.rate.gives] if concern.rate else []
    return [name.casefold() for name in names]


def _with_distinct_row_heading(concern: Concern, noun: str) -> Concern:
    """The concern, with its row's heading changed if a column has the same one.

    The table `skus` may show a column `sku`. The spec did not choose the row's heading, so that one gives way.
    """
    if _headings(concern).count(noun.casefold()) < 2:
        return concern

    def apart(one: Detail) -> Detail:
        return replace(one, called=f"{noun} record") if (one.value.source, one.called) == ("row", noun) else one

    by, show = tuple(map(apart, concern.by)), tuple(map(apart, concern.show))
    return replace(concern, row=apart(concern.row), by=by, show=show)


def _check_headings(concern: Concern, parts: PartCompiler) -> None:
    folded = _headings(concern)
    for name in sorted({name for name in folded if folded.count(name) > 1}):
        parts.fault(f'two columns of the report would be called "{name}"; set "called" on one of them')


def _check_givens(concern: Concern, parts: PartCompiler) -> None:
    """Report a drawn value that is used but never said.

    A solver cannot know a drawn value that no phrase gives. One that follows from others may be put in words.
    """
    filters = [*concern.where, *concern.maybe, *(concern.choice.such_that if concern.choice else ())]
    held = concern.expected and concern.expected.measure
    figures = [one for one in (concern.actual, held, *concern.also, *concern.by, *concern.show) if one]
    used = {name for expr in (*(one.test for one in filters), *(one.value for one in figures)) for name in expr.names}
    phrases = [*(one.say for one in filters), *(one.means for one in figures if one.means)]
    said = {name for phrase in phrases for name in phrase.names}
    said |= {name for name in used if concern.why and all(name in phrase.names for phrase in concern.why.phrases)}
    for name, given in concern.givens.items():
        if name in used - said and given.source.how != "is":
            parts.fault(f"no phrase has {{{{ {name} }}}}, so a solver could not know it", "with", name)


def _expected(model: ExpectedModel, parts: PartCompiler, *, grouped: bool) -> Expected:
    if not parts.ways(model):
        per = None if model.per is None else parts.detail(model.per, "expected", "per")
        return Expected(model.called, None, per, model.between, model.step, model.statuses)
    if model.per is not None or model.between or model.step:
        parts.fault('"per", "between" and "step" are for planted values, and this one is worked out', "expected")
    return Expected(model.called, parts.measure(model, "expected", grouped=grouped), statuses=model.statuses)


def _rate(model: RateModel, parts: PartCompiler) -> Rate:
    if not 0 < model.between[0] < model.between[1]:
        parts.fault("give a lowest rate above 0, then a higher one", "rate", "between")
    per = None if model.per is None else parts.detail(model.per, "rate", "per")
    return Rate(model.called, model.gives, model.between, model.step, per, model.percent, model.by_law)


def _event(model: EventModel, parts: PartCompiler) -> Event:
    start, end = (parts.expr(getattr(model, key), "event", key, want=DATETIME) for key in ("start", "end"))
    return Event(start, end, parts.phrase(model.say, "event", "say"))


def _choice(model: ChooseModel, parts: PartCompiler) -> Choice:
    picks = dict.fromkeys(model.from_, ref(parts.table))
    scope = PartCompiler(parts.compiler, (*parts.path, "choose"), "", {**parts.variables, **picks}, parts.variables)
    key, aim = ("maximise", model.maximise) if model.maximise else ("minimise", model.minimise)
    if (model.minimise is None) == (model.maximise is None):
        scope.fault('a choice needs either "minimise" or "maximise"')
    objective = scope.detail(aim, key) if aim else parts.row()
    if aim and objective.value.type.kind in ("text", "ref"):
        scope.fault(f"this must be a number, a date or a time, not {objective.value.type}", key, "is")
    return Choice(tuple(picks), model.called, scope.filters(model.such_that, "such_that"), objective, key == "maximise")


def _owner(model: ConcernModel, subject: Detail, parts: PartCompiler) -> Detail:
    assert model.owner is not None
    owner = parts.detail(model.owner, "owner")
    source, kind = owner.value.source, owner.value.type
    if kind.kind == "ref" and "email" in parts.compiler.tables[kind.table].columns:
        address = parts.expr(f"{source}.email", "owner", want=TEXT)
        return Detail(address, "" if source == subject.value.source else owner.called)
    if kind.kind not in ("text", "any"):
        parts.fault(f'an owner is an email address or a row with the column "email", not {kind}', "owner")
    named = not isinstance(model.owner, str) and model.owner.called
    return Detail(owner.value, owner.called if named else "")


def _act(model: ActModel, concern: ConcernModel, parts: PartCompiler) -> Act:
    say = parts.bank(model.say, "act", "say")
    tool = parts.compiler.tools.get(model.call)
    if tool is None or not tool.changes:
        writers = [name for name, tool in parts.compiler.tools.items() if tool.changes]
        parts.fault(f'there is no tool "{model.call}" that writes{suggest(model.call, writers)}', "act", "call")
        return Act(model.call, {}, say)
    for name, param in tool.params.items():
        if param.required and name not in model.args:
            parts.fault(f'{tool.name} needs the argument "{name}"', "act", "args")
    figures = {"actual": concern.actual, "expected": concern.expected, "amount": concern.rate}
    variables = {**parts.variables, **{name: DECIMAL for name, declared in figures.items() if declared}}
    scope = PartCompiler(parts.compiler, (*parts.path, "act", "args"), parts.table, variables)
    args = {}
    for name, source in model.args.items():
        if name not in tool.params:
            scope.fault(f'{tool.name} has no argument "{name}"{suggest(name, tool.params)}', name)
            continue
        wanted = tool.params[name].type
        args[name] = scope.expr(source, name, want=DECIMAL if wanted.numeric else wanted)
    return Act(tool.name, args, say)


def _generic(compiler: "Compiler") -> dict[str, Concern]:
    """A plain concern for each measure of a table with dimensions."""
    concerns = {}
    for table in compiler.tables.values():
        parts = PartCompiler(compiler, ("tables", table.name), table.name, {})
        columns = [column for column in table.columns.values() if _plain(column)]
        by = [Detail(parts.expr(column.name), column.dimension) for column in columns if column.dimension]
        for link in columns:
            if link.type.kind == "ref" and link.type.table in compiler.tables:
                beyond = compiler.tables[link.type.table].columns.values()
                by += [
                    Detail(parts.expr(f"{link.name}.{far.name}"), far.dimension)
                    for far in beyond
                    if far.dimension and _plain(far) and all(far.dimension != one.called for one in by)
                ]
        dates = [column for column in columns if column.type.kind in ("date", "datetime")]
        count = parts.count_measure(f"number of {grammar.plural(table.noun)}", parts.expr("True", want=BOOL))
        for column in columns:
            if column.measure and column.type.numeric and by:
                name = f"{table.name}_{column.name}"
                concerns[name] = Concern(
                    name=name,
                    title=grammar.capital(column.measure),
                    why=None,
                    table=table.name,
                    row=parts.row(),
                    when=parts.moment(dates[0].name) if dates else None,
                    by=tuple(parts.named(one) for one in by),
                    actual=parts.summary(column),
                    also=(count,),
                )
    return concerns


def _plain(column: Column) -> bool:
    return not column.hidden and not column.nullable and column.type.kind not in ("bool", "list", "record")
