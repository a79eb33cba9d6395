import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

import taskloom
from taskloom.authoring.check import check
from taskloom.authoring.new import new_domain
from taskloom.authoring.phrasebook import Phrasebook, template
from taskloom.authoring.preview import preview
from taskloom.cli import main
from taskloom.spec import load_domain
from taskloom.wording import Phrase

SOURCES = Path(__file__).parent / "sources"
KINDS = {"service", "conversation", "workflow", "dispatch"}


def database(folder, script):
    with closing(sqlite3.connect(folder / "source.db")) as db:
        db.executescript((SOURCES / script).read_text(encoding="utf-8"))
    return folder / "source.db"


def drafted(folder, source, **options):
    draft = new_domain("drafted", folder / "drafted", source=source and str(source), **options)
    return draft, load_domain(folder / "drafted")


def links(domain):
    columns = [(table.name, column) for table in domain.tables.values() for column in table.columns.values()]
    return {f"{table}.{column.name}": column.type.table for table, column in columns if column.type.table}


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    source = database(folder, "awkward.sql")
    before = source.read_bytes()
    draft, domain = drafted(folder, source)
    assert source.read_bytes() == before
    assert {path.name for path in folder.iterdir()} == {"source.db", "drafted"}
    return draft, domain


def test_the_starter_gives_every_kind(tmp_path):
    _, domain = drafted(tmp_path, None)
    assert domain.name == "drafted"
    assert {task.kind for task in preview(domain)} == KINDS


def test_an_awkward_schema_passes_check_in_all_kinds(awkward):
    found = check(awkward[1])
    assert (found.faults, found.warnings) == ((), ())
    assert {one.kind for one in found.yields if one.certified} == KINDS


def test_keys_links_and_enums_are_carried_over(awkward):
    domain = awkward[1]
    assert domain.actor.table == "clients"
    assert links(domain).items() >= {
        ("clients.referred_by", "clients"),
        ("clients.favourite_order", "orders"),
        ("orders.client", "clients"),
        ("order_lines.part", "parts"),
    }
    assert domain.tables["clients"].columns["class_"].type.values == ("gold", "silver", "NO", "007")
    assert domain.tables["payments"].owner.source == "order.client"


def test_what_is_left_out_is_listed_in_the_draft(awkward):
    for name in ("big_orders", "photo", "shape", "password_hash"):
        assert name in awkward[0].files["domain.yaml"].partition("Not mapped")[2]


def test_no_real_value_is_copied(awkward):
    text = "".join(awkward[0].files.values())
    assert [word for word in ("Zebulon", "Quaggaworth", "private.test", "hunter2", "Sprocketoid") if word in text] == []


def test_keep_rows_copies_them(tmp_path):
    draft, domain = drafted(tmp_path, database(tmp_path, "awkward.sql"), keep_rows=True)
    assert "Sprocketoid 7" in [row["name"] for row in domain.tables["parts"].data]
    assert "Zebulonb Quaggaworth" in draft.files["pools/clients_name.txt"]
    assert "hunter2" not in "".join(draft.files.values())
    assert {task.kind for task in preview(domain)} == KINDS


def test_empty_tables_with_no_actor_and_no_declared_links_generate(tmp_path):
    _, domain = drafted(tmp_path, database(tmp_path, "no_actor.sql"))
    assert links(domain).items() >= {("readings.sensor", "sensors"), ("sensors.station", "stations")}
    assert {task.kind for task in preview(domain)} == KINDS


def test_the_starter_and_drafts_have_phrases_for_both_splits_as_written(awkward, tmp_path):
    others = [drafted(tmp_path / "a", None)[1], drafted(tmp_path / "b", SOURCES / "tools.json")[1]]
    assert [bank.place for domain in (awkward[1], *others) for bank in domain.own_banks if bank.reworded] == []


@pytest.mark.parametrize("name", sorted(template("wording.yaml").keys() - {"roles"}))
def test_a_drafted_bank_has_three_train_phrases_and_one_for_eval_whatever_its_nouns(name):
    parts = set(re.findall(r"<(\w+)>", " ".join(template("wording.yaml")[name])))
    for number in range(40):
        texts = Phrasebook().bank(name, **dict.fromkeys(parts, f"thing{number}"))
        assert [Phrase(text).split for text in texts] == ["train", "train", "train", "eval"]
        assert len(set(texts)) == 4


