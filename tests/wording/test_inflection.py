import subprocess
import sys
from importlib import metadata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import taskloom
from taskloom.snapshot.fingerprint import this_generator
from taskloom.spec import load_domain
from taskloom.wording import Template, grammar

NOUNS = """
    woman/women, cookie/cookies, movie/movies, calorie/calories, category/categories, journey/journeys,
    status/statuses, address/addresses, bus/buses, alias/aliases, campus/campuses, lens/lenses, loss/losses,
    analysis/analyses, diagnosis/diagnoses, criterion/criteria, matrix/matrices, quiz/quizzes, tax/taxes,
    person/people, salesperson/salespeople, child/children, human/humans, specimen/specimens, tooth/teeth,
    shelf/shelves, knife/knives, valve/valves, roof/roofs, hero/heroes, photo/photos, promo/promos, shoe/shoes,
    batch/batches, cache/caches, warehouse/warehouses, license/licenses, size/sizes, premium/premiums,
    menu/menus, sku/skus, taxi/taxis, api/apis, mine/mines, café/cafés,
    series/series, staff/staff, equipment/equipment, aircraft/aircraft, news/news,
    order line/order lines, delivery address/delivery addresses, sales woman/sales women, check-in/check-ins,
    bill of lading/bills of lading, mother-in-law/mothers-in-law, check in record/check in records,
    order_line/order_lines, fortune_cookie/fortune_cookies, point_of_sale/points_of_sale,
    salesPerson/salesPeople, ProductCategory/ProductCategories, Category/Categories, SKU/SKUs, user ID/user IDs
"""


@pytest.mark.parametrize("pair", [pair.strip() for pair in NOUNS.split(",")])
def test_a_noun_goes_both_ways_and_stays_when_it_is_there_already(pair):
    one, many = pair.split("/")
    assert (grammar.plural(one), grammar.plural(many), grammar.plural(one, 1)) == (many, many, one)
    assert (grammar.singular(many), grammar.singular(one)) == (one, one)


def test_the_plural_word_of_a_compound_is_the_one_made_singular():
    assert grammar.singular("end of day reports") == "end of day report"
    assert grammar.singular("bills of materials") == "bill of materials"


@pytest.mark.parametrize(
    "said",
    [
        *("an uninsured loss", "an unidentified caller", "a unit", "a user", "a euro", "a one-way ticket", "a ewe"),
        *("an hour", "an heir", "a house", "an Order", "an éclair", "an x-ray", "a U-turn", 'an "open" order'),
        *("an SKU", "a URL", "an ID", "an HTML page", "an MP3", "an S3 bucket", "a NASA probe", "an order_line"),
        *("an 8-day pass", "an 11 am slot", "an 18% tip", "a 180-day term", "an 80 kg load", "an 11,000 km trip"),
    ],
)
def test_the_article_goes_by_sound(said):
    assert grammar.article(said.split(" ", 1)[1]) == said


def test_numbers_are_words_up_to_ten_and_ordinals_are_digits():
    numbers = Template("{% for n in all %}{{ n | number }}/{{ n | ordinal }} {% endfor %}")
    assert numbers.render({"all": [0, 1, 2, 3, 10, 11, 12, 21, 113]}).split() == [
        *("zero/0th", "one/1st", "two/2nd", "three/3rd", "ten/10th", "11/11th", "12/12th", "21/21st", "113/113th")
    ]


@given(st.text() | st.text("aesyiofAS019,-_ \n", max_size=60) | st.integers(0, 10**60).map(str))
def test_any_text_can_be_inflected(text):
    assert grammar.article(text) in (f"a {text}", f"an {text}")
    for changed in (grammar.plural(text), grammar.singular(text)):
        assert changed.split(" ")[1:-1] == text.split(" ")[1:-1] or " of " in text.replace("_", " ")


def test_inflection_does_not_bring_the_type_checker_that_takes_seconds_to_import():
    code = "import sys, taskloom.wording.grammar; assert 'inflect' in sys.modules and 'typeguard' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


BAKERY = """
spec: 1
domain: bakery
about: a bakery
today: 2026-03-02
tables:
  cookies:
    rows: 30
    columns:
      code: {key: true, pattern: "C-####"}
      cookie: {enum: [oat, ginger, almond]}
      sold: {between: [1, 900]}
apps:
  counter:
    tools:
      get_cooky: {get: cookies}
      list_cookies: {list: cookies, by: cookie}
      sell:
        description: Sell one.
        params: {cooky: {ref: cookies}}
        effects: [{update: cooky, set: {sold: cooky.sold + 1}}]
concerns:
  slow_sellers:
    over: cookies
    why: [Some of it goes stale., We bake too much., The trays stay full., Too much is thrown out.]
    show: [cookie]
    actual: {is: sold, called: sales}
"""


@pytest.fixture
def bakery(tmp_path):
    """Release 0.1.0 accepts this spec, and calls a row of its table a "cooky"."""
    (tmp_path / "domain.yaml").write_text(BAKERY)
    return tmp_path


def test_inflection_changes_descriptions_and_never_the_names_of_tools_or_parameters(bakery):
    tools = load_domain(bakery).tools
    assert {name: list(tool.params) for name, tool in tools.items()} == {
        "get_cooky": ["code"],
        "list_cookies": ["cookie", "page"],
        "sell": ["cooky"],
    }
    assert tools["get_cooky"].description == "Get a cookie by its code."


def test_a_report_may_show_a_column_that_is_named_as_its_row_is(bakery):
    concern = load_domain(bakery).concerns["slow_sellers"]
    assert [one.called for one in (concern.row, *concern.show)] == ["cookie record", "cookie"]


def test_a_row_that_the_spec_names_like_a_column_is_refused(bakery):
    (bakery / "domain.yaml").write_text(BAKERY.replace("rows: 30", "rows: 30\n    called: cookie"))
    with pytest.raises(taskloom.TaskloomError, match='two columns of the report would be called "cookie"'):
        load_domain(bakery)


def test_a_manifest_records_the_version_that_inflected():
    assert this_generator().libraries["inflect"] == metadata.version("inflect")
