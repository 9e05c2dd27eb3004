"""Session zero settings: tone, content limits, difficulty, reply length, who rolls dice, and model caps."""

from typing import Literal

from pydantic import Field

from lanthorn import limits
from lanthorn.schema import StrictModel, Text, Title

Difficulty = Literal["gentle", "standard", "hard"]
ReplyLength = Literal["short", "medium", "long"]

_FOE_HIT_POINTS: dict[Difficulty, float] = {"gentle": 0.75, "standard": 1, "hard": 1.25}
_DC_SHIFTS: dict[Difficulty, int] = {"gentle": -2, "standard": 0, "hard": 2}


class SessionZero(StrictModel):
    """How the DM runs a campaign. These are settings, so a rewind leaves them as they are."""

    tone: Text = Field(default="", max_length=limits.TITLE)
    """Such as `dry and eerie`."""
    content_limits: tuple[Title, ...] = Field(default=(), max_length=20)
    """What the story must leave out, such as `spiders`."""
    difficulty: Difficulty = "standard"
    reply_length: ReplyLength = "medium"
    dice_rolled_by: Literal["engine", "players"] = "engine"
    """Players who roll their own dice are asked for each face."""
    max_calls: int | None = Field(default=None, ge=1, le=20)
    """Model calls in one turn. It can only lower the server's own cap."""
    max_tokens: int | None = Field(default=None, ge=1, le=limits.INTEGER)
    """Model tokens over the whole campaign. Past it, play goes on without the model."""
    max_cost_usd: float | None = Field(default=None, ge=0.01, le=1_000_000, allow_inf_nan=False)
    """The same, in US dollars. Only calls whose price is known count towards it."""

    def hit_points(self, usual: int) -> int:
        """Scale the hit points of an adventure's foe to this difficulty."""
        return max(1, round(usual * _FOE_HIT_POINTS[self.difficulty]))

    def dc(self, usual: int) -> int:
        """Shift the DC of an adventure's check to this difficulty."""
        return max(1, usual + _DC_SHIFTS[self.difficulty])
