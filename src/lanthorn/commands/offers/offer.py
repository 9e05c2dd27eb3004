"""One thing that the player could do next."""

from collections.abc import Callable
from dataclasses import dataclass

from lanthorn.commands.draft import Draft
from lanthorn.storage.turns import ActionKind, OfferedAction


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """An action with the words that name it. An unlisted one gets no button, but can be typed or sent by id."""

    id: str
    label: str
    kind: ActionKind
    perform: Callable[[Draft], None]
    detail: str | None = None
    listed: bool = True
    only_asks: bool = False
    is_personal: bool = False
    """Whether it is the hero's own to take. Any other moves the story, so a human game master has to allow it."""
    means: str | None = None
    """The spell or item that it uses. Typed text means it only if it names that."""
    needs_one_of: str = ""
    """Verbs without which typed text does not mean it, since "the rope" is not an order to buy or sell one."""
    common_words: str = ""
    """Words that it shares with its neighbours, such as its verb, and which so cannot pick it out alone."""
    words: str = ""
    """Words besides the label's that pick it out."""
    group: str | None = None
    """Offers in one group are ways of doing the same thing, the best first."""

    def shown(self, *, suggested: bool = False) -> OfferedAction:
        """As a face shows it."""
        return OfferedAction(id=self.id, label=self.label, kind=self.kind, detail=self.detail, suggested=suggested)
