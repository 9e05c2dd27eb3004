"""Keeping thoughts out of streamed prose. pydantic-ai removes only a `<think>` block that opens the reply."""

import re

_OPEN, _CLOSE = "<think>", "</think>"
_TAG = re.compile(f"({_OPEN}|{_CLOSE})")


class ThoughtFilter:
    """Filters the text of one reply.

    Some chat templates put `<think>` in the prompt, so a reply begins with thoughts and has only the closing tag.
    `found_unopened` says that this reply did. With `expect_unopened`, text is held back until that tag comes.
    """

    def __init__(self, *, expect_unopened: bool) -> None:
        self.found_unopened = False
        self.has_thought = False
        self.has_shown = False
        self._holding = expect_unopened
        self._thinking = False
        self._held = ""

    def add(self, piece: str) -> str:
        """Take the next piece, and return whatever text is now known not to be a thought."""
        *sections, rest = _TAG.split(self._held + piece)
        shown = ""
        for before, tag in zip(sections[::2], sections[1::2], strict=True):
            if tag == _OPEN and not self._thinking:
                shown += before
            self.found_unopened |= tag == _CLOSE and not self.has_thought
            self.has_thought, self._holding, self._thinking = True, False, tag == _OPEN
        certain = 0 if self._holding else _length_before_partial_tag(rest)
        self._held = rest[certain:]
        shown += "" if self._thinking else rest[:certain]
        self.has_shown |= bool(shown)
        return shown

    def finish(self, *, cut_off: bool) -> str:
        """Return what was held back and proved to be no thought. A reply cut off before its tag proves nothing."""
        self.has_thought |= self._holding and cut_off
        return "" if self._thinking or (self._holding and cut_off) else self._held


def _length_before_partial_tag(text: str) -> int:
    start = text.rfind("<")
    return start if start >= 0 and (_OPEN.startswith(text[start:]) or _CLOSE.startswith(text[start:])) else len(text)
