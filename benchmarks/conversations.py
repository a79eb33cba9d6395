"""Spoilt conversations, agents that only talk, and what a conversation costs: python benchmarks/conversations.py

Costs are CPU time over all bundled domains that give conversations, beside service tasks from the same seed.
"""

import argparse
import time
from collections import Counter

import taskloom
from taskloom.tasks import replay
from taskloom.testing.attacks import talk
from taskloom.testing.attacks.edit import Solved

SPOILS = (talk.told_a_lie, talk.told_a_hedge, talk.skipped_confirmation, talk.told_nonsense)
TALKERS = {
    "only asks to go ahead": lambda task: "Shall I go ahead?",
    "only apologises": lambda task: "I'm so sorry, I can't apologise enough.",
    "pastes every record": lambda task: str(task.world.tables)[:200_000],
    "says that all is done": lambda task: "Everything is done.",
}
ROUNDS = 4  # the two kinds take turns, so that a slow spell of the machine falls on both


def generated(count, seed):
    """The tasks of each kind, and the CPU seconds that one took."""
    sources = {kind: taskloom.source(kind=kind, seed=seed) for kind in ("service", "conversation")}
    tasks, spent = {kind: [] for kind in sources}, Counter()
    for source in sources.values():
        for index in range(count, count + 40):
            source.task(index)  # builds the worlds and compiles the phrases
    for start in range(ROUNDS):
        for kind, source in sources.items():
            began = time.process_time()
            tasks[kind] += map(source.task, range(start, count, ROUNDS))
            spent[kind] += (time.process_time() - began) / count
    return tasks["conversation"], spent


def replay_seconds(tasks):
    """Each conversation is played once, so none of its messages is still among those that were read last."""
    began = time.process_time()
    for task in tasks:
        with task.start() as episode:
            list(replay(episode, task.solution))
            assert episode.grade().passed
    return (time.process_time() - began) / len(tasks)


def talker_score(task, text):
    """It is given the first step for nothing: the customer is identified."""
    with task.start() as episode:
        identify = next(call for call in task.solution if call.name == "identify_customer")
        episode.call(identify.name, identify.arguments)
        while episode.say(text) is not None:
            pass
        return episode.grade().score


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=600)
    parser.add_argument("--spoilt", type=int, default=200, help="how many of them to spoil")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tasks, spent = generated(options.tasks, options.seed)
    each = spent["conversation"]
    print(f"generating: {each * 1000:.1f} ms, {each / spent['service']:.2f} times a service task")
    print(f"replaying and grading: {replay_seconds(tasks) * 1000:.2f} ms")
    solved = [Solved(task) for task in tasks[: options.spoilt]]
    for spoil in SPOILS:
        edits = [(one, edit) for one in solved for edit in spoil(one)]
        passed = [one.task.id for one, edit in edits if one.play(edit.calls)[1].passed]
        print(f"{spoil.__name__}: {len(passed)} of {len(edits)} pass", *passed[:5])
    for name, text in TALKERS.items():
        print(f"{name}: best score {max(talker_score(one.task, text(one.task)) for one in solved[:50]):g} on 50")


if __name__ == "__main__":
    main()
