import taskloom
from taskloom.runtime.cues import value_cues
from taskloom.spec.types import enum

SPEC = """
spec: 1
domain: college
about: an evening college
use: {people: {identify: by_birth_date}, enrolment: {}}
goals: {try_course_again: {weight: 1000}}
"""
WHO = "Please give me your name and date of birth."


def test_a_date_is_given_when_asked_for_beside_the_date_of_birth_and_not_otherwise(tmp_path):
    (tmp_path / "college.yaml").write_text(SPEC)
    source = taskloom.source(tmp_path / "college.yaml", kind="conversation", level=2)
    tasks = (task for task in map(source.task, range(60)) if task.setup.customer.topics[0].facts)
    task = next(task for task in tasks if not task.setup.customer.introduced)
    who, when = task.setup.customer.identity[0].text, task.setup.customer.topics[0].facts[0].text
    for question, reply in ((WHO, who), (f"{WHO} Please let me know the date.", f"{who} {when}")):
        with task.start() as episode:
            assert episode.say(question) == reply


def test_a_small_word_inside_a_value_is_no_cue(library):
    cues = value_cues(library, "reason", enum("lack_of_use", "on"))
    assert {"lack", "on"} <= cues and "of" not in cues
