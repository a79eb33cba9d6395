"""Long results in pages that fit one tool result."""

from collections.abc import Sequence

from taskloom import limits
from taskloom.files import Cell
from taskloom.files.plain import cell_text
from taskloom.runtime.tool import Refusal
from taskloom.spec.schema import Param
from taskloom.spec.types import INT
from taskloom.wording import Texts
from taskloom.wording.grammar import plural

TEXTS = Texts("tools/paging.yaml")
PAGE = Param("page", INT, TEXTS("param.page"), required=False, default=1)
_ROOM = limits.RESULT_CHARACTERS - 100  # the rest is for the line that numbers the page


def paged(text: str, page: int, header: str = "") -> str:
    """One page, cut at the end of a line where that is possible. Every page starts with the header."""
    if len(header) > _ROOM // 2:
        text, header = f"{header}\n{text}", ""
    header += "\n" if header else ""
    room = _ROOM - len(header)
    starts = [0]
    while len(text) - starts[-1] > room:
        half, end = starts[-1] + room // 2, starts[-1] + room
        starts.append(text.rfind("\n", half, end) + 1 or text.rfind(" ", half, end) + 1 or end)
    count = len(starts)
    if not 1 <= page <= count:
        raise Refusal(TEXTS("no_page", page=page, count=count))
    if count == 1:
        return header + text
    body = text[starts[page - 1] : starts[page] if page < count else None].removesuffix("\n")
    return f"{header}{body}\n{TEXTS('footer', page=page, count=count)}"


def row_line(row: Sequence[Cell]) -> str:
    return " | ".join(cell_text(cell).replace("\n", "\\n").replace("|", "\\|") for cell in row)


def counted(number: int, noun: str) -> str:
    return f"{number} {plural(noun, number)}"
