"""Runs a page's drawing instructions. Plain ones skip pdfminer's tokenizer, which is half the cost of reading a PDF."""

import re
from collections.abc import Sequence

from pdfminer.pdfinterp import PDFPageInterpreter
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT

_TOKEN = re.compile(
    rb"(-?(?:\d{1,15}(?:\.\d*+)?|\.\d++))(?!\S)"  # a number
    rb"|(q|Q|cm|w|J|j|m|l|c|h|re|n|S|f\*?|rg|RG|BT|ET|T[cwzLfsdmj*])(?!\S)"
    rb"|/([\w+-]++)(?!\S)"
    rb"|(\((?:[^\\()\r\n]|\\[\\()]|\\[0-3][0-7][0-7])*+\))"
    rb"|(\S)\S*"  # anything else: an array, an image, a form, a comment
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{3})|(.))")


class Interpreter(PDFPageInterpreter):
    def execute(self, streams: Sequence[object]) -> None:
        tokens = _TOKEN.findall(stream_value(streams[0]).get_data()) if len(streams) == 1 else []
        if not tokens or any(token[4] for token in tokens):
            super().execute(streams)
            return
        for number, operator, name, text, _ in tokens:
            if operator:
                run = getattr(self, "do_" + operator.decode().replace("*", "_a"))
                wanted = run.__code__.co_argcount - 1
                if len(operands := self.pop(wanted)) == wanted:
                    run(*operands)
            elif number:
                self.push(float(number) if b"." in number else int(number))
            else:
                self.push(LIT(name.decode()) if name else _ESCAPE.sub(_unescaped, text[1:-1]))


def _unescaped(escape: re.Match[bytes]) -> bytes:
    return bytes([int(escape[1], 8)]) if escape[1] else escape[2]
