"""The two ways in which a declared tool touches the workspace: it attaches files, or saves the row that it gets."""

from collections.abc import Callable, Mapping
from typing import Any

from taskloom.files import Text
from taskloom.files.formats import is_text
from taskloom.files.markdown import parse_markdown
from taskloom.jsontypes import Json, as_object
from taskloom.runtime.tool import Refusal, ToolContext
from taskloom.spec.schema import ToolSpec
from taskloom.wording import Texts

TEXTS = Texts("tools/declared.yaml")
Run = Callable[[ToolContext, dict[str, Any]], Json]


def with_files(spec: ToolSpec, run: Run) -> Run:
    """A tool's function, extended to check the files that it attaches and to save the row that it gets."""

    def run_with_files(context: ToolContext, values: dict[str, Any]) -> Json:
        _check_attached(context, spec, values)
        result = run(context, values)
        return {**as_object(result), "saved_as": _save(context, spec, values)} if spec.saves else result

    return run_with_files if spec.attaches or spec.saves else run


def _check_attached(context: ToolContext, spec: ToolSpec, values: Mapping[str, Any]) -> None:
    for name in spec.attaches:
        for path in [values[name]] if isinstance(values[name], str) else values[name] or ():
            if not context.workspace.exists(path):
                raise Refusal(TEXTS("no_attachment", path=path[:200]))


def _save(context: ToolContext, spec: ToolSpec, values: Mapping[str, Any]) -> str:
    assert spec.saves and spec.lookup
    path, text = (expr(context.eval_context, {"row": values[spec.lookup.by[0]]}) for expr in spec.saves)
    path = context.workspace.resolve(path)
    if path in context.setup.files:
        raise Refusal(TEXTS("file_exists", path=path))
    context.workspace.write(path, Text(text) if is_text(path) else parse_markdown(text))
    return str(path)
