"""Drafts a domain from an OpenAPI document or a list of tools. What rarely gives a task when tried is left out."""

from collections.abc import Sequence
from pathlib import Path

from taskloom.authoring.check import spec_warnings, weak_goals
from taskloom.authoring.draft import DomainDraft, head
from taskloom.authoring.phrasebook import Phrasebook
from taskloom.authoring.toollists.goals import ApiGoals
from taskloom.authoring.toollists.intents import ApiIntents
from taskloom.authoring.toollists.operations import ToolDocument
from taskloom.authoring.toollists.owners import assign_owners
from taskloom.authoring.toollists.resources import Resources
from taskloom.authoring.toollists.roles import Use, uses_of
from taskloom.authoring.toollists.shortlist import chosen
from taskloom.authoring.toollists.tables import ApiTables
from taskloom.authoring.toollists.tool import ApiTool
from taskloom.authoring.toollists.tools import ApiTools
from taskloom.authoring.toollists.values import Spec, ValueDrafter
from taskloom.compose.dispatch.catalogue import IntentCatalogue
from taskloom.errors import TaskloomError
from taskloom.snapshot.specs import domain_from
from taskloom.spec import Domain
from taskloom.spec.yamlout import Guess, dump

_WORLD_EVERY = 40  # candidates; a world has few people


def draft_from_tools(name: str, path: Path, wanted: Sequence[str] = ()) -> DomainDraft:
    """A domain with a table for each resource, or with dispatch alone if the tools keep nothing.

    `wanted` names the tools, tags or resources to draft; by default all are.
    """
    document = ToolDocument(path)
    uses = chosen(uses_of(list(document.operations()), document.schema), wanted, document.unmapped)
    try:
        draft = _ApiDraft(name, document, uses).tried()
    except TaskloomError as error:
        document.unmapped.append(f"the tables: they could not be drafted ({str(error).splitlines()[0]})")
        draft = _ApiDraft(name, document, [Use(use.operation, "other") for use in uses]).tried()
    if draft is None:
        raise TaskloomError("\n".join([f"{path} has no tool that a short request could call", *document.unmapped[:10]]))
    return draft


class _ApiDraft:
    """The parts of one draft."""

    def __init__(self, name: str, document: ToolDocument, uses: list[Use]) -> None:
        self.name, self.document, self.unmapped = name, document, list(document.unmapped)
        self.book, self.values = Phrasebook("requests.yaml"), ValueDrafter(document.schema)
        resources = Resources(uses, document.schema)
        assign_owners(resources)
        self.tables = ApiTables(resources, self.values, self.unmapped)
        self.tools = ApiTools(uses, self.tables, self.unmapped)
        self.goals = ApiGoals(self.tables, self.tools.all, self.book)
        self.intents = ApiIntents(self.tables, self.book)
        self.has_tables = self.tools.has_tables

    def tried(self) -> DomainDraft | None:
        """The draft without its weak goals, rules and requests; None if no task is left."""
        for goal, reason in weak_goals(self.domain(), "service").items() if self.goals.goals else ():
            self._drop_goal(goal, reason)
        derived = IntentCatalogue(self.domain()).tools if self.has_tables else []
        for tool in (tool for tool in self.tools.all if tool.name not in derived or self._has_more_to_say(tool)):
            self.intents.add(tool)
        if not self.has_tables:
            return self.written() if self.intents.intents else None
        for intent, reason in weak_goals(self.domain(), "dispatch").items():
            if self.intents.intents.pop(intent, None):
                self.unmapped.append(f"requests for {intent}: they were tried, and rarely gave a task ({reason})")
            elif intent in self.goals.goals:
                self._drop_goal(intent, reason)
        warnings = "\n".join(spec_warnings(self.domain(), 0))
        self.goals.policy = {n: rule for n, rule in self.goals.policy.items() if f"the rule {n} never" not in warnings}
        self.tables.unmentioned = [one for one in self.tables.of.values() if f"about a row of {one.name};" in warnings]
        return self.written() if self.intents.intents or derived or self.goals.goals else None

    def _drop_goal(self, goal: str, reason: str) -> None:
        self.goals.drop(goal)
        self.unmapped.append(f"the goal {goal}: it was tried, and rarely gave a task ({reason})")

    def _has_more_to_say(self, tool: ApiTool) -> bool:
        """Whether a read has options that the requests which follow from a lookup would never set."""
        extras = self.intents.options(tool).keys() - tool.body.get("optional", ()) - {"limit", "per_page", "perPage"}
        return "returns" in tool.body or (tool.role in ("get", "list") and bool(extras))

    def domain(self) -> Domain:
        return domain_from(self.written().files)

    def written(self) -> DomainDraft:
        title, actor = " ".join(self.document.title.split())[:60], self.tables.actor.resource
        top = head(
            self.name, f"the service behind the {title.removesuffix(' API')} API" if title else "an online service"
        )
        sections: dict[str, Spec] = {"tools.yaml": {"apps": self.tools.spec()}}
        if self.has_tables:
            ways = [["email"], list(dict.fromkeys([actor.key, "name"]))]
            top["actor"] = Guess({"table": actor.table, "identified_by": ways, "called": actor.words}, "who asks")
            top["world_every"] = dict.fromkeys(("service", "dispatch"), _WORLD_EVERY)
            sections["tables.yaml"] = {"tables": self.tables.spec(self.book)}
        if self.goals.goals:
            sections["goals.yaml"] = ({"policy": self.goals.policy} if self.goals.policy else {}) | {
                "goals": self.goals.goals
            }
        if self.intents.intents:
            sections["dispatch.yaml"] = {"dispatch": self.intents.spec()}
        specs = {file: dump(section) for file, section in sections.items()}
        used = {file: text for file, text in self.values.pools.items() if any(file in one for one in specs.values())}
        origin = "an OpenAPI document" if self.document.is_api else "a list of tools"
        return DomainDraft.of(
            origin,
            top,
            specs | used,
            list(dict.fromkeys([*self.document.unmapped, *self.unmapped, *self.intents.unmapped()])),
        )
