"""Built-in tools whose name or arguments have changed since version 1, which stored tasks still have."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from taskloom.jsontypes import Json
from taskloom.runtime.tool import Tool, ToolContext


@dataclass(frozen=True, eq=False)
class RevisedTool(Tool):
    """A tool that shows its present schema, and also takes a call that is written for its former one."""

    former: Tool = field(kw_only=True)

    def parse(self, arguments: Json) -> dict[str, Any]:
        if isinstance(arguments, Mapping) and _is_former_call(arguments, self, self.former):
            return self.former.parse(arguments)
        return super().parse(arguments)


def revised(tool: Tool, former: Tool) -> RevisedTool:
    """The tool, as the successor of `former`."""

    def run(context: ToolContext, values: dict[str, Any]) -> Json:
        return (former if _is_former_call(values, tool, former) else tool).run(context, values)

    return RevisedTool(tool.name, tool.description, tool.params, run, tool.writes, tool.read_only, former=former)


def renamed(tool: Tool, former_name: str = "", /, **former_params: str) -> RevisedTool:
    """The tool, as the successor of one that differs only in names. `former_params` are by their present names."""
    present = {old: new for new, old in former_params.items()}

    def run(context: ToolContext, values: dict[str, Any]) -> Json:
        return tool.run(context, {present.get(name, name): value for name, value in values.items()})

    params = [replace(param, name=former_params.get(param.name, param.name)) for param in tool.params]
    return revised(tool, replace(tool, name=former_name or tool.name, params=params, run=run))


def renamed_to(tools: Mapping[str, Tool], name: str) -> Tool | None:
    """The one of these tools that used to have this name."""
    return next((tool for tool in tools.values() if isinstance(tool, RevisedTool) and tool.former.name == name), None)


def _is_former_call(arguments: Mapping[str, object], tool: Tool, former: Tool) -> bool:
    """Whether the former tool has all of these arguments, and the present one does not."""
    present, earlier = ({param.name for param in one.params} for one in (tool, former))
    return arguments.keys() <= earlier and not arguments.keys() <= present
