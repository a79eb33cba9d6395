"""Content to bytes and back. The ending of a path picks the format; any other ending means plain text."""

import codecs
import gzip
import io
from functools import partial
from importlib import import_module

from taskloom import limits
from taskloom.files.content import Archive, Content, Deck, Document, FileError, Text, Workbook
from taskloom.files.render_cache import rendered
from taskloom.files.size import content_bytes
from taskloom.files.storable import why_unstorable
from taskloom.isolation import WorkerError, run_isolated
from taskloom.wording import Texts

TEXTS = Texts("tools/files.yaml")
# ending: what it holds. Each office format has a module of its name with `write` and `read`.
_FORMATS: dict[str, type] = {"xlsx": Workbook, "docx": Document, "pdf": Document, "pptx": Deck, "gz": Archive}


def ending(path: str) -> str:
    """A path's file extension, in lower case and without the dot."""
    name = path.rpartition("/")[2]
    return name.rpartition(".")[2].lower() if "." in name else ""


def noun(path: str) -> str:
    """What people call a file with this ending."""
    return TEXTS("text_file") if is_text(path) else TEXTS(f"format.{ending(path)}")


def is_text(path: str) -> bool:
    return ending(path) not in _FORMATS


def check_fits(path: str, content: Content) -> None:
    """Raises FileError unless a file of this name can hold this content."""
    suffix = ending(path)
    if isinstance(content, Document) and suffix in ("html", "htm"):
        return
    if not isinstance(content, _FORMATS.get(suffix, Text)):
        raise FileError(TEXTS("wrong_content", path=path, noun=noun(path), kind=content.kind))
    if isinstance(content, Archive):
        check_fits(path[:-3], content.inner)
    elif isinstance(content, Text):
        check_size(path, len(content.text))
    elif cause := why_unstorable(content, suffix):
        raise FileError(TEXTS("unwritable", path=path, cause=cause))


def to_bytes(path: str, content: Content) -> bytes:
    """The bytes of a file with this content. The same content always gives the same bytes."""
    if isinstance(content, Text | Archive):
        return _written(path, content)
    return rendered(ending(path), content, partial(_written, path))


def _written(path: str, content: Content) -> bytes:
    check_fits(path, content)
    if isinstance(content, Text):
        return content.text.encode()
    if isinstance(content, Archive):
        from taskloom.files.packing import stored_gzip

        return stored_gzip(to_bytes(path[:-3], content.inner))
    module = "html" if is_text(path) else ending(path)
    data: bytes = import_module(f"taskloom.files.{module}").write(content)
    return data


def to_bytes_isolated(path: str, content: Content) -> bytes:
    """`to_bytes` for content that an agent made: an office file is laid out in a worker, under its limits."""
    if isinstance(content, Text):
        return _written(path, content)
    check_fits(path, content)  # what is too large is not sent
    try:
        return run_isolated(_written, path, content)
    except WorkerError as error:
        raise FileError(TEXTS("unwritable", path=path, cause=error)) from None


def from_bytes(path: str, data: bytes) -> Content:
    """The content of anyone's file. Raises FileError, with the cause, if it is empty, too large or corrupt.

    All but text is parsed in a worker, since a small file can make a reader crash or use any amount of memory.
    """
    check_size(path, len(data))
    if is_text(path):
        return _parse(path, data)
    try:
        return run_isolated(_parse, path, data)
    except WorkerError as error:
        raise FileError(TEXTS("unreadable", path=path, noun=noun(path), cause=error)) from None


def round_trip(path: str, content: Content) -> Content:
    """The content as it is read back from its file. The bytes are our own, so they need no worker."""
    data = to_bytes(path, content)
    check_size(path, len(data))
    return _parse(path, data)


def check_size(path: str, size: int) -> None:
    if size > limits.FILE_BYTES:
        raise FileError(TEXTS("too_many_bytes", path=path, size=size, most=limits.FILE_BYTES))


def _parse(path: str, data: bytes) -> Content:
    if is_text(path):
        return Text(_decode(path, data))
    if not data:
        raise FileError(TEXTS("empty", path=path, noun=noun(path)))
    try:
        if ending(path) == "gz":
            return _unpack(path, data)
        content: Content = import_module(f"taskloom.files.{ending(path)}").read(data)
        if content_bytes(content) > limits.PARSED_BYTES:  # one stored text may fill any number of cells
            raise OverflowError(TEXTS("parsed_too_large", most=limits.PARSED_BYTES))
    except (FileError, ImportError, MemoryError):
        raise
    except OverflowError as error:  # how the readers report a limit
        raise FileError(TEXTS("too_large", path=path, cause=error)) from None
    except Exception as error:  # the parsers raise all sorts on damaged input
        cause = " ".join(str(error).split())[:120] or type(error).__name__
        raise FileError(TEXTS("corrupt", path=path, noun=noun(path), cause=cause)) from None
    return content


def _unpack(path: str, data: bytes) -> Archive:
    if ending(path[:-3]) == "gz":
        raise FileError(TEXTS("nested_archive", path=path))
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as archive:
        unpacked = archive.read(limits.UNPACKED_BYTES + 1)
    if len(unpacked) > limits.UNPACKED_BYTES:
        raise OverflowError(TEXTS("unpacked_too_large", most=limits.UNPACKED_BYTES))
    inner = _parse(path[:-3], unpacked)
    assert not isinstance(inner, Archive)
    return Archive(inner)


def _decode(path: str, data: bytes) -> str:
    """The text in bytes that an editor or spreadsheet saved: UTF-8, UTF-16 with its mark, or the Windows code page."""
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text:
            return text.replace("\r\n", "\n")
    raise FileError(TEXTS("binary", path=path))
