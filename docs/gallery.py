"""Writes docs/gallery.md: a task of each kind from each bundled domain that was written for it."""

from pathlib import Path

import taskloom
from taskloom.spec import bundled_domains, load_domain
from taskloom.tasks import replay


def chat(task):
    lines = [f"**Customer:** {task.prompt}"]
    with task.start() as episode:
        for call, result in replay(episode, task.solution):
            reply = [f"**Customer:** {result.text}"] if result.text else []
            lines += [f"`{call.name}`"] if call.name else [f"**Agent:** {call.arguments['text']}", *reply]
    return "### conversation\n\n" + "\\\n".join(f"> {line}" for line in lines)


def shown(task):
    if task.kind == "conversation":
        return chat(task)
    quoted = "\n".join(f"> {line}".rstrip() for line in task.prompt.strip().split("\n"))
    replies = [f'Later, or if asked: "{reply}"' for reply in (*task.setup.later, *task.setup.replies)]
    calls = ", ".join(f"`{call.name}`" if call.name else "a reply" for call in task.solution)
    return "\n\n".join([f"### {task.config or task.kind}", quoted, *replies, f"Solution: {calls}"])


def tasks(domain):
    if domain.goals:
        yield taskloom.source([domain.name], kind="service", seed=1).task(0, difficulty="hard")
        yield taskloom.source([domain.name], kind="conversation", seed=1).task(0, difficulty="medium")
    if domain.concerns:
        yield taskloom.source([domain.name], kind="workflow", seed=1).task(0, difficulty="medium")
    if not domain.goals and not domain.concerns:
        for config in ("paraphrase", "contextual", "scenarios_single", "scenarios_episodes"):
            yield taskloom.source([domain.name], kind="dispatch", config=config, seed=1).task(0)


if __name__ == "__main__":
    parts = ["# Gallery", "The first train task of seed 1 from each bundled domain. `make gallery` writes this page."]
    for domain in map(load_domain, bundled_domains()):
        parts += [f"## {domain.name}", *map(shown, tasks(domain))]
    Path(__file__).with_suffix(".md").write_text("\n\n".join(parts) + "\n", encoding="utf-8")
