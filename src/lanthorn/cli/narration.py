"""Printing streamed narration."""

import re

from rich.cells import cell_len
from rich.console import Console

from lanthorn.printable import printable

_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=\S)([^*\n]+)(?<=\S)\1")


class Prose:
    """Wraps text at word ends while it is still arriving."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._column = 0

    def write(self, text: str) -> None:
        """Print more of the text, without its Markdown emphasis."""
        out, wraps = [], self._console.is_terminal
        for piece in re.findall(r"\n|[^\S\n]*\S+", _EMPHASIS.sub(r"\2", printable(text))):
            is_too_long = wraps and self._column and self._column + cell_len(piece) >= self._console.width
            shown = f"\n{piece.lstrip()}" if is_too_long and piece != "\n" else piece
            self._column = cell_len(shown[1:]) if shown.startswith("\n") else self._column + cell_len(shown)
            out.append(shown)
        self._console.out("".join(out), end="")

    def end(self) -> None:
        """Finish the line, if one is begun."""
        if self._column:
            self.write("\n")
