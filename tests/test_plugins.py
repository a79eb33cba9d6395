"""Plug-ins, from packages that setuptools builds into a folder of their own. No entry point is mocked."""

import csv
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from tests.lending import FOLDER, altered, calls_to, find, load_altered, verdict_of

import taskloom
from taskloom import TaskloomError
from taskloom.certify import certify
from taskloom.cli import main
from taskloom.errors import CertificateError
from taskloom.rng import Rng
from taskloom.spec import SpecError
from taskloom.tasks import replay

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples/taskloom-sms"

ODD = """
from datetime import timedelta
from taskloom import Refusal

def renew(rows, loan):
    row = rows.get("loans", loan)
    rows.update("loans", loan, due=row["due"] + timedelta(days=21), renewals=row["renewals"] + 1)

def renewals(rows, loan):
    return rows.get("loans", loan)["renewals"]

def star(rows, gig):
    rows.update("gigs", gig, starred=True)

def attempt(rows, loan, code):
    rows.update("loans", loan, renewals=9)
    exec(code)

def due_on(rows, loan, due):
    return None if rows.get("loans", loan)["due"] == due else "another date"

def always(rows, loan, due): return None
def never(rows, loan, due): return "no"
def boolean(rows, loan, due): return True
def writing(rows, loan, due): rows.delete("loans", loan)
def weeks(count): return 7 * count

def crash(snapshot, out):
    (out / "half").write_text("")
    raise KeyError("oops")

NUMBER = 3
"""
ODD_ENTRIES = {
    "tools": {name: f"odd:{name}" for name in ("renew", "renewals", "star", "attempt")}
    | {"number": "odd:NUMBER", "broken": "no_such_module:run", "twice": "odd:renew"},
    "checks": {name: f"odd:{name}" for name in ("due_on", "always", "never", "boolean", "writing")},
    "apps": {"number": "odd:NUMBER"},
    "exports": {"crash": "odd:crash", "tasks": "odd:crash", "number": "odd:NUMBER"},
    "functions": {"weeks": "odd:weeks"},
}
EFFECTS = """        effects:
          - {update: loan, set: {due: loan.due + days(21), renewals: loan.renewals + 1}}
"""


def install(source, site):
    """As `pip install --no-deps --target`, which would need the network for its build tools."""
    site.mkdir(exist_ok=True)
    steps = ["egg_info", "--egg-base", site, "build_py", "--build-lib", site]
    command = [sys.executable, "-c", "import setuptools; setuptools.setup()", *steps]
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return site


def package(folder, name, entries, code=""):
    folder.mkdir()
    lines = ["[project]", f'name = "{name}"', 'version = "2.0"']
    for group, points in entries.items():
        lines += [f'[project.entry-points."taskloom.{group}"]', *(f'{key} = "{to}"' for key, to in points.items())]
    (folder / "pyproject.toml").write_text("\n".join([*lines, "[tool.setuptools]", f'py-modules = ["{name}"]']))
    (folder / f"{name}.py").write_text(code)
    return folder


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("plugins")
    site = install(shutil.copytree(EXAMPLE, home / "sms"), home / "site")
    install(package(home / "odd", "odd", ODD_ENTRIES, ODD), site)
    install(package(home / "rival", "rival", {"tools": {"twice": "rival:run"}}), site)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        yield site


@pytest.fixture(scope="module")
def snapshot(site, tmp_path_factory):
    options = {"kinds": ["service", "dispatch"], "configs": ["paraphrase"], "train": 16, "eval": 4, "strict": True}
    out = tmp_path_factory.mktemp("bikes") / "snapshot"
    return taskloom.generate([EXAMPLE / "bikes.yaml", FOLDER], formats=["review_csv"], out=out, **options)


def elsewhere(*arguments, site=None):
    """Python in a new process, which has only the plug-ins in `site`."""
    paths = [site, Path(taskloom.__file__).parents[1]]
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, paths)))}
    return subprocess.run([sys.executable, *map(str, arguments)], env=env, capture_output=True, text=True)


def texting(snapshot, kind="service", texts=1):
    return next(t for t in snapshot.tasks(kind=kind, domain="bikes") if len(calls_to(t, "send_text")) == texts)


