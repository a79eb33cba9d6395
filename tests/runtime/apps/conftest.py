import pytest

from taskloom.rng import Rng
from taskloom.runtime import DiskWorkspace, MemoryWorkspace, Session, Setup
from taskloom.spec import load_domain
from taskloom.world import build_world

SPEC = """
spec: 1
domain: depot
today: 2026-03-02
tables:
  sites:
    columns:
      site: {key: true, type: text}
      city: {type: text}
      door_code: {type: text, hidden: true}
      stock: {live: "sum(p.price for p in parts)"}
    data:
      - {site: S1, city: Leeds, door_code: "4711"}
      - {site: S2, city: York, door_code: "4712"}
  parts:
    columns:
      part: {key: true, type: text}
      site: {ref: sites, back: parts}
      price: {type: money}
      bought: {type: date}
      tags: {list: {type: text}}
    data:
      - {part: P1, site: S1, price: 0.10, bought: 2026-02-20, tags: [small, steel]}
      - {part: P2, site: S1, price: 0.20, bought: 2026-01-05, tags: [small]}
      - {part: P3, site: S2, price: 5.35, bought: 2026-03-01, tags: []}
  salaries:
    columns:
      person: {key: true, type: text}
    data:
      - {person: Ann}
apps:
  stock:
    tools:
      reprice:
        description: Change a price.
        params: {part: {ref: parts}, price: {type: money}}
        effects: [{update: part, set: {price: price}}]
      scrap:
        description: Remove a part.
        params: {part: {ref: parts}}
        effects: [{delete: part}]
  sql: {builtin: sql, tables: [sites, parts]}
  browser: {builtin: browser}
  document: {builtin: document}
  fetch: {builtin: fetch}
  filesystem: {builtin: filesystem}
  pdf: {builtin: pdf}
  slides: {builtin: slides}
  spreadsheet: {builtin: spreadsheet}
  terminal: {builtin: terminal}
"""


class Desk(Session):
    def do(self, tool, **arguments):
        result = self.call(tool, arguments)
        assert result.ok, result.text
        return result.data

    def refused(self, tool, **arguments):
        before = {path: self.workspace.draft(path) for path in self.workspace.paths()}
        result = self.call(tool, arguments)
        assert not result.ok, result.text
        assert self.workspace.changed(before) == []
        return result.text


@pytest.fixture(scope="session")
def depot(tmp_path_factory):
    spec = tmp_path_factory.mktemp("depot") / "depot.yaml"
    spec.write_text(SPEC)
    return build_world(load_domain(spec), "workflow", "train", Rng("depot"), "depot")


@pytest.fixture(params=["memory", "disk"])
def desk(request, depot, tmp_path):
    """Starts a session with every app, once in memory and once on real files."""

    def start(files=None, *, apps=None, allow_terminal=False, **setup):
        files = files or {}
        workspace = MemoryWorkspace(files, allow_terminal=allow_terminal)
        if request.param == "disk":
            workspace = DiskWorkspace(tmp_path / "work", allow_terminal=allow_terminal)
            workspace.seed(files)
        return Desk(depot, Setup(apps or tuple(depot.domain.apps), files=files, **setup), workspace=workspace)

    return start
