"""Text files and gzip archives. Office files can be listed, copied and moved, but only their own apps open them."""

import io

from taskloom import limits
from taskloom.files import Archive, FileError, Text
from taskloom.files.formats import is_text
from taskloom.runtime.apps.filetool import as_kind, copy_to_new, own_path, text_param, tool
from taskloom.runtime.apps.results import counted
from taskloom.runtime.pages import PAGE, paged
from taskloom.runtime.tool import Refusal, Tool, ToolContext
from taskloom.spec.schema import App

PATH = text_param("path", "The file's path in the workspace.")
SOURCE = text_param("source", "The file's present path.")
TARGET = text_param("target", "The new path, with the file's name. It must not exist yet.")


@tool(text_param("folder", "List only this folder.", required=False), PAGE)
def list_files(context: ToolContext, folder: str | None, page: int) -> str:
    """List the files in the workspace, those in subfolders too."""
    folder = context.workspace.resolve(folder or "")
    paths = [path for path in context.workspace.paths() if not folder or path.startswith(f"{folder}/")]
    if folder and not paths:
        raise Refusal(f'There is no folder "{folder}" with files in it.')
    return paged("\n".join(paths) or "The workspace is empty.", page)


@tool(PATH, PAGE)
def read_file(context: ToolContext, path: str, page: int) -> str:
    """Read a text file, such as .txt, .md, .csv, .json, .py or .bib. It cannot open workbooks, documents, PDFs or
    slide decks."""
    text = as_kind(context.workspace.read(own_path(context.workspace, path)), Text).text
    return paged(text or "The file is empty.", page)


@tool(text_param("text", "The text to look for, in upper or lower case."), PAGE)
def search_files(context: ToolContext, text: str, page: int) -> str:
    """Find the lines that hold some text in all the text files of the workspace. Returns path, line number and line."""
    wanted = text.casefold()
    if not wanted.strip():
        raise Refusal("Give some text to look for.")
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
                    raise Refusal(f"The matching lines have more than {limits.FILE_BYTES:,} characters.")
    return paged(found.getvalue().removesuffix("\n") or "No line holds that text.", page)


@tool(PATH, text_param("text", "All that the file should hold."), writes=True)
def write_file(context: ToolContext, path: str, text: str) -> str:
    """Create a text file, or replace one. Folders are created as needed."""
    path = own_path(context.workspace, path)
    context.workspace.write(path, Text(text))
    return f"Wrote {counted(len(text), 'character')} to {path}."


@tool(PATH, text_param("text", "The text to add."), writes=True)
def append_file(context: ToolContext, path: str, text: str) -> str:
    """Add text at the end of an existing text file, starting on a new line."""
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    context.workspace.write(path, Text(old + ("" if not old or old.endswith("\n") else "\n") + text))
    return f"Added {counted(len(text), 'character')} to {path}."


@tool(
    PATH,
    text_param("old_text", "The exact text to replace. It must occur once in the file."),
    text_param("new_text", "What to put in its place."),
    writes=True,
)
def edit_file(context: ToolContext, path: str, old_text: str, new_text: str) -> str:
    """Replace one passage of a text file, and leave the rest as it is."""
    path = own_path(context.workspace, path)
    old = as_kind(context.workspace.draft(path), Text).text
    if not old_text or old.count(old_text) != 1:
        raise Refusal(
            f"old_text must occur once in {path}, but it occurs {old.count(old_text) if old_text else 0} times."
        )
    context.workspace.write(path, Text(old.replace(old_text, new_text)))
    return f"Edited {path}."


@tool(SOURCE, TARGET, writes=True)
def copy_file(context: ToolContext, source: str, target: str) -> str:
    """Copy a file of any format."""
    return copy_to_new(context.workspace, source, target)


@tool(SOURCE, TARGET, writes=True)
def move_file(context: ToolContext, source: str, target: str) -> str:
    """Move or rename a file of any format."""
    copy_to_new(context.workspace, source, target)
    context.workspace.remove(source)
    return f"Moved {source} to {target}."


@tool(PATH, writes=True)
def delete_file(context: ToolContext, path: str) -> str:
    """Delete a file. This cannot be undone."""
    context.workspace.remove(path)
    return f"Deleted {path}."


@tool(text_param("path", "The archive's path, ending in .gz."), writes=True)
def unpack_archive(context: ToolContext, path: str) -> str:
    """Unpack a gzip archive beside itself: data.csv.gz gives data.csv. The archive is kept."""
    path = own_path(context.workspace, path, "gz")
    inner, target = as_kind(context.workspace.read(path), Archive).inner, path[:-3]
    if context.workspace.exists(target) and context.workspace.read(target) != inner:
        raise Refusal(f'"{target}" already exists with other content.')
    context.workspace.write(target, inner)
    return f"Unpacked {path} to {target}."


def tools(app: App) -> tuple[Tool, ...]:
    reads = (list_files, read_file, search_files)
    return (*reads, write_file, append_file, edit_file, copy_file, move_file, delete_file, unpack_archive)
