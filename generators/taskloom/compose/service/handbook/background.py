"""The pages that decide nothing: near copies of the rules, products, reference, and the life of an office."""

from collections.abc import Iterator, Sequence
from itertools import count, product

from taskloom.compose.describe import display_value
from taskloom.compose.service.handbook.core import CorePages, in_words, served_tools
from taskloom.compose.service.handbook.prose import HandbookPage, frames
from taskloom.compose.service.handbook.variations import OFFICE, CustomerGroup
from taskloom.compose.service.notices import other_figures
from taskloom.compose.service.policytext import amendable, rule_text
from taskloom.runtime.setup import amended
from taskloom.spec.schema import Column, Table
from taskloom.wording import grammar

_NAMING = ("name", "title")  # columns
_MOST_ROWS = 80  # of one table


class Background:
    """Writes such pages one at a time, each for the `level` of the moment."""

    def __init__(self, core: CorePages, groups: Sequence[CustomerGroup]) -> None:
        self.core, self.groups, self.author, self.domain = core, groups, core.author, core.domain
        self.rng, self.level = core.author.rng, 0
        self._lookups = [tool.lookup for tool in served_tools(self.domain) if tool.lookup]
        self._sources = {
            self._other_teams(): 5,
            self._old_editions(): 3,
            self._products(): 6,
            self._reference(): 2,
            self._staff(): 3,
            self._offices(): 2,
            self._back_office(): 2,
            self._incidents(): 1,
        }

    def grow(self, level: int, size: int) -> None:
        """Adds pages until the handbook of this level has so many."""
        self.level, missing = level, size - sum(page.level <= level for page in self.author.pages.values())
        while missing > 0:
            source = self.rng.weighted(list(self._sources), list(self._sources.values()))
            if next(source, None):
                missing -= 1
            else:
                del self._sources[source]

    def _near_copy(self, frame: str, rule: str, **values: object) -> HandbookPage:
        """A rule with other figures, or if it has none, with a leeway that the real one lacks."""
        world, standard = self.author.world, self.core.rules[rule]
        figures = next(other_figures(world, rule, self.rng), {}) if rule in amendable(self.domain) else {}
        values |= {"parent": standard.title, "text": rule_text(amended(world, figures), rule)}
        leeway = "" if figures else self.author.say(f"{frame}_leeway")
        return self.author.write(frame, self.level, standard.section, standard, leeway=leeway, **values)

    def _other_teams(self) -> Iterator[HandbookPage]:
        for rule, team in self.rng.shuffled(list(product(self.domain.rules, frames()["teams"]))):
            yield self._near_copy("other_team", rule, team=team["name"], story=self.author.fill(team["story"]))

    def _old_editions(self) -> Iterator[HandbookPage]:
        for age in (2, 3, 4):
            for rule in self.rng.shuffled(list(self.domain.rules)):
                ended = self.author.day(-365 * age, -365 * age + 90)
                yield self._near_copy("old_edition", rule, ended=ended, year=ended.year)

    def _products(self) -> Iterator[HandbookPage]:
        world = self.author.world
        tables = [table for table in self.domain.tables.values() if not table.owner and self._name_column(table)]
        rows = [(table, key) for table in tables for key in self.rng.sample(world.keys(table.name), _MOST_ROWS)]
        facts = {table: self._lasting_columns(table) for table in tables}
        for table, key in self.rng.shuffled(rows):
            row, noun = world.get(table.name, key) or {}, table.noun
            values = [(one, self._shown(one, row[one.name])) for one in facts[table] if row[one.name] not in (None, [])]
            lines = [f"- {grammar.capital(column.label)}: {text}" for column, text in values if text]
            yield self.author.write(
                "product",
                self.level,
                grammar.plural(noun),
                *self._guides_about(table),
                name=row[self._name_column(table)],
                noun=noun,
                facts="\n".join(lines),
            )

    def _shown(self, column: Column, value: object) -> str:
        if other := self.domain.tables.get(column.type.table):
            return str((self.author.world.get(other.name, str(value)) or {}).get(self._name_column(other), ""))
        return grammar.spoken(display_value(self.domain, column.type, value, column.words))

    def _readable(self, table: Table) -> list[Column]:
        shown = {name for lookup in self._lookups if lookup.table == table.name for name in lookup.show}
        return [column for column in table.columns.values() if column.name in shown]

    def _name_column(self, table: Table) -> str:
        return next((one.name for one in self._readable(table) if one.name in _NAMING and not one.live), "")

    def _lasting_columns(self, table: Table) -> list[Column]:
        """Those that a task leaves as they are: no tool writes the table, and no trap turns on them."""
        domain = self.domain
        if any(table.name in tool.changes for tool in served_tools(domain)):
            return [table.columns[table.key]]
        tests = [test for rule in domain.rules.values() for test in rule.allow.values()]
        deciding = {read for test in (*tests, *(one.that for one in domain.conditions.values())) for read in test.reads}
        columns = [one for one in self._readable(table) if not one.live and one.name not in _NAMING]
        return [one for one in columns if one.name == table.key or (table.name, one.name) not in deciding]

    def _guides_about(self, table: Table) -> list[HandbookPage]:
        tools = self.domain.tools
        about = [
            name for name in self.core.guides if any(p.type.table == table.name for p in tools[name].params.values())
        ]
        return [self.core.guides[name] for name in about[:4]] or [self.core.start]

    def _reference(self) -> Iterator[HandbookPage]:
        author, section = self.author, self.author.say("section_reference")
        for table in self.rng.shuffled(list(self.domain.tables.values())):
            if columns := self._readable(table):
                lines = "\n".join(f"- `{one.name}`: {self._meaning(one)}" for one in columns)
                yield author.write(
                    "record", self.level, section, *self._guides_about(table), noun=table.noun, lines=lines
                )
        for tool in self.rng.shuffled([tool for tool in served_tools(self.domain) if not tool.changes]):
            values = {"action": tool.called, "tool": tool.name, "description": tool.description}
            yield author.write("lookup", self.level, section, self.core.start, fields=self.core.fields(tool), **values)

    def _meaning(self, column: Column) -> str:
        type_, say = column.type.item or column.type, self.author.say
        if type_.table:
            return say("field_rows" if column.type.item else "field_row", noun=self.domain.tables[type_.table].noun)
        if type_.values:
            return say("field_choice", options=grammar.listed(type_.values, "or"))
        return say(
            "column_live" if column.live else "column_nullable" if column.nullable else "column", label=column.label
        )

    def _staff(self) -> Iterator[HandbookPage]:
        latest: dict[str, HandbookPage] = {}  # by section
        for entry in self.rng.shuffled(frames()["staff"]):
            section, title, body = (self.author.fill(entry[part]) for part in ("section", "title", "body"))
            latest[section] = self.author.add(self.level, section, title, body, latest.get(section, self.core.start))
            yield latest[section]

    def _offices(self) -> Iterator[HandbookPage]:
        offices = [group for group in self.groups if group.sort == OFFICE]
        for group, entry in self.rng.shuffled(list(product(offices, frames()["office_life"]))):
            title, body = (self.author.fill(entry[part], group=group.called) for part in ("title", "body"))
            yield self.author.add(self.level, group.page.section, title, body, group.page, self.core.start)

    def _back_office(self) -> Iterator[HandbookPage]:
        for group, (name, guide) in self.rng.shuffled(list(product(self.groups, self.core.guides.items()))):
            values = {"group": group.called, "action": in_words(name), "tool": name}
            yield self.author.write("back_office", self.level, group.page.section, guide, group.page, **values)

    def _incidents(self) -> Iterator[HandbookPage]:
        """These never run out, so that a small domain's handbook reaches its size too."""
        tools, section = [tool.name for tool in served_tools(self.domain)], self.author.say("section_systems")
        for _ in count():
            name, entry = self.rng.choice(tools), self.rng.choice(frames()["incidents"])
            values = {"tool": name, "action": in_words(name), "day": self.author.day(-700, -20)}
            title, body = (self.author.fill(entry[part], **values) for part in ("title", "body"))
            yield self.author.add(self.level, section, title, body, self.core.guides.get(name, self.core.start))
