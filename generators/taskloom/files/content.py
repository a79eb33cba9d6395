"""What a file holds, apart from its format. Every value here is frozen and made of JSON values."""

from dataclasses import dataclass
from typing import Literal

from taskloom.errors import TaskloomError

Cell = str | int | float | bool | None  # dates and times are ISO text
Rows = tuple[tuple[Cell, ...], ...]


class FileError(TaskloomError):
    """An error for a file that is missing, unreadable or cannot be written. It names the file and the cause."""


@dataclass(frozen=True, slots=True)
class Text:
    """The content of a text file."""

    text: str
    kind: Literal["text"] = "text"


@dataclass(frozen=True, slots=True)
class Sheet:
    """One sheet of a workbook, with its cells from A1.

    A formula is read as the value saved with it; with none, the cell is empty and `uncomputed`.
    """

    name: str
    rows: Rows = ()
    hidden: bool = False
    uncomputed: tuple[str, ...] = ()  # addresses such as "C2"


@dataclass(frozen=True, slots=True)
class Workbook:
    """The content of an .xlsx file."""

    sheets: tuple[Sheet, ...]
    kind: Literal["workbook"] = "workbook"


@dataclass(frozen=True, slots=True)
class Heading:
    """A document's title, at level 0, or the heading of a section."""

    text: str
    level: int = 1  # 0 is the document's title, 1 to 3 are sections
    kind: Literal["heading"] = "heading"


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A paragraph of plain text."""

    text: str
    kind: Literal["paragraph"] = "paragraph"


@dataclass(frozen=True, slots=True)
class Bullets:
    """A bulleted list."""

    items: tuple[str, ...]
    kind: Literal["bullets"] = "bullets"


@dataclass(frozen=True, slots=True)
class Grid:
    """A table whose first row is its header."""

    rows: tuple[tuple[str, ...], ...]
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True, slots=True)
class Link:
    """A link on a web page. In a file it is a paragraph that spells out the address."""

    text: str
    url: str
    kind: Literal["link"] = "link"


Block = Heading | Paragraph | Bullets | Grid | Link


@dataclass(frozen=True, slots=True)
class Document:
    """The content of a .docx file, a PDF or a web page."""

    blocks: tuple[Block, ...]
    kind: Literal["document"] = "document"


@dataclass(frozen=True, slots=True)
class Slide:
    """One slide of a deck."""

    title: str
    bullets: tuple[str, ...] = ()  # on a title slide, the lines of the subtitle
    table: tuple[tuple[str, ...], ...] = ()  # the first row is its header
    notes: str = ""
    cover: bool = False  # a title slide
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Deck:
    """The content of a .pptx file."""

    slides: tuple[Slide, ...]
    kind: Literal["deck"] = "deck"


@dataclass(frozen=True, slots=True)
class Archive:
    """One gzipped file, whose name is the archive's without `.gz`."""

    inner: Text | Workbook | Document | Deck
    kind: Literal["archive"] = "archive"


Content = Text | Workbook | Document | Deck | Archive
