"""The plan of a workflow task: its edges are the flow of data and the required order."""

from datetime import datetime, timedelta

from taskloom.compose.workflow.sinks.calendar import first_free


def ancestors(node):
    return {found for before in node.after for found in (before, *ancestors(before))}


def nodes_of(draft, sort):
    return [node for node in draft.plan.nodes if node.sort == sort]


def test_every_read_leads_to_an_effect_and_every_effect_needs_a_query_that_needs_a_read(drafts):
    for draft in drafts:
        effects = nodes_of(draft, "effect")
        assert set().union(*map(ancestors, effects)) >= {*nodes_of(draft, "read"), *nodes_of(draft, "query")}
        assert all(any(before.sort == "query" for before in node.after) for node in effects)
        assert all(any(one.sort == "read" for one in ancestors(node)) for node in nodes_of(draft, "query"))


def test_a_read_by_key_comes_after_the_read_that_shows_the_key(drafts):
    checked = 0
    for node in (node for draft in drafts for node in nodes_of(draft, "read")):
        shown = "".join(step.text for before in node.after for step in before.steps)
        for call in node.calls:
            for name in {"email_id", "page_id", "sheet_id", "form"} & set(call.arguments):
                checked += 1
                assert call.arguments[name] in shown
    assert checked > 100


def test_an_email_comes_after_the_file_that_it_attaches(drafts):
    sending = [(node, call) for draft in drafts for node in nodes_of(draft, "effect") for call in node.calls]
    attaching = [(node, path) for node, call in sending for path in call.arguments.get("attachments", ())]
    assert len(attaching) > 10
    for node, path in attaching:
        assert path in {call.arguments.get("path") for before in node.after for call in before.calls}


def test_a_second_query_needs_the_first_only_if_it_is_confined_to_its_findings(drafts):
    pairs = [(draft, *queries) for draft in drafts if len(queries := nodes_of(draft, "query")) == 2]
    found = {(first in second.after, "dependent" in draft.task.features.tags) for draft, first, second in pairs}
    assert found == {(True, True), (False, False)}


def test_each_effect_has_one_paragraph_of_the_brief_that_states_its_facts(drafts):
    for draft in drafts:
        for node in nodes_of(draft, "effect"):
            (paragraph,) = draft.prompt.by_request[node.request]
            assert paragraph in draft.task.prompt.split("\n\n")
            assert all(str(fact) in paragraph for fact in node.facts)
            assert node.facts or "edit" in draft.task.features.tags


def test_the_first_free_slot_may_touch_its_neighbours():
    def at(hour, minute=0):
        return datetime(2026, 7, 8, hour, minute)

    busy = [(at(9), at(9, 45)), (at(10, 15), at(11)), (at(11, 45), at(12, 30))]
    assert first_free(at(9), timedelta(minutes=45), busy) == at(11)
    assert first_free(at(9), timedelta(minutes=60), busy) == at(12, 30)
