"""The working notes of a move: a power as its steps run, and a moment as triggers get their say in it."""

from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.actives import Active, Expiry, Potency, Square
from lanthorn.rules.dnd5e.events import Wound
from lanthorn.rules.dnd5e.sheets import Part
from lanthorn.rules.dnd5e.vocabulary.words import Moment
from lanthorn.rules.terms import DamageType

Tags = frozenset[str]
NO_TAGS: Tags = frozenset()


@dataclass(slots=True)
class Stake:
    """What triggers made of something that was about to happen."""

    sways: dict[str, str] = field(default_factory=dict)
    """Each kind of sway, with the name of what caused it."""
    parts: list[Part] = field(default_factory=list)
    decoy: int | None = None
    """The armour class of what an attack goes to instead."""

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left for another trigger to change."""
        return "cancel" in self.sways or "succeed" in self.sways


@dataclass(frozen=True, slots=True, kw_only=True)
class Alterations:
    """What a caster's features do to a spell while its steps run. A name is that of the feature."""

    spared: int = 0
    wholly: bool = False
    rerolls: int = 0
    grazes: bool = False
    heightened: str | None = None
    maximized: bool = False


UNALTERED = Alterations()


@dataclass(slots=True, kw_only=True)
class Deed:
    """One use of a power or an attack. `source` is who is behind it, if it comes from an effect on the actor."""

    actor: str
    source: str
    id: str
    name: str
    potency: Potency
    tags: Tags = NO_TAGS
    text: str = ""
    at: Square | None = None
    place: tuple[Square, ...] = ()
    bursts: bool = False
    """Its area spreads from the square aimed at, so cover is counted from there."""
    form: str | None = None
    expires: Expiry | None = None
    sustained: bool = False
    pool: str | None = None
    altered: Alterations = UNALTERED
    active: Active | None = None
    cue: "Cue | None" = None
    weapon_type: DamageType | None = None
    blows: dict[str, list[Wound]] = field(default_factory=dict)
    """Damage that is rolled but has not landed, so that all of one attack's counts as one blow."""
    holds_blows: bool = False
    """Its damage joins an attack's, which will land it."""
    is_boosted: bool = False
    """Bonuses to damage have been added, as they are to one roll only."""


@dataclass(slots=True, kw_only=True)
class Cue:
    """A moment that happens to `subject`. `incoming` is the damage, the roll or the spell level in question."""

    moment: Moment
    subject: str
    other: str | None = None
    tags: Tags = NO_TAGS
    deed: Deed | None = None
    incoming: int = 0
    margin: int | None = None
    armor_class: int | None = None
    """What an attack roll had to meet."""
    came_from: Square | None = None
    ended: Active | None = None
    newest: int | None = None
    """The key of the latest lasting effect that can notice it."""
    stake: Stake = field(default_factory=Stake)
