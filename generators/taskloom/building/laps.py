"""The order in which many domains give their candidates.

Taking one from each in turn would have a reader load a domain and a world for every task, or else keep them all. So
each domain gives a run of candidates in each lap: 1, 1, 2, 4 and so on, up to 32. A short build still has as many
domains as it can.
"""

LONGEST_RUN = 32


def run_of(number: int) -> range:
    """The run that holds this candidate."""
    if number < LONGEST_RUN:
        end = 1 << number.bit_length()
        return range(end // 2, end)
    start = number - number % LONGEST_RUN
    return range(start, start + LONGEST_RUN)


def place_of(index: int, domains: int) -> tuple[int, int]:
    """The candidate's number and the domain's position, for a place in the order."""
    run = run_of(index // domains)
    position, offset = divmod(index - run.start * domains, len(run))
    return run[offset], position


def share_of(count: int, domains: int, position: int) -> int:
    """How many of the first `count` places are one domain's."""
    number, last = place_of(count, domains)
    return run_of(number).stop if position < last else number if position == last else run_of(number).start
