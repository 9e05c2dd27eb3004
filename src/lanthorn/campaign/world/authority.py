"""Review settings: whose story events and grants commit at once, and whose become proposals."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field, StrictBool, WithJsonSchema

from lanthorn.campaign.events.base import EventSource
from lanthorn.campaign.heroes import GRANTED
from lanthorn.campaign.world.story import STORY_KINDS
from lanthorn.schema import StrictModel

_REVIEWED = (*STORY_KINDS, GRANTED)
_REWARDS = frozenset({GRANTED, *(name for name, kind in STORY_KINDS.items() if kind.section == "inventory")})


def _known_type(event_type: str) -> str:
    if event_type not in _REVIEWED:
        raise ValueError(f"{event_type[:60]!r} is not a type of story event, nor {GRANTED}")
    return event_type


ReviewedType = Annotated[str, AfterValidator(_known_type), WithJsonSchema({"type": "string", "enum": list(_REVIEWED)})]


class Authority(StrictModel):
    """A campaign's settings for review. The model commits only the types listed, so an empty list allows none."""

    model_auto_commit: StrictBool = False
    model_auto_commit_event_types: tuple[ReviewedType, ...] = Field(default=(), max_length=100)
    mcp_auto_commit: StrictBool = False
    import_auto_commit: StrictBool = False

    def lets_commit(self, source: EventSource, event_types: Iterable[str], *, is_solo: bool = False) -> bool:
        """Whether a batch commits. It is atomic, so one event that needs review sends all of it there.

        A solo campaign has nobody to review the built-in DM's rewards, so for it they need not be listed. An
        MCP client runs such a campaign in the DM's place, so it may commit whatever the DM may.
        """
        match source:
            case "model":
                allowed = {*self.model_auto_commit_event_types, *(_REWARDS if is_solo else ())}
                return self.model_auto_commit and set(event_types) <= allowed
            case "mcp":
                return self.mcp_auto_commit or (is_solo and self.lets_commit("model", event_types, is_solo=True))
            case "import":
                return self.import_auto_commit
            case "user" | "system":
                return True


def default_authority(*, solo: bool) -> Authority:
    """Return the default settings: review everything, but in a solo campaign let the model commit the story."""
    story = tuple(name for name in STORY_KINDS if name not in _REWARDS)
    return Authority(model_auto_commit=True, model_auto_commit_event_types=story) if solo else Authority()
