"""How a function over the workspace becomes a tool, and how each app keeps to its own format."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from taskloom.files import Content
from taskloom.files.formats import ending, is_text, noun
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.runtime.workspace import Workspace
from taskloom.spec.schema import Param
from taskloom.spec.types import TEXT
from taskloom.wording import Texts

TEXTS = Texts("tools/filetool.yaml")
C = TypeVar("C", bound=Content)


def tool(texts: Texts, *params: Param, writes: bool = False) -> Callable[[Callable[..., str]], Tool]:
    """A decorator that makes a tool of a function, which takes the context and then the arguments by name.

    The description is the text with the function's name. A parameter with none gets the text "<tool>.<parameter>".
    """

    def wrap(function: Callable[..., str]) -> Tool:
        def run(context: ToolContext, arguments: dict[str, Any]) -> str:
            return function(context, **arguments)

        name = function.__name__
        described = [p if p.description else replace(p, description=texts(f"{name}.{p.name}")) for p in params]
        read_only = not writes and all(param.name != "save_as" for param in params)
        return Tool(name, texts(name), described, run, writes, read_only)

    return wrap


def text_param(name: str, description: str = "", required: bool = True) -> Param:
    return Param(name, TEXT, description, required)


def own_path(workspace: Workspace, path: str, suffix: str = "") -> str:
    """The resolved path, if it has this ending. With no ending given, any text file will do."""
    path = workspace.resolve(path)
    if suffix and ending(path) != suffix:
        raise Refusal(TEXTS("wrong_ending", ending=suffix, path=path))
    if not suffix and not is_text(path):
        raise Refusal(TEXTS("not_text", path=path, noun=noun(path)))
    return path


def as_kind(content: Content, kind: type[C]) -> C:
    """The content, if it is of this class. Otherwise the call is refused."""
    if not isinstance(content, kind):
        raise Refusal(TEXTS("wrong_content"))
    return content


def copy_to_new(workspace: Workspace, source: str, target: str) -> str:
    """Copy a file to a path that is free and of the same format, and say so."""
    source, target = workspace.resolve(source), workspace.resolve(target)
    if ending(source) != ending(target) and not (is_text(source) and is_text(target)):
        raise Refusal(TEXTS("no_conversion", path=source, noun=noun(source)))
    if workspace.exists(target):
        raise Refusal(TEXTS("exists", path=target))
    workspace.copy(source, target)
    return TEXTS("copied", source=source, target=target)


def copy_tool(texts: Texts, name: str, suffix: str) -> Tool:
    """The tool with which an app copies a file of its own format."""

    def copy(context: ToolContext, source: str, target: str) -> str:
        return copy_to_new(context.workspace, own_path(context.workspace, source, suffix), target)

    copy.__name__ = name
    return tool(texts, text_param("source"), text_param("target"), writes=True)(copy)
