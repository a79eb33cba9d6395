import pytest

from taskloom.integrations.tagged_calls import read_turn


@pytest.mark.parametrize(
    ("written", "text", "calls"),
    [
        ("Hello.", "Hello.", []),
        ("<think>Not <tool_call>this</tool_call>.</think>\n\nHello.", "Hello.", []),
        ("The tag was in the prompt.</think>Hello.", "Hello.", []),
        ("<think>Cut off before", "", []),
        ('Wait. <tool_call>{"name": "a", "arguments": {"b": "é"}}</tool_call>', "Wait.", [("a", '{"b": "é"}')]),
        (
            '<tool_call>{"name": "a"}</tool_call><tool_call>{"name": "b", "arguments": "{}"}',
            "",
            [("a", "{}"), ("b", "{}")],
        ),
        ('<tool_call>{"name": "a", "arguments": {</tool_call>', "", [("a", '{"name": "a", "arguments": {')]),
        ("<tool_call>[1]</tool_call>", "", [("", "[1]")]),
    ],
)
def test_a_models_text_is_read_as_a_turn(written, text, calls):
    turn = read_turn(written)
    assert (turn.text, [call[:2] for call in turn.calls]) == (text, calls)
