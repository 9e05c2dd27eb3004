"""A character as it is kept, in a campaign or outside any."""

from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.builds import CharacterBuild
from lanthorn.rules.dnd5e.characters.levelling import Plan, level_for
from lanthorn.rules.dnd5e.sheets.characters import LEVELS

GRANTED = "character.granted"
"""The type of a grant while it waits for review. Applying it commits the engine's own events."""
GRANTS = "grants"
"""The section that such a proposal's change is filed under."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Dossier:
    """What is kept beside a build. `milestone` is the level that the story has earned, and `player` a user's name."""

    version: int = 1
    plan: Plan = field(default_factory=dict)
    milestone: int = 0
    player: str | None = None


@dataclass(frozen=True, slots=True)
class Hero:
    """A character at one version."""

    name: str
    build: CharacterBuild
    dossier: Dossier = field(default_factory=Dossier)

    @property
    def level_earned(self) -> int:
        """The level that their experience or their latest milestone is worth, whichever is higher."""
        return max(level_for(self.build.xp), self.dossier.milestone)

    @property
    def has_earned_a_level(self) -> bool:
        """By experience, or by a milestone."""
        return self.build.level < min(LEVELS[-1], self.level_earned)
