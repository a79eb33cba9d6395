"""Files as parsed content, and the formats that store them."""

from taskloom.files.bib import bib_text
from taskloom.files.content import (
    Archive,
    Block,
    Bullets,
    Cell,
    Content,
    Deck,
    Document,
    FileError,
    Grid,
    Heading,
    Link,
    Paragraph,
    Rows,
    Sheet,
    Slide,
    Text,
    Workbook,
)
from taskloom.files.formats import from_bytes, to_bytes
from taskloom.files.plain import plain_text
from taskloom.files.records import csv_text

__all__ = [
    "Archive",
    "Block",
    "Bullets",
    "Cell",
    "Content",
    "Deck",
    "Document",
    "FileError",
    "Grid",
    "Heading",
    "Link",
    "Paragraph",
    "Rows",
    "Sheet",
    "Slide",
    "Text",
    "Workbook",
    "bib_text",
    "csv_text",
    "from_bytes",
    "plain_text",
    "to_bytes",
]
