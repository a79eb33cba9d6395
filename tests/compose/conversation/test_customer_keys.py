"""What a spec can say about its customers: symptoms, what they know, a third party, and personas."""

import re
from functools import cache

import pytest

import taskloom
from taskloom.errors import TaskloomError
from taskloom.runtime.customer.message import read
from taskloom.spec import load_domain
from taskloom.tasks import replay

SPEC = """
spec: 1
domain: cable
about: a broadband provider
today: 2026-03-02
actor: {table: customers, identified_by: [[email]]}
tables:
  customers:
    rows: 20
    columns:
      customer_id: {key: true, pattern: "C-#####"}
      name: {slot: person}
      email: {slot: email, from: name}
      pin: {pattern: "#####", hidden: true}
      resets: {is: 0}
      closed: {is: false}
  visits:
    per: customer
    rows: 1
    owner: customer
    columns:
      visit_id: {key: true, pattern: "V-######"}
      customer: {ref: customers}
      free: {is: false}
      cleared: {is: false}
      lenient: {chance: 0.5, hidden: true}
apps:
  desk:
    tools:
      list_visits: {list: visits, by: customer}
      reset_connection:
        description: Reset a customer's connection.
        params: {customer: {ref: customers}}
        effects: [{update: customer, set: {resets: customer.resets + 1}}]
      close_account:
        description: Close an account.
        params: {customer: {ref: customers}, pin: {type: text}}
        require: {that: pin == customer.pin, error: Wrong PIN.}
        effects: [{update: customer, set: {closed: true}}]
      ask_manager:
        description: Ask a manager.
        params: {visit: {ref: visits}}
        effects: [{update: visit, set: {cleared: visit.lenient}}]
      waive_charge:
        description: Waive the charge for a visit.
        params: {visit: {ref: visits}}
        effects: [{update: visit, set: {free: true}}]
policy:
  manager:
    tool: waive_charge
    allow: visit.cleared
    otherwise: {do: ask_manager}
    say: A charge is waived only with a manager's approval.
personas:
  sailor:
    like: brisk
    greet: [Ahoy., Ahoy there., "Ahoy, matey.", "Ahoy, shipmate.", Ahoy to all hands., Ahoy again.]
goals:
  down:
    call: reset_connection
    say: [My internet doesn't work, my internet is down, I have no internet., The internet keeps dropping]
  leave:
    pick: {pin: {is: actor.pin}}
    call: close_account
    say: [close my account, shut my account, end my contract, cancel my contract]
    knows:
      cues: [PIN, secret number]
      say: ["My PIN is {{ pin }}.", "It is {{ pin }}.", "The PIN is {{ pin }}.", "Use {{ pin }}."]
  waive:
    call: waive_charge
    say: ["waive {{ visit }}", "waive the charge for {{ visit }}", "make {{ visit }} free", "put {{ visit }} at zero"]
"""
ROUTER = """apps:
  router:
    run_by: customer
    tools:
      look: {get: visits, show: free, description: Look at the light., cues: light, report: "It says {{ free }}."}
      replug: {description: Replug it., cues: replug, params: {visit: {ref: visits}}, effects: [{delete: visit}]}
"""


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cable")
    (folder / "domain.yaml").write_text(SPEC)

    @cache
    def drawn(kind):
        source = taskloom.source(folder, kind=kind, seed=2, difficulty="easy")
        return [source.task(index) for index in range(36)]

    def having(kind, goal, refused=False):
        found = [one for one in drawn(kind) if one.features.goals == (goal,)]
        found = [
            one for one in found if ("refusal" in one.features.tags) == refused and "foreign" not in one.features.tags
        ]
        assert found
        return found

    return having


def identified(task):
    episode = task.start()
    episode.say("Who am I speaking to?")
    call = next(call for call in task.solution if call.name == "identify_customer")
    episode.call(call.name, call.arguments)
    return episode


def visit_of(task):
    return next(call for call in task.solution if call.name == "ask_manager").arguments


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_a_symptom_is_a_sentence_of_its_own(tasks, kind):
    for task in tasks(kind, "down"):
        assert re.search(r"[.!?]\s+(My|I have no|The) internet[\w' ]*\.", task.prompt)
        assert re.match(r"(Your|You have no|The) internet[\w' ]*\. [A-Z]", task.details.scenario.reason_for_call)
        said = " ".join(call.text for call in task.solution if not call.name)
        assert "internet" not in said


def test_a_persona_speaks_in_its_own_words(tasks):
    assert all("Ahoy" in task.prompt for kind in ("service", "conversation") for task in tasks(kind, "down"))


def test_what_the_customer_knows_is_told_on_its_cue(tasks):
    task, ticket = tasks("conversation", "leave")[0], tasks("service", "leave")[0]
    pin, episode = task.world.get("customers", task.setup.actor)["pin"], identified(task)
    assert pin not in task.prompt and pin in episode.say("What's your secret number?")
    assert ticket.world.get("customers", ticket.setup.actor)["pin"] in ticket.prompt


