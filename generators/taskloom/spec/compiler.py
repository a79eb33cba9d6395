"""The state of one spec's compilation: what its expressions can see, and where its faults are collected."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from taskloom.errors import suggest
from taskloom.spec import types as t
from taskloom.spec.context import Expr
from taskloom.spec.expressions import Formula, compile_expression
from taskloom.spec.faults import Faults, Path
from taskloom.spec.folder import DomainFolder
from taskloom.spec.functions import Function
from taskloom.spec.pluginrows import PluginTool
from taskloom.spec.plugins import PluginFunction, SpecPlugins
from taskloom.spec.schema import App, Param, Table, ToolSpec, ValueSource
from taskloom.spec.sources import compile_source, declared_type
from taskloom.spec.tablemodels import ParamModel, SourceModel
from taskloom.spec.typerules import ExpressionError
from taskloom.spec.types import Type
from taskloom.wording import Bank, Phrase, TemplateError
from taskloom.wording.grammar import is_sentence
from taskloom.wording.rewording import Role

if TYPE_CHECKING:
    from taskloom.spec.models import SpecModel

T = TypeVar("T")
Variables = Mapping[str, Type]
# A bank's role, by its key. Under `say` it goes by the section. Any other bank holds sentences.
_ROLES: dict[str | int, Role] = {
    **dict.fromkeys(("do", "then", "vague"), "command"),
    "ask": "question",
    "tell": "clause",
    "terse": "note",
    "called": "name",
    "text": "data",
}
_SAY_ROLES: dict[str | int, Role] = {
    **dict.fromkeys(("goals", "referents"), "command"),
    **dict.fromkeys(("tables", "leads"), "noun phrase"),
    "conditions": "clause",
    "abstain": "message",
}


def in_expressions(tool: str) -> str:
    """The name by which an expression calls a tool: `fares_quote` for `fares.quote`."""
    return tool.replace(".", "_").replace("-", "_")


class Compiler:
    """Compiles the parts of one spec, and collects their faults.

    After a fault, each method returns a harmless stand-in, so that the rest of the spec is still checked.
    """

    def __init__(self, model: "SpecModel", folder: DomainFolder, faults: Faults, plugins: SpecPlugins) -> None:
        self.model = model
        self.folder = folder
        self.faults = faults
        self.fault = faults.add
        self.actor_table = model.actor.table if model.actor and model.actor.table in model.tables else ""
        self.settings: dict[str, Type] = {}
        self.spec_plugins = plugins
        self.plugins = {name: self._plugin_function(name, ("plugins", at)) for at, name in enumerate(model.plugins)}
        self.tables: dict[str, Table] = {}
        self.tools: dict[str, ToolSpec] = {}
        self.apps: dict[str, App] = {}
        self.banks: list[Bank] = []
        self.expressions: list[tuple[Path, Expr]] = []
        self.misuses: list[tuple[Path, str]] = []  # faults that a snapshot's copy of a spec is forgiven
        self._done: dict[Hashable, Any] = {}
        self._doing: list[Hashable] = []
        self._links = self._find_links()
        self._formulas: dict[str, Path] = {name: ("functions", name) for name in model.functions} | {
            in_expressions(name): ("apps", app_name, "tools", name)
            for app_name, app in model.apps.items()
            for name, tool in app.tools.items()
            if (tool.result and not tool.changes if tool.plugin else tool.returns and not tool.effects)
        }

    def known(self, name: str, among: Collection[str], what: str, path: Path) -> bool:
        """Whether a name is among these. If not, a fault is recorded."""
        if name not in among:
            self.fault(path, f'there is no {what} "{name}"{suggest(name, among)}')
        return name in among

    def expr(
        self, source: str, path: Path, *, table: str = "", variables: Variables | None = None, want: Type | None = None
    ) -> Expr:
        place = str(self.faults.place(path))
        try:
            expr = compile_expression(source, place, self, table, variables or {}, want)
        except ExpressionError as error:
            self.fault(path, str(error), offset=error.offset or 0)
            return Expr(source, place, want or t.ANY, lambda context, values: None, frozenset(), frozenset())
        self.expressions.append((path, expr))
        return expr

    def phrase(self, text: str, path: Path, names: Collection[str]) -> Phrase:
        """One template, shared by both splits, whose blanks are among `names`."""
        try:
            phrase = Phrase(text.strip())
        except TemplateError as error:
            self.fault(path, str(error))
            return Phrase("")
        for name in sorted(phrase.names):
            if name not in names:
                self.fault(
                    path, f'there is no blank "{name}" here{suggest(name, names)}', offset=max(text.find(name), 0)
                )
        return phrase

    def bank(self, texts: Sequence[str], path: Path, names: Collection[str], *, shared: bool = False) -> Bank:
        phrases = [self.phrase(text, (*path, index), names) for index, text in enumerate(texts)]
        if len(phrases) < (1 if shared else 4):
            self.fault(path, f"train and eval share no phrase, so this needs 4 or more, not {len(phrases)}")
        role = _role(path)
        if path[0] == "goals" and role == "command" and any(map(is_sentence, texts)):
            role = "sentence"
        self.banks.append(Bank(phrases, shared=shared, role=role, place=str(self.faults.place(path))))
        return self.banks[-1]

    def check_rows(self, bank: Bank, path: Path, blanks: Variables) -> None:
        """Notes each phrase that asks for a column of a row. A row's blank holds words for the row, not the row."""
        rows = {name for name, type_ in blanks.items() if (type_.item or type_).table}
        for index, phrase in enumerate(bank.phrases):
            for name, attribute in (pair for pair in phrase.attributes() if pair[0] in rows):
                remedy = f"{attribute}: {{is: {name}.{attribute}}} to {'columns' if path[-1] == 'text' else 'pick'}"
                if "described_by" in path:
                    remedy = "that column to match"
                message = f'{{{{ {name} }}}} is words for a row, and has no ".{attribute}"; add {remedy}'
                self.misuses.append(((*path, index), f"{message}, and write {{{{ {attribute} }}}}"))

    def source(
        self, model: SourceModel, path: Path, *, table: str = "", variables: Variables | None = None
    ) -> ValueSource:
        return compile_source(self, model, path, table, variables or {})

    def param(self, name: str, model: ParamModel, path: Path) -> Param:
        draws = model.model_fields_set & {"pattern", "slot", "faker", "pool", "between", "chance", "text", "enum"}
        source = self.source(model, path) if draws else None
        type_ = declared_type(self, model, path) or (source.type if source else t.TEXT)
        default = None
        try:
            default = None if model.default is None else t.decode(type_, model.default)
        except ValueError as error:
            self.fault((*path, "default"), str(error))
        required = not model.optional and model.default is None
        return Param(name, type_, model.description, required, default, model.anyone, model.words, source)

    def params(self, models: Mapping[str, ParamModel], path: Path) -> dict[str, Param]:
        return self.once(path, lambda: {name: self.param(name, m, (*path, name)) for name, m in models.items()})

    def once(self, key: Path, make: Callable[[], T]) -> T:
        """The result of `make`, which is called only the first time.

        Parts of a spec refer to each other in any order, so each is compiled when it is first needed.
        """
        if key not in self._done:
            if key in self._doing or len(self._doing) > 25:
                raise ExpressionError(
                    f'"{key[-1]}" is defined through itself; a column can break the circle with its type:'
                )
            self._doing.append(key)
            try:
                self._done[key] = make()
            finally:
                self._doing.pop()
        made: T = self._done[key]
        return made

    def table_names(self) -> Collection[str]:
        return self.model.tables

    def column_names(self, table: str) -> Collection[str]:
        return self.model.tables[table].columns

    def key_of(self, table: str) -> str:
        return next((name for name, column in self.model.tables[table].columns.items() if column.key), "")

    def links(self, table: str) -> Mapping[str, tuple[str, str]]:
        return self._links[table]

    def item_type(self, table: str) -> tuple[Expr | None, Type]:
        """A table's `each`, and the type of its items."""
        model = self.model.tables[table]
        if model.each is None:
            return None, t.ANY
        source, path = model.each, ("tables", table, "each")
        variables = self.parent_of(table)
        each = self.once(path, lambda: self.expr(source, path, variables=variables, want=t.list_of(t.ANY)))
        return each, each.type.item or t.ANY

    def parent_of(self, table: str) -> Variables:
        model = self.model.tables[table]
        parent = model.columns.get(model.per or "")
        return {model.per: t.ref(parent.ref)} if model.per and parent and parent.ref in self.model.tables else {}

    def column_source(self, table: str, column: str) -> ValueSource:
        model, path = self.model.tables[table].columns[column], ("tables", table, "columns", column)
        return self.once(path, lambda: self.source(model, path, table=table, variables=self.row_variables(table)))

    def row_variables(self, table: str) -> Variables:
        return {"index": t.INT} | ({"item": self.item_type(table)[1]} if self.model.tables[table].each else {})

    def column_type(self, table: str, column: str) -> Type:
        model = self.model.tables[table].columns[column]
        if declared := declared_type(self, model, ("tables", table, "columns", column)):
            return declared
        formula = self.live(table, column)
        return formula.type if formula else self.column_source(table, column).type

    def live(self, table: str, column: str) -> Expr | None:
        model, path = self.model.tables[table].columns[column], ("tables", table, "columns", column)
        source, want = model.live, declared_type(self, model, path)
        if source is None:
            return None
        return self.once(path, lambda: _fitting(self.expr(source, (*path, "live"), table=table, want=want), want))

    def formula_names(self) -> Collection[str]:
        return self._formulas

    def formula(self, name: str) -> Formula:
        path = self._formulas[name]

        def make() -> Formula:
            if tool := "" if name in self.model.functions else str(path[3]):
                declared = self.model.apps[str(path[1])].tools[tool]
                models, source, key = declared.params, declared.returns or "", "returns"
            else:
                models, source, key = self.model.functions[name].params, self.model.functions[name].is_, "is"
            params = self.params(models, (*path, "params"))
            body = self.plugin_tool(path)[1] if tool and declared.plugin else None
            body = body or self.expr(source, (*path, key), variables=types_of(params.values()))
            defaults = {param.name: param.default for param in params.values() if not param.required}
            return Formula(types_of(params.values()), body, defaults, tool)

        return self.once(path, make)

    def plugin_tool(self, path: Path) -> tuple[PluginTool, Expr | None]:
        """The body of the plug-in tool at a path, and an expression for its result if it has one."""
        model = self.model.apps[str(path[1])].tools[str(path[3])]

        def tables(key: str, names: Sequence[str]) -> tuple[str, ...]:
            return tuple(n for at, n in enumerate(names) if self.known(n, self.model.tables, "table", (*path, key, at)))

        plugin = self.spec_plugins.use("tool", model.plugin or "", (*path, "plugin"), model.params)
        result = (declared_type(self, model.result, (*path, "result")) or t.TEXT) if model.result else None
        tool = PluginTool(plugin, self.tables, tables("reads", model.reads), tables("changes", model.changes), result)
        columns = {name: self.model.tables[name].columns for name in tool.reads}
        stored = {(name, column) for name in columns for column, each in columns[name].items() if not each.live}
        reads = frozenset(stored | {(name, "") for name in columns})
        place = str(self.faults.place((*path, "plugin")))
        return tool, Expr(
            plugin.name, place, result, tool.evaluate, frozenset(), reads, lists=reads
        ) if result else None

    def _find_links(self) -> dict[str, dict[str, tuple[str, str]]]:
        """For each table, the names by which it knows the rows that refer to it."""
        links: dict[str, dict[str, tuple[str, str]]] = {name: {} for name in self.model.tables}
        for child, table in self.model.tables.items():
            for name, column in table.columns.items():
                if column.ref is None or column.ref not in links or column.live or column.count:
                    continue
                siblings = [other for other in table.columns.values() if other.ref == column.ref and not other.live]
                back = column.back or (child if len(siblings) == 1 else f"{child}_by_{name}")
                if back not in links[column.ref] and back not in self.model.tables[column.ref].columns:
                    links[column.ref][back] = (child, name)
                elif column.back:
                    self.fault(("tables", child, "columns", name, "back"), f'{column.ref} already has a "{back}"')
        return links

    def _plugin_function(self, name: str, path: Path) -> Function:
        run = PluginFunction(self.spec_plugins.use("function", name, path))
        return Function((t.ANY,) * 8, t.ANY, run, optional=8)


def _role(path: Path) -> Role:
    if path[0] == "personas" or (path[0] == "goals" and path[2] == "knows"):
        return "sentence"
    if path[-1] != "say":
        return _ROLES.get(path[-1], "sentence")
    if isinstance(path[-2], int) and path[-3] == "described_by":
        return "noun phrase"
    if path[0] == "concerns" and path[-2] == "act":
        return "command"
    return _SAY_ROLES.get(path[1] if path[0] == "dispatch" else path[0], "sentence")


def _fitting(expr: Expr, want: Type | None) -> Expr:
    """The expression, with its numbers rounded as a column of its type would store them."""
    type_ = want or expr.type
    return replace(expr, type=type_, run=lambda c, v: t.fit(type_, expr.run(c, v)), code="")


def types_of(params: Iterable[Param]) -> dict[str, Type]:
    return {param.name: param.type for param in params}