def with_body(task, change):
    return [c.given({"body": change(c.arguments["body"])}) if c.name == "send_text" else c for c in task.solution]


def renewing(name):
    return EFFECTS, f"        plugin: {name}\n        changes: loans\n"


def checking(name):
    check = f"{{plugin: {name}, args: {{loan: loan, due: loan.due}}, say: the loan is due later}}"
    return "    call: renew_loan\n", f"    call: renew_loan\n    checks: {check}\n"


def renewal(domain):
    return find(domain, "renew", where=lambda task: calls_to(task, "renew_loan"))


@pytest.mark.parametrize("kind", ["service", "dispatch"])
@pytest.mark.parametrize("store", [None, "sqlite:///:memory:"])
def test_a_stored_task_is_solved_with_the_example_s_tool(snapshot, kind, store):
    task = texting(snapshot, kind)
    with task.start(store) as episode:
        assert episode.grade().score == 0
        list(replay(episode, task.solution))
        assert episode.grade().passed
        [sent] = episode.store.changes()
    assert (sent.table, sent.after["to"]) == ("texts", calls_to(task, "send_text")[0].arguments["to"])


def test_the_example_s_check_decides_what_the_row_checks_leave_free(snapshot):
    task = texting(snapshot)
    assert verdict_of(task, with_body(task, lambda body: f"Hello! {body.lower()}")).passed
    for change, found in [(lambda body: "Ready.", "a text without"), (lambda body: body + "ł" * 60, "of 2 parts")]:
        [failed] = [check for check in verdict_of(task, with_body(task, change)).checks if not check.ok]
        assert failed.text == "the text gives the locker code, and fits in one part" and found in failed.found


def test_a_check_follows_a_new_row_to_the_key_that_the_attempt_gave_it(snapshot):
    task = texting(snapshot)
    [call] = calls_to(task, "send_text")
    stray = call.given({"to": "555-0100", "body": "Hello"})
    verdict = verdict_of(task, [step for each in task.solution for step in ([stray, each] if each is call else [each])])
    assert [check.text for check in verdict.checks if not check.ok] == ["nothing else changed"]


def test_the_example_s_tools_count_and_refuse(snapshot):
    task = texting(snapshot)
    with task.start() as episode:
        bodies = ["a" * 160, "a" * 161, "€" * 81, "ł" * 70, "ł" * 135]
        assert [episode.call("count_parts", {"body": body}).text for body in bodies] == ["1", "2", "2", "1", "3"]
        number = next(iter(task.world.tables["opt_outs"].values()))["number"]
        refused = episode.call("send_text", {"to": number, "body": "Hello"})
        assert refused.text == "Error: This number has opted out of texts." and not episode.store.changes()


def test_the_example_s_export_is_found_by_generate_and_by_export(snapshot, tmp_path):
    assert main(["export", str(snapshot.path), "--format", "review_csv", "--out", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out/eval.csv").read_bytes() == snapshot.read("review_csv/eval.csv")
    with (tmp_path / "out/eval.csv").open(newline="", encoding="utf-8") as file:
        assert [row["id"] for row in csv.DictReader(file)] == [task.id for task in snapshot.tasks("eval")]


def test_the_manifest_records_the_plug_ins_that_were_used(snapshot):
    recorded = json.loads((snapshot.path / "manifest.json").read_text())["generator"]["plugins"]
    assert [f"{each.pop('kind')} {each.pop('name')}" for each in recorded] == [
        "app sms",
        "check one_sms_says",
        "export review_csv",
        "tool count_parts",
        "tool send_text",
    ]
    assert all(each == {"distribution": "taskloom-sms", "version": "1.0"} for each in recorded)


def test_new_worker_processes_rebuild_the_same_snapshot(snapshot, site, tmp_path):
    code = """
        import sys, threading
        from taskloom.cli import main
        threading.Thread(target=threading.Event().wait, daemon=True).start()  # so workers are spawned, not forked
        sys.exit(main(sys.argv[1:]))
    """
    arguments = ["regenerate", snapshot.path, "--workers", 2, "--out", tmp_path / "again"]
    done = elsewhere("-c", textwrap.dedent(code), *arguments, site=site)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "again/manifest.json").read_bytes() == (snapshot.path / "manifest.json").read_bytes()


def test_a_dask_worker_needs_the_package(site, tmp_path):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": "127.0.0.1:0"}
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=1, **local) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        options = {"kinds": ["service"], "train": 2, "eval": 0, "scheduler": cluster.scheduler_address}
        assert len(taskloom.generate(EXAMPLE / "bikes.yaml", out=tmp_path / "with", **options)) == 2
        client.run(exec, f"import sys; sys.path.remove({str(site)!r})", {})
        with pytest.raises(TaskloomError, match=r"a Dask worker has another set-up.*from the package taskloom-sms"):
            taskloom.generate(EXAMPLE / "bikes.yaml", out=tmp_path / "without", **options)


