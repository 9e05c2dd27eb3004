"""Events that change the AI DM's notes. No player sees any of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from typing_extensions import override

from lanthorn.campaign.events.base import CampaignEvent
from lanthorn.campaign.state import State


@dataclass(frozen=True, slots=True)
class DmNotesUpdated(CampaignEvent):
    """The DM wrote some notes, by key. A null removed one."""

    type = "dm_notes.updated"
    notes: Mapping[str, str | None]

    @override
    def apply(self, state: State, sequence: int) -> State:
        dm = state.game.dm
        notes = {key: text for key, text in {**dm.notes, **self.notes}.items() if text is not None}
        revealed = tuple(key for key in dm.revealed if key not in self.notes)  # A rewritten note is unrevealed again.
        return state.with_game(dm=replace(dm, notes=notes, revealed=revealed))


@dataclass(frozen=True, slots=True)
class DmNoteRevealed(CampaignEvent):
    """The players learned what one of the DM's notes says."""

    type = "dm_notes.revealed"
    key: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(dm=replace(state.game.dm, revealed=(*state.game.dm.revealed, self.key)))


@dataclass(frozen=True, slots=True)
class DmSecretMarked(CampaignEvent):
    """It was the DM that marked this subject secret, in the event before."""

    type = "dm_secret.marked"
    subject: str

    @override
    def apply(self, state: State, sequence: int) -> State:
        return state.with_game(dm=replace(state.game.dm, secrets=(*state.game.dm.secrets, self.subject)))


@dataclass(frozen=True, slots=True)
class ChapterClosed(CampaignEvent):
    """The turns up to this number were summarised, and left the DM's prompt."""

    type = "chapter.closed"
    story_so_far: str
    through_turn: int

    @override
    def apply(self, state: State, sequence: int) -> State:
        dm = replace(state.game.dm, story_so_far=self.story_so_far, summarised_through=self.through_turn)
        return state.with_game(dm=dm)
