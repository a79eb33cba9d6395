"""Drafts a domain from tables. Each goal and concern is tried, and those that the rows cannot support are left out."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from taskloom.authoring.check import spec_warnings, weak_goals
from taskloom.authoring.draft import DomainDraft, head
from taskloom.authoring.phrasebook import Phrasebook, blank
from taskloom.authoring.sources import Dataset
from taskloom.authoring.tables import columns, kept, patterns, people
from taskloom.authoring.tables.concerns import concerns_of, groupings
from taskloom.authoring.tables.entities import Entity, Field, entities_of
from taskloom.authoring.tables.service import ServiceDraft
from taskloom.authoring.tables.texts import SECRET, name_phrase
from taskloom.authoring.tables.tidying import tidy
from taskloom.authoring.trial import Trial
from taskloom.errors import TaskloomError
from taskloom.snapshot.specs import domain_from
from taskloom.spec.yamlout import Block, Guess, dump
from taskloom.wording.grammar import listed

_LABEL_WORDS = 3


def draft_from_tables(name: str, dataset: Dataset, *, keep_rows: bool) -> DomainDraft:
    """A domain drafted from a source's tables, without the patterns, goals and concerns that do not work on them."""
    draft = TablesDraft(name, dataset, keep_rows)
    if fault := draft.fault():
        found = [binding.match.pattern for binding in draft.bindings]
        fewer = [[pattern] for pattern in found] + [patterns.NAMES] * bool(found)
        others = ((skipped, TablesDraft(name, dataset, keep_rows, skipped)) for skipped in fewer)
        skipped, other = next(((skipped, other) for skipped, other in others if not other.fault()), ((), None))
        if other is None:  # the fault is reported with its places, once the files are where the user can see them
            return draft.written()
        draft = other
        draft.unmapped += [
            f"the pattern {one}: it does not fit these tables ({fault})" for one in found if one in skipped
        ]
    draft.leave_out_weak_parts()
    return draft.written()


class TablesDraft:
    """The tables, tools, goals and concerns of a draft, before they are tried."""

    def __init__(self, name: str, dataset: Dataset, keep_rows: bool, skipped: Collection[str] = ()) -> None:
        self.name, self.origin, self.book = name, dataset.origin, Phrasebook()
        self.unmapped, self.files = list(dataset.unmapped), dict[str, str]()
        self.entities = entities = entities_of(dataset, self.unmapped)
        if not entities:
            raise TaskloomError("\n".join(["the source has no table to draft from", *self.unmapped[:10]]))
        self.actor = self._find_owners()
        self.bindings = self._draw_tables(keep_rows, skipped)
        drafted = [patterns.sections_of(binding, entities, self.actor) for binding in self.bindings]
        self.service = service = ServiceDraft(entities, self.actor, self.book)
        self.concerns: dict[str, Any] = {}
        for sections in drafted:
            service.tools |= sections["tools"]
            service.policy |= {name: Guess(rule, "a made-up rule") for name, rule in sections["policy"].items()}
            service.goals = sections["goals"] | service.goals
            service.conditions |= sections["conditions"]
            service.causes |= sections["causes"]
            self.concerns |= sections["concerns"]
        service.remove_loose_ends()
        self.concerns |= concerns_of(entities, self.actor, self.book)

    def _find_owners(self) -> Entity:
        """Find who asks, and which rows are theirs. Gives the actor's table."""
        tidy(self.entities, self.unmapped)
        for entity in self.entities:
            secrets = [field for field in entity.fields if not field.target and SECRET.search(field.name)]
            self.unmapped += [f"{entity.name}.{field.origin}: it looks secret" for field in secrets]
            entity.drop(secrets)
            people.choose_name_column(entity)
        actor = people.choose_actor(self.entities)
        people.assign_owners(self.entities, actor)
        return actor

    def _draw_tables(self, keep_rows: bool, skipped: Collection[str]) -> list[patterns.Binding]:
        """Decide how each table and column is drawn. Gives the patterns that were recognised."""
        entities, actor = self.entities, self.actor
        matches = patterns.recognise(entities, actor, skipped)
        for entity in entities:
            columns.choose_row_count(entity)
            columns.choose_column_sources(entity, self.files)
        bindings = [patterns.Binding(match, entities) for match in matches]
        if keep_rows:
            kept.choose_kept(entities, self.unmapped)
            for entity in entities:
                kept.keep(entity, self.files)
        columns.find_derived_columns(entities)
        for binding in bindings:
            patterns.draw_rows(binding, entities)
        columns.draw_codes_as_text(entities, [field for binding in bindings for field in binding.columns.values()])
        reported = [match.record for match in matches] or [entity for entity in entities if entity.owner]
        if not any(groupings(entity, actor) for entity in reported):
            region = actor.add("region", "text", "added, so that reports have something to group by", role="enum")
            region.spec = {"enum": ["north", "south", "east", "west", "central"], "dimension": region.label}
        return bindings

    def written(self) -> DomainDraft:
        entities, actor, service, book = self.entities, self.actor, self.service, self.book
        tables = {entity.name: _table(entity, book) for entity in entities}
        reports = {"builtin": "sql", "tables": list(tables), "kinds": "workflow", "called": book.bank("database")}
        apps = {"records": {"called": book.bank("system"), "tools": service.tools}, "reports": reports}
        main = sorted(entities, key=lambda one: (not one.owner, one.depth, not one.pattern, -one.size))[:3]
        top = head(self.name, f"an organisation that keeps records of {listed(entity.nouns for entity in main)}")
        if currency := next((field.currency for entity in entities for field in entity.fields if field.currency), ""):
            top["currency"] = currency
        who = {"table": actor.name, "identified_by": [["email"], [actor.key, "name"]], "called": actor.noun}
        top |= {"include": ["office"], "actor": Guess(who, "who asks")}
        goals = {name: getattr(service, name) for name in ("policy", "goals", "conditions", "causes")}
        specs = {
            "tables.yaml": dump({"tables": tables}),
            "tools.yaml": dump({"apps": apps}),
            "goals.yaml": dump({section: parts for section, parts in goals.items() if parts}),
        } | ({"concerns.yaml": dump({"concerns": self.concerns})} if self.concerns else {})
        used = {path: text for path, text in self.files.items() if path in specs["tables.yaml"]}
        recognised = [patterns.summary(binding) for binding in self.bindings]
        return DomainDraft.of(self.origin, top, specs | used, self.unmapped, recognised)

    def fault(self) -> str:
        """The first line of why the draft does not load or gives no world, if that is so."""
        try:
            Trial(domain_from(self.written().files), "service", "train", 0).world()
        except TaskloomError as error:
            return str(error).partition("\n")[0]
        return ""

    def leave_out_weak_parts(self) -> None:
        """Try each goal, concern, rule, condition and cause, and leave out those that `check` would warn of."""
        service, domain = self.service, domain_from(self.written().files)
        for goal, reason in weak_goals(domain, "service").items():
            service.drop(goal)
            self.unmapped.append(f"the goal {goal}: it was tried, and rarely gave a task ({reason})")
        for concern, reason in weak_goals(domain, "workflow").items():
            del self.concerns[concern]
            self.unmapped.append(f"the concern {concern}: it was tried, and rarely gave a task ({reason})")
        warnings = " ".join(spec_warnings(domain_from(self.written().files), 0))
        for sort, section in (("rule", service.policy), ("condition", service.conditions), ("cause", service.causes)):
            for name in [name for name in section if re.search(rf"(the {sort}|an outcome of) {name}\b", warnings)]:
                del section[name]
                self.unmapped.append(f"the {sort} {name}: it was tried, and one of its outcomes never came about")
        for name in [
            name for name, goal in service.goals.items() if goal.get("refuse", "") not in ("", *service.policy)
        ]:
            service.drop(name)


