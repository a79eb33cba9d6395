"""The tool graph as a picture: Mermaid, DOT or SVG. Columns are folded into their tables."""

import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from taskloom.compose.graph import tool_graph
from taskloom.errors import TaskloomError, suggest
from taskloom.spec import Domain

FORMATS = ("mermaid", "dot", "svg")


@dataclass(frozen=True, order=True)
class _Edge:
    """An arrow of the diagram."""

    start: str
    end: str
    how: str  # takes, shows, writes or names
    label: str = ""


def diagram(domain: Domain, format: str, *, included: bool = False) -> str:
    """The tool graph as text in one of `FORMATS`.

    Every name in a spec is letters, digits and `_`, so none needs escaping.
    """
    if format not in FORMATS:
        raise TaskloomError(f'there is no format "{format}"{suggest(format, FORMATS)}')
    apps: dict[str, list[str]] = {}
    for tool in domain.tools.values():
        if included or not is_included(domain, tool.place):
            apps.setdefault(tool.app, []).append(tool.name)
    tables = [table.name for table in domain.tables.values() if included or not is_included(domain, table.place)]
    nodes = {f"table_{name}" for name in tables} | {f"tool_{name}" for names in apps.values() for name in names}
    edges = [edge for edge in _edges(domain) if edge.start in nodes and edge.end in nodes]
    if format == "mermaid":
        return "\n".join(_mermaid(apps, tables, edges)) + "\n"
    dot = "\n".join(_dot(domain.name, apps, tables, edges)) + "\n"
    return dot if format == "dot" else _svg(dot)


def is_included(domain: Domain, place: str) -> bool:
    """Whether a place is in a shared spec, such as office, and so not the author's own."""
    file = place.rsplit(":", 2)[0]
    return any(name.startswith("include/") and file.endswith(name) for name in domain.files)


def _edges(domain: Domain) -> list[_Edge]:
    labels: dict[tuple[str, str, str], set[str]] = {}
    for start, end, edge in tool_graph(domain).edges(data=True):
        if edge["how"] == "reads":
            continue
        ends = [f"{'tool' if node[0] == 'tool' else 'table'}_{node[1]}" for node in (start, end)]
        label = {"takes": edge.get("param"), "names": start[-1]}.get(edge["how"]) or ("many" if edge["many"] else "one")
        labels.setdefault((ends[0], ends[1], edge["how"]), set()).add(label)
    edges = [_Edge(*key, ", ".join(sorted(found))) for key, found in labels.items()]
    edges += [_Edge(f"tool_{t.name}", f"table_{name}", "writes") for t in domain.tools.values() for name in t.changes]
    return sorted(edges)


def _mermaid(apps: dict[str, list[str]], tables: list[str], edges: list[_Edge]) -> Iterator[str]:
    yield "flowchart LR"
    yield from (f'  table_{name}[("{name}")]' for name in tables)
    for app, tools in apps.items():
        yield from (f'  subgraph app_{app}["{app}"]', *(f'    tool_{name}(["{name}"])' for name in tools), "  end")
    for edge in edges:
        arrow = {"writes": "==>", "names": "-.->"}.get(edge.how, "-->")
        yield f'  {edge.start} {arrow}|"{edge.label or edge.how}"| {edge.end}'


def _dot(name: str, apps: dict[str, list[str]], tables: list[str], edges: list[_Edge]) -> Iterator[str]:
    yield from (f'digraph "{name}" {{', "  rankdir=LR", '  node [fontname="Helvetica", shape=box, style=rounded]')
    yield '  edge [fontname="Helvetica", fontsize=10]'
    yield from (f'  table_{table} [label="{table}", shape=cylinder, style=filled]' for table in tables)
    for app, tools in apps.items():
        yield from (f"  subgraph cluster_{app} {{", f'    label="{app}"')
        yield from (*(f'    tool_{tool} [label="{tool}"]' for tool in tools), "  }")
    for edge in edges:
        style = {"writes": "bold", "names": "dashed"}.get(edge.how, "solid")
        yield f'  {edge.start} -> {edge.end} [label="{edge.label or edge.how}", style={style}]'
    yield "}"


def _svg(dot: str) -> str:
    program = shutil.which("dot")
    if program is None:
        raise TaskloomError("SVG needs Graphviz, and `dot` is not on the PATH; install it, or use --format mermaid")
    done = subprocess.run([program, "-Tsvg"], input=dot, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise TaskloomError(f"Graphviz failed: {done.stderr.strip()}")
    return done.stdout