def test_regenerate_names_another_version(snapshot, tmp_path):
    source = shutil.copytree(EXAMPLE, tmp_path / "sms")
    (source / "pyproject.toml").write_text((EXAMPLE / "pyproject.toml").read_text().replace('"1.0"', '"1.1"'))
    arguments = ["-m", "taskloom", "regenerate", snapshot.path, "--out", tmp_path / "again"]
    done = elsewhere(*arguments, site=install(source, tmp_path / "site"))
    assert done.returncode == 2 and "taskloom-sms is 1.1, not 1.0; install taskloom-sms==1.0" in done.stderr


def test_without_the_package_only_the_tasks_that_need_it_do_not_start(site, snapshot, tmp_path):
    folder = altered(tmp_path, checking("due_on"))
    checked = taskloom.generate(folder, kinds=["service"], train=30, eval=0, formats=[], out=tmp_path / "checked")
    code = """
        import sys, taskloom
        from taskloom.tasks import replay
        for task in (task for path in sys.argv[1:] for task in taskloom.load(path).tasks(kind="service")):
            try:
                episode = task.start()
            except taskloom.TaskloomError as error:
                print(error)
            else:
                list(replay(episode, task.solution))
                print(episode.grade().passed)
    """
    done = elsewhere("-c", textwrap.dedent(code), snapshot.path, checked.path)
    missing = "the plug-in {} is not installed; it comes from the package {}"
    tool, check = missing.format('tool "count_parts"', "taskloom-sms"), missing.format('check "due_on"', "odd")
    sms = missing.format('check "one_sms_says"', "taskloom-sms")
    service = snapshot.tasks(kind="service")
    expected = [sms if calls_to(task, "send_text") else tool if task.domain == "bikes" else "True" for task in service]
    expected += [check if any(each.kind == "plugin" for each in task.checks) else "True" for task in checked.tasks()]
    assert done.stdout.splitlines() == expected, done.stderr
    assert {tool, "True"} <= set(expected[:-30]) and {check, "True"} <= set(expected[-30:])


def test_a_plug_in_of_the_same_name_from_another_package_is_not_run(snapshot, tmp_path):
    copy = shutil.copytree(snapshot.path / "domains/bikes/spec", tmp_path / "spec")
    packages = copy / "taskloom-plugins.json"
    packages.write_text(packages.read_text().replace("taskloom-sms", "acme-sms"))
    with pytest.raises(TaskloomError, match="from the package acme-sms, but the one installed is from taskloom-sms"):
        taskloom.generate(copy, train=1, eval=0, out=tmp_path / "out")


def test_nothing_is_looked_up_or_imported_until_it_is_needed(snapshot, site, tmp_path):
    code = """
        import sys, taskloom
        from importlib import metadata
        looked_up, real = [], metadata.entry_points
        def watched(**query):
            looked_up.extend(group for group in query.values() if group.startswith("taskloom"))
            return real(**query)
        metadata.entry_points = watched
        snapshot = taskloom.load(sys.argv[1])
        tasks = list(snapshot.tasks())
        [task.world for task in tasks]
        next(snapshot.tasks(domain="library")).start().grade()
        taskloom.generate(sys.argv[2], kinds=["service"], train=2, eval=0, out=sys.argv[3])
        print(bool(looked_up), "taskloom_sms" in sys.modules)
        next(snapshot.tasks(domain="bikes", kind="service")).start()
        print(bool(looked_up), "taskloom_sms" in sys.modules, "odd" in sys.modules)
    """
    done = elsewhere("-c", textwrap.dedent(code), snapshot.path, FOLDER, tmp_path / "out", site=site)
    assert done.stdout.splitlines() == ["False False", "True True False"], done.stderr


