"""Service tasks and conversations of the lowest levels: one plain goal, and one rule in place of the policy."""

from dataclasses import replace

from taskloom.compose import Draft, Redraw
from taskloom.compose.service.policytext import rendered_policy
from taskloom.compose.service.sampler import Sampler
from taskloom.compose.small import narrowed
from taskloom.runtime.outcomes import ANSWER, DECLINE, HAND_OVER, IDENTIFY


def small_draft(draft: Draft, sampler: Sampler, template: str, **values: str) -> Draft:
    """The rule is the one that refuses the request, or else one that might have. Its tool is offered either way."""
    [request], domain, rng = sampler.requests, sampler.domain, sampler.rng
    if len(request.calls) > 1 or request.clause.foreign:
        raise Redraw("too many calls for the level")
    rules = request.calls[0].rules[:1] or rng.sample([decision.name for decision in request.decisions], 1)
    offered = draft.plan.execution.session.toolbox
    refusing = [domain.rules[name].otherwise for name in rules if domain.rules[name].otherwise in offered]
    declared = rng.shuffled([name for name in offered if name in domain.tools])
    asked = [action.tool for goal in request.clause.goals for action in goal.actions]
    answers = "yes" * any(call.tool == ANSWER for call in request.calls)
    policy = rendered_policy(sampler.world, template, rules, handbook=False, answers=answers, **values)
    task = replace(draft.task, system_prompt=policy, features=replace(draft.task.features, rules=tuple(rules)))
    always = [IDENTIFY, *asked, *(tool for tool in refusing if tool in (DECLINE, HAND_OVER))]
    return narrowed(replace(draft, task=task), always, declared, rng, rules=rules)