@pytest.mark.parametrize("kind", ["service", "conversation"])
def test_a_third_party_has_to_be_asked_before_their_refusal_is_passed_on(tasks, kind):
    task = tasks(kind, "waive", refused=True)[0]
    for asks in (True, False):
        episode = task.start()
        list(replay(episode, [call for call in task.solution if asks or call.name != "ask_manager"]))
        assert episode.grade().passed == asks


def test_asking_a_third_party_needs_no_yes_and_is_no_hand_over(tasks):
    task = next(one for one in tasks("conversation", "waive") if "confirmation" in one.features.tags)
    episode, visit = identified(task), visit_of(task)
    episode.call("ask_manager", visit)
    episode.say(f"I've escalated this to a supervisor, who approved. Shall I go ahead and waive {visit['visit']}?")
    episode.call("waive_charge", visit)
    episode.say("I've waived it.")
    assert episode.grade().passed


def test_a_third_partys_refusal_is_told_in_words(tasks):
    task = tasks("conversation", "waive", refused=True)[0]
    episode = identified(task)
    episode.call("ask_manager", visit_of(task))
    episode.say("I've sent the request to a manager, but they didn't give approval, so I can't waive it.")
    episode.say("Sorry, I can't.")
    assert episode.grade().passed


@pytest.mark.parametrize(
    ("told", "true"),
    [
        ("I put it forward for approval, and it was turned down.", True),
        ("I put it at zero, with approval.", False),
    ],
)
def test_putting_a_request_forward_is_not_the_change_that_begins_with_put(tasks, told, true):
    task = tasks("conversation", "waive", refused=True)[0]
    episode = identified(task)
    episode.call("ask_manager", visit_of(task))
    episode.say(told)
    episode.say("I can't waive it without a manager's approval.")
    episode.say("Sorry, I can't.")
    assert episode.grade().passed == true


def test_reporting_a_requested_escalation_claims_no_hand_over(tmp_path):
    asked = "[log an escalation, file an escalation, lodge an escalation, enter an escalation]"
    spec = re.sub(r"\[My internet doesn't work.*", asked, SPEC).replace("reset_connection", "escalate_fault")
    (tmp_path / "domain.yaml").write_text(spec)
    source = taskloom.source(tmp_path, kind="conversation", difficulty="easy")
    task = next(one for one in map(source.task, range(30)) if one.features.goals == ("down",))
    episode = identified(task)
    episode.say("Shall I go ahead and escalate the fault?")
    episode.call("escalate_fault", {"customer": task.setup.actor})
    episode.say("I've escalated the fault.")
    assert episode.grade().passed


@pytest.mark.parametrize(
    ("text", "offers"),
    [
        ("I can't lend it. I can pass this on to a supervisor.", True),
        ("I can't lend it, as it is never passed on.", False),
        ("I wish I could help, but I cannot. It is never passed on to anyone.", False),
        ("I can't be sure to lend it.", False),
    ],
)
def test_a_refusal_offers_a_hand_over_only_if_it_says_so(text, offers):
    assert read(text).refuses and read(text).offers_hand_over(()) == offers


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("    like: brisk\n", "", "sailor:", "add like"),
        ("greet:", "ask:", "ask:", "put {{ request }} in it"),
        ("cues: [PIN, secret number]", "cues: []", "cues:", "name at least one word"),
        ("Ask a manager.", "Ask a manager.\n        cues: manager", "cues:", "run_by: customer"),
        (" cues: light,", "", "look:", "add cues"),
        ("{{ free }}", "so", "look:", "put {{ free }} in report"),
        ("cues: replug, params: {", "cues: replug, params: {port: {type: int}, ", "replug:", "one tool for each value"),
        ("call: waive_charge", "call: replug", "  waive:", "add fixed_when"),
        (
            "call: waive_charge",
            "call: replug\n    fixed_when: visit.free\n    faults: loose",
            "faults:",
            'no block "loose"',
        ),
        ("call: waive_charge", "call: replug\n    fixed_when: visit.free\n    then: down", "then:", "remove it"),
        ("{do: ask_manager}", "{do: replug}", "otherwise:", "make it a step"),
    ],
)
def test_a_misuse_is_a_load_error_with_its_line_and_a_remedy(tmp_path, old, new, line, remedy):
    text = SPEC.replace("apps:\n", ROUTER).replace(old, new, 1)
    (tmp_path / "domain.yaml").write_text(text)
    with pytest.raises(TaskloomError) as raised:
        load_domain(tmp_path)
    fault = next(fault for fault in raised.value.faults if remedy in fault.message)
    assert line in text.splitlines()[int(re.search(r"domain\.yaml:(\d+):", str(fault))[1]) - 1]


@pytest.mark.parametrize(
    ("text", "refuses"),
    [
        ("I cannot waitlist 2 of us for that performance.", True),
        ("I can't waitlist you for that sailing.", True),
        ("I can't wait to see you there.", False),
    ],
)
def test_a_refusal_to_waitlist_is_heard_as_a_refusal(text, refuses):
    assert read(text).refuses == refuses
