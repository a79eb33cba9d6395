"""One simulation of tau2-bench as an episode, and the checks that hold when a model plays the customer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from taskloom.grading import Check, Evidence, Finding, Verdict, grade
from taskloom.grading.talk import TALK_CHECKS, Answered, RowInterim
from taskloom.runtime.customer.answers import candidates
from taskloom.runtime.customer.message import read
from taskloom.runtime.outcomes import is_identified
from taskloom.spec.context import State
from taskloom.tasks import Task
from taskloom.wording.mentions import Stance


class Simulation:
    """An episode in tau2-bench. Its messages go either to our customer, by `episode.say`, or to a model."""

    def __init__(self, task: Task) -> None:
        self.task = task
        self.episode = task.start()
        self.scripted = False  # our customer is the user
        self.told_to_model: list[str] = []

    def grade(self) -> Verdict:
        """The checks on the talk read what our customer made of it, so with another user they give way."""
        if self.scripted or not self.task.setup.customer:
            return self.episode.grade()
        checks: list[Check] = [Identified()]
        for check in self.task.checks:
            if isinstance(check, Answered):
                checks.append(AnswerStated(check, self.told_to_model, self.episode.store.rows, check.goal))
            elif isinstance(check, RowInterim) or not isinstance(check, TALK_CHECKS):
                checks.append(check)
        return grade(checks, self.episode)


@dataclass(frozen=True)
class Identified:
    """A check that the customer was identified. Without it, doing nothing would pass wherever nothing is to change."""

    kind: ClassVar[str] = "identified"
    goal: int | None = None

    def judge(self, evidence: Evidence) -> Finding:
        return Finding(self.kind, "the customer is identified", is_identified(evidence.log))


@dataclass(frozen=True)
class AnswerStated:
    """A check that some message gives each value of an answer, and not as a denial or as one of several.

    A yes or a no is not graded: it need not be said in those words, and nobody asks for them.
    """

    kind: ClassVar[str] = "answer_stated"
    answer: Answered
    messages: Sequence[str]
    rows: State
    goal: int | None

    def judge(self, evidence: Evidence) -> Finding:
        assert evidence.setup.customer is not None and evidence.world is not None
        answer, question = self.answer, evidence.setup.customer.topics[self.answer.topic].question
        if question is None or question.sort == "bool":
            return Finding(self.kind, answer.text, True)
        # By the sentence, since the customer's ear prefers values with the right unit to all others in the text.
        sentences = [sentence for text in self.messages for sentence in read(text).statements]
        found = [one for sentence in sentences for one in candidates(question, [sentence], evidence.world, self.rows)]
        stated = [one.value for one in found if one.stance not in (Stance.DENIED, Stance.ALTERNATIVE)]
        wanted = [evidence.renamed.get(value, value) for value in answer.values]
        ok = all(any(answer.is_same(one, value) for one in stated) for value in wanted)
        return Finding(self.kind, answer.text, ok, "" if ok else ", ".join(wanted))
