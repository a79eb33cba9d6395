"""Puts a sampled request, its wording and its solution together as a draft."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from taskloom.compose.draft import Draft, Redraw
from taskloom.compose.patch import Patch
from taskloom.compose.service.levels import difficulty_of
from taskloom.compose.service.message import Message
from taskloom.compose.service.policytext import policy, rule_text
from taskloom.compose.service.probes import Probes
from taskloom.compose.service.request import Clause
from taskloom.compose.service.resolve import ResolvedRequest
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.service.solution import Solution, answer_text
from taskloom.rng import digest
from taskloom.runtime import Overlay, Setup
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER
from taskloom.spec.policy import IDENTIFY_FIRST
from taskloom.tasks import Features, Task
from taskloom.wording import grammar


def resolve_all(sampler: Sampler, clauses: Sequence[Clause], patch: Patch) -> list[ResolvedRequest]:
    state, resolved_requests = Overlay(patch), []
    for clause in clauses:
        known = [c for c in sampler.resolved_requests if c.clause is clause and c.state.base is patch]
        if known and not state.writes:  # it has been run on these very rows
            state.apply(known[0].writes)
            resolved_requests.append(known[0])
        else:
            resolved_requests.append(ResolvedRequest(sampler.world, state, sampler.actor, clause))
    refusals = [(act.tool, row) for resolved in resolved_requests for act in resolved.acts for row in act.records]
    if len(set(refusals)) < len(refusals):
        raise Redraw("two refusals could be mistaken for each other")
    changed = {write[:2] for write in state.changes()}
    if any(write[:2] not in changed for write in state.writes):
        raise Redraw("goals undo each other")
    return resolved_requests


def assemble(
    sampler: Sampler, resolved_requests: Sequence[ResolvedRequest], patch: Patch, message: Message, traps: set[str]
) -> Draft:
    world, domain, printed = sampler.world, sampler.domain, sampler.printed
    apps = tuple(name for name, app in domain.apps.items() if "service" in app.kinds)
    solution = Solution(patch, sampler.actor, apps, resolved_requests, message)
    acts = [act for resolved in resolved_requests for act in resolved.acts]
    goals = tuple(dict.fromkeys(act.bound.spec.name for act in acts))
    tested = [
        decision.name
        for resolved in resolved_requests
        for decision in resolved.decisions
        if decision.name in domain.rules
    ]
    rules = tuple(dict.fromkeys([*(rule for act in acts for rule in act.rules), *tested]))
    answers = [act.values["value"] for act in acts if act.tool == ANSWER]
    atoms = message.atoms.union(patch.drawer.atoms_of([dict(call.arguments) for call in solution.calls]))
    shapes = [_shape(resolved) for resolved in resolved_requests]
    probes = Probes(patch, sampler.actor, resolved_requests, solution)
    misread = list(probes.misread(message.misreadings))
    traps = traps.union(
        message.traps, _natural_traps(sampler, resolved_requests, patch), ["amended_rule"] if misread else []
    )
    task = Task(
        domain=domain.name,
        kind="service",
        split=world.split,
        system_prompt=policy(printed),
        prompt=message.prompt,
        setup=Setup(
            apps,
            patch.encoded(),
            actor=sampler.actor,
            replies=message.replies,
            later=message.later,
            notices=message.notices,
            settings=sampler.amendments,
        ),
        solution=tuple(solution.calls),
        checks=solution.checks,
        shape=digest(domain.name, *sorted(shapes))[:12],
        difficulty=difficulty_of([resolved.clause for resolved in resolved_requests]),
        features=Features(
            goals=goals,
            rules=rules,
            traps=tuple(sorted(traps)),
            tags=tuple(sorted(set(_tags(resolved_requests)))),
            hops=solution.hops,
            calls=len(solution.calls),
        ),
        open_values=tuple(sorted(atoms)),
        phrasings=message.phrasings,
        world_id=world.id,
        find_world=lambda: printed,
        plan=tuple(solution.plan),
        details={
            "scenario": dict(message.scenario),
            "purpose": "; ".join(shapes),
            "policies": [f"{name}: {rule_text(world, name)}" for name in (IDENTIFY_FIRST, *rules)],
            "answers": [answer_text(answer) for answer in answers],
        },
    )
    described = [
        part for resolved in resolved_requests for top in resolved.clause.descriptions() for part in top.parts()
    ]
    told = {
        value
        for d in described
        for value in ([d.key] if d.quotes_key else (d.values or {}).values())
        if isinstance(value, str)
    }
    hidden = [d.key for d in described if d.key not in told and len(d.key) > 4]
    hidden += [grammar.money(answer, "") for answer in answers if isinstance(answer, Decimal) and answer % 1]
    readings = [reading for resolved in resolved_requests for reading in resolved.readings]
    wrong = [*probes.wrong(), *misread, *probes.carried_out(sampler.withdrawn)]
    return Draft(task, wrong, list(probes.right(task)), readings, hidden, solution.derived)


def _shape(resolved: ResolvedRequest) -> str:
    """The clause and how it turns out, such as "if still_pending: cancel (cancel_order), else ask_arrival"."""
    clause, parts = resolved.clause, []
    for word, part in (
        ("", clause.goal),
        ("else ", clause.otherwise),
        ("then ", clause.then),
        ("failing that ", clause.instead),
    ):
        if part:
            tools = ", ".join(dict.fromkeys(act.tool for act in resolved.acts if act.bound is part))
            parts.append(word + part.spec.name + (f" ({tools})" if tools else ""))
    return (f"if {clause.condition.spec.name}: " if clause.condition else "") + ", ".join(parts)


def _tags(resolved_requests: Sequence[ResolvedRequest]) -> Iterator[str]:
    for resolved in resolved_requests:
        clause, tools = resolved.clause, {act.tool for act in resolved.acts}
        flags = {
            "refusal": DECLINE in tools,
            "hand_over": HAND_OVER in tools,
            "question": ANSWER in tools,
            "condition": clause.condition,
            "fallback": clause.instead,
            "dependent": clause.condition or clause.then or (clause.instead and resolved.refused),
            "for_each": any(act.repeats for act in resolved.acts),
            "procedure": getattr(resolved.taken.spec, "procedure", None),
            "foreign": clause.foreign,
        }
        yield from (tag for tag, flag in flags.items() if flag)


def _natural_traps(sampler: Sampler, resolved_requests: Sequence[ResolvedRequest], patch: Patch) -> Iterator[str]:
    """A row that fits all that a description names, and is ruled out only by its state or its rank."""
    context = sampler.world.context(patch, sampler.actor)
    for resolved in resolved_requests:
        for described in resolved.taken.described.values():
            if any(d.pointer and d.values and len(d.candidates(context)) > 1 for d in described):
                yield "stale_row"
