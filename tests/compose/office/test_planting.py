"""The office on its own, with no workflow task: what is planted shows in the results of the reads that it gives."""

import re
from datetime import date
from pathlib import Path

import pytest

from taskloom.compose import office
from taskloom.compose.office import Dates, Documents, Email, Mailbox, OfficeWording, Staff
from taskloom.compose.patch import Patch
from taskloom.files import Archive, Deck, Document, Paragraph, Sheet, Slide, Text, Workbook
from taskloom.rng import Rng
from taskloom.runtime import Session
from taskloom.spec import load_domain
from taskloom.wording import Voice
from taskloom.world import build_world

APPS = ("filesystem", "spreadsheet", "document", "slides", "pdf", "browser", "fetch")
APPS += ("mail", "knowledge_base", "online_sheets", "memory")
DAY = date(2026, 1, 5)
RULE = "Refunds take nine days"
PROSE = Document((Paragraph(RULE),))


@pytest.fixture(scope="module")
def world():
    return build_world(load_domain(Path(__file__).parents[1] / "workflow/festival"), "workflow", "train", Rng("o"), "o")


@pytest.fixture
def patch(world):
    return Patch(world, Rng("patch"))


def wording_of(domain):
    return OfficeWording(domain, Voice("train", Rng("voice")))


def results(patch, documents, calls):
    session = Session(patch.world, documents.setup(APPS))
    found = [session.call(call.name, call.arguments) for call in calls]
    assert [result.text for result in found if not result.ok] == []
    return [result.text for result in found]


@pytest.mark.parametrize(
    "plant",
    [
        lambda documents: documents.add_file("rules.txt", Text(RULE)),
        lambda documents: documents.add_file("rules.csv.gz", Archive(Text(RULE))),
        lambda documents: documents.add_file("rules.pdf", PROSE),
        lambda documents: documents.add_file("rules.docx", PROSE),
        lambda documents: documents.add_file("rules.pptx", Deck((Slide("Rules", (RULE,)),))),
        lambda documents: documents.add_file("rules.xlsx", Workbook((Sheet("A", (("x",),)), Sheet("B", ((RULE,),))))),
        lambda documents: documents.add_page("https://intranet.example.com/rules", PROSE),
        lambda documents: documents.add_page("https://api.example.com/rules", Text(RULE)),
        lambda documents: documents.add_article("Refund rules", DAY, RULE),
        lambda documents: documents.add_sheet("Refund rules", DAY, [["Rule"], [RULE]]),
        lambda documents: documents.add_note("Refund rules", DAY, RULE),
    ],
)
def test_the_reads_of_a_planted_document_show_it_and_use_no_unseen_key(patch, plant):
    documents = Documents(patch)
    calls = plant(documents)
    *earlier, last = results(patch, documents, calls)
    assert RULE in last
    assert all(key in "".join(earlier) for name, key in calls[-1].arguments.items() if name.endswith("_id"))


def test_the_reads_of_a_full_inbox_open_what_was_posted_and_no_everyday_mail(patch):
    rng = Rng("mail")
    staff, dates = Staff(patch, rng), Dates(patch.world.domain.now.date(), rng)
    mailbox, asker, owner = Mailbox(patch, staff, dates, wording_of(patch.world.domain)), staff.draw(), staff.draw()
    mailbox.post(asker, dates.working_days_ago(4), "Refunds", "May refunds take longer?")
    mailbox.post(owner, dates.working_days_ago(2), "Re: Refunds", RULE)
    mailbox.add_received(Email(asker, dates.working_days_ago(9), "Handbook", "Here is the handbook."))
    calls = mailbox.deliver(59)
    texts = results(patch, Documents(patch), calls)
    listed = "".join(text for call, text in zip(calls, texts, strict=True) if call.name == "list_emails")
    opened = [text for call, text in zip(calls, texts, strict=True) if call.name == "read_email"]
    assert len(set(re.findall(r"MSG-\d+", listed))) == len(patch.changed["office_emails"]) == 62
    for text, said in zip(opened, ("Here is the handbook.", "May refunds take longer?", RULE), strict=True):
        assert said in text


def test_the_office_imports_nothing_from_a_composer():
    source = "".join(path.read_text() for path in Path(office.__file__).parent.glob("*.py"))
    assert set(re.findall(r"taskloom\.compose\.(\w+)", source)) <= {"office", "patch", "draft", "plan"}
