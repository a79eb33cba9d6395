from taskloom.compose.workflow.sinks.misstatements import misstated
from taskloom.grading import Expect


def test_each_misstatement_fails_as_a_cell_and_in_prose():
    tried = set()
    for figure in range(-20, 20):
        name, text = misstated(str(figure))
        tried.add(name)
        assert Expect("facts", [figure]).matches(f"Gap {figure}.")
        assert not Expect("facts", [figure]).matches(f"Gap {text}.")
        assert not Expect("number", figure).matches(text)
    assert tried == {"figure denied", "figure bounded", "figure scaled", "figure hedged"}
