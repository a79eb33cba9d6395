from taskloom.grading import Expect
from taskloom.grading.files.grids import compare_table


def holds(rows, cell):
    return compare_table([[["Count"], [cell]]], ["Count"], rows).ok


def test_cells_that_python_calls_equal_are_each_compared():
    rows = ((Expect("number", 1),),)
    assert [holds(rows, cell) for cell in (1, True, 1)] == [True, False, True]


def test_one_table_is_compared_anew_with_each_expectation():
    assert [n for n in range(400) if holds(((Expect("number", n),),), 300)] == [300]
