"""Every bundled domain in one strict build, for each kind."""

from functools import cache

import pytest

import taskloom
from taskloom import compose
from taskloom.spec import KINDS, bundled_domains, load_domain

loaded = cache(load_domain)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_all_domains_build_together(tmp_path, kind):
    configs = compose.CONFIGS if kind == "dispatch" else [""]
    able = {name for name in bundled_domains() if not all(compose.lacks(loaded(name), kind, c) for c in configs)}
    # A workflow world is large, so only a few domains give eval. The second of two twins takes a place too.
    train = len(able) * (1 if kind == "workflow" else 2)
    evals = 2 if kind == "workflow" else len(able)
    snapshot = taskloom.generate(out=tmp_path / "all", kinds=[kind], train=train, eval=evals, formats=[], strict=True)
    assert {count.domain for count in snapshot.manifest.counts} == able
    assert snapshot.manifest.audit.files_scanned
