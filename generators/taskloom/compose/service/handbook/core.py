"""The pages that every level has: one for each rule and procedure, and a guide to each tool that changes something."""

import re
from collections.abc import Iterator, Sequence, Set

from taskloom.compose.service.handbook.prose import Author, HandbookPage
from taskloom.compose.service.policytext import amendable, procedure_text, rule_text
from taskloom.compose.service.resolve import goal_settings
from taskloom.levels import MECHANISMS
from taskloom.runtime.customer.cues import content_stems
from taskloom.runtime.policy import rules_on
from taskloom.spec import Domain
from taskloom.spec.goals import Condition, Goal
from taskloom.spec.policy import OWN_ACCOUNT, Rule
from taskloom.spec.schema import Effect, ToolSpec
from taskloom.splits import words
from taskloom.wording import Phrase, grammar

FIRST_LEVEL = MECHANISMS["handbook"]
_LONGEST_TITLE = 20  # words
_UNSEARCHED = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\w+['\u2019]\w+")  # blanks and contractions


def in_words(name: str) -> str:
    return name.replace("_", " ")


def search_words(phrase: Phrase) -> list[str]:
    """The words of a request that say what it is about, without its values."""
    return list(dict.fromkeys(word for word in words(_UNSEARCHED.sub(" ", phrase.source)) if content_stems(word)))


def rules_stating(domain: Domain, settings: Set[str]) -> list[str]:
    return [rule.name for rule in domain.rules.values() if not rule.say.names.isdisjoint(settings)]


def served_tools(domain: Domain) -> list[ToolSpec]:
    """The tools that an agent has when it serves a customer."""
    return [tool for tool in domain.tools.values() if {"service", "conversation"} & {*domain.apps[tool.app].kinds}]


def house_rules(domain: Domain) -> list[Rule]:
    """The rules that define a term or settle a choice. They forbid nothing, and no tool's guide leads to them."""
    return [rule for rule in domain.rules.values() if not (rule.tools or rule.otherwise)]


class CorePages:
    """The pages of `rules`, `procedures` and `guides`, by the name of the rule, goal or tool. `start` is the first."""

    def __init__(self, author: Author) -> None:
        self.author, self.domain = author, author.domain
        domain, general = author.domain, author.say("section_general")
        self.start = author.write("start", FIRST_LEVEL, general)
        own = author.write("own_account", FIRST_LEVEL, general, self.start, text=rule_text(author.world, OWN_ACCOUNT))
        self.rules = {OWN_ACCOUNT: own} | {name: self._rule(rule) for name, rule in domain.rules.items()}
        self.start.links += [own, *(self.rules[rule.name] for rule in house_rules(domain))]
        self.procedures = {name: self._procedure(goal) for name, goal in domain.goals.items() if goal.procedure}
        self.guides = {tool.name: self._guide(tool) for tool in served_tools(domain) if tool.changes}
        for name, page in self.procedures.items():
            page.links += self.related_problems(domain.goals[name])
        for rule in domain.rules.values():
            for tool in rule.tools:
                self._link(self.rules[rule.name], tool)
            borrowed = rules_stating(domain, {name for test in rule.allow.values() for name in test.names})
            self.rules[rule.name].links += [self.rules[name] for name in borrowed if name != rule.name]
            if not self.guides.keys() >= {*rule.tools}:  # it bears on what the customer is told to do
                self.start.links.append(self.rules[rule.name])
        self._cross_refer()

    def related_problems(self, goal: Goal) -> list[HandbookPage]:
        """The pages on other problems that share a step with this one. Its own page may build on them."""
        steps = {action.tool for action in goal.actions if goal.problem}
        others = [other for other in self.domain.goals.values() if other.problem and other.procedure and other != goal]
        return [self.procedures[one.name] for one in others if any(action.tool in steps for action in one.actions)]

    def _cross_refer(self) -> None:
        """Makes a page easy to find from each request that relies on it, where no rule on a tool leads there."""
        author, domain = self.author, self.domain
        keywords: dict[HandbookPage, list[str]] = {}
        specs: list[Goal | Condition] = [*domain.goals.values(), *domain.conditions.values()]
        for spec in specs:
            goal = spec if isinstance(spec, Goal) else None
            settings = goal_settings(spec) if isinstance(spec, Goal) else spec.that.names
            pages = [self.rules[name] for name in rules_stating(domain, settings)]
            if goal and goal.procedure:
                pages.insert(0, self.procedures[goal.name])
            elif goal and goal.refuse:
                pages.insert(0, self.rules[goal.refuse])
            for page in pages:
                page.links += [other for other in pages if other is not page]
                for action in goal.actions if goal else ():
                    self._link(page, action.tool)
                if not goal or goal.procedure or not goal.actions:
                    said = (word for phrase in spec.say.of(author.world.split) for word in search_words(phrase))
                    keywords.setdefault(page, []).extend(said)
        for page, found in keywords.items():
            page.keywords = author.say("keywords", words=", ".join(sorted(set(found))))

    def _link(self, page: HandbookPage, tool: str) -> None:
        if guide := self.guides.get(tool):
            page.links.append(guide)
            guide.links.append(page)

    def _section(self, tables: Sequence[str]) -> str:
        """Named for the first of these tables that is not that of the customers, if there is one."""
        tables = sorted(filter(None, tables), key=lambda name: name == self.domain.actor_table)
        return grammar.plural(self.domain.tables[tables[0]].noun) if tables else self.author.say("section_general")

    def section_of(self, tool: ToolSpec) -> str:
        return self._section([param.type.table for param in tool.params.values()])

    def _rule(self, rule: Rule) -> HandbookPage:
        author, tools = self.author, [self.domain.tools[name] for name in rule.tools]
        asked = [
            one for goal in self.domain.goals.values() if goal.refuse == rule.name for one in goal.variables.values()
        ]
        section = self.section_of(tools[0]) if tools else self._section([one.source.type.table for one in asked])
        values = {"topic": in_words(rule.name), "subject": section, "tools": [f"`{name}`" for name in rule.tools]}
        return author.write(
            "rule",
            FIRST_LEVEL,
            section,
            self.start,
            **values,
            text=rule_text(author.world, rule.name),
            scope=author.say("rule_scope" if tools else "rule_scope_any", **values),
            outcome=author.say("outcome_ask" if rule.third_party else f"outcome_{rule.otherwise or 'none'}"),
            variations=author.say("rule_varies") if rule.name in amendable(self.domain) else "",
        )

    def _procedure(self, goal: Goal) -> HandbookPage:
        text = procedure_text(self.author.world, goal)
        occasion = re.split("[:,]", text)[0]
        title = occasion if len(occasion.split()) <= _LONGEST_TITLE else in_words(goal.name)
        section = self.section_of(self.domain.tools[goal.actions[-1].tool]) if goal.actions else self._section([])
        body = self.author.say("troubleshooting" if goal.problem else "procedure", text=text)
        return self.author.add(FIRST_LEVEL, section, title, body, self.start)

    def _guide(self, tool: ToolSpec) -> HandbookPage:
        author, errors = self.author, dict.fromkeys(_errors(tool.effects))
        governed = rules_on(self.domain, tool.name)
        return author.write(
            "guide",
            FIRST_LEVEL,
            self.section_of(tool),
            self.start,
            action=tool.called,
            tool=tool.name,
            description=tool.description,
            fields=self.fields(tool),
            errors=author.say("guide_errors", lines="\n".join(f'- "{one}"' for one in errors)) if errors else "",
            checks=author.say("guide_checks" if governed else "guide_free"),
        )

    def fields(self, tool: ToolSpec) -> str:
        """A list of the tool's parameters."""
        lines = []
        for param in tool.params.values():
            type_, say = param.type.item or param.type, self.author.say
            if param.description:
                text = param.description
            elif type_.table:
                text = say("field_rows" if param.type.item else "field_row", noun=self.domain.tables[type_.table].noun)
            elif type_.values:
                text = say("field_choice", options=grammar.listed(type_.values, "or"))
            else:
                text = say("field_required" if param.required else "field_optional")
            lines.append(f"- `{param.name}`: {text}")
        return "\n".join(lines) or self.author.say("no_fields")


def _errors(effects: Sequence[Effect]) -> Iterator[str]:
    for effect in effects:
        yield from filter(None, [effect.error])
        yield from _errors((*effect.body, *effect.otherwise))