def _table(entity: Entity, book: Phrasebook) -> Any:
    spec: dict[str, Any] = (
        {"called": entity.noun} if entity.called or not entity.name.endswith(f"{entity.one}s") else {}
    )
    spec |= {"per": entity.parent.name} if entity.parent else {}
    spec |= {"data": f"data/{entity.name}.csv"} if entity.kept else {"rows": entity.rows}
    spec |= {"owner": entity.owner} if entity.owner and entity.parent else {}
    spec |= {"owner": None} if not entity.owner and any(target.owner for _, target in entity.refs) else {}
    spec |= {"unique": [[field.name for field in group] for group in entity.unique]} if entity.unique else {}
    key = {"key": True} | ({} if entity.kept else {"pattern": f"{entity.prefix}-######"})
    spec["columns"] = Block({entity.key: key} | {field.name: _column(field) for field in entity.fields})
    spec["described_by"] = [*_descriptions(entity, book), *entity.described_by]
    return Guess(spec, entity.note) if entity.note else spec


def _column(field: Field) -> Any:
    note = field.note or field.ambiguity
    return Guess(field.spec, note) if note else field.spec


def _descriptions(entity: Entity, book: Phrasebook) -> Iterator[dict[str, Any]]:
    """A table's `described_by`: the ways in which a person points at one of its rows."""
    value = blank("value")
    named = entity.title and entity.owner != "row" and not (entity.pattern and entity.owner)
    # Nobody asks for a product or a line by its id, if it has a name.
    if not ((named and not entity.owner) or (entity.described_by and (entity.depth > 1 or not entity.owner))):
        yield {"match": entity.key, "say": f"{_last(entity.noun, _LABEL_WORDS)} {value}"}
    if named and entity.title:
        yield {"match": entity.title.name, "say": name_phrase(entity)}
    if not entity.owner or entity.depth != 1 or entity.rows == [1, 1] or entity.pattern:
        return
    for ref in [ref for ref, target in entity.refs if ref.always_filled and target.title and not target.owner][:1]:
        yield {"match": ref.name, "say": book.bank("row_for", noun=entity.noun)}
    for date in entity.having("date")[:1]:
        day = date.name if date.kind == "date" else f"date_of({date.name})"
        plain = len(entity.having("date", "later")) == 1  # so there is no need to say which date
        on, latest = ("row_dated", "row_newest") if plain else ("row_on", "row_latest")
        yield {"match": day, "say": book.bank(on, noun=entity.noun, what=date.label)}
        yield {"most": date.name, "say": book.bank(latest, noun=entity.noun, nouns=entity.nouns, what=date.label)}
    for money in entity.having("money")[:1]:
        yield {"most": money.name, "say": book.bank("row_highest", noun=entity.noun, what=money.label)}


def _last(noun: str, count: int) -> str:
    return " ".join(noun.split()[-count:])
