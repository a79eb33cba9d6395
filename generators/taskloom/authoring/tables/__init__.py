"""Drafts a domain from tables. Each goal and concern is tried, and those that the rows cannot support are left out."""

from collections.abc import Iterator
from typing import Any

from taskloom.authoring.check import weak_goals
from taskloom.authoring.draft import DomainDraft, head
from taskloom.authoring.phrasebook import Phrasebook, blank
from taskloom.authoring.sources import Dataset
from taskloom.authoring.tables import columns, kept, people
from taskloom.authoring.tables.concerns import concerns_of, groupings
from taskloom.authoring.tables.entities import Entity, Field, entities_of
from taskloom.authoring.tables.service import ServiceDraft
from taskloom.authoring.tables.texts import SECRET
from taskloom.errors import TaskloomError
from taskloom.snapshot.specs import domain_from
from taskloom.spec.yamlout import Block, Guess, dump
from taskloom.wording.grammar import listed

_LABEL_WORDS = 3


def draft_from_tables(name: str, dataset: Dataset, *, keep_rows: bool) -> DomainDraft:
    """A domain drafted from a source's tables, without the goals and concerns that rarely give a task."""
    unmapped, files, book = list(dataset.unmapped), dict[str, str](), Phrasebook()
    entities = entities_of(dataset, unmapped)
    if not entities:
        raise TaskloomError("\n".join(["the source has no table to draft from", *unmapped[:10]]))
    actor = _complete_entities(entities, files, unmapped, keep_rows)
    service = ServiceDraft(entities, actor, book)
    tables = {entity.name: _table(entity, book) for entity in entities}
    reports = {"builtin": "sql", "tables": list(tables), "kinds": "workflow", "called": book.bank("database")}
    apps = {"records": {"called": book.bank("system"), "tools": service.tools}, "reports": reports}
    main = sorted(entities, key=lambda entity: (not entity.owner, entity.depth, -entity.size))[:3]
    top = head(name, f"an organisation that keeps records of {listed(entity.nouns for entity in main)}")
    if currency := next((field.currency for entity in entities for field in entity.fields if field.currency), ""):
        top["currency"] = currency
    who = {"table": actor.name, "identified_by": [["email"], [actor.key, "name"]], "called": actor.noun}
    top |= {"include": ["office"], "actor": Guess(who, "who asks")}
    concerns = concerns_of(entities, actor, book)

    def written() -> DomainDraft:
        goals = {"policy": service.policy, "goals": service.goals, "conditions": service.conditions}
        specs = {
            "tables.yaml": dump({"tables": tables}),
            "tools.yaml": dump({"apps": apps}),
            "goals.yaml": dump({section: parts for section, parts in goals.items() if parts}),
            "concerns.yaml": dump({"concerns": concerns}),
        }
        used = {path: text for path, text in files.items() if path in specs["tables.yaml"]}
        return DomainDraft.of(dataset.origin, top, specs | used, unmapped)

    try:
        domain = domain_from(written().files)
    except TaskloomError:  # it is reported with its places, once the files are where the user can see them
        return written()
    for goal, reason in weak_goals(domain, "service").items():
        service.drop(goal)
        unmapped.append(f"the goal {goal}: it was tried, and rarely gave a task ({reason})")
    for concern, reason in weak_goals(domain, "workflow").items():
        del concerns[concern]
        unmapped.append(f"the concern {concern}: it was tried, and rarely gave a task ({reason})")
    return written()


def _complete_entities(entities: list[Entity], files: dict[str, str], unmapped: list[str], keep_rows: bool) -> Entity:
    """Decide how each table and column is drawn. Gives the actor's table."""
    for entity in entities:
        secrets = [field for field in entity.fields if not field.target and SECRET.search(field.name)]
        unmapped += [f"{entity.name}.{field.origin}: it looks secret" for field in secrets]
        entity.fields = [field for field in entity.fields if field not in secrets]
        people.choose_name_column(entity)
    actor = people.choose_actor(entities)
    people.assign_owners(entities, actor)
    if keep_rows:
        kept.choose_kept(entities, unmapped)
    for entity in entities:
        columns.choose_row_count(entity)
        columns.choose_column_sources(entity, files)
    if not any(groupings(entity, actor) for entity in entities if entity.owner):
        region = actor.add("region", "text", "added, so that reports have something to group by", role="enum")
        region.spec = {"enum": ["north", "south", "east", "west", "central"], "dimension": region.label}
    for entity in entities if keep_rows else ():
        kept.keep(entity, files)
    columns.find_derived_columns(entities)
    return actor


def _table(entity: Entity, book: Phrasebook) -> Any:
    spec: dict[str, Any] = {"called": entity.noun} if not entity.name.endswith(f"{entity.one}s") else {}
    spec |= {"per": entity.parent.name} if entity.parent else {}
    spec |= {"data": f"data/{entity.name}.csv"} if entity.kept else {"rows": entity.rows}
    spec |= {"owner": entity.owner} if entity.owner and entity.parent else {}
    spec |= {"unique": [[field.name for field in group] for group in entity.unique]} if entity.unique else {}
    key = {"key": True} | ({} if entity.kept else {"pattern": f"{entity.prefix}-######"})
    spec["columns"] = Block({entity.key: key} | {field.name: _column(field) for field in entity.fields})
    spec["described_by"] = list(_descriptions(entity, book))
    return Guess(spec, entity.note) if entity.note else spec


def _column(field: Field) -> Any:
    note = field.note or field.ambiguity
    return Guess(field.spec, note) if note else field.spec


def _descriptions(entity: Entity, book: Phrasebook) -> Iterator[dict[str, Any]]:
    """A table's `described_by`: the ways in which a person points at one of its rows."""
    value = blank("value")
    yield {"match": entity.key, "say": f"{_last(entity.noun, _LABEL_WORDS)} {value}"}
    if entity.title and entity.owner != "row":
        label = value if people.is_person(entity) else f'the {_last(entity.noun, _LABEL_WORDS - 1)} "{value}"'
        yield {"match": entity.title.name, "say": label}
    if not entity.owner or entity.depth != 1 or entity.rows == [1, 1]:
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
