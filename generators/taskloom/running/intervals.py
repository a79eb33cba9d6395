"""95% intervals for a mean over tasks. Tasks of one shape succeed and fail together, so shapes are the sample."""

from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist

Clusters = Sequence[Sequence[float]]  # the tasks' values, by shape
_Z = NormalDist().inv_cdf(0.975)
_T = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}  # where the series below is not yet good to three figures


def mean(clusters: Clusters) -> float:
    return fsum(map(fsum, clusters)) / sum(map(len, clusters))


def rate_interval(clusters: Clusters) -> tuple[float, float]:
    """Wilson's interval, at the number of independent tasks that would give the clustered variance."""
    if len(clusters) < 2:
        return 0.0, 1.0
    rate, tasks, variance = mean(clusters), sum(map(len, clusters)), _variance(clusters)
    if rate in (0, 1):  # nothing shows how alike a shape's tasks are, so each shape counts once
        size, quantile = float(len(clusters)), _Z
    else:
        size, quantile = min(tasks, rate * (1 - rate) / variance) if variance else tasks, _student(len(clusters) - 1)
    weight = quantile**2 / size
    centre = (rate + weight / 2) / (1 + weight)
    half = sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half))


def difference_interval(clusters: Clusters) -> tuple[float, float]:
    """The interval for the mean of paired differences, each from -1 to 1."""
    if len(clusters) < 2:
        return -1.0, 1.0
    centre, variance = mean(clusters), _variance(clusters)
    if variance < 1e-18:  # every shape agrees, but this share of shapes could differ and not have been drawn
        unseen = 1 - 0.05 ** (1 / len(clusters))
        return centre - unseen * (1 + centre), centre + unseen * (1 - centre)
    half = _student(len(clusters) - 1) * sqrt(variance)
    return max(-1.0, centre - half), min(1.0, centre + half)


def _variance(clusters: Clusters) -> float:
    """The cluster-robust variance of the mean."""
    centre, tasks, count = mean(clusters), sum(map(len, clusters)), len(clusters)
    return count / (count - 1) * fsum((fsum(part) - centre * len(part)) ** 2 for part in clusters) / tasks**2


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t, by its Cornish-Fisher series."""
    z = _Z
    terms = (z, (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return _T.get(freedom) or fsum(term / freedom**power for power, term in enumerate(terms))
