from taskloom.grading import Expect
from taskloom.grading.files.cells import pair_rows


def test_cells_that_python_calls_equal_are_each_compared():
    rows = ((Expect("number", 1),),)
    assert [pair_rows(rows, [[cell]]) for cell in (1, True, 1)] == [{0: 0}, {}, {0: 0}]


def test_one_table_is_compared_anew_with_each_expectation():
    assert [len(pair_rows(((Expect("number", n),),), [[300]])) for n in range(400)] == [n == 300 for n in range(400)]
