"""Sending the DM's narration to the player a sentence at a time, as far as the narration check lets it."""

import re
from collections.abc import Iterable
from typing import Any

from lanthorn.dm.freeform.reply import narration_so_far
from lanthorn.dm.narration_check import NarrationCheck, Offence, Reader, drop_sentences, narration_check_for
from lanthorn.dm.sentences import whole_sentences
from lanthorn.dm.turn import Turn
from lanthorn.errors import ModelError
from lanthorn.storage.play.audit import Failure

_SENTENCE_BREAK = re.compile(r"[.!?…]\S{0,2}\s|\\n|\n")
_FIX_NARRATION = (
    "The player saw none of it, but your calls stand. Call a tool to make it true, or tell it again without that."
)


class NarrationStream:
    """One reply's narration. After a sentence that fails the check, nothing more is sent until the whole is judged."""

    def __init__(self, turn: Turn, given: Iterable[str], *, is_native: bool) -> None:
        self._turn, self._given, self._is_native = turn, list(given), is_native
        self._notes = turn.draft.state.game.dm.unrevealed
        self._check: NarrationCheck | None = None
        self._reader: Reader | None = None
        self._read, self._is_halted = 0, False

    def watch(self, so_far: str) -> bool:
        """Send the sentences that the reply's text has finished. It is called with no text at the start of each try."""
        if not so_far:
            self._turn.take_back()
            self._reader, self._read, self._is_halted = None, 0, False
        may_end_a_sentence, self._read = _SENTENCE_BREAK.search(so_far, max(0, self._read - 3)), len(so_far)
        if may_end_a_sentence and not self._is_halted:
            narration = narration_so_far(so_far, is_native=self._is_native)
            if fresh := whole_sentences(narration.removeprefix(self._turn.narration)):
                self._is_halted = bool(self._offences_next(fresh))
                self._turn.tell("" if self._is_halted else fresh)
        return False

    def offences(self, narration: str) -> list[Offence]:
        """All that is wrong with the finished narration. Its reply's calls count, so a removed note may be quoted."""
        sent = self._turn.narration
        goes_on = not self._is_halted and narration.startswith(sent)
        if goes_on and not self._offences_next(narration.removeprefix(sent)):
            return []
        still_secret = self._turn.draft.state.game.dm.notes
        return self._new_check(text for key, text in self._notes.items() if key in still_secret).offences(narration)

    def _offences_next(self, piece: str) -> list[Offence]:
        self._check = self._check or self._new_check(self._notes.values())
        self._reader = self._reader or self._check.reader()
        return self._check.offences(piece, self._reader)

    def _new_check(self, notes: Iterable[str]) -> NarrationCheck:
        return narration_check_for(self._turn, notes=list(notes), public=self._turn.public_texts(), given=self._given)


def describe_rejection(offences: list[Offence]) -> dict[str, Any]:
    """What the DM is told of a narration that the check stopped."""
    rejected = [{"sentence": it.sentence.strip(), "why": it.reason} for it in offences]
    return {"narration_rejected": rejected, "next": _FIX_NARRATION}


def without_offences(turn: Turn, narration: str, offences: list[Offence]) -> str:
    """The narration without its offending sentences. A reason may quote a secret, so the player is given none."""
    if not (rest := drop_sentences(narration, offences).strip()):
        message = "The model's narration was rejected, since it told of things that did not happen in the game."
        raise ModelError(message, code="narration_rejected")
    message = "Part of the narration was left out, since the game did not bear it out."
    turn.notice(Failure(code="sentences_dropped", message=message))
    return rest
