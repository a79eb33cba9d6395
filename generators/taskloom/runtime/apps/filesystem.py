"""Text files and gzip archives. Office files can be listed, copied and moved, but only their own apps open them."""

import io
from dataclasses import replace

from taskloom import limits
from taskloom.files import Archive, FileError, Text
from taskloom.files.formats import is_text
from taskloom.runtime.apps.filetool import as_kind, copy_to_new, own_path, text_param, tool
from taskloom.runtime.apps.revisions import renamed, revised
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App, Param
from taskloom.spec.types import BOOL, INT, TEXT, list_of, record
from taskloom.wording import Texts

TEXTS = Texts("tools/filesystem.yaml")
PATH = text_param("path", TEXTS("param.path"))
SOURCE = text_param("source", TEXTS("param.source"))
DESTINATION = text_param("destination", TEXTS("param.destination"))
EDITS = Param("edits", list_of(record(oldText=TEXT, newText=TEXT)))
_MOST_EDITS = 100  # each searches the whole file


@tool(TEXTS, text_param("folder", required=False), PAGE)
def list_files(context: ToolContext, folder: str | None, page: int) -> str:
    folder = context.workspace.resolve(folder or "")
    paths = [path for path in context.workspace.paths() if not folder or path.startswith(f"{folder}/")]
    if folder and not paths:
        raise Refusal(TEXTS("no_folder", folder=folder))
    return paged("\n".join(paths) or TEXTS("empty_workspace"), page)


@tool(TEXTS, PATH, Param("head", INT, required=False), Param("tail", INT, required=False), PAGE)
def read_file(context: ToolContext, path: str, page: int, head: int | None = None, tail: int | None = None) -> str:
    text = as_kind(context.workspace.read(own_path(context.workspace, path)), Text).text
    if (head and tail) or min(head or 0, tail or 0) < 0:
        raise Refusal(TEXTS("head_or_tail"))
    if count := min(head or tail or 0, len(text)):
        text = text.removesuffix("\n")
        text = "\n".join(text.split("\n", count)[:count] if head else text.rsplit("\n", count)[-count:]) or "\n"
    return paged(text or TEXTS("empty_file"), page)


@tool(TEXTS, text_param("text"), PAGE)
def search_in_files(context: ToolContext, text: str, page: int) -> str:
    wanted = text.casefold()
    if not wanted.strip():
        raise Refusal(TEXTS("no_search_text"))
    found, size = io.StringIO(), 0
    for path in filter(is_text, context.workspace.paths()):
        try:
            content = context.workspace.read(path)
        except FileError:  # binary, oversized, or a link that leads out
            continue
        for number, line in enumerate(io.StringIO(content.text if isinstance(content, Text) else ""), 1):
            if wanted in (line := line.removesuffix("\n")).casefold():
                size += found.write(f"{path}:{number}: {line}\n")
                if size > limits.FILE_BYTES:
                    raise Refusal(TEXTS("too_many_matches", most=limits.FILE_BYTES))
    return paged(found.getvalue().removesuffix("\n") or TEXTS("no_matches"), page)


@tool(TEXTS, PATH, text_param("content"), writes=True)
def write_file(context: ToolContext, path: str, content: str) -> str:
    path = own_path(context.workspace, path)
    context.workspace.write(path, Text(content))
    return TEXTS("written", count=len(content), path=path)


@tool(TEXTS, PATH, text_param("content"), writes=True)
def append_file(context: ToolContext, path: str, content: str) -> str:
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    context.workspace.write(path, Text(old + ("" if not old or old.endswith("\n") else "\n") + content))
    return TEXTS("appended", count=len(content), path=path)


@tool(TEXTS, PATH, EDITS, Param("dryRun", BOOL, required=False, default=False), writes=True)
def edit_file(context: ToolContext, path: str, edits: list[dict[str, str]], dryRun: bool) -> str:
    if not 1 <= len(edits) <= _MOST_EDITS:
        raise Refusal(TEXTS("edit_count", most=_MOST_EDITS))
    path = own_path(context.workspace, path)
    text = as_kind(context.workspace.draft(path), Text).text
    for number, edit in enumerate(edits, 1):
        if (count := _occurrences(edit["oldText"], text)) != 1:
            raise Refusal(TEXTS("edit_not_once", number=number, path=path, count=count))
        text = text.replace(edit["oldText"], edit["newText"])
    if dryRun:
        return TEXTS("would_edit", path=path)
    context.workspace.write(path, Text(text))
    return TEXTS("edited", path=path)


@tool(TEXTS, PATH, text_param("old_text"), text_param("new_text"), writes=True)
def edit_passage(context: ToolContext, path: str, old_text: str, new_text: str) -> str:
    """Version 1 of `edit_file`."""
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    if (count := _occurrences(old_text, old)) != 1:
        raise Refusal(TEXTS("not_once", path=path, count=count))
    context.workspace.write(path, Text(old.replace(old_text, new_text)))
    return TEXTS("edited", path=path)


def _occurrences(passage: str, text: str) -> int:
    return text.count(passage) if passage else 0


@tool(TEXTS, SOURCE, DESTINATION, writes=True)
def copy_file(context: ToolContext, source: str, destination: str) -> str:
    return copy_to_new(context.workspace, source, destination)


@tool(TEXTS, SOURCE, DESTINATION, writes=True)
def move_file(context: ToolContext, source: str, destination: str) -> str:
    copy_to_new(context.workspace, source, destination)
    context.workspace.remove(source)
    return TEXTS("moved", source=source, target=destination)


@tool(TEXTS, PATH, writes=True)
def delete_file(context: ToolContext, path: str) -> str:
    context.workspace.remove(path)
    return TEXTS("deleted", path=path)


@tool(TEXTS, text_param("path"), writes=True)
def unpack_archive(context: ToolContext, path: str) -> str:
    path = own_path(context.workspace, path, "gz")
    inner, target = as_kind(context.workspace.read(path), Archive).inner, path[:-3]
    if context.workspace.exists(target) and context.workspace.read(target) != inner:
        raise Refusal(TEXTS("target_differs", path=target))
    context.workspace.write(target, inner)
    return TEXTS("unpacked", path=path, target=target)


def tools(app: App) -> tuple[Tool, ...]:
    """A tool that shares its name with one of the standard MCP filesystem server takes that one's arguments."""
    return (
        list_files,
        revised(read_file, replace(read_file, params=[PATH, PAGE])),
        renamed(search_in_files, "search_files"),  # that server's matches the names of files
        renamed(write_file, content="text"),
        renamed(append_file, content="text"),
        revised(edit_file, replace(edit_passage, name=edit_file.name)),
        renamed(copy_file, destination="target"),
        renamed(move_file, destination="target"),
        delete_file,
        unpack_archive,
    )
