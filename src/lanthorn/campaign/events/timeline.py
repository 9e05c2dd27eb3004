"""Events that end a turn, and that rewind, undo or redo."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent, CampaignRecord
from lanthorn.campaign.play.timeline import KeptChange, LastUndo
from lanthorn.campaign.state import State


@dataclass(frozen=True, slots=True)
class TurnPlayed(CampaignRecord):
    """The last event of every turn. It gives one that changed nothing a place in the log to be rewound to."""

    type = "turn.played"
    public = True
    only_words: bool = False
    """The turn was a player's words for a human game master, which nothing else rests on."""


@dataclass(frozen=True, slots=True)
class Rewound(CampaignEvent):
    """The game went back to how it was just after that event. The events of the `kept` changes follow this one."""

    type = "timeline.rewound"
    public = True
    to_sequence: int
    undone_secrets: tuple[str, ...] = ()
    """The secret subjects that no longer exist afterwards."""
    for_an_edit: bool = False
    """The rewind is for an edit, and stands only if the replacement turn is committed after it."""
    purpose: Literal["rewind", "undo", "edit", "redo"] = "rewind"
    kept: tuple[KeptChange, ...] = ()

    @override
    def apply(self, state: State, sequence: int) -> State:
        game, span = state.game, (self.to_sequence + 1, sequence - 1)
        last_undo = None if self.purpose == "rewind" and not self.for_an_edit else game.last_undo
        if self.purpose in ("undo", "edit"):
            until = self.kept[-1].copy[1] if self.kept else sequence
            last_undo = LastUndo(sequence=sequence, until=until, awaits_its_turn=self.purpose == "edit")
        return state.with_game(
            abandoned=(*game.abandoned, span),
            undone=game.undone if self.purpose == "rewind" else (*game.undone, span),
            undone_secrets=self.undone_secrets,
            kept=(*game.kept, *self.kept),
            last_undo=last_undo,
        )
