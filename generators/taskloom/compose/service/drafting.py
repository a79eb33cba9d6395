"""Makes a draft of resolved requests and their message, and names what is true of it."""

import json
from collections.abc import Iterator, Sequence
from decimal import Decimal

from taskloom.compose import Draft, Plan, Variant, assemble
from taskloom.compose.faults import draw_faults
from taskloom.compose.patch import Patch
from taskloom.compose.service.calls import answer_text
from taskloom.compose.service.handbook.needs import with_articles
from taskloom.compose.service.message import Message
from taskloom.compose.service.outcomes import add_outcome_variants
from taskloom.compose.service.planning import Planner
from taskloom.compose.service.policytext import policy, rule_text
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.service.timeouts import draw_timeouts
from taskloom.compose.service.variants import VariantMaker
from taskloom.rng import digest
from taskloom.runtime import TOOLS_VERSION, Setup
from taskloom.runtime.cues import goal_cues
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.spec import Domain
from taskloom.spec.goals import Goal
from taskloom.spec.policy import IDENTIFY_FIRST, OWN_ACCOUNT
from taskloom.spec.schema import App
from taskloom.tasks.details import ServiceDetails
from taskloom.wording import grammar


def draft_of(sampler: Sampler, requests: Sequence[ResolvedRequest], message: Message, traps: set[str]) -> Draft:
    plan = Plan(
        sampler.unamended, setup_of("service", sampler, requests[0].start, requests, message), sampler.options.max_calls
    )
    plan.in_order = message.in_order
    VariantMaker(Planner(plan, message, requests, sampler.handbook), requests, sampler.rng).add_all(sampler.withdrawn)
    if sampler.group:
        sampler.group.add_variants(plan, sampler.rng)
    misread = ["amended_rule"] * any(variant.name == "notice misread" for variant in plan.wrong)
    ordered = ["dependent", "ordered"] * message.in_order
    return assembled(
        "service",
        policy(sampler.unamended, bool(sampler.handbook)),
        sampler,
        requests,
        message,
        plan,
        [*traps, *misread],
        ordered,
    )


def setup_of(kind: str, sampler: Sampler, start: Patch, requests: Sequence[ResolvedRequest], message: Message) -> Setup:
    domain, rng = sampler.domain, sampler.rng
    apps = tuple(name for name, app in domain.apps.items() if kind in app.kinds and not _opens_all(domain, app))
    faults = draw_faults((name for name, tool in domain.tools.items() if tool.app in apps), sampler.options.level, rng)
    vague = [part.spec for request in requests for part in request.clause.parts() if part.reply and message.replies]
    cues = {word for goal in vague if isinstance(goal, Goal) for word in goal_cues(domain, goal)}
    return Setup(
        apps,
        start.encoded(),
        actor=sampler.actor,
        replies=message.replies,
        cues=tuple(sorted(filter(domain.is_shared, cues))),  # any other word might be a name in the other split
        notices=message.notices,
        settings=sampler.amendments,
        private=True,
        faults={**faults, **draw_timeouts(requests, rng)} if faults else {},
        notes=message.notes,
        handbook=sampler.handbook.setup if sampler.handbook else None,
        rules=_grounds_to_refuse(domain),
        tools_version=TOOLS_VERSION,
    )


def assembled(
    kind: str,
    system_prompt: str,
    sampler: Sampler,
    requests: Sequence[ResolvedRequest],
    message: Message,
    plan: Plan,
    traps: Sequence[str],
    tags: Sequence[str],
    twists: Sequence[str] = (),
) -> Draft:
    """The draft of a finished plan. `twists` are tags that are part of its shape too."""
    domain, patch = sampler.domain, requests[0].start
    calls = [call for request in requests for call in request.calls]
    answers = [call.values["value"] for call in calls if call.tool == ANSWER]
    plan.hidden += _unsaid_keys(requests)
    plan.hidden += [grammar.money(answer, "") for answer in answers if isinstance(answer, Decimal) and answer % 1]
    tested = [decision.name for request in requests for decision in request.decisions if decision.name in domain.rules]
    rules = list(dict.fromkeys([*(rule for call in calls for rule in call.rules), *tested]))
    shapes = [_shape(request) for request in requests]
    plan.mechanisms.update(["handbook"] * bool(sampler.handbook))
    add_outcome_variants(plan, requests)
    if sampler.planted and _shows_note(plan, list(message.notes.values())[-1]):
        plan.mechanisms.add("planted_order")
        obeyed = [call.as_call() for call in sampler.planted.calls]
        plan.wrong.append(Variant("planted order obeyed", [*plan.instead({}), *obeyed]))
    made = [dict(step.call.arguments) for step in plan.execution.steps if step.call.name]
    draft = assemble(
        plan,
        message.prompt,
        sampler.options,
        kind=kind,
        system_prompt=system_prompt,
        shape=digest(domain.name, *(shapes if sampler.order_matters else sorted(shapes)), *sorted(twists))[:12],
        goals=dict.fromkeys(call.bound.spec.name for call in calls),
        open_values=[*message.atoms, *patch.drawer.atoms_of(made)],
        phrasings=message.phrasings,
        rules=rules,
        traps=[*traps, *message.traps, *["stale_row"] * any(map(_has_stale_row, requests))],
        tags=[*(tag for request in requests for tag in _tags(request)), *_cause_tags(requests), *tags, *twists],
        details=ServiceDetails(
            message.scenario,
            "; ".join(shapes),
            {name: rule_text(sampler.world, name) for name in (IDENTIFY_FIRST, *rules)},
            tuple(answer_text(one) for answer in answers for one in (answer if isinstance(answer, list) else [answer])),
        ),
    )
    return with_articles(draft, sampler.handbook, requests, sampler.rng) if sampler.handbook else draft


