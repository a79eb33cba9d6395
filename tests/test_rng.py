from collections import Counter

from taskloom.rng import Rng


def test_weights_are_followed_and_a_weight_of_zero_is_never_drawn():
    rng = Rng("weights")
    counts = Counter(rng.weighted("abcd", [0, 1, 3, 0]) for _ in range(4000))
    assert counts.keys() == {"b", "c"} and 900 < counts["b"] < 1100


def test_items_in_turn_come_once_each_and_in_any_order():
    rng = Rng("turns")
    orders = Counter("".join(rng.in_turn("abc")) for _ in range(1200))
    assert orders.keys() == {"abc", "acb", "bac", "bca", "cab", "cba"} and min(orders.values()) > 150


def test_a_fork_does_not_depend_on_what_was_drawn_before():
    used = Rng(1)
    used.random()
    assert used.fork("a").random() == Rng(1).fork("a").random() != Rng(1).fork("b").random()
