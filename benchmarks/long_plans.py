"""How the cost of a certificate grows with the length of a plan: python benchmarks/long_plans.py

It draws hard service tasks of `shop` with more and more requests, and prints the CPU time of certifying each call.
"""

import time
from contextlib import suppress
from itertools import count, islice

from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions, kind_named
from taskloom.rng import Rng
from taskloom.spec import load_domain
from taskloom.world import build_world

TASKS = 3  # of each length


def timed(world, requests):
    """The calls and the certificate's CPU seconds, of one task after another."""
    options = TaskOptions("hard", requests=requests, max_calls=1000)
    for number in count():
        with suppress(Redraw):
            draft, *_ = kind_named("service").draft(world, options, Rng(requests, number))
            start = time.process_time()
            task = certify(draft, Rng(number))
            yield len(task.solution), time.process_time() - start


def main():
    world = build_world(load_domain("shop"), "service", "train", Rng(1), "long")
    print("| Requests | Calls | Certificate | For each call |\n|---|---|---|---|")
    for requests in (10, 20, 40, 80):
        calls, seconds = (sum(column) / TASKS for column in zip(*islice(timed(world, requests), TASKS), strict=True))
        print(f"| {requests} | {calls:.0f} | {seconds * 1000:.0f} ms | {seconds / calls * 1000:.1f} ms |", flush=True)


if __name__ == "__main__":
    main()
