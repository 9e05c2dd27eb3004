"""The turns since the last chapter closed, as the DM reads them."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from lanthorn.campaign.table_talk import Intent
from lanthorn.dm.freeform.token_budget import to_json, tokens_in
from lanthorn.dm.turn import Turn
from lanthorn.storage.play.turns import TurnRow, recent_turns

_MOST_TURNS = 300
_TOKENS_AROUND_A_TURN = 20
_INTENTS: dict[Intent, str | None] = {
    "do": None,
    "say": "words that the hero speaks aloud",
    "ask": "a question for you, out of character",
}


@dataclass(frozen=True, slots=True)
class PastTurn:
    """One whole turn: who said what and what the engine decided, as JSON, and then the narration."""

    number: int
    said: str
    narration: str

    @property
    def tokens(self) -> int:
        """The number of prompt tokens that the turn takes."""
        return tokens_in(self.said) + tokens_in(self.narration) + _TOKENS_AROUND_A_TURN

    def as_json(self) -> dict[str, Any]:
        """The whole turn as one object."""
        return {**json.loads(self.said), "dm": self.narration}


def unsummarised_turns(turn: Turn) -> list[TurnRow]:
    """The turns that the story so far does not cover, oldest first."""
    draft, after = turn.draft, turn.draft.state.game.dm.summarised_through
    with draft.database.read() as connection:
        return recent_turns(connection, draft.campaign.id, _MOST_TURNS, after, with_private=draft.is_private)


def as_history(rows: Sequence[TurnRow]) -> list[PastTurn]:
    """Convert stored turns to the form that a prompt uses."""
    history = []
    for before, row in zip([None, *rows], rows, strict=False):
        said = {
            "turn": row.number,
            "new_session": before is not None and before.session_id != row.session_id,
            **describe_input(row.speaker, row.input, row.intent),
            "results": row.changes,
        }
        history.append(PastTurn(row.number, to_json({k: v for k, v in said.items() if v}), row.final_response or "…"))
    return history


def describe_input(speaker: str | None, text: str, intent: Intent) -> dict[str, Any]:
    """Who spoke, how they meant it, and what they said."""
    return {"speaker": speaker, "input_is": _INTENTS[intent], "player_input": text}


def latest_that_fit(history: Sequence[PastTurn], most_tokens: int) -> list[PastTurn]:
    """As many of the latest turns as fit, and always the last."""
    kept: list[PastTurn] = []
    for past in reversed(history):
        most_tokens -= past.tokens
        if most_tokens < 0 and kept:
            break
        kept.append(past)
    return kept[::-1]


def tokens_of(history: Iterable[PastTurn]) -> int:
    """Return the number of prompt tokens that some turns take."""
    return sum(past.tokens for past in history)