def test_postgres_is_read_with_its_enums_schemas_and_composite_keys(postgres_url, tmp_path):
    name = "taskloom_import_test"
    url = f"{postgres_url}{'&' if '?' in postgres_url else '?'}dbname={name}"
    with psycopg.connect(postgres_url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            with psycopg.connect(url) as db:
                db.execute((SOURCES / "clinic.postgres.sql").read_text())
            draft, domain = drafted(tmp_path, url)
        finally:
            admin.execute(f"DROP DATABASE {name}")
    visits = domain.tables["visits"].columns
    assert visits["status"].type.values == ("booked", "seen", "cancelled")
    assert visits["urgency"].type.values == ("routine", "soon", "urgent")
    assert [visits[name].type.kind for name in ("fee", "starts", "start_time")] == ["money", "date", "time"]
    assert links(domain).items() >= {("visits.patient", "patients"), ("visits.room", "rooms")}
    assert [line.split(":")[0] for line in draft.unmapped[:3]] == ["busy", "Patient.tags", "Patient.extra"]
    assert "Quaggaworth" not in "".join(draft.files.values())
    assert {task.kind for task in preview(domain)} == KINDS


def test_a_failed_connection_does_not_show_the_password(tmp_path):
    """The server's message quotes the folder of its socket, which here has the password in its name."""
    with pytest.raises(taskloom.TaskloomError, match="cannot connect to PostgreSQL") as failure:
        drafted(tmp_path, f"postgresql://me:hunter2@/x?host={tmp_path}/hunter2")
    assert "hunter2" not in str(failure.value)


def test_a_tool_list_keeps_names_and_types_and_generates(tmp_path):
    draft, domain = drafted(tmp_path, SOURCES / "tools.json")
    assert domain.tools["cancelOrder"].params["reason"].type.values == ("late", "no")
    assert list(domain.tools["mail.send-message"].params) == ["to", "from", "body", "urgent"]
    assert "Quaggaworth" not in "".join(draft.files.values())
    assert any("apply_patch" in line for line in draft.unmapped)
    snapshot = taskloom.generate([tmp_path / "drafted"], train=20, eval=5, workers=1, out=tmp_path / "out")
    assert {task.kind for task in snapshot.tasks()} == {"service", "conversation", "dispatch"}


def test_an_openapi_document_gives_a_tool_for_each_operation(tmp_path):
    draft, domain = drafted(tmp_path, SOURCES / "openapi.yaml")
    required = {name: [p.name for p in tool.params.values() if p.required] for name, tool in domain.tools.items()}
    assert required == {
        "list_dogs": [],
        "registerDog": ["name", "size"],
        "get_dog": ["dogId"],
        "delete_dog": ["dogId"],
        "create_dog_stay": ["dogId", "arrival", "nights"],
    }
    assert draft.unmapped == ("diets.yaml#/Diet: this reference leads outside the file",)
    assert check(domain).faults == ()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["My Shop"], "cannot name a domain"),
        (["shop"], "bundled"),
        (["full"], "not an empty folder"),
        (["x", "--from", "missing.db"], "no missing.db exists"),
        (["x", "--from", "full/notes.txt"], "--from takes"),
        (["x", "--from", "full"], "no CSV or xlsx table"),
        (["x", "--from", "full/broken.json"], "broken.json:1:2: this is not valid JSON"),
        (["x", "--from", "mysql://me:hunter2@db.invalid/x"], "--from takes"),
        (["x", "--from", "postgresql://me:hun@hunter2@db.invalid/x"], "percent-encode"),
        (["x", "--keep-rows"], "needs --from"),
        (["x", "--tools", "dogs"], "--tools needs --from"),
        (["x", "--from", str(SOURCES / "openapi.yaml"), "--tools", "dgos"], 'did you mean "dogs"'),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(arguments, message, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("full").mkdir()
    Path("full/notes.txt").write_text("mine")
    Path("full/broken.json").write_text("{oops")
    assert main(["new", *arguments]) == 2
    error = capsys.readouterr().err
    assert message in error and "hunter2" not in error
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["broken.json", "full", "notes.txt"]
