"""Drafts a table for each resource of an API."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from taskloom.authoring import names
from taskloom.authoring.phrasebook import Phrasebook, blank
from taskloom.authoring.toollists.operations import Schema
from taskloom.authoring.toollists.resources import Resource, Resources, is_identifier
from taskloom.authoring.toollists.roles import is_called, stem
from taskloom.authoring.toollists.values import Spec, ValueDrafter, id_pattern
from taskloom.authoring.toollists.words import SECRET, is_one_of, label, snake
from taskloom.spec.yamlout import Block, Guess

ACTORS = 8  # few, because a list of "my" rows has no parameter for the owner, and in dispatch shows them all
_MOST_COLUMNS = 16
_TITLES = ("name", "title", "subject", "display_name", "summary")
_CREATED = re.compile(r"created(_at|_on|_date|_time)?|creation_(date|time)|date_created")
_ENDS = {"end": "start", "ends": "starts", "arrival": "departure", "out": "in", "return": "pickup", "until": "from"}
_OPEN = re.compile(r"pend|open|new|^active|draft|placed|sched|book|creat|request|reserv|todo|to_do|avail|queued", re.I)


@dataclass(eq=False)
class ApiColumn:
    """A drafted column, and the field that it stands for."""

    name: str
    field: str
    type: Spec
    source: Spec | None = None  # with none, it is empty until a tool writes it
    link: "ApiTable | None" = None
    back: str = ""  # what the linked table calls these rows
    note: str = ""
    noun: str = ""  # of its table

    @property
    def kind(self) -> str:
        return kind_of(self.type)

    @property
    def label(self) -> str:
        return label(self.field, self.kind, self.noun)


@dataclass(eq=False)
class ApiTable:
    """A drafted table, and the resource that it stands for."""

    resource: Resource
    columns: list[ApiColumn] = field(default_factory=list)  # apart from the key
    by_field: dict[str, ApiColumn] = field(default_factory=dict)  # also by the other names of a link
    parent: ApiColumn | None = None  # the link towards its owner
    listed: set[str] = field(default_factory=set)  # the columns that a list of its rows shows
    listed_by: list[str] = field(default_factory=list)  # the links that such a list requires

    @property
    def name(self) -> str:
        return self.resource.table

    @property
    def variable(self) -> str:
        return names.free(self.resource.noun, [self.name])

    @property
    def ref(self) -> Spec:
        return {"ref": self.name} | ({"format": "integer"} if is_integer(self.resource.key_schema) else {})

    @property
    def rows(self) -> int | list[int]:
        if self.parent:
            return [2, 3] if self.resource.depth == 1 else [1, 3] if self.resource.depth == 2 else [1, 2]
        return 24 if any(column.link for column in self.columns) else 12

    @property
    def most_each(self) -> int:
        """The most rows that one row of its parent has, or that it has if it is public."""
        return self.rows if isinstance(self.rows, int) else self.rows[1]

    @property
    def most_rows(self) -> int:
        above = self.parent and self.parent.link
        return self.most_each * (1 if not above else above.most_rows if above.parent else ACTORS)

    @property
    def key_pattern(self) -> str:
        return id_pattern(snake(self.resource.key), self.resource.noun, self.resource.key_schema)

    @property
    def owner(self) -> str:
        """The path from a row to its owner."""
        return (
            ".".join(filter(None, [self.parent.name, self.parent.link.owner]))
            if self.parent and self.parent.link
            else ""
        )

    @property
    def title(self) -> ApiColumn | None:
        texts = {snake(one.field): one for one in self.columns if one.kind == "text" and one.source}
        return next((texts[name] for name in (*_TITLES, f"{self.resource.noun}_name") if name in texts), None)

    @property
    def status(self) -> ApiColumn | None:
        states = (
            one for one in self.columns if re.fullmatch(rf"({self.resource.noun}_)?(status|state)", snake(one.field))
        )
        return next((one for one in states if len(one.type.get("enum", ())) > 1), None)

    @property
    def open_states(self) -> list[str]:
        """The statuses in which a row is still in hand: some, but not all."""
        values = self.status.type["enum"] if self.status else []
        return (list(filter(_OPEN.search, values)) or values[:1])[: len(values) - 1]

    @property
    def created(self) -> ApiColumn | None:
        dated = (one for one in self.columns if one.kind in ("date", "datetime"))
        return next((one for one in dated if _CREATED.fullmatch(snake(one.field))), None)

    @property
    def by_key(self) -> Spec:
        """The description of a row by its key."""
        return {"match": self.resource.key, "say": " ".join([*self.resource.words.split()[-2:], blank("value")])}

    def path_to(self, above: "ApiTable | None", row: str) -> str:
        """The expression that leads from a row up to the row of another table that it belongs to, if there is one."""
        if self is above:
            return row
        return self.parent.link.path_to(above, f"{row}.{self.parent.name}") if self.parent and self.parent.link else ""

    def rows_under(self, row: str) -> str:
        """The expression for the rows that belong to a row of its parent, as a list can give them."""
        assert self.parent and self.parent.link
        links = [one for one in self.columns if one.name in self.listed_by and one is not self.parent]
        tests = [f"x.{one.name} == {self.parent.link.path_to(one.link, row)}" for one in (self.parent, *links)]
        return f"[x for x in every.{self.name} if {' and '.join(tests)}]" if links else f"{row}.{self.parent.back}"

    def link_to(self, other: "ApiTable") -> ApiColumn | None:
        found = [column for column in self.columns if column.link is other]
        return self.parent if self.parent in found else next(iter(found), None)

    def add(self, api_name: str, type_: Spec, source: Spec | None, note: str = "", name: str = "") -> ApiColumn:
        taken = [self.resource.key, *(column.name for column in self.columns)]
        name = name or api_name
        name = names.free(name if is_identifier(name) else snake(name), taken)
        self.columns.append(column := ApiColumn(name, api_name, type_, source, note=note, noun=self.resource.noun))
        self.by_field.setdefault(api_name, column)
        return column


def kind_of(type_: Spec) -> str:
    return next((key for key in ("ref", "enum", "list", "record") if key in type_), str(type_.get("type")))


def is_integer(schema: Schema) -> bool:
    return schema.get("type") in ("integer", "number")


class ApiTables:
    """The tables of a draft."""

    def __init__(self, resources: Resources, values: ValueDrafter, unmapped: list[str]) -> None:
        self.resources, self.values, self.unmapped = resources, values, unmapped
        self.of = {resource: ApiTable(resource) for resource in resources.all.values()}
        self.actor = self.of[resources.actor]
        self.unmentioned: list[ApiTable] = []  # no request points at a row of these
        for table in self.of.values():
            self._add_links(table)
            self._add_fields(table)
        self._name_actor()
        for table in self.of.values():
            for other, column in self.referrers(table):
                taken = [*(one.name for one in table.columns), *(one.back for _, one in self.referrers(table))]
                column.back = names.free(other.name, [table.resource.key, *taken])
        for table in self.of.values():
            self._draw_links(table)

    def referrers(self, table: ApiTable) -> list[tuple[ApiTable, ApiColumn]]:
        return [(other, column) for other in self.of.values() for column in other.columns if column.link is table]

    def spec(self, book: Phrasebook) -> Spec:
        return {table.name: self._table(table, book) for table in self.of.values()}

    def _add_links(self, table: ApiTable) -> None:
        """A link takes the name by which a list asks for it, because a lookup's parameters are columns."""
        resource = table.resource
        asked = [name for use in resource.having("get", "list") for name in self.resources.scopes(use)]
        groups: dict[object, list[str]] = {}
        for name, to in resource.links.items():
            is_plain = to is self.resources.actor or is_called(to.noun, stem(name) or snake(name)) or name == "id"
            if table is not self.actor and (resource.parent or not (to.parent or to is self.resources.actor)):
                groups.setdefault(to if is_plain else name, []).append(name)
        for fields in groups.values():
            linked = self.of[resource.links[fields[0]]]
            column = table.add(fields[0], linked.ref, None, name=next((one for one in asked if one in fields), ""))
            column.link = linked
            table.by_field |= dict.fromkeys(fields, column)
        if resource.parent:
            above = self.of[resource.parent]
            if not (table_parent := table.link_to(above)):
                table_parent = table.add(resource.parent.noun, above.ref, None, "added, to say whose a row is")
                table_parent.link = above
            table.parent = table_parent

    def _add_fields(self, table: ApiTable) -> None:
        resource, left = table.resource, []
        inputs = [one for use in resource.uses for one in self.resources.inputs(use.operation)]
        taken, needed = {one.name for one in inputs}, {one.name for one in inputs if one.required}
        types = {name: self.values.type_of(one) for name, one in resource.fields.items() if name not in table.by_field}

        def rank(name: str) -> tuple[bool, ...]:
            is_main = snake(name) in (*_TITLES, "status", "state", "email") or _CREATED.fullmatch(snake(name))
            return not (is_main or name in needed), kind_of(types[name]) in ("record", "list", "any"), name not in taken

        kept = sorted(types, key=rank)[:_MOST_COLUMNS]
        for name, type_ in types.items():
            source = self.values.source(snake(name), resource.noun, resource.fields[name])
            if name not in kept or SECRET.search(snake(name)) or not (source or name in taken):
                left.append(name)
            elif (
                snake(name) in ("status", "state")
                and source
                and isinstance(source.get("pool"), list)
                and name not in taken
            ):
                table.add(name, {"enum": source["pool"]}, {"enum": source["pool"]}, "made-up values")
            else:
                table.add(name, type_, source)
        if left:
            self.unmapped.append(f"fields of {table.name} that are nested, secret or too many: {', '.join(left)}")
        if resource.uses and not resource.is_described and table is not self.actor:
            self._add_made_up(table)
        _order_in_time(table)

    def _add_made_up(self, table: ApiTable) -> None:
        """Give a row that no result describes the least that people could ask about."""
        noun, note = table.resource.noun, "made up, since no result has a schema"
        if (
            not table.title
            and not is_one_of(noun, "remarks")
            and not (is_one_of(noun, "purchases") and noun != "ticket")
        ):
            table.add("title" if is_one_of(noun, "work") else "name", {"type": "text"}, self.values.titles(noun), note)
        if not table.created:
            table.add("created_on", {"type": "date"}, {"between": ["today - days(240)", "today - days(1)"]}, note)

    def _name_actor(self) -> None:
        """The actor is identified by a name and an email address, which the other parts of a name follow."""
        actor = self.actor
        for name, source in (("name", {"slot": "person"}), ("email", {"slot": "email", "from": "name"})):
            column = next((one for one in actor.columns if one.name == name), None)
            if name != actor.resource.key:
                column = column or actor.add(name, {}, None, "added, to identify people by")
                column.type, column.source = {"type": "text"}, source
        parts = {"given_name": {"is": "split(name, ' ')[0]"}, "surname": {"is": "split(name, ' ')[-1]"}}
        for column in (one for one in actor.columns if one.source and "count" not in one.source):
            column.source = parts.get((column.source or {}).get("slot", ""), column.source)

    def _draw_links(self, table: ApiTable) -> None:
        """A row links only to public rows, and to those of its own owner."""
        for column in (one for one in table.columns if one.link and one is not table.parent):
            to = column.link
            assert to is not None
            twin = next(one for one in table.columns if one.link is to)
            if path := table.path_to(to, ""):
                column.source = {"is": path[1:]}
            elif not to.parent and twin is not column:
                column.source = {"among": f"[x for x in every.{to.name} if x != {twin.name}]"}
            elif not to.parent:
                column.source = {}
            elif to.resource.depth == 1:
                column.source = {"among": f"{table.owner}.{to.parent.back}"}

    def _table(self, table: ApiTable, book: Phrasebook) -> Spec:
        resource = table.resource
        spec: Spec = {"called": resource.words, "rows": ACTORS if table is self.actor else table.rows}
        spec |= {"per": table.parent.name, "owner": table.owner} if table.parent else {}
        key: Spec = {"key": True, "pattern": table.key_pattern}
        key |= {"type": "text", "format": "integer"} if is_integer(resource.key_schema) else {}
        key |= {"shown_as": resource.key_field} if resource.key_field not in ("", resource.key) else {}
        key |= {"called": label(resource.key)} if snake(resource.key) != resource.key else {}
        spec["columns"] = Block({resource.key: key} | {one.name: self._column(table, one) for one in table.columns})
        value, noun = blank("value"), resource.words.split()
        spec["described_by"] = [table.by_key]
        # A description is looked for among the rows of one parent, so a list must give those with nothing more.
        if table is not self.actor and table.title and table.title.name in table.listed and not table.listed_by[1:]:
            spec["described_by"].append({"match": table.title.name, "say": f'the {noun[-1]} "{value}"'})
        if resource.depth == 1 and table.created and table.created.name in table.listed:
            say = book.bank("newest", noun=resource.words, nouns=names.spoken(table.name))
            spec["described_by"].append({"most": table.created.name, "say": say})
        if table in self.unmentioned:
            del spec["described_by"]
        return spec

    def _column(self, table: ApiTable, column: ApiColumn) -> Spec | Guess:
        source = column.source or {}
        spec = dict(source) if "count" in source else column.type | source
        if spec.get("type") == "decimal":
            spec |= {"places": 2} | ({} if "type" in source or "among" in source else {"step": Decimal("0.5")})
        spec |= {"back": column.back} if column.link else {}
        spec |= {"nullable": True} if column is not table.parent or table.resource.depth == 1 else {}
        spec |= {"is": "None"} if column.link and column.source is None and column is not table.parent else {}
        spec |= {"shown_as": column.field} if column.field != column.name else {}
        spec |= {"called": column.label} if column.label != names.spoken(column.name) else {}
        return Guess(spec, column.note) if column.note else spec


def _order_in_time(table: ApiTable) -> None:
    """An end comes after its start, and an update after the creation."""
    dated = {snake(one.field): one for one in table.columns if one.kind in ("date", "datetime")}
    for name, column in dated.items():
        start = dated.get("_".join(_ENDS.get(word, word) for word in name.split("_")))
        if start and start is not column and start.kind == column.kind:
            span = "days(random_int(1, 7))" if column.kind == "date" else "minutes(30 * random_int(2, 8))"
            column.source = {"is": f"{start.name} + {span}"}
        elif re.search("updated|modified", name) and table.created and table.created.kind == column.kind:
            column.source = {"between": [table.created.name, "today" if column.kind == "date" else "now"]}
