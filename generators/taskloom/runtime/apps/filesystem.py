"""Text files and gzip archives. Office files can be listed, copied and moved, but only their own apps open them."""

import io

from taskloom import limits
from taskloom.files import Archive, FileError, Text
from taskloom.files.formats import is_text
from taskloom.runtime.apps.filetool import as_kind, copy_to_new, own_path, text_param, tool
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App
from taskloom.wording import Texts

TEXTS = Texts("tools/filesystem.yaml")
PATH = text_param("path", TEXTS("param.path"))
SOURCE = text_param("source", TEXTS("param.source"))
TARGET = text_param("target", TEXTS("param.target"))


@tool(TEXTS, text_param("folder", required=False), PAGE)
def list_files(context: ToolContext, folder: str | None, page: int) -> str:
    folder = context.workspace.resolve(folder or "")
    paths = [path for path in context.workspace.paths() if not folder or path.startswith(f"{folder}/")]
    if folder and not paths:
        raise Refusal(TEXTS("no_folder", folder=folder))
    return paged("\n".join(paths) or TEXTS("empty_workspace"), page)


@tool(TEXTS, PATH, PAGE)
def read_file(context: ToolContext, path: str, page: int) -> str:
    text = as_kind(context.workspace.read(own_path(context.workspace, path)), Text).text
    return paged(text or TEXTS("empty_file"), page)


@tool(TEXTS, text_param("text"), PAGE)
def search_files(context: ToolContext, text: str, page: int) -> str:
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


@tool(TEXTS, PATH, text_param("text"), writes=True)
def write_file(context: ToolContext, path: str, text: str) -> str:
    path = own_path(context.workspace, path)
    context.workspace.write(path, Text(text))
    return TEXTS("written", count=len(text), path=path)


@tool(TEXTS, PATH, text_param("text"), writes=True)
def append_file(context: ToolContext, path: str, text: str) -> str:
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    context.workspace.write(path, Text(old + ("" if not old or old.endswith("\n") else "\n") + text))
    return TEXTS("appended", count=len(text), path=path)


@tool(TEXTS, PATH, text_param("old_text"), text_param("new_text"), writes=True)
def edit_file(context: ToolContext, path: str, old_text: str, new_text: str) -> str:
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    if not old_text or old.count(old_text) != 1:
        raise Refusal(TEXTS("not_once", path=path, count=old.count(old_text) if old_text else 0))
    context.workspace.write(path, Text(old.replace(old_text, new_text)))
    return TEXTS("edited", path=path)


@tool(TEXTS, SOURCE, TARGET, writes=True)
def copy_file(context: ToolContext, source: str, target: str) -> str:
    return copy_to_new(context.workspace, source, target)


@tool(TEXTS, SOURCE, TARGET, writes=True)
def move_file(context: ToolContext, source: str, target: str) -> str:
    copy_to_new(context.workspace, source, target)
    context.workspace.remove(source)
    return TEXTS("moved", source=source, target=target)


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
    reads = (list_files, read_file, search_files)
    return (*reads, write_file, append_file, edit_file, copy_file, move_file, delete_file, unpack_archive)
