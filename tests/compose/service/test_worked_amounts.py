"""Amounts that the agent works out from a bundled policy, and the limits that worlds begin within.

A rule that only informs has no examples, so its figures are checked here against sums done by hand.
"""

from collections import Counter
from datetime import date
from decimal import Decimal
from functools import cache

import pytest
from tests.lending import calls_to, drafts, world_of

from taskloom.spec import load_domain

bundled = cache(load_domain)


def cases(name, goal, tool):
    """For easy tasks, which have no notices: the call's arguments, the rows at the start, and the settings."""
    domain = bundled(name)
    for draft in (draft for found in drafts(domain, "easy", goal, 60) for draft in found):
        for call in calls_to(draft.task, tool)[:1]:
            with draft.task.start() as episode:
                rows = episode.store.rows
                tables = {table: {key: rows.get(table, key) for key in rows.keys(table)} for table in domain.tables}
            yield call.arguments, tables, world_of(domain, "train").settings


def test_a_late_cancellation_is_charged_by_the_head_unless_the_guest_is_a_reliable_regular():
    today, seen = date(2026, 10, 8), set()
    for arguments, tables, settings in cases("restaurant", "cancel_dinner", "cancel_reservation"):
        dinner = tables["reservations"][arguments["reservation"]]
        own = [row for row in tables["reservations"].values() if row["guest"] == dinner["guest"]]
        visits = [(today - row["day"]).days for row in own if row["status"] == "attended"]
        if (dinner["day"] - today).days >= settings["free_cancel_days"]:
            why, fee = "in time", 0
        elif visits and min(visits) <= settings["regular_days"] and all(row["status"] != "no_show" for row in own):
            why, fee = "waived", 0
        else:
            why, fee = "charged", min(dinner["party"] * settings["fee_a_head"], settings["highest_fee"])
        assert Decimal(str(arguments["fee"])) == fee
        seen.add(why)
    assert seen == {"in time", "waived", "charged"}


def test_a_transcript_fee_counts_this_years_orders_that_were_not_cancelled():
    fees = set()
    for arguments, tables, settings in cases("school", "transcript", "order_transcript"):
        own = [row for row in tables["transcript_orders"].values() if row["student"] == arguments["student"]]
        had = sum(row["copies"] for row in own if row["status"] == "posted" and row["ordered_on"] >= date(2026, 1, 1))
        assert had <= settings["free_copies"]
        assert arguments["fee"] == max(0, had + arguments["copies"] - settings["free_copies"]) * settings["copy_fee"]
        fees.add(arguments["fee"])
    assert 0 in fees and len(fees) > 2


def test_home_delivery_is_free_for_an_older_patient_with_few_recent_deliveries():
    today, seen = date(2026, 5, 12), set()
    for arguments, tables, settings in cases("pharmacy", "deliver_home", "deliver_fill"):
        patient = tables["fills"][arguments["fill"]]["patient"]
        delivered = [row for row in tables["fills"].values() if row["patient"] == patient and row["deliver_to"]]
        recent = sum((today - row["ordered_on"]).days <= settings["delivery_days"] for row in delivered)
        older = tables["patients"][patient]["born_on"] <= today.replace(year=2026 - settings["senior_age"])
        why = "too young" if not older else "used up" if recent >= 2 else "free"
        assert Decimal(str(arguments["fee"])) == (0 if why == "free" else settings["delivery_fee"])
        seen.add(why)
    assert seen == {"too young", "used up", "free"}


@pytest.mark.parametrize("split", ["train", "eval"])
def test_fantasy_rosters_begin_within_the_cap_and_the_limit_for_each_club(split):
    world = world_of(bundled("basketball"), split)
    payrolls, from_club = Counter(), Counter()
    for spot in world.tables["roster_spots"].values():
        player = world.tables["players"][spot["player"]]
        payrolls[spot["member"]] += player["salary"]
        from_club[spot["member"], player["club"]] += 1
    assert max(payrolls.values()) <= world.settings["cap"]
    assert max(from_club.values()) == 2
