"""Counting a prompt's tokens, and sharing them out."""

import json
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

# English prose takes over four, but a sheet or a fight is mostly figures and punctuation.
_BYTES_IN_A_TOKEN = 3.5
_SMALL_BUDGET = 14_000
_REPLY_TOKENS, _SMALL_REPLY_TOKENS = 2_000, 1_000
# The present, the longest legal input, and a few rounds of tool results.
_RESERVED_FOR_THE_TURN = 9_000


def to_json(value: Any) -> str:
    """A value as the compact JSON that goes into a prompt."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def tokens_in(content: Any) -> int:
    """A high guess at the tokens of some text, or of a value as JSON. Each model counts in its own way."""
    text = content if isinstance(content, str) else to_json(content)
    return math.ceil(len(text.encode(errors="replace")) / _BYTES_IN_A_TOKEN)


@dataclass(frozen=True, slots=True)
class TokenBudget:
    """The tokens of a whole prompt, with its tools, and of the reply."""

    prompt: int
    reply: int

    @classmethod
    def of(cls, context_tokens: int, window: int | None) -> Self:
        """The configured budget, or what the model's window leaves after the reply if that is less."""
        reply = _SMALL_REPLY_TOKENS if min(context_tokens, window or context_tokens) < _SMALL_BUDGET else _REPLY_TOKENS
        return cls(min(context_tokens, window - reply) if window else context_tokens, reply)

    @property
    def is_small(self) -> bool:
        """Whether the model gets only the essential tools and the short advice."""
        return self.reply == _SMALL_REPLY_TOKENS

    @property
    def campaign(self) -> int:
        """The most that the premise, the sheets, the outline and the story so far may take."""
        return self.prompt // 5 if self.is_small else self.prompt // 4

    @property
    def notes(self) -> int:
        """How much the notes may take before the DM is asked to shorten them."""
        return self.prompt // 12

    @property
    def story_words(self) -> int:
        """How long the story so far may be."""
        return min(self.prompt // 40, 1_500)

    def history(self, fixed: int) -> int:
        """What is left for whole turns, once the tools, the system prompt and the campaign have taken `fixed`."""
        left = self.prompt - fixed
        return left - min(_RESERVED_FOR_THE_TURN, left // 2)


Cut = Callable[[], Iterator[None]]
"""Takes things out of a prompt, and yields after each so that no more is taken than has to be."""


def cut_until(fits: Callable[[], bool], cuts: list[Cut]) -> None:
    """Make the cuts in order, one step at a time, until it fits or nothing is left to cut."""
    steps = (step for cut in cuts for step in cut())
    while not fits():
        if next(steps, "done") == "done":
            return


def shorten(part: dict[str, Any], key: str, least: int = 0) -> Cut:
    """A cut that drops whole items from the end of a list or mapping, and lists the key under `shortened`."""

    def cut() -> Iterator[None]:
        while key in part and len(items := part[key]) > least:
            if isinstance(items, list):
                part[key] = items[:-1]
            else:
                part[key] = dict(list(items.items())[:-1]) if isinstance(items, dict) else None
            if not part[key]:
                del part[key]
            part["shortened"] = list(dict.fromkeys((*part.get("shortened", ()), key)))
            yield

    return cut