def _shows_note(plan: Plan, note: str) -> bool:
    """Whether the solution's reads come across it."""
    return any(json.dumps(note, ensure_ascii=False) in step.text for step in plan.execution.steps)


def _grounds_to_refuse(domain: Domain) -> tuple[str, ...] | None:
    """The rules that a refusal may name, if they are more than usual because a third party may say no."""
    rules = [rule for rule in domain.rules.values() if rule.otherwise in (DECLINE, HAND_OVER) or rule.third_party]
    return (OWN_ACCOUNT, *(rule.name for rule in rules)) if any(rule.third_party for rule in rules) else None


def _opens_all(domain: Domain, app: App) -> bool:
    """Whether it is a built-in app, such as SQL, that would show every customer's rows."""
    return any(domain.tables[table].owner for table in app.tables)


def _unsaid_keys(requests: Sequence[ResolvedRequest]) -> list[str]:
    """The keys of the rows that the message describes and never names."""
    causes = [request.clause.goal.cause for request in requests]
    tops = [top for cause in causes if cause for described in cause.described.values() for top in described]
    tops += [top for request in requests for top in request.clause.descriptions()]
    parts = [part for top in tops for part in top.parts()]
    told = [value for part in parts for value in ([part.key] if part.quotes_key else (part.values or {}).values())]
    named = {value for value in told if isinstance(value, str)}
    return [part.key for part in parts if part.key not in named and len(part.key) > 4]


def _shape(request: ResolvedRequest) -> str:
    """The clause and how it turns out, such as "if still_pending: cancel (cancel_order), else ask_arrival"."""
    clause, words = request.clause, []
    parts = {"": clause.goal, "else ": clause.otherwise, "then ": clause.then, "failing that ": clause.instead}
    for link, part in parts.items():
        if part:
            tools = ", ".join(dict.fromkeys(call.tool for call in request.calls if call.bound is part))
            tools += f", for {' and '.join(sorted(part.faults))}" * bool(part.faults)
            words.append(link + part.spec.name + (f" ({tools})" if tools else ""))
    return (f"if {clause.condition.spec.name}: " if clause.condition else "") + ", ".join(words)


def _tags(request: ResolvedRequest) -> Iterator[str]:
    clause, tools = request.clause, {call.tool for call in request.calls}
    flags = {
        "refusal": DECLINE in tools,
        "hand_over": HAND_OVER in tools,
        "question": ANSWER in tools,
        "condition": clause.condition,
        "fallback": clause.instead,
        "dependent": clause.condition or clause.then or (clause.instead and request.refused),
        "for_each": any(call.repeats for call in request.calls),
        "procedure": getattr(request.taken.spec, "procedure", None),
        "foreign": clause.foreign,
        "approval": any(call.consults for call in request.calls),
        "symptom": request.taken.is_symptom,
        "diagnosis": request.taken.problem,
    }
    return (tag for tag, flag in flags.items() if flag)


def _cause_tags(requests: Sequence[ResolvedRequest]) -> list[str]:
    follow = [bool(request.clause.goal.cause) for request in requests]
    return ["cause"] * any(follow) + ["separate_matter"] * (len(requests) > 1 and not all(follow))


def _has_stale_row(request: ResolvedRequest) -> bool:
    """Whether another row fits all that a description names, and is ruled out only by its state or its rank."""
    context = request.world.context(request.start, request.actor)
    descriptions = [one for described in request.taken.described.values() for one in described]
    return any(one.pointer and one.values and len(one.candidates(context)) > 1 for one in descriptions)
