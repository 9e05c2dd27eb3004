"""A stored character: its name, build, version and level plan, in a campaign or outside any."""

from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.characters.level_up import LevelPlan, level_for
from lanthorn.rules.dnd5e.sheets.characters import LEVELS
from lanthorn.rules.dnd5e.state.builds import CharacterBuild

GRANTED = "character.granted"
"""The type of a grant while it waits for review. Applying it commits the engine's own events."""
GRANTS = "grants"
"""The section that such a proposal's change is filed under."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Dossier:
    """A character's data besides its build. `milestone` is the level earned by story, and `player` a user name."""

    version: int = 1
    plan: LevelPlan = field(default_factory=dict)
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
        """Whether the character can level up, by experience or by a milestone."""
        return self.build.level < min(LEVELS[-1], self.level_earned)
