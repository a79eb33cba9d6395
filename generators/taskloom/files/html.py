"""Web pages."""

from html import escape

from taskloom.files.content import Block, Bullets, Document, Grid, Heading, Link
from taskloom.files.layout import title_of


def write(document: Document) -> bytes:
    head = f'<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>{escape(title_of(document))}</title>'
    return "\n".join([head, *map(_element, document.blocks), "</html>\n"]).encode()


def _element(block: Block) -> str:
    match block:
        case Heading(text, level):
            return _tag(f"h{level + 1}", text)
        case Bullets(items):
            return "\n".join(["<ul>", *(_tag("li", item) for item in items), "</ul>"])
        case Grid(rows):
            lines = ("".join(_tag("td" if number else "th", cell) for cell in row) for number, row in enumerate(rows))
            return "\n".join(["<table>", *(f"<tr>{line}</tr>" for line in lines), "</table>"])
        case Link(text, url):
            return f'<p><a href="{escape(url)}">{escape(text)}</a></p>'
    return _tag("p", block.text)


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text, quote=False)}</{name}>"