def test_an_exported_workflow_task_runs_a_python_tool(site, tmp_path, capsys):
    spec = (ROOT / "tests/compose/workflow/festival/domain.yaml").read_text()
    spec = spec.replace("effects: [{update: gig, set: {starred: true}}]", "plugin: star\n        changes: gigs")
    spec = re.sub(r"(?s)(concerns:\n).*?(  draw:.*?)\n\n.*", r"\1\2\n", spec)
    (tmp_path / "festival.yaml").write_text(spec)
    made = taskloom.generate(tmp_path / "festival.yaml", kinds=["workflow"], train=6, eval=0, out=tmp_path / "out")
    task = next(task for task in made.tasks() if calls_to(task, "star_gig"))
    start = ["episode", "start", str(made.path / "toolathlon/tasks/finalpool" / task.id), "--dir"]
    assert "it comes from the package odd" in elsewhere("-m", "taskloom", *start, tmp_path / "without").stderr
    episode = str(tmp_path / "episode")
    assert main([*start, episode]) == 0
    for call in (call for call in task.solution if call.writes):
        assert main(["episode", "call", call.name, json.dumps(call.arguments), "--dir", episode]) == 0
    assert main(["episode", "grade", "--dir", episode]) == 0, capsys.readouterr().out


def test_a_python_tool_gives_the_task_that_its_effects_would(library, tmp_path):
    declared, python = (renewal(domain).task for domain in (library, load_altered(tmp_path, renewing("renew"))))
    assert (python.prompt, python.solution, python.checks) == (declared.prompt, declared.solution, declared.checks)


def test_a_rule_governs_a_python_tool_and_its_plan_calls_the_python_read_that_the_rule_uses(tmp_path):
    read = "{description: Count., params: {loan: {ref: loans}}, plugin: renewals, reads: loans, result: {type: int}}"
    edits = [("      get_book:", f"      renewals_of: {read}\n      get_book:"), renewing("renew")]
    domain = load_altered(tmp_path, *edits, ("loan.renewals < limit", "renewals_of(loan) < limit"))
    task = certify(find(domain, "renew", where=lambda task: calls_to(task, "decline")), Rng(0))
    [read] = calls_to(task, "renewals_of")
    verdict = verdict_of(task, [*task.solution, type(read)("renew_loan", read.arguments)])
    assert "renew_loan against the rule renewal_limit" in str(verdict)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("raise Refusal('Not today: sorry.')", "Error: Not today: sorry."),
        ("1 / 0", 'the plug-in tool "attempt" raised ZeroDivisionError'),
        ("rows.find('holds')", 'no table "holds" to read'),
        ("rows.delete('books', 'x')", 'may not change "books"'),
        ("rows.update('loans', loan, renewal=1)", 'did you mean "renewals"'),
        ("rows.update('loans', loan, due='soon')", "loans.due cannot be 'soon'"),
        ("rows.update('loans', loan, book='x')", "no row of books"),
        ("rows.update('loans', loan, loan_id='x')", "may not set the key"),
        ("rows.update('loans', 'x', renewals=1)", "no such loan"),
        ("rows.insert('loans', renewals=1)", "leaves loans.member empty"),
        ("rows.insert('loans', **{k: v for k, v in rows.get('loans', loan).items() if k != 'loan_id'})", "Another"),
    ],
)
def test_a_python_tool_that_goes_wrong_changes_nothing(attempting, code, message):
    with attempting.start() as episode:
        result = episode.call("attempt", {"loan": attempting.world.keys("loans")[0], "code": code})
        assert not result.ok and message in result.text and not episode.store.changes()


