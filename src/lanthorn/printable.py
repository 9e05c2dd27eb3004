"""Making anyone's text safe to show in a terminal, or in a file that may be read in one."""

import re

_LINE_BREAK = re.compile(r"\r\n?|[\x0b\x0c\x85]")
_CONTROL = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]"  # A whole sequence that sets a colour or moves the cursor
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"  # A whole sequence that sets a title, a link or the clipboard
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f]"
    r"|[\u202a-\u202e\u2066-\u2069]"  # These show the text after them in another order.
)


def printable(text: str) -> str:
    r"""Remove escape sequences and every control character but the tab and the line feed.

    >>> printable("\x1b[31mred\x1b[0m\x07")
    'red'
    """
    return _CONTROL.sub("", _LINE_BREAK.sub("\n", text))
