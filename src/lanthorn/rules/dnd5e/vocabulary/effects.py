"""Effects, powers, and the steps that hold other steps. They are one module because each can contain the others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Tag

from lanthorn.rules.dnd5e.vocabulary import steps as simple
from lanthorn.rules.dnd5e.vocabulary import traits
from lanthorn.rules.dnd5e.vocabulary.formulas import Formula
from lanthorn.rules.dnd5e.vocabulary.guards import Filter, Guard
from lanthorn.rules.dnd5e.vocabulary.steps import BaseStep, Lasts
from lanthorn.rules.dnd5e.vocabulary.terms import (
    Circumstance,
    Cost,
    Faculty,
    Feet,
    Habit,
    Id,
    Many,
    Moment,
    Name,
    Outfit,
    Prose,
    RuleException,
    VocabularyModel,
    Whose,
    ZoneTerrain,
)
from lanthorn.rules.srd.records import Defense
from lanthorn.rules.terms import Ability, Condition, DamageType, Skill


class Branch(BaseStep):
    """A step that contains other steps."""

    def branches(self) -> tuple[Step, ...]:
        """Every step that it can lead to."""
        raise NotImplementedError


class SaveStep(Branch):
    """A saving throw, with the target's best of these abilities. With no `dc` it is the user's own."""

    key = "save"
    save: Many[Ability]
    dc: Formula | None = None
    against: Many[Circumstance] = ()
    """Tags besides the conditions and damage types in `fail`."""
    half: bool = False
    """A success still takes half of the damage in `fail`."""
    leans: tuple[traits.EdgeRule, ...] = ()
    ignores_cover: bool = False
    unwilling: bool = False
    """Only foes roll. Those on the user's side let it happen."""
    fail: Steps = ()
    badly: Steps = ()
    """Also happens on a failure by 5 or more."""
    success: Steps = ()

    def branches(self) -> tuple[Step, ...]:
        """Return the steps for a failed and for a successful save."""
        return (*self.fail, *self.badly, *self.success)

    @cached_property
    def tags(self) -> frozenset[str]:
        """The tags of what the save is against, such as its conditions and damage types."""
        found: set[str] = {*self.against, *(["half-on-success"] if self.half else [])}
        for step in walk_steps(self.fail):
            if isinstance(step, EffectStep):
                found.update(step.whole.implies)
            elif isinstance(step, simple.DamageStep) and step.type:
                found.add(step.type)
        return frozenset(found)


class AttackStep(Branch):
    """A spell attack on each target in turn."""

    key = "attack"
    attack: Literal["melee", "ranged"]
    leans: tuple[traits.EdgeRule, ...] = ()
    hit: Steps = ()
    miss: Steps = ()

    def branches(self) -> tuple[Step, ...]:
        """Return the steps for a hit and for a miss."""
        return (*self.hit, *self.miss)


class CheckStep(Branch):
    """The user's ability check, against a `dc` or in a contest with the target's best of `versus`."""

    key = "check"
    check: Skill | Ability | Literal["spellcasting"]
    dc: Formula | None = None
    versus: Many[Skill | Ability] = ()
    success: Steps = ()
    fail: Steps = ()

    def branches(self) -> tuple[Step, ...]:
        """Return the steps for a success and for a failure."""
        return (*self.success, *self.fail)


class IfStep(Branch):
    """Sorts the targets by a guard, in which each is the other."""

    key = "provided"
    provided: Guard
    then: Steps = ()
    otherwise: Steps = ()

    def branches(self) -> tuple[Step, ...]:
        """Return the steps of both branches."""
        return (*self.then, *self.otherwise)


class RollStep(Branch):
    """A roll for each target. `bands` is keyed by the lowest total of each."""

    key = "roll"
    roll: Formula
    bands: Mapping[int, Steps]

    def branches(self) -> tuple[Step, ...]:
        """Every band's steps."""
        return tuple(step for band in self.bands.values() for step in band)


class TallyStep(Branch):
    """Keeps a count by this name on its lasting effect. `bands` is keyed by the lowest count of each."""

    key = "tally"
    tally: Id
    add: Formula = 1
    bands: Mapping[int, Steps] = {}

    def branches(self) -> tuple[Step, ...]:
        """Every band's steps."""
        return tuple(step for band in self.bands.values() for step in band)


