"""An offer: one action that the player can take next, usually shown as a button."""

from collections.abc import Callable
from dataclasses import dataclass

from lanthorn.campaign.adventure.format import Choice
from lanthorn.commands.draft import Draft
from lanthorn.rules.dnd5e.state.moves import TurnMove
from lanthorn.storage.play.turns import ActionKind, OfferedAction


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """An action that can be taken now. An unlisted one gets no button, but can be typed or sent by id."""

    id: str
    label: str
    kind: ActionKind
    perform: Callable[[Draft], object]
    detail: str | None = None
    listed: bool = True
    is_personal: bool = False
    """Whether the hero may take it unasked. Any other offer moves the story, so a human GM must allow it."""
    words: tuple[str, ...] = ()
    """Other words and phrases that the adventure has for it."""
    move: TurnMove | None = None
    """The engine move that it makes, after any walk toward the target."""
    choice: Choice | None = None
    """The adventure's choice that it makes."""
    person_id: str | None = None
    """The person whose topic that choice is."""
    means: str | None = None
    """The spell or item that makes that choice with no roll."""

    def shown(self, *, suggested: bool = False) -> OfferedAction:
        """Return the offer as an interface shows it."""
        return OfferedAction(id=self.id, label=self.label, kind=self.kind, detail=self.detail, suggested=suggested)
