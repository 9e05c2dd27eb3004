"""Working state while a move resolves: the action's context, and each trigger event with its result."""

from dataclasses import dataclass, field

from lanthorn.rules.dnd5e.events import Wound
from lanthorn.rules.dnd5e.sheets import Part
from lanthorn.rules.dnd5e.state.active_effects import ActiveEffect, Expiry, Potency, Square
from lanthorn.rules.dnd5e.vocabulary.terms import NO_TAGS, Moment, Tags
from lanthorn.rules.terms import DamageType


@dataclass(slots=True)
class TriggerResult:
    """How triggers changed something that was about to happen, such as by cancelling it or adding to a roll."""

    sways: dict[str, str] = field(default_factory=dict)
    """Each kind of change, such as `cancel` or `succeed`, with the name of what caused it."""
    parts: list[Part] = field(default_factory=list)
    decoy: int | None = None
    """The armour class of a decoy that the attack goes to instead."""

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left for another trigger to change."""
        return "cancel" in self.sways or "succeed" in self.sways


@dataclass(frozen=True, slots=True, kw_only=True)
class Alterations:
    """How metamagic and like features change a spell while its steps run. A string is the feature's name."""

    spared: int = 0
    wholly: bool = False
    rerolls: int = 0
    grazes: bool = False
    heightened: str | None = None
    maximized: bool = False


UNALTERED = Alterations()


@dataclass(slots=True, kw_only=True)
class ActionContext:
    """The context of one use of a power or attack. `source` is who is behind it, if it comes from an effect."""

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
    active: ActiveEffect | None = None
    trigger_event: "TriggerEvent | None" = None
    weapon_type: DamageType | None = None
    blows: dict[str, list[Wound]] = field(default_factory=dict)
    """Damage that is rolled but not yet dealt, so that all of one attack's damage counts as one instance."""
    holds_blows: bool = False
    """Whether its damage joins an attack's, and is dealt with that."""
    is_boosted: bool = False
    """Whether bonuses to damage have been added, since they apply to one roll only."""


@dataclass(slots=True, kw_only=True)
class TriggerEvent:
    """An event that triggers respond to. `incoming` is the damage, the roll or the spell level in question."""

    moment: Moment
    subject: str
    other: str | None = None
    tags: Tags = NO_TAGS
    action: ActionContext | None = None
    incoming: int = 0
    margin: int | None = None
    armor_class: int | None = None
    """What an attack roll had to meet."""
    came_from: Square | None = None
    ended: ActiveEffect | None = None
    newest: int | None = None
    """The key of the newest active effect that may respond to it."""
    result: TriggerResult = field(default_factory=TriggerResult)
