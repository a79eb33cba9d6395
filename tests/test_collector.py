import gc

import pytest

from taskloom.collector import seldom_collecting


def test_the_callers_thresholds_come_back_even_after_an_error():
    before = gc.get_threshold()
    with pytest.raises(KeyError), seldom_collecting():
        outer = gc.get_threshold()
        with seldom_collecting():
            assert gc.get_threshold()[0] == outer[0] > before[0]
        assert gc.get_threshold() == outer
        raise KeyError
    assert gc.get_threshold() == before
