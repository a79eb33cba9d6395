import pytest

from taskloom.rng import Rng
from taskloom.wording import TemplateError
from taskloom.wording.choices import bank_of


def test_choices_nest_and_may_be_empty_and_leave_filters_alone():
    bank = bank_of(["<Could|Can> you <please <just|>|> add {{ n | number }} <now|>?"])
    middles, ends = ("please just add", "please add", "add"), (" now?", "?")
    expected = {f"{verb} you {middle} two{end}" for verb in ("Could", "Can") for middle in middles for end in ends}
    assert {phrase.render({"n": 2}) for phrase in bank.phrases} == expected


def test_a_split_draws_all_of_its_own_phrases_and_no_others():
    bank, rng = bank_of(["<a|b|c|d> <e|f|g|h>", "<i|j> k"]), Rng(1)
    drawn = {split: {bank.draw(split, rng).source for _ in range(400)} for split in ("train", "eval")}
    assert all(drawn[split] == {phrase.source for phrase in bank.of(split)} for split in drawn)
    assert drawn["train"].isdisjoint(drawn["eval"]) and len(drawn["train"] | drawn["eval"]) == 18


def test_text_without_a_choice_is_left_as_it_is():
    texts = ["{% if a < b %}{{ a | number }}{% endif %} > 3", "<b>", "a | b"]
    assert [phrase.source for phrase in bank_of(texts).phrases] == texts


@pytest.mark.parametrize("text", ["<a|b> <c", "<a|b> c>", "<a|b> | c", "<a|b|c|d>" * 6])
def test_a_broken_or_huge_pattern_is_refused(text):
    with pytest.raises(TemplateError):
        bank_of([text])