@pytest.fixture(scope="module")
def attempting(tmp_path_factory):
    tool = "{description: Try., params: {loan: {ref: loans}, code: {}}, plugin: attempt, reads: books, changes: loans}"
    edit = ("      get_book:", f"      attempt: {tool}\n      get_book:")
    return find(load_altered(tmp_path_factory.mktemp("attempt"), edit)).task


def test_the_example_s_domain_passes_check_and_its_plug_ins_pass_fuzz():
    assert main(["check", str(EXAMPLE / "bikes.yaml"), "--strict"]) == 0
    assert main(["fuzz", str(EXAMPLE / "bikes.yaml"), "--only", "plugins", "-n", "10"]) == 0


def test_fuzz_reports_a_tool_that_crashes(tmp_path, capsys):
    tool = "{description: Try., params: {loan: {ref: loans}, code: {enum: [a]}}, plugin: attempt, changes: loans}"
    folder = altered(tmp_path, ("      get_book:", f"      attempt: {tool}\n      get_book:"))
    assert main(["fuzz", str(folder), "--only", "plugins"]) == 1
    assert "raised NameError" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ("always", CertificateError, 'none of them fails the check "the loan is due later"'),
        ("never", CertificateError, "FAIL  the loan is due later"),
        ("boolean", TaskloomError, 'check "boolean" must return None or what is wrong as text, not True'),
        ("writing", TaskloomError, 'check "writing" failed: it may not change "loans"'),
    ],
)
def test_a_faulty_check_gets_no_certificate(tmp_path, name, error, message):
    with pytest.raises(error, match=message):
        certify(renewal(load_altered(tmp_path, checking(name))), Rng(0))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (renewing("renw"), 'no installed package offers the plug-in tool "renw".*did you mean "renew"'),
        (renewing("twice"), "is offered by odd and rival"),
        (renewing("broken"), "of the package odd cannot be loaded: ModuleNotFoundError"),
        (renewing("number"), "must be a function, but odd:NUMBER is 3"),
        (renewing("star"), r"is called with \(rows, loan\): missing a required argument: 'gig'"),
        ((EFFECTS, "        plugin: renew\n"), "needs changes, a result or both"),
        ((EFFECTS, f"{EFFECTS}        plugin: renew\n"), "does not go with plugin"),
        ((EFFECTS, f"{EFFECTS}        changes: loans\n"), "only goes with plugin"),
        ((EFFECTS, "        plugin: renew\n        changes: loan\n"), 'no table "loan"'),
        (checking("nothing"), 'no installed package offers the plug-in check "nothing"'),
        (("answer: actor.fines", "answer: actor.fines\n    checks: {plugin: always, say: x}"), "with call or steps"),
        (("spec: 1", "spec: 1\ninclude: number"), "must be the pathlib.Path of a YAML file"),
        (("spec: 1", "spec: 1\ninclude: smss"), 'plug-in app "smss".*did you mean "sms"'),
        (("spec: 1", "spec: 1\nplugins: week"), 'plug-in function "week".*did you mean "weeks"'),
    ],
)
def test_a_fault_in_naming_a_plug_in_is_shown_with_its_line(tmp_path, edit, message):
    with pytest.raises(SpecError, match=rf"domain.yaml:\d+:\d+: .*{message}"):
        load_altered(tmp_path, edit)


@pytest.mark.parametrize(
    ("format", "message"),
    [
        ("crash", "the plug-in export \"crash\" raised KeyError('oops')"),
        ("number", "must be a function"),
        ("tasks", "needs a name of letters"),
        ("review", 'did you mean "review_csv"'),
    ],
)
def test_a_faulty_export_is_named_and_leaves_nothing(snapshot, tmp_path, capsys, format, message):
    assert main(["export", str(snapshot.path), "--format", format, "--out", str(tmp_path / "out")]) == 2
    assert message in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_the_manual_s_code_is_the_example_s():
    def lines(text):
        return "\n".join(line.strip() for line in text.splitlines())

    example = lines(
        "".join(path.read_text() for path in sorted(EXAMPLE.rglob("*.*")) if path.suffix in (".py", ".toml"))
    )
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.DOTALL)
    assert blocks and all(line in example for block in blocks for line in lines(block).split("\n"))