class EffectStep(BaseStep):
    """Conditions, an effect, or both. It lasts as long as its spell, or until ended, unless `lasts` says."""

    key = "effect"
    condition: Many[Condition] = ()
    effect: Effect | None = None
    id: Id | None = None
    """Without one it has the id of its power. The same id from the same source replaces, and never stacks."""
    lasts: Lasts | None = None
    repeat_save: Ability | None = None
    """A save as each of the target's turns ends, on which this ends."""
    ends_on: Many[Moment] = ()
    held: bool = False
    """It ends if its source is incapacitated, or the two are parted."""
    within: Feet | None = None
    """It ends if its source drops, or is farther away than this."""
    amount: Formula | None = None
    """Rolled for each target, as the `{amount}` in the effect."""
    stacks: bool = False
    """Its `{amount}` adds to that of the same effect already there, from whatever source."""
    fills: bool = False
    """Hit points rise by as much as it raises their maximum."""
    escape: traits.Escape | None = None

    @cached_property
    def whole(self) -> Effect:
        """The effect with this step's shorthand written out."""
        effect, end = self.effect or Effect(), (simple.EndStep(end="this"),)
        implies = (*self.condition, *effect.implies)
        triggers = list(effect.triggers)
        if self.repeat_save:
            save = SaveStep(save=(self.repeat_save,), against=implies, success=end)
            triggers.append(Trigger(at=("turn-end",), steps=(save,)))
        if self.ends_on:
            triggers.append(Trigger(at=self.ends_on, steps=end))
        changes = {"implies": implies, "triggers": tuple(triggers), "escape": self.escape or effect.escape}
        return effect.model_copy(update=changes)


class ZoneStep(BaseStep):
    """Leaves an effect on the power's area. The user bears it, and its triggers and aura reach whoever is inside."""

    key = "zone"
    zone: Effect
    radius: Feet = 0
    """For a power with no area, how far it spreads from the square aimed at."""
    beyond: Feet = 0
    """How far past a wall it also reaches, on the side away from the user."""
    lasts: Lasts | None = None


def _key_of(step: Any) -> str | None:
    if isinstance(step, BaseStep):
        return step.key
    keys = ("effect" if key == "condition" else key for key in step) if isinstance(step, dict) else ()
    return next((key for key in keys if key in STEP_KEYS), None)


STEP_KEYS = frozenset(kind.key for kind in (*BaseStep.__subclasses__(), *Branch.__subclasses__()) if kind is not Branch)

Step = Annotated[
    Annotated[SaveStep, Tag("save")]
    | Annotated[AttackStep, Tag("attack")]
    | Annotated[CheckStep, Tag("check")]
    | Annotated[IfStep, Tag("provided")]
    | Annotated[RollStep, Tag("roll")]
    | Annotated[TallyStep, Tag("tally")]
    | Annotated[simple.DecoyStep, Tag("decoy")]
    | Annotated[simple.DriftStep, Tag("drift")]
    | Annotated[EffectStep, Tag("effect")]
    | Annotated[ZoneStep, Tag("zone")]
    | Annotated[simple.DamageStep, Tag("damage")]
    | Annotated[simple.HealStep, Tag("heal")]
    | Annotated[simple.TempHpStep, Tag("temp_hp")]
    | Annotated[simple.CureStep, Tag("cure")]
    | Annotated[simple.EndStep, Tag("end")]
    | Annotated[simple.DispelStep, Tag("dispel")]
    | Annotated[simple.CounterStep, Tag("counter")]
    | Annotated[simple.PushStep, Tag("push")]
    | Annotated[simple.TeleportStep, Tag("teleport")]
    | Annotated[simple.StrikeStep, Tag("strike")]
    | Annotated[simple.GainStep, Tag("gain")]
    | Annotated[simple.ActStep, Tag("act")]
    | Annotated[simple.AttemptStep, Tag("attempt")]
    | Annotated[simple.RestoreStep, Tag("restore")]
    | Annotated[simple.RecoverStep, Tag("recover")]
    | Annotated[simple.TransformStep, Tag("transform")]
    | Annotated[simple.BecomeStep, Tag("become")]
    | Annotated[simple.ExhaustStep, Tag("exhaust")]
    | Annotated[simple.SwayStep, Tag("sway")]
    | Annotated[simple.AdjustStep, Tag("adjust")]
    | Annotated[simple.RulingStep, Tag("ruling")],
    Discriminator(
        _key_of,
        custom_error_type="unknown_step",
        custom_error_message=f"a step needs one of these keys: condition, {', '.join(sorted(STEP_KEYS))}",
    ),
]
Steps = tuple[Step, ...]


def walk_steps(steps: Steps) -> Iterator[Step]:
    """Yield these steps and all nested in them, but not the steps that their lasting effects run later."""
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from walk_steps(step.branches())


class Area(VocabularyModel):
    """A shape of `size` feet. `around` spreads from the user, as do the others when the power has no range."""

    shape: Literal["sphere", "cube", "cone", "line", "around"]
    size: Formula
    width: Feet = 5
    spreads: bool = False
    """It goes around corners."""


class RepeatUse(VocabularyModel):
    """While a power lasts its user can repeat it, as a power with the same id, and spends nothing but this cost."""

    cost: Cost = "action"
    once_per_turn: bool = False
    moves: Feet | None = None
    """Its range is this, counted from where it was last aimed. A zone that it left goes along."""
    only: Filter | None = None
    steps: Steps = ()
    """In place of the power's own."""


