"""Estimates how many tokens a client's model will read a result as, with no tokenizer to download."""

import json
import re
from typing import Any

MOST_RESULT_TOKENS = 4_500
"""The bound on a result's estimate. The promise is 5,000 tokens, and gibberish can be a tenth over its estimate."""
_LONGEST_COUNTED = 80_000
"""Text of more bytes than this is far past the bound however it is counted."""

# Each match counts as a token: up to three letters, a digit, up to two marks of JSON, or any other byte.
_PIECE = re.compile(rb' ?[A-Za-z][a-z]{0,2}|"[:,]"?|[{\[,:]"|[}\]],|.', re.DOTALL)
# Words seldom have three consonants in a row, but ids and gibberish do, and a tokenizer cuts those finer.
_CONSONANTS = re.compile(rb"[b-df-hj-np-tv-xz]{3}")


def estimate_tokens(value: Any) -> int:
    """Return a high estimate of the tokens in a value's compact JSON. English has about 60% as many."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(text) > _LONGEST_COUNTED:
        return len(text)
    return _PIECE.subn(b"", text)[1] + _CONSONANTS.subn(b"", text)[1]
