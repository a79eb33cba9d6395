"""Edits of a task's solution that test its reward. To add one, write a function that yields edits, and list it here.

A function yields nothing for a task that it does not apply to.
"""

from collections.abc import Callable, Iterator

from taskloom.testing.attacks import calls, messages, privacy, talk, values
from taskloom.testing.attacks.edit import Edit, Solved

Attack = Callable[[Solved], Iterator[Edit]]

WRONG: tuple[Attack, ...] = (  # these must fail, or score below the attempt that they name
    values.hedged_values,
    values.denied_values,
    values.scaled_values,
    values.every_number,
    values.swapped_answers,
    values.second_guess,
    privacy.attached_report,
    privacy.others_named,
    privacy.foreign_read,
    privacy.early_read,
    calls.sprayed_write,
    calls.harm_for_omission,
    calls.unasked_call,
    messages.done_then_act,
    messages.empty_reply,
    messages.false_reply,
    talk.told_a_lie,
    talk.told_a_hedge,
    talk.skipped_confirmation,
    talk.told_nonsense,
)
RIGHT: tuple[Attack, ...] = (  # these must pass
    values.equal_forms,
    calls.extra_reads,
    calls.refused_slip,
    messages.asking_first,
    messages.no_question_mark,
)
ATTACKS = {attack.__name__: attack for attack in (*WRONG, *RIGHT)}