class Power(Guard):
    """Something that a creature does: what it costs, whom it reaches, and its steps."""

    name: Name = ""
    cost: Cost = "action"
    spend: Id | None = None
    """A pool's id, or `slot` for a spell slot. Without one it is its effect's own `uses`, if there are any."""
    price: Formula = 1
    """How much it spends. `{amount}` leaves that to the user."""
    slot_levels: traits.SpellLevel = 0
    """Its user names a `slot` level, up to this, though it spends none."""
    once_per_turn: bool = False
    range: Formula | None = None
    """Without a range or an area it affects the user."""
    targets: Formula | None = None
    """At most this many. Without a number it is one, or all who are in the area."""
    repeat: bool = False
    """A target may be named more than once, as for darts and rays."""
    sight: bool = False
    point: bool = False
    """It is aimed at an empty square, and affects the user."""
    conjures: bool = False
    """It puts something on the square aimed at, or beside its target. The range is to that square."""
    needs_target: bool = True
    """If not, it can be used with nobody named, and then has no target."""
    apart: Feet | None = None
    """The farthest that its targets can be from each other."""
    leaps: Feet | None = None
    """The range from its first target to each of the others."""
    area: Area | None = None
    whose: Whose | None = None
    """Whom it reaches; for a trigger, to whom the moment must happen."""
    only: Filter | None = None
    affects: Filter | None = None
    """Others can be named, but it does nothing to them."""
    pool: Formula | None = None
    """It takes the targets with the fewest hit points, as far as this roll goes."""
    duration: Lasts | None = None
    concentration: bool = False
    tags: Many[Circumstance] = ()
    steps: Steps = ()
    options: Mapping[Id, Steps] = {}
    """Further steps, of which the user picks one set as the `form`."""
    again: RepeatUse | None = None

    at: Many[Moment] = ()
    """The moments at which it fires. With any, it is never used as a move of its own."""
    foils: Many[Id] = ()
    """It also fires when one of these spells targets the bearer."""
    within: Formula | None = None
    """How near to the bearer the moment must happen, if it happens to someone else."""
    aim: Literal["self", "other"] = "self"
    """Whom a trigger's steps are aimed at. If it watches someone else, that creature is the other."""
    offered: bool = False
    """The bearer may decline it. A reaction always may be."""
    habit: Habit = "ask"
    """How the offer is answered for a player who has set nothing else."""

    @cached_property
    def every_step(self) -> Steps:
        """Every step that the power can run when it is used, in any of its options."""
        return tuple(walk_steps((*self.steps, *(step for steps in self.options.values() for step in steps))))

    @cached_property
    def is_harmful(self) -> bool:
        """Whether the power harms its targets, as by an attack, a save, damage, a push or a contest."""
        hostile = (SaveStep, AttackStep, simple.DamageStep, simple.StrikeStep, simple.PushStep)
        aimed = (step for step in self.every_step if step.to == "target")
        found = (isinstance(step, hostile) or (isinstance(step, CheckStep) and bool(step.versus)) for step in aimed)
        return "harmful" in self.tags or any(found)

    @cached_property
    def takes_amount(self) -> bool:
        """Whether the user says how much to spend."""
        return isinstance(self.price, str) and "amount" in self.price


class Trigger(Power):
    """A power that fires at a moment, and costs nothing unless it says so."""

    at: Many[Moment]
    cost: Cost = "free"


class Aura(VocabularyModel):
    """An effect on those within so many feet of the bearer, or inside its zone."""

    effect: Effect
    within: Formula = 0
    whose: Whose = "ally"


class Effect(VocabularyModel):
    """Everything that one feature, trait, item, condition or lasting spell does."""

    name: Name = ""
    text: Prose = ""
    narrative: bool = False
    """It bears on no roll and no fight, so there is nothing to automate."""
    partial: Prose = ""
    """What of it is left to the game master."""
    quiet: bool = False
    """It is bookkeeping, and is neither announced nor listed."""
    ability: Ability | None = None
    """The ability behind its `mod` and `dc`, if not the bearer's spellcasting ability."""

    modifiers: tuple[traits.Modifier, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    use: Power | None = None
    powers: Mapping[Id, Power] = {}
    uses: traits.Uses | None = None
    grants: traits.Grants | None = None
    casting: traits.Spellcasting | None = None
    unarmored: traits.Unarmored | None = None
    weapons: tuple[traits.WeaponChange, ...] = ()
    alters: tuple[traits.Alteration, ...] = ()
    aura: Aura | None = None
    terrain: Many[ZoneTerrain] = ()
    grows: Literal[-1, 0, 1] = 0
    """By how many sizes the bearer is larger, where there is room."""

    implies: Many[Condition] = ()
    stops: Many[Faculty] = ()
    allows: Many[RuleException] = ()
    counts_as: Many[Outfit] = ()
    """For a stat block, which has no gear to tell by."""
    resistances: Many[DamageType | Defense] = ()
    vulnerabilities: Many[DamageType | Defense] = ()
    immunities: Many[DamageType | Defense] = ()
    condition_immunities: Many[Condition] = ()
    wards: tuple[traits.Ward, ...] = ()
    ignores: Many[Id] = ()
    """Spells, powers and tags that pass the bearer by."""

    broken_by: Many[Condition | Faculty] = ()
    """A lasting effect ends when its bearer gains one of these conditions, or loses one of these faculties."""
    escape: traits.Escape | None = None
