"""A pdfplumber page that records of each letter only what is used. The rest is most of the cost of reading a PDF."""

from functools import cached_property
from typing import Any

import pdfplumber.page
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTPage
from pdfminer.pdffont import PDFUnicodeNotDefined
from pdfminer.pdfinterp import PDFPageInterpreter

Letter = dict[str, Any]


class LetterPage(pdfplumber.page.Page):
    """A pdfplumber page that gives its letters with only their text, place and font."""

    @cached_property
    def _drawn(self) -> "_Device":
        device = _Device(self)
        PDFPageInterpreter(self.pdf.rsrcmgr, device).process_page(self.page_obj)
        return device

    @property
    def layout(self) -> LTPage:
        return self._drawn.get_result()

    @cached_property
    def letters(self) -> list[Letter]:
        return [*self._drawn.letters, *self.chars]


class _Device(PDFPageAggregator):
    """A pdfminer device that collects level letters.

    Those that are turned or mirrored go the usual way, into `chars`.
    """

    def __init__(self, page: LetterPage) -> None:
        super().__init__(page.pdf.rsrcmgr, page.page_number)
        self.letters: list[Letter] = []
        self._left, self._floor = page.mediabox[0], page.mediabox[1] + page.height
        self._glyphs: dict[tuple[Any, int], tuple[str, float, float] | None] = {}

    def render_char(
        self, matrix: Any, font: Any, fontsize: float, scaling: float, rise: float, cid: int, *colours: Any
    ) -> float:
        wide, b, c, tall, x, y = matrix
        if (font, cid) not in self._glyphs:
            self._glyphs[font, cid] = self._glyph(font, cid)
        glyph = self._glyphs[font, cid]
        if glyph is None or b or c or min(wide, tall, fontsize, scaling) <= 0:
            return super().render_char(matrix, font, fontsize, scaling, rise, cid, *colours)
        text, width, descent = glyph
        advance, left = width * fontsize * scaling, self._left + x
        bottom = self._floor - y - tall * (descent * fontsize + rise)
        top = bottom - tall * fontsize
        self.letters.append(
            {
                "text": text,
                "fontname": font.fontname,
                "size": tall * fontsize,
                "upright": True,
                "x0": left,
                "x1": left + wide * advance,
                "top": top,
                "doctop": top,
                "bottom": bottom,
            }
        )
        return advance

    def _glyph(self, font: Any, cid: int) -> tuple[str, float, float] | None:
        try:
            text = font.to_unichr(cid)
        except PDFUnicodeNotDefined:
            text = self.handle_undefined_char(font, cid)
        width = font.char_width(cid)
        return None if font.is_vertical() or width < 0 else (text, width, font.get_descent())
