"""Noticing from an endpoint's token count that it read only a part of the prompt."""

import json
from itertools import takewhile

from lanthorn.llm.gateway import Message, Request, TokenUsage
from lanthorn.llm.replies import estimate_tokens

_USUAL_WINDOWS = tuple(2**power for power in range(11, 18))
SMALLEST_WINDOW = 4096
"""What the DM's shortest prompt needs, with its reply."""
_TOKENS_OFF_A_WINDOW = 3


class CutDetector:
    """Compares each call's count with what was sent.

    A low count alone proves nothing, because some servers leave out what they had cached, and some chat templates
    write tools in few tokens. So a prompt counts as cut only when the cache cannot be the reason.
    """

    def __init__(self) -> None:
        self._previous: tuple[tuple[Message, ...], int] = (), 0

    def window_shown_by(self, request: Request, usage: TokenUsage) -> int | None:
        """Return the size of the context if this call's prompt was cut to fit it."""
        read = usage.prompt_tokens
        (previous, read_before), self._previous = self._previous, (request.messages, read)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(previous, request.messages, strict=False))))
        sent, fresh = _tokens_of(request.messages), _tokens_of(request.messages[shared:])
        # A count that stops at a usual size of context is no accident, unless it could be that of the new messages.
        if (fresh > sent / 2 or read == read_before) and read < 0.9 * estimate_prompt_tokens(request):
            for window in _USUAL_WINDOWS:
                if min(abs(window - read), abs(window - read - request.max_tokens)) <= _TOKENS_OFF_A_WINDOW:
                    return max(window, SMALLEST_WINDOW)
        # With the last prompt cached the count would be about that of the new messages, and otherwise of them all.
        if max(2 * fresh, _USUAL_WINDOWS[0] / 2) < read and read + usage.cached_tokens < 0.6 * sent:
            return max(read, SMALLEST_WINDOW)
        return None


def estimate_prompt_tokens(request: Request) -> int:
    """Guess the tokens of a request's messages and tools."""
    tools = (tool.description + json.dumps(dict(tool.parameters)) for tool in request.tools)
    return _tokens_of(request.messages) + sum(map(estimate_tokens, tools))


def _tokens_of(messages: tuple[Message, ...]) -> int:
    return sum(estimate_tokens(it.content + "".join(call.arguments for call in it.tool_requests)) for it in messages)
