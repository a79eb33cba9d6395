"""The standard properties, on random domains and on every bundled one."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings

from taskloom.authoring.trial import Trial
from taskloom.spec import KINDS, bundled_domains, load_domain
from taskloom.testing import specs
from taskloom.testing.search import fuzz


@settings(max_examples=6)
@given(specs())
def test_a_random_domain_has_the_properties_and_gives_every_kind(text):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "domain.yaml").write_text(text, encoding="utf-8")
        assert [str(outcome) for outcome in fuzz(path, examples=8) if outcome.problem] == []
        domain = load_domain(path)
    assert all(Trial(domain, kind, "train", 0).draw(0, difficulty="easy").tasks for kind in KINDS)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_domains())
def test_a_bundled_domain_has_the_properties(name):
    assert [str(outcome) for outcome in fuzz(name, examples=6) if outcome.problem] == []
