import gc

import pytest

from taskloom.collector import not_collecting, seldom_collecting, sparing_loaded_objects


def test_the_callers_thresholds_come_back_even_after_an_error():
    before = gc.get_threshold()
    with pytest.raises(KeyError), seldom_collecting():
        outer = gc.get_threshold()
        with seldom_collecting():
            assert gc.get_threshold()[0] == outer[0] > before[0]
        assert gc.get_threshold() == outer
        raise KeyError
    assert gc.get_threshold() == before


def test_the_collector_comes_back_on_only_after_the_outer_block():
    with pytest.raises(KeyError), not_collecting():
        with not_collecting():
            assert not gc.isenabled()
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()


def test_loaded_objects_are_spared_only_inside_the_block_and_a_programs_own_stay_frozen():
    gc.unfreeze()
    with sparing_loaded_objects():
        assert gc.get_freeze_count() > 0
        with sparing_loaded_objects():
            pass
        assert gc.get_freeze_count() > 0
    assert gc.get_freeze_count() == 0
