"""How a function over the workspace becomes a tool, and how each app keeps to its own format."""

from collections.abc import Callable
from typing import Any, TypeVar

from taskloom.files import Content
from taskloom.files.formats import ending, is_text, noun
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.runtime.workspace import Workspace
from taskloom.spec.schema import Param
from taskloom.spec.types import TEXT

C = TypeVar("C", bound=Content)


def tool(*params: Param, writes: bool = False) -> Callable[[Callable[..., str]], Tool]:
    """The function gives its name and docstring, and takes the context and then the arguments by name."""

    def wrap(function: Callable[..., str]) -> Tool:
        def run(context: ToolContext, arguments: dict[str, Any]) -> str:
            return function(context, **arguments)

        return Tool(function.__name__, " ".join((function.__doc__ or "").split()), params, run, writes)

    return wrap


def text_param(name: str, description: str, required: bool = True) -> Param:
    return Param(name, TEXT, description, required)


def own_path(workspace: Workspace, path: str, suffix: str = "") -> str:
    """The resolved path, if it has this ending. With no ending given, any text file will do."""
    path = workspace.resolve(path)
    if suffix and ending(path) != suffix:
        raise Refusal(f'This tool works on .{suffix} files only, and "{path}" is not one.')
    if not suffix and not is_text(path):
        raise Refusal(f'This tool works on text files only, and "{path}" is a {noun(path)}.')
    return path


def as_kind(content: Content, kind: type[C]) -> C:
    if not isinstance(content, kind):
        raise Refusal("This tool cannot open that file.")
    return content


def copy_to_new(workspace: Workspace, source: str, target: str) -> str:
    source, target = workspace.resolve(source), workspace.resolve(target)
    if ending(source) != ending(target) and not (is_text(source) and is_text(target)):
        raise Refusal(f'"{source}" is a {noun(source)}, and another ending would not convert it.')
    if workspace.exists(target):
        raise Refusal(f'"{target}" already exists.')
    workspace.copy(source, target)
    return f"Copied {source} to {target}."


def copy_tool(name: str, what: str, suffix: str) -> Tool:
    def copy(context: ToolContext, source: str, target: str) -> str:
        return copy_to_new(context.workspace, own_path(context.workspace, source, suffix), target)

    copy.__name__, copy.__doc__ = name, f"Copy a {what} to a new .{suffix} file, to work on a template and keep it."
    source, target = text_param("source", f"The {what} to copy."), text_param("target", "The path of the copy.")
    return tool(source, target, writes=True)(copy)
