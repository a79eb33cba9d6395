"""The composer, on domains that have written little or nothing for it. The assistant's rows are in tests/export."""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace

import pytest

from taskloom import compose
from taskloom.certify import certify
from taskloom.compose import Redraw, TaskOptions
from taskloom.compose.dispatch import shortlist
from taskloom.compose.dispatch.catalogue import catalogue_of
from taskloom.compose.dispatch.conditions import row_conditions
from taskloom.compose.dispatch.english import third_person
from taskloom.compose.dispatch.noise import roughen
from taskloom.compose.dispatch.picks import choose, picks_of
from taskloom.compose.dispatch.recoveries import subject_of
from taskloom.compose.dispatch.script import Script
from taskloom.compose.dispatch.sequences import referring, revised
from taskloom.errors import CertificateError
from taskloom.rng import Rng
from taskloom.runtime.cues import asks_for_argument
from taskloom.spec import bundled_domains, load_domain
from taskloom.splits import SPLITS, split_of
from taskloom.tasks import DIFFICULTIES, Call, Features
from taskloom.tasks.details import DispatchDetails
from taskloom.wording import Bank, DerivedBank, Phrase
from taskloom.world import build_world


def certified(domain, config, count, split="train", goal="", difficulty="", least=0.7):
    world, tasks = build_world(domain, "dispatch", split, Rng(3), "w"), []
    for index in range(count):
        rng = Rng(config, index)
        try:
            (draft,) = compose.draft_tasks(
                "dispatch", world, TaskOptions(difficulty or DIFFICULTIES[index // 4 % 3], config, goal, index), rng
            )
            tasks.append(certify(draft, rng))
        except Redraw:
            continue
    assert len(tasks) > least * count
    return tasks


def test_lookups_and_goals_give_requests_without_a_dispatch_section(library):
    assert not library.intents.intents
    tasks = certified(library, "paraphrase", 60)
    tools = [library.tools[task.solution[0].name] for task in tasks]
    assert any(tool.lookup for tool in tools) and any(tool.changes for tool in tools)
    for task in tasks:
        assert all(str(value) in task.prompt for value in task.solution[0].arguments.values())


@pytest.mark.parametrize("name", bundled_domains())
def test_no_bundled_domain_needs_a_derived_phrase_reworded(name):
    catalogue = catalogue_of(domain := load_domain(name))
    picks = [pick for tool in catalogue.tools for pick in picks_of(domain, domain.tools[tool])]
    banks = [part.say for part in (*catalogue.leads, *picks, *row_conditions(catalogue))]
    banks += [bank for i in catalogue.intents for bank in (*i.say.values(), i.vague, i.question, i.then) if bank]
    assert [move.phrase.source for bank in (*banks, *catalogue.banks.values()) for move in bank.reworded] == []


def test_a_lookup_keeps_many_phrasings_in_each_split(library):
    cores = catalogue_of(library).cores
    for tool in (tool for tool in cores["train"] if library.tools[tool].lookup):
        assert len(cores["train"][tool]) >= 40 and len(cores["eval"][tool]) >= 6


def numbered(pattern, split):
    phrases = (Phrase(pattern.format(number)) for number in range(200))
    return [phrase for phrase in phrases if phrase.split == split]


def test_a_frame_becomes_its_first_variant_of_the_same_split():
    frames = Bank([numbered("frame {}", split)[0] for split in SPLITS])
    ways = [phrase.source for split in SPLITS for phrase in numbered("way {}", split)[:2]]
    derived = DerivedBank(frames, lambda _: ways)
    assert [[phrase.source for phrase in derived.of(split)] for split in SPLITS] == [[ways[0]], [ways[2]]]


def test_an_empty_split_takes_a_frame_that_the_other_then_gives_up():
    frames = Bank([*numbered("frame {}", "train")[:2], numbered("frame {}", "eval")[0]], role="command")
    (kept, given_up, *_), (taken, *_) = ([p.source for p in numbered("way {}", split)] for split in SPLITS)
    ways = dict(zip(frames.phrases, ([kept], [given_up, taken], []), strict=True))
    derived = DerivedBank(frames, ways.get)
    assert [[phrase.source for phrase in derived.of(split)] for split in SPLITS] == [[kept], [taken]]


@pytest.mark.parametrize("split", ["train", "eval"])
def test_the_shop_gives_every_scenario(shop, split):
    singles, episodes = (certified(shop, config, 48, split) for config in ("scenarios_single", "scenarios_episodes"))
    assert {task.details.category for task in singles} == {"clarify", "abstain", "parallel"}
    assert {task.details.category for task in episodes} == {"workflow", "chained", "error_recovery", "clarify"}
    assert len(Counter(task.solution[0].name for task in certified(shop, "contextual", 20, split))) >= 4


def test_one_intent_can_be_asked_for(shop):
    assert {task.solution[0].name for task in certified(shop, "paraphrase", 8, goal="apply_coupon")} == {"apply_coupon"}


def test_a_lead_is_used_only_where_it_has_one_reading(shop):
    tasks = [task for task in certified(shop, "scenarios_episodes", 240) if task.details.category == "chained"]
    pending = [
        task
        for task in tasks
        if [call.name for call in task.solution[:2]] == ["list_orders", "upgrade_delivery"]
        and "pending" in task.prompt
        and "a ranking" not in task.features.traps
    ]
    assert pending
    for task in pending:
        customer, orders = task.solution[0].arguments["customer"], task.world.tables["orders"].items()
        fitting = [key for key, row in orders if row["customer"] == customer and row["status"] == "pending"]
        assert fitting == [task.solution[1].arguments["order"]]


def test_noise_spares_values_and_negations_and_makes_no_word_of_the_other_split():
    text = "never download the wrong \ue000 without asking"
    noisy = {roughen(text, "train", Rng(seed)) for seed in range(300)}
    assert len(noisy) > 50
    for line in noisy:
        assert re.fullmatch(r"never .* \ue000 without \w+", line)
        assert all(split_of(word) == "train" for word in set(line.split()) - set(text.split()))


def test_noise_keeps_the_apostrophe_that_ends_a_key():
    assert all("\ue000's" in roughen("list customer \ue000's cards", "train", Rng(seed)) for seed in range(50))


def test_a_short_tool_list_holds_the_tempting_tools(assistant):
    opening = [task for task in certified(assistant, "contextual", 100) if task.details.category == "ctx_open"]
    assert opening
    for task in opening:
        assert {"open_url", "open_app", "read_file", "list_dir", "unzip"} < set(shortlist(task, 6))
    remark = replace(
        opening[0],
        prompt="thanks for the forecast",
        solution=(),
        features=Features(),
        details=DispatchDetails("abstain"),
    )
    assert "get_weather" in shortlist(remark, 4)


def test_a_derived_goal_is_asked_for_only_where_the_policy_allows_it(library):
    for task in certified(library, "paraphrase", 40, goal="renew"):
        loan = task.world.tables["loans"][task.solution[0].arguments["loan"]]
        assert loan["renewals"] < task.world.settings["limit"]


@pytest.fixture(scope="module")
def assistant():
    return load_domain("assistant")


@pytest.fixture(scope="module")
def hard_bank():
    return certified(load_domain("bank"), "scenarios_episodes", 120, "eval", difficulty="hard")


def empty_episode(world):
    return Script(world, TaskOptions("hard", "scenarios_episodes"), Rng(1), "test")


def revisions(world):
    for index in range(400):
        with suppress(Redraw):
            script = Script(world, TaskOptions("hard", "scenarios_episodes"), Rng(index), "revised")
            revised(script, index)
            yield script


def user_messages(task):
    return [task.prompt, *task.setup.replies]


def test_a_goal_is_said_about_the_customer_who_is_named_once():
    assert (
        third_person("put me on my plan until I say so", "guest G1") == "put guest G1 on their plan until they say so"
    )
    assert third_person("note that I'm allergic", "patient P1") == "note that patient P1 is allergic"
    assert third_person("raise my limit", "the member") == "raise the member's limit"


def test_derived_episodes_keep_the_voice_of_the_staff_and_refer_back(hard_bank):
    messages = [message for task in hard_bank for message in user_messages(task)]
    assert not [m for m in messages if re.search(r"I'm customer|help me|my (card|account|loan|payee|benefic)", m)]
    assert sum(bool(re.search("that (customer|account|card)", message)) for message in messages) > 20


def test_a_row_that_has_come_up_is_referred_to_however_the_phrase_names_it(shop):
    script = empty_episode(build_world(shop, "dispatch", "eval", Rng(3), "w"))
    first = script.picker.request(script.catalogue.named["get_customer"])
    phrases = [phrase for phrase in first.intent.say["do"].of("eval") if "ID" in phrase.source]
    assert phrases
    for phrase in phrases:
        clause = referring(script, replace(first, phrase=phrase), [first])
        assert "that customer" in clause and "ID" not in clause and "the that" not in clause


def test_each_trap_of_a_hard_episode_has_its_wrong_solution(hard_bank, assistant):
    traps = {"a look-alike in the result", "a reference to an earlier turn", "the wrong earlier row"}
    traps |= {"a value that was corrected", "a step that was called off", "the other branch"}
    # The bank's goals choose their own values, so few of its episodes correct one.
    corrected = next(script for script in revisions(hard_bank[0].world) if "a value that was corrected" in script.traps)
    hard_assistant = certified(assistant, "scenarios_episodes", 40, difficulty="hard")
    for tasks in ([*hard_bank, certify(corrected.draft(), Rng(1))], hard_assistant):
        assert traps <= {name for task in tasks for name in task.certificate["wrong"]}
    assert all(len(user_messages(task)) >= 3 for task in hard_bank + hard_assistant)


def test_a_ranked_row_is_the_one_that_the_words_describe():
    checked = 0
    for task in certified(load_domain("bank"), "scenarios_episodes", 160, goal="stop_transfer", least=0.1):
        calls = [call for call in task.solution if call.name]
        if re.search("largest|biggest", task.prompt) and calls[0].name == "list_transfers":
            transfers, customer = task.world.tables["transfers"], calls[0].arguments["customer"]
            own = [key for key, row in transfers.items() if (row["customer"], row["status"]) == (customer, "scheduled")]
            assert len(own) > 1
            assert calls[1].arguments["transfer"] == max(own, key=lambda key: transfers[key]["amount"])
            checked += 1
    assert checked


def test_a_ranking_that_names_no_status_never_means_a_cancelled_row(shop):
    world = build_world(shop, "dispatch", "train", Rng(3), "w")
    picks = [pick for pick in picks_of(shop, shop.tools["list_orders"]) if not pick.pointer.where]
    chosen = {choose(world.context(), shop, pick, key) for pick in picks for key in world.keys("customers")} - {None}
    assert {world.tables["orders"][key]["status"] for key in chosen} == {"pending"}


def test_the_branch_taken_is_the_one_that_the_result_calls_for(hard_bank):
    taken = set()
    for task in hard_bank:
        turns = [asdict(turn) for turn in task.details.turns]
        for at, turn in enumerate(turns):
            about_debt = turn["role"] == "user" and re.search(r"outstanding on|\d outstanding", turn["content"])
            fact = about_debt and re.search(r"(?:less than|below) \$([\d,]+)", turn["content"])
            if fact:
                owed = json.loads(turns[at + 2]["tool_response"])["outstanding"]
                settles = turns[at + 3]["tool_calls"][0]["name"] == "settle_loan"
                assert settles == (owed < int(fact[1].replace(",", "")))
                taken.add(settles)
    assert len(taken) == 2


def test_derived_episodes_quote_no_column_and_stack_no_links(hard_bank):
    sentences = [part for task in hard_bank for m in user_messages(task) for part in re.split(r"[.?;] ", m)]
    assert not [s for s in sentences if re.search(r'" (date|figure|account)|details of [^,]*\'s \w+s\b', s)]
    link = r"the (?:customer|card|(?:repayment )?account) (?:for|on|behind|named on|on file for|we have down for) "
    assert [s for s in sentences if re.search(link, s)]
    assert not [s for s in sentences if re.search(link + "the ", s)]


def test_a_key_that_the_user_never_says_comes_from_an_earlier_step(hard_bank):
    found = 0
    for task in hard_bank:
        said = " ".join(user_messages(task))
        turns = [turn for turn in task.details.turns if turn.role != "user" and not turn.tool_calls]
        shown = [turn.tool_response or "" for turn in turns]  # by position in the solution
        for step in task.plan:
            calls = [task.solution[at] for at in step.calls if task.solution[at].name]
            before = [at for earlier in step.after for at in task.plan[earlier].calls]
            params = {call.name: task.world.domain.tools[call.name].params for call in calls}
            keys = [key for call in calls for name, key in call.arguments.items() if params[call.name][name].type.table]
            for value in (key for key in keys if key not in said):
                assert any(value in shown[at] for at in before)
                found += 1
    assert found > 50


def test_an_episode_has_every_sort_of_step_but_a_query(hard_bank):
    assert {step.sort for task in hard_bank for step in task.plan} == {"read", "effect", "tell", "ask", "refuse"}
    assert all([at for step in task.plan for at in step.calls] == [*range(len(task.solution))] for task in hard_bank)


def test_parallel_requests_have_their_own_words_and_no_order(assistant):
    world, drafts = build_world(assistant, "dispatch", "train", Rng(3), "w"), []
    for index in range(2, 90, 3):
        with suppress(Redraw):
            options = TaskOptions("hard", "scenarios_single", "", index)
            drafts += compose.kind_named("dispatch").draft(world, options, Rng(index))
    assert len(drafts) > 20
    for draft in drafts:
        assert draft.task.details.category == "parallel"
        for node in draft.plan.nodes:
            (segment,) = [segment for segment in draft.prompt.paragraphs[0] if segment.request is node.request]
            arguments = {str(value) for value in node.calls[0].arguments.values()}
            assert set(segment.values) == arguments and all(value in segment.text for value in arguments)
            assert not node.after


def test_a_call_is_ruled_out_in_each_of_its_readings(assistant):
    script = empty_episode(build_world(assistant, "dispatch", "train", Rng(3), "w"))
    request = script.picker.request(script.catalogue.named["click"])
    script.forbid("called off", request)
    others = [reading for picked in request.blanks.values() for reading in picked.also]
    assert others
    for reading in others:
        assert any(check.forbids(assistant, "click", {"target": reading}) for check in script.plan.checks())


def test_a_deleted_row_is_not_asked_about_afterwards():
    catalogue = catalogue_of(load_domain("weather"))
    remove, get = catalogue.named["remove"], catalogue.named["get_place"]
    assert remove in catalogue.followers([get]) and get not in catalogue.followers([remove])


def test_no_step_undoes_an_earlier_one():
    world = build_world(load_domain("basketball"), "dispatch", "train", Rng(3), "w")
    spots = world.tables["roster_spots"]
    member = next(iter(spots.values()))["member"]
    captain = world.tables["members"][member]["captain"]
    first, second, *_ = (
        k for k, s in spots.items() if s["member"] == member and s["starting"] and s["player"] != captain
    )

    def make_captain(script, spot):
        request = script.picker.request_on(script.catalogue.named["captain"], "spot", spot)
        script.speaker.send("same_for", request, it=script.speaker.alone(request.blanks["spot"]))
        script.fulfil(request)

    script = empty_episode(world)
    make_captain(script.fork(), second)
    make_captain(script, first)
    with pytest.raises(Redraw, match="earlier call"):
        make_captain(script, second)


def test_a_click_target_is_accepted_with_or_without_its_noun(assistant):
    for task in certified(assistant, "paraphrase", 30, goal="click"):
        name = re.search(r"[A-Z]\w+( in| out| more| started| to cart)?", task.solution[0].arguments["target"])[0]
        with task.start() as episode:
            episode.call("click", {"target": name})
            assert episode.grade().passed and task.certificate["right"]


@pytest.mark.parametrize("intent", ["type_text", "write_clipboard", "git_commit", "run_command"])
def test_free_text_is_quoted_wherever_words_follow_it(assistant, intent):
    for task in certified(assistant, "paraphrase", 60, goal=intent):
        (text,) = task.solution[0].arguments.values()
        if " " in text and text[0].isalpha():
            assert not re.search(rf"{re.escape(text)} (?!and |but |so )\w", task.prompt)


def test_parallel_requests_for_several_tools_without_arguments_are_certified():
    tasks = certified(
        load_domain("basketball"), "scenarios_single", 90, goal="list_games", difficulty="hard", least=0.4
    )
    assert any({"list_seasons", "list_games"} <= {call.name for call in task.solution} for task in tasks)


def test_a_refused_call_is_a_redraw_only_in_a_tentative_plan(shop):
    world = build_world(shop, "dispatch", "train", Rng(3), "w")
    (draft,) = compose.draft_tasks("dispatch", world, TaskOptions("easy", "paraphrase", "get_order"), Rng(1))
    refused = [Call("get_order", {"order_id": "W0"})]
    with pytest.raises(Redraw):
        draft.plan.add("read", "get_order", refused)
    with pytest.raises(CertificateError):
        compose.Plan(world, draft.task.setup, 9).add("read", "get_order", refused)


@pytest.mark.parametrize("name", ["assistant", "shop", "school"])
def test_every_question_of_the_assistant_asks_for_its_missing_detail(name):
    domain = load_domain(name)
    for intent in catalogue_of(domain).vague:
        for phrase in (*intent.question.of("train"), *intent.question.of("eval")):
            assert asks_for_argument(domain, subject_of(intent), phrase.render({})), (intent.name, phrase.source)
